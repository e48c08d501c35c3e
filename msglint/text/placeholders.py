"""The patterns of what stands for a value in a text. They are sources, for others to join and compile."""

from msglint.text.characters import VALUE, WORD_CHARACTERS
from msglint.text.reading import LONGEST_FIELD, MOST_FLAGS

MAPPING_KEY = r"\((?P<key>\w{1,40})\)"  # As in %(name)s
PRINTF = (  # %s, %-8.3lu, %(name)s, %1$s, %[1]d
    rf"%(?:{MAPPING_KEY}|\d{{1,2}}\$|\[\d{{1,2}}\])?[-+#0']{{0,3}}"
    r"(?P<width>[\d*]{0,3}(?:\.[\d*]{1,3})?)"
    r"(?:hh|ll|I64|[hlLjzt](?=[diouxXfeg]))?(?P<conversion>[A-Za-z@])"
)
FORMAT_FIELD = r"\{(?P<field>\w{0,40})(?P<style>[:!][^{}\n]{0,20})?\}"  # {}, {0}, {name:>8}
INTERPOLATION = (  # {a + b!r}, ${a.b}, #{a}
    r"[$#]?\{(?P<field>[^{}\n]{0,200}?)(?P<style>(?:![rsa]|:)[^{}\n:()\]]{0,20})?\}"
)
ANY_BRACES = r"\{[^{}\n]{0,200}\}"  # Either of those two, where the parts do not matter.
DOLLAR_VARIABLE = r"\$(?P<variable>[A-Za-z_]\w{0,40})"  # $name
SWIFT_INTERPOLATION = r"\\\((?P<swift>[^\n)]{1,200})\)"  # \(name)
TEMPLATE_TAG = r"\{\{.{0,200}?\}\}|\{%.{0,200}?%\}"  # {{ name }}, {% if name %}

# All of them, as the reader takes them for one token. It needs no parts, and its twin in C follows this.
AS_TOKEN = "|".join(
    [
        VALUE,
        rf"%(?:\([{WORD_CHARACTERS}]+\)|\[\d\]|\d\$)?[-+#.*\d]{{0,{MOST_FLAGS}}}"
        rf"(?:[a-zA-Z@]| {{0,{LONGEST_FIELD}}}{VALUE})",  # The conversion may be spliced, as in `"%" PRIu64`.
        rf"\$[{WORD_CHARACTERS}]",
        rf"\\\([^()\n]{{0,{LONGEST_FIELD}}}\)",
        rf"[$#]?\{{[^{{}}\n]{{0,{LONGEST_FIELD}}}\}}",
    ]
)
# What a placeholder, a pattern or spliced code starts with, where it completes a word.
OPENINGS = (*"%{$([*\\<#?&|", '" +', "' +", '"+', "'+", '" <<', '" .', "...", "\u2026")
