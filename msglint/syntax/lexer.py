"""Split a file into code, comments and strings."""

from __future__ import annotations

from bisect import bisect_right
from functools import cache
from itertools import accumulate

from msglint import speedups
from msglint.syntax.languages import CODE, COMMENT, LANGUAGES, STRING, TEXT, Language

TYPE_CHECKING = False
if TYPE_CHECKING:
    import re

# What a piece that is neither a comment nor a string starts with: an escape, or a shell's arithmetic.
NOT_A_STRING = ("\\", "(")
CONTINUES_AN_EXPRESSION = tuple("([{,=+%\\")
FOLLOWS_AN_OPERAND = tuple(")]},+%")
TRIPLE_QUOTES = ('"""', "'''")
DEEPEST_INDENT = 200
MOST_COMMENTS = 10
STRING_PREFIX_LETTERS = "rRuUbBfF"

# As a scanner gives it: its start, its end, its form and its language.
Piece = tuple[int, int, str, Language]


@cache
def _splitter(language: Language) -> re.Pattern[str]:
    """Matches the text up to the next piece, and that piece or the end."""
    import re  # With the C module, most commits do without it.

    # `re` runs through a class of wanted characters twice as fast as it searches past unwanted ones.
    marks = sorted(map(ord, language.openings))
    gaps = zip([0, *(mark + 1 for mark in marks)], [*marks, 256], strict=True)
    plain = "[" + "".join(f"\\x{low:02x}-\\x{high - 1:02x}" for low, high in gaps if low < high) + "]*"
    between = f"{plain}(?:.{plain})*?" if len(marks) > 1 else ".*?"
    return re.compile(f"({between})({language.pattern}|\\Z)", re.DOTALL)


@cache
def _piece_pattern(language: Language) -> re.Pattern[str]:
    import re

    return re.compile(language.pattern, re.DOTALL)


def split_by_pattern(text: str, language: Language) -> list[int]:
    splitter = _splitter(language)
    found = splitter.split(text)
    # Splitting also gives what lies between matches, and the groups that match a closing tag to its opening.
    stride = splitter.groups + 1
    parts = found[: 2 * (len(found) // stride)]
    parts[::2], parts[1::2] = found[1::stride], found[2::stride]
    del parts[-1 if len(parts) == 2 or parts[-3] else -3 :]
    return list(accumulate(map(len, parts), initial=0))


def is_lexed_in_c(language: Language) -> bool:
    return speedups.AVAILABLE and bool(language.forms)


def split_in_c(text: str, language: Language) -> list[int]:
    from msglint.speedups._screens import piece_starts

    def end_of_piece(start: int) -> int:
        match = _piece_pattern(language).match(text, start)
        return match.end() if match else start

    return piece_starts(text.encode("ascii", "replace"), language.forms, end_of_piece)


class Pieces:
    """A text cut at its comments and literals, or in a document at its code spans and paragraph breaks.

    Its parts alternate between the text outside those (even indexes) and the pieces themselves (odd ones).
    """

    def __init__(self, text: str, language: Language) -> None:
        self.text = text
        self.language = language
        self._scanned: list[Piece] = []
        # Where each part starts, and then where the text ends.
        if language.scanner:
            from importlib import import_module

            self._scanned = list(
                import_module(f"msglint.syntax.scanners.{language.scanner}").scan(text, language)
            )
            self.starts = [0, *(edge for piece in self._scanned for edge in piece[:2]), len(text)]
        elif language.pattern:
            self.starts = (split_in_c if is_lexed_in_c(language) else split_by_pattern)(text, language)
        else:
            self.starts = [0, len(text)]

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, index: int) -> str:
        return self.text[self.starts[index] : self.starts[index + 1]]

    def head(self, index: int, length: int) -> str:
        """The start of a part. All of it may be too long to copy for each finding."""
        start = self.starts[index]
        return self.text[start : min(start + length, self.starts[index + 1])]

    def tail(self, index: int, length: int) -> str:
        end = self.starts[index + 1]
        return self.text[max(end - length, self.starts[index]) : end]

    def index_at(self, offset: int) -> int:
        return bisect_right(self.starts, offset, 0, len(self)) - 1

    def language_at(self, index: int) -> Language:
        return self._scanned[index // 2][3] if index % 2 and self._scanned else self.language

    def kind(self, index: int) -> str:
        form = self.form(index)
        return STRING if form == TEXT else form

    def form(self, index: int) -> str:
        """Its kind, but TEXT for a string without quotes."""
        language = self.language
        if index % 2 == 0:
            return language.rest
        if self._scanned:
            return self._scanned[index // 2][2]
        text, start = self.text, self.starts[index]
        if text.startswith(language.comment_marks, start) or (
            text.startswith(TRIPLE_QUOTES, start) and self._is_docstring(index)
        ):
            return COMMENT
        return CODE if language.rest != CODE or text[start] in NOT_A_STRING else STRING

    def _is_docstring(self, index: int) -> bool:
        """Whether a piece is a triple-quoted Python string that stands alone as a statement."""
        if self.language is not LANGUAGES["python"]:
            return False
        code, newline, indent = self.tail(index - 1, DEEPEST_INDENT).rpartition("\n")
        indent = indent.rstrip(STRING_PREFIX_LETTERS).strip()
        after = self.head(index + 1, DEEPEST_INDENT)
        if after.startswith(".") or after.lstrip().startswith(FOLLOWS_AN_OPERAND):
            return False
        if indent or not (newline or index == 1):
            return indent.startswith(("def ", "async def ", "class ")) and indent.endswith(":")
        for earlier in range(index - 2, 0, -2)[:MOST_COMMENTS]:
            if code.strip() or self.head(earlier, 1) != "#":
                break
            code = self.tail(earlier - 1, DEEPEST_INDENT)
        return not code.rstrip().endswith(CONTINUES_AN_EXPRESSION)
