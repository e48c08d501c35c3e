"""HTML, Vue, Svelte and Android's strings: text for people, between tags and the code of templates."""

from __future__ import annotations

import re
from collections.abc import Iterator

from msglint.syntax.languages import CODE, COMMENT, LANGUAGES, STRING, TEXT, Language
from msglint.syntax.lexer import Piece
from msglint.syntax.literals import BRACES, MARKUP_COMMENT, block
from msglint.syntax.scanners import embedded, trimmed

TEMPLATE_CODE = "|".join(
    [block(r"\{\{", r"\}\}"), block(r"\{%", r"%\}"), block("<%", "%>"), block(r"<\?", r"\?>")]
)
VALUE = r""""[^"]*"|'[^']*'"""
QUOTED = re.compile(VALUE)
MARKUP = re.compile(
    rf"(?P<comment>{MARKUP_COMMENT})|{TEMPLATE_CODE}|\$?{BRACES}|<!\[CDATA\[|\]\]>|<![^<>]*>"
    rf"""|<(?P<end>/?)(?P<name>[A-Za-z][\w:.-]*)(?P<attributes>(?:[^<>"'{{]|{VALUE}|{BRACES}|\{{)*)>?""",
    re.DOTALL,
)
VERBATIM = frozenset("code pre kbd samp tt var textarea option math svg xmp".split())
LAST_CHILD = {"select": "option", "datalist": "option"}  # Its own end tag may be left out.
EMBEDDED = {"script": "javascript", "style": "css"}
ANDROID_TEXT = ("string", "item")


def scan(text: str, language: Language) -> Iterator[Piece]:
    is_android = language is LANGUAGES["android"]
    at, verbatim, is_shown = 0, "", not is_android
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
            is_shown &= not (is_android and name in ANDROID_TEXT)
        elif name:
            for value in QUOTED.finditer(text, *found.span("attributes")):
                yield *value.span(), STRING, language
            if found[0].endswith("/>"):
                continue
            if name in EMBEDDED and not is_android:
                closing = re.compile(f"</{name}", re.IGNORECASE).search(text, at)
                start, at = at, closing.start() if closing else len(text)
                yield from embedded(text, start, at, _language_of(name, found["attributes"]))
            elif is_android and name in ANDROID_TEXT:
                is_shown = 'translatable="false"' not in found["attributes"]
            elif name in VERBATIM and not verbatim:
                verbatim = name


def _language_of(element: str, attributes: str) -> str:
    if re.search(r"""lang=["']?(?:ts|typescript)\b""", attributes):
        return "typescript"
    is_other = re.search(r"""type=["']?(?!\S{0,40}(?:script|module|json|babel|css))\w""", attributes)
    return "unknown" if is_other else EMBEDDED[element]
