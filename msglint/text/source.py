"""A file under check: its language, its text, and the lines and columns in that."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from itertools import accumulate

from msglint.startup.function_tools import cached_property
from msglint.text import masks
from msglint.text.encoding import BOM, normalize, utf8_size
from msglint.text.languages import detect, language_named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from msglint.text.language import Language

BLOCK = 4096


class SourceFile:
    def __init__(
        self,
        text: str,
        path: str,
        custom_languages: dict[str, str] | None = None,
        mask: Callable[[str, str, Language], str] = masks.mask,
        message_calls: tuple[str, ...] = (),
    ) -> None:
        self.path = path
        self.message_calls = message_calls  # As the configuration declares them.
        self.has_bom = text.startswith(BOM)
        self.source = normalize(text)
        self.language = language_named(detect(path, self.source, custom_languages or {}))
        # What is checked. It is as long as the source, unless `_origins` says where its runs came from.
        self.text = mask(self.source, path, self.language)
        self._origins: list[tuple[int, int]] = []
        if self.language.scanner == "notebook":
            from msglint.text.scanners.notebook import extract

            self.text, self._origins = extract(self.source)

    def in_source(self, offset: int, *, is_end: bool = False) -> int:
        """Where an offset of the text lies in the source."""
        if not self._origins:
            return offset
        start, origin = self._origins[
            bisect_right(self._origins, offset - is_end, key=lambda pair: pair[0]) - 1
        ]
        return origin + offset - start

    def in_text(self, offset: int) -> int:
        """The first offset of the text that lies at or after one of the source."""
        if not self._origins:
            return offset
        index = bisect_right(self._origins, offset, key=lambda pair: pair[1])
        start, origin = self._origins[index - 1]
        return min(
            start + offset - origin,
            self._origins[index][0] if index < len(self._origins) else len(self.text) + 1,
        )

    def position(self, offset: int, *, is_end: bool = False) -> tuple[int, int]:
        """The line and column in the source of an offset of the text, counted from 1."""
        offset = self.in_source(offset, is_end=is_end)
        block_start = offset - offset % BLOCK
        line, line_start = self._advance(self._block_positions[offset // BLOCK], block_start, offset)
        return line, offset - line_start + 1

    def byte_column(self, offset: int, column: int) -> int:
        """The column of an offset of the source, if the bytes of UTF-8 are counted."""
        line_start = offset - column + 1
        mark = len(BOM.encode()) if self.has_bom and line_start == 0 else 0
        if self.source.isascii():
            return mark + column
        return mark + self._bytes_before(offset) - self._bytes_before(line_start) + 1

    def _bytes_before(self, offset: int) -> int:
        return self._block_sizes[offset // BLOCK] + utf8_size(self.source[offset - offset % BLOCK : offset])

    @cached_property
    def _block_sizes(self) -> list[int]:
        """The bytes before each block."""
        blocks = (self.source[start : start + BLOCK] for start in range(0, len(self.source), BLOCK))
        return list(accumulate(map(utf8_size, blocks), initial=0))

    def offset_at(self, line: int, column: int = 1) -> int:
        """The reverse. A line that the source lacks starts just past its end."""
        block = max(bisect_left(self._block_positions, (line, 0)) - 1, 0)
        text = self.source[block * BLOCK : (block + 1) * BLOCK]
        lines_to_go = line - self._block_positions[block][0]
        lines = text.split("\n", lines_to_go)
        line_start = len(text) - len(lines[-1]) if len(lines) > lines_to_go else len(text) + 1
        return self.in_text(block * BLOCK + line_start + column - 1)

    @cached_property
    def _block_positions(self) -> list[tuple[int, int]]:
        """The line at the start of each block. Counting is several times faster than splitting lines."""
        positions = [(1, 0)]
        for end in range(BLOCK, len(self.source) + 1, BLOCK):
            positions.append(self._advance(positions[-1], end - BLOCK, end))
        return positions

    def _advance(self, position: tuple[int, int], start: int, end: int) -> tuple[int, int]:
        """From the number and the start of the line at one offset to those at a later one."""
        line, line_start = position
        next_start = self.source.rfind("\n", start, end) + 1
        return line + self.source.count("\n", start, end), next_start or line_start

    def line_around(self, start: int, end: int, reach: int) -> tuple[str, str]:
        """What stands before and after a span on its line, at most `reach` characters each way."""
        before, after = self.text[max(start - reach, 0) : start], self.text[end : end + reach]
        return before.rpartition("\n")[2], after.partition("\n")[0]
