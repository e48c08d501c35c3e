"""Lexers for the formats that one pattern cannot cut: those that nest, or hold other languages.

Each module has `scan(text, language)`, which gives the pieces in order.
"""

from __future__ import annotations

from msglint.syntax.languages import CODE, LANGUAGES
from msglint.syntax.lexer import Piece, cut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def embedded(text: str, start: int, end: int, language: str) -> Iterator[Piece]:
    """The pieces of a stretch that is in another language."""
    pieces = cut(text[start:end], LANGUAGES[language])
    for index in range(len(pieces)):
        kind = pieces.form(index)
        if (index % 2 or kind != CODE) and pieces.starts[index] < pieces.starts[index + 1]:
            yield (
                start + pieces.starts[index],
                start + pieces.starts[index + 1],
                kind,
                pieces.language_at(index),
            )


def trimmed(text: str, start: int, end: int) -> tuple[int, int]:
    """Without its layout. One plain space stays, since it shows that the sentence goes on outside."""
    words = text[start:end]
    lead, tail = len(words) - len(words.lstrip()), len(words) - len(words.rstrip())
    return start + lead - (words[:lead] == " "), end - tail + (words[len(words) - tail :] == " ")
