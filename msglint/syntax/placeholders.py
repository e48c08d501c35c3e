"""The patterns of what stands for a value in a text. They are sources, for others to join and compile."""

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
