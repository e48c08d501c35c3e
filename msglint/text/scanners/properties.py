"""Java's .properties and Fluent: lines of `key = text`, whose values have no quotes."""

from __future__ import annotations

from msglint.startup.stored_patterns import stored_pattern
from msglint.text.language import COMMENT, TEXT, Language
from msglint.text.lexer import Lexeme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

PROPERTY = stored_pattern(
    r"(?m)^[ \t]*(?:(?P<comment>[#!].*(?:\n[ \t]*[#!].*)*)"
    r"|(?:[^\s=:\\]|\\.)+[ \t]*[=:]?[ \t]*(?P<text>(?:[^\n\\]|\\[\s\S])+)?)"
)
# A message, an attribute, a variant or the rest after a selection. Each goes on over indented lines.
FLUENT_ENTRY = stored_pattern(
    r"(?m)^(?P<comment>#.*(?:\n#.*)*)"
    r"|^ *(?:[-.]?[\w-]+ *=|\*?\[[^\]\n]*\]|\}|(?<= )(?=\w))(?P<text>.*(?:\n +[^\s\[*.}].*)*)"
)


def scan(text: str, language: Language) -> Iterator[Lexeme]:
    entry = FLUENT_ENTRY if language.is_catalogue else PROPERTY
    for found in entry.finditer(text):
        for group, form in ("comment", COMMENT), ("text", TEXT):
            if words := (found[group] or "").lstrip():
                yield found.end(group) - len(words), found.end(group), form, language
