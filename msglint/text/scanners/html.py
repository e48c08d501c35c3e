"""HTML, Vue, Svelte and catalogues in XML: text for people, between tags and the code of templates."""

from __future__ import annotations

from msglint.startup.stored_patterns import stored_pattern
from msglint.text.language import CODE, COMMENT, STRING, TEXT, Language
from msglint.text.lexer import Lexeme
from msglint.text.literals import BRACES, MARKUP_COMMENT, block
from msglint.text.scanners import embedded, trimmed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

TEMPLATE_CODE = "|".join([block("{{", "}}"), block("{%", "%}"), block("<%", "%>"), block("<?", "?>")])
VALUE = r""""[^"]*"|'[^']*'"""
QUOTED = stored_pattern(VALUE)
MARKUP = stored_pattern(
    rf"(?s)(?P<comment>{MARKUP_COMMENT})|{TEMPLATE_CODE}|\$?{BRACES}|<!\[CDATA\[|\]\]>|<![^<>]*>"
    rf"""|<(?P<end>/?)(?P<name>[A-Za-z][\w:.-]*)(?P<attributes>(?:[^<>"'{{]|{VALUE}|{BRACES}|\{{)*)>?"""
)
VERBATIM = frozenset("code pre kbd samp tt var textarea option math svg xmp".split())
LAST_CHILD = {"select": "option", "datalist": "option"}  # Its own end tag may be left out.
EMBEDDED = {"script": "javascript", "style": "css"}
# An element of a catalogue, or the one around it, may mark its text as data.
HOLDS_DATA = stored_pattern(r'translat(?:able="false|e="no)"|\A<(?:resheader|metadata|data[^>]*type=)')


def scan(text: str, language: Language) -> Iterator[Lexeme]:
    with_text = language.text_elements
    at, verbatim, is_shown, with_data = 0, "", not with_text, ""
    while True:
        found = MARKUP.search(text, at)
        end = found.start() if found else len(text)
        if is_shown and text[at:end].strip():
            yield *trimmed(text, at, end), CODE if verbatim else TEXT, language
        if not found:
            return
        at, name = found.end(), (found["name"] or "").lower()
        if found["comment"]:
            yield *found.span(), COMMENT, language
        elif name and found["end"]:
            verbatim = "" if verbatim in (name, LAST_CHILD.get(name)) else verbatim
            is_shown &= name not in with_text
            with_data = "" if name == with_data else with_data
        elif name:
            for value in QUOTED.finditer(text, *found.span("attributes")):
                yield *value.span(), STRING, language
            if found[0].endswith("/>"):
                continue
            if name in EMBEDDED and not with_text:
                closing = stored_pattern(f"(?i)</{name}").search(text, at)
                start, at = at, closing.start() if closing else len(text)
                yield from embedded(text, start, at, _language_of(name, found["attributes"]))
            elif with_text and not with_data and HOLDS_DATA.search(found[0]):
                with_data = name
            elif name in with_text:
                is_shown = not with_data
            elif name in VERBATIM and not verbatim:
                verbatim = name


def _language_of(element: str, attributes: str) -> str:
    if stored_pattern(r"""lang=["']?(?:ts|typescript)\b""").search(attributes):
        return "typescript"
    is_other = stored_pattern(r"""type=["']?(?!\S{0,40}(?:script|module|json|babel|css))\w""").search(
        attributes
    )
    return "unknown" if is_other else EMBEDDED[element]
