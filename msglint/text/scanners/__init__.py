"""Lexers for the formats that one pattern cannot cut: those that nest, or hold other languages.

Each module has `scan(text, language)`, which gives the lexemes in order.
"""

from __future__ import annotations

from msglint.text.language import CODE
from msglint.text.languages import language_named
from msglint.text.lexer import Lexeme, cut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def embedded(text: str, start: int, end: int, language: str) -> Iterator[Lexeme]:
    """The lexemes of a stretch that is in another language."""
    lexemes = cut(text[start:end], language_named(language))
    for index in range(len(lexemes)):
        kind = lexemes.form(index)
        if (index % 2 or kind != CODE) and lexemes.starts[index] < lexemes.starts[index + 1]:
            yield (
                start + lexemes.starts[index],
                start + lexemes.starts[index + 1],
                kind,
                lexemes.language_at(index),
            )


def trimmed(text: str, start: int, end: int) -> tuple[int, int]:
    """Without its layout. One plain space stays, since it shows that the sentence goes on outside."""
    words = text[start:end]
    lead, tail = len(words) - len(words.lstrip()), len(words) - len(words.rstrip())
    return start + lead - (words[:lead] == " "), end - tail + (words[len(words) - tail :] == " ")
