"""A text as its editor counts it: lines from 0, and columns in the units of the agreed encoding."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Callable
from functools import cache
from itertools import accumulate

from lsprotocol import types

from msglint.finding import Finding
from msglint.text.encoding import BOM

CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
LINE_END = re.compile(r"\r\n?|\n")


def running_widths(line: str, width: Callable[[str], int]) -> list[int]:
    """How wide each start of a line is. Measuring one for each finding would take quadratic time."""
    return list(accumulate(map(cache(width), line), initial=0))


class Text:
    """That of a file, or of one cell of a notebook."""

    def __init__(self, item: types.TextDocumentItem, encoding: str) -> None:
        self.uri, self.language_id, self.version = item.uri, item.language_id, item.version
        self.findings: list[Finding] = []
        self._codec, self._unit = CODECS[encoding]
        self._replace(item.text)

    def _replace(self, raw: str) -> None:
        self._raw = raw
        self.line_end = "\r\n" if "\r\n" in raw else "\n"
        self.source = raw.replace("\r\n", "\n").replace("\r", "\n")
        self.lines = self.source.split("\n")
        self._widths: dict[int, list[int]] = {}

    def change(self, change: types.TextDocumentContentChangeEvent) -> None:
        """The server asks for whole texts, but that does not hold for cells."""
        if isinstance(change, types.TextDocumentContentChangePartial):
            start, end = self._offset(change.range.start), self._offset(change.range.end)
            self._replace(self._raw[:start] + change.text + self._raw[end:])
        else:
            self._replace(change.text)

    def position(self, line: int, column: int) -> types.Position:
        """Of a line and a column as a finding has them."""
        text = self.lines[line - 1]
        count = column - 1
        if line == 1 and text.startswith(BOM):
            count += 1
        if not text.isascii():
            count = self._widths_of(line - 1)[min(count, len(text))]
        return types.Position(line - 1, count)

    def _offset(self, position: types.Position) -> int:
        if position.line >= len(self.lines):
            return len(self._raw)
        line_starts = [0, *(end.end() for end in LINE_END.finditer(self._raw))]
        column = bisect_left(self._widths_of(position.line), position.character)
        return line_starts[position.line] + min(column, len(self.lines[position.line]))

    def _widths_of(self, index: int) -> list[int]:
        if index not in self._widths:
            self._widths[index] = running_widths(self.lines[index], self._width)
        return self._widths[index]

    def _width(self, character: str) -> int:
        return len(character.encode(self._codec, "surrogatepass")) // self._unit
