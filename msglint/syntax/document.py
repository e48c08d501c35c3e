"""A file under check."""

from __future__ import annotations

from bisect import bisect_left
from functools import cached_property

from msglint.syntax import languages, masks
from msglint.syntax.encoding import normalize
from msglint.syntax.lexer import Pieces
from msglint.syntax.words import as_bytes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.syntax.word_uses import WordUses

Spans = list[tuple[int, int]]  # Sorted stretches of a text, by their offsets.
BLOCK = 2048


class Document:
    """A file's text, and the views of it that rules share. Each view is worked out on first use."""

    def __init__(self, text: str, path: str, custom_languages: dict[str, str] | None = None) -> None:
        self.path = path
        self.source = normalize(text)
        self.language_name = languages.detect(path, self.source, custom_languages or {})
        self.language = languages.LANGUAGES[self.language_name]
        self.text = masks.mask(self.source, path, self.language_name)
        self.prose_literals: dict[int, bool] = {}  # Remembered, as one long message may hold many findings.

    @cached_property
    def ascii(self) -> bytes:
        """The text as the screens read it."""
        return as_bytes(self.text)

    @cached_property
    def pieces(self) -> Pieces:
        return Pieces(self.text, self.language)

    @cached_property
    def word_uses(self) -> WordUses:
        from msglint.syntax.word_uses import WordUses

        return WordUses(self.ascii, self.pieces)

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, counted from 1."""
        block_start = offset - offset % BLOCK
        line, line_start = self._advance(self._block_positions[offset // BLOCK], block_start, offset)
        return line, offset - line_start + 1

    def line_start(self, line: int) -> int:
        """The offset of a line. One that the text lacks starts just past its end."""
        block = max(bisect_left(self._block_positions, (line, 0)) - 1, 0)
        text, lines_to_go = (
            self.text[block * BLOCK : (block + 1) * BLOCK],
            line - self._block_positions[block][0],
        )
        lines = text.split("\n", lines_to_go)
        return block * BLOCK + len(text) - (len(lines[-1]) if len(lines) > lines_to_go else -1)

    @cached_property
    def _block_positions(self) -> list[tuple[int, int]]:
        """The line at the start of each block. Counting is several times faster than splitting lines."""
        positions = [(1, 0)]
        for end in range(BLOCK, len(self.text) + 1, BLOCK):
            positions.append(self._advance(positions[-1], end - BLOCK, end))
        return positions

    def _advance(self, position: tuple[int, int], start: int, end: int) -> tuple[int, int]:
        """From the number and the start of the line at one offset to those at a later one."""
        line, line_start = position
        return line + self.text.count("\n", start, end), self.text.rfind("\n", start, end) + 1 or line_start

    def line_around(self, start: int, end: int, reach: int) -> tuple[str, str]:
        """What stands before and after a span on its line, at most `reach` characters each way."""
        before, after = self.text[max(start - reach, 0) : start], self.text[end : end + reach]
        return before.rpartition("\n")[2], after.partition("\n")[0]
