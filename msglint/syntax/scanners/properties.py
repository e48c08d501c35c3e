"""Java's .properties: lines of `key = text`, whose values have no quotes."""

from __future__ import annotations

import re
from collections.abc import Iterator

from msglint.syntax.languages import COMMENT, TEXT, Language
from msglint.syntax.lexer import Piece

ENTRY = re.compile(
    r"^[ \t]*(?:(?P<comment>[#!].*(?:\n[ \t]*[#!].*)*)"
    r"|(?:[^\s=:\\]|\\.)+[ \t]*[=:]?[ \t]*(?P<text>(?:[^\n\\]|\\[\s\S])+)?)",
    re.MULTILINE,
)


def scan(text: str, language: Language) -> Iterator[Piece]:
    for found in ENTRY.finditer(text):
        for group, form in ("comment", COMMENT), ("text", TEXT):
            if words := (found[group] or "").lstrip():
                yield found.end(group) - len(words), found.end(group), form, language
