"""Java's .properties and Fluent: lines of `key = text`, whose values have no quotes."""

from __future__ import annotations

import re
from collections.abc import Iterator

from msglint.syntax.languages import COMMENT, TEXT, Language
from msglint.syntax.lexer import Piece

PROPERTY = re.compile(
    r"^[ \t]*(?:(?P<comment>[#!].*(?:\n[ \t]*[#!].*)*)"
    r"|(?:[^\s=:\\]|\\.)+[ \t]*[=:]?[ \t]*(?P<text>(?:[^\n\\]|\\[\s\S])+)?)",
    re.MULTILINE,
)
# A message, an attribute, a variant or the rest after a selection. Each goes on over indented lines.
FLUENT_ENTRY = re.compile(
    r"^(?P<comment>#.*(?:\n#.*)*)"
    r"|^ *(?:[-.]?[\w-]+ *=|\*?\[[^\]\n]*\]|\}|(?<= )(?=\w))(?P<text>.*(?:\n +[^\s\[*.}].*)*)",
    re.MULTILINE,
)


def scan(text: str, language: Language) -> Iterator[Piece]:
    entry = FLUENT_ENTRY if language.name == "fluent" else PROPERTY
    for found in entry.finditer(text):
        for group, form in ("comment", COMMENT), ("text", TEXT):
            if words := (found[group] or "").lstrip():
                yield found.end(group) - len(words), found.end(group), form, language
