"""Files of `key = text` or `key: text`, whose values need no quotes: .properties, and YAML for a locale."""

from __future__ import annotations

import re
from collections.abc import Iterator

from msglint.syntax import literals
from msglint.syntax.languages import COMMENT, LANGUAGES, STRING, TEXT, Language
from msglint.syntax.lexer import Piece

PROPERTIES = re.compile(
    r"^[ \t]*(?:(?P<comment>[#!].*(?:\n[ \t]*[#!].*)*)"
    r"|(?:[^\s=:\\]|\\.)+[ \t]*[=:]?[ \t]*(?P<text>(?:[^\n\\]|\\[\s\S])+)?)",
    re.MULTILINE,
)
YAML = re.compile(
    rf"^(?P<indent> *)(?! )(?:(?P<comment>{literals.HASH})"
    r"""|(?:- +)*(?:(?:"[^"\n]*"|'[^'\n]*'|[^\s#:"'][^\n#:]*):(?: +|$)|(?<=- ))"""
    rf"""(?:(?P<string>{literals.quoted('"', multiline=True)}|{literals.raw("'")})"""
    r"|(?:[|>][-+\d]*\n)?(?P<text>(?:(?<=\n)(?P=indent) +|(?![|>&*!\[{#]))\S(?:[^\n ]| (?!#))*"
    r"(?:\n+(?P=indent) +(?![^\n]*:(?: |$))[^\s#-][^\n]*)*))?)",
    re.MULTILINE | re.DOTALL,
)
KINDS = {"comment": COMMENT, "string": STRING, "text": TEXT}


def scan(text: str, language: Language) -> Iterator[Piece]:
    for found in (PROPERTIES if language is LANGUAGES["properties"] else YAML).finditer(text):
        if found.lastgroup in KINDS:
            start, end = found.span(found.lastgroup)
            yield end - len(text[start:end].lstrip()), end, KINDS[found.lastgroup], language
