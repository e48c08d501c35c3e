"""Split a file into code, comments and strings."""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import cache, cached_property
from itertools import accumulate

from msglint.syntax.languages import CODE, COMMENT, LANGUAGES, STRING, Language

# What a piece that is neither a comment nor a string starts with: a regex literal, an escape, Ruby's `$"`.
NOT_A_STRING = ("/", "\\", "$")
CONTINUES_AN_EXPRESSION = tuple("([{,=+%\\")
TRIPLE_QUOTES = ('"""', "'''")
STRING_PREFIX_LETTERS = "rRuUbBfF"


@cache
def _splitter(language: Language) -> re.Pattern[str]:
    """Matches the text up to the next piece, and that piece or the end."""
    # `re` runs through a class of wanted characters twice as fast as it searches past unwanted ones.
    marks = sorted(map(ord, language.openings))
    gaps = zip([0, *(mark + 1 for mark in marks)], [*marks, 256], strict=True)
    plain = "[" + "".join(f"\\x{low:02x}-\\x{high - 1:02x}" for low, high in gaps if low < high) + "]*"
    between = f"{plain}(?:.{plain})*?" if len(marks) > 1 else ".*?"
    return re.compile(f"({between})({language.pattern}|\\Z)", re.DOTALL)


def _split(text: str, language: Language) -> list[str]:
    splitter = _splitter(language)
    found = splitter.split(text)
    # Splitting also gives what lies between matches, and the groups that match a closing tag to its opening.
    stride = splitter.groups + 1
    parts = found[: 2 * (len(found) // stride)]
    parts[::2], parts[1::2] = found[1::stride], found[2::stride]
    del parts[-1 if len(parts) == 2 or parts[-3] else -3 :]
    return parts


class Pieces:
    """A text cut at its comments and literals, or in a document at its code spans and paragraph breaks.

    `parts` alternates between the text outside those (even indexes) and the pieces themselves (odd ones).
    """

    def __init__(self, text: str, language: Language) -> None:
        self.language = language
        self.parts = _split(text, language) if language.pattern else [text]

    @cached_property
    def starts(self) -> list[int]:
        """Where each part starts, and then where the text ends."""
        return list(accumulate(map(len, self.parts), initial=0))

    def index_at(self, offset: int) -> int:
        return bisect_right(self.starts, offset, 0, len(self.parts)) - 1

    def kind(self, index: int) -> str:
        language = self.language
        if index % 2 == 0:
            return language.rest
        piece = self.parts[index]
        if piece.startswith(language.comment_marks) or (
            piece.startswith(TRIPLE_QUOTES) and self._is_docstring(index)
        ):
            return COMMENT
        return CODE if language.rest != CODE or piece.startswith(NOT_A_STRING) else STRING

    def _is_docstring(self, index: int) -> bool:
        """Whether a piece is a triple-quoted Python string that stands alone as a statement."""
        if self.language is not LANGUAGES["python"]:
            return False
        code, newline, indent = self.parts[index - 1].rpartition("\n")
        if indent.rstrip(STRING_PREFIX_LETTERS).strip() or not (newline or index == 1):
            return False
        return not code.rstrip().endswith(CONTINUES_AN_EXPRESSION)
