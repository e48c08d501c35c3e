"""The reader in Python: the reference for the one in C, and what runs without it."""

from __future__ import annotations

from msglint.reader.pure.fits import find_fits
from msglint.reader.pure.lookalikes import find_lookalikes
from msglint.reader.pure.messages import Messages
from msglint.reader.pure.words import Words, unknown_among
from msglint.runs import Spans
from msglint.syntax.lexer import Pieces


class PureReading:
    """`Reading` in syntax/reading.py says what it gives."""

    def __init__(self, content: bytes, pieces: Pieces, spans: Spans, wanted: tuple[int, ...]) -> None:
        self._pieces = pieces
        self._words, self._messages = Words(content), Messages(content, pieces)
        checked = self._words.within(spans)
        self.unknown = unknown_among(checked)
        self.lookalikes = find_lookalikes(self._words, checked)
        self.fits = find_fits(self._messages, spans, wanted)

    def pieces(self) -> tuple[list[int], bytes]:
        return self._pieces.starts, self._pieces.forms

    def message(self, index: int, /) -> tuple[int, int, bytes]:
        return self._messages.at(index)

    def words(self) -> list[str]:
        return list(self._words.counts)

    def places(self, word: bytes, /) -> list[int]:
        return self._words.places(word)

    def find(self, text: bytes, is_alone: bool, /) -> list[int]:
        return self._words.find(text, is_alone)
