"""The reader in Python: the reference for the one in C, and what runs without it."""

from __future__ import annotations

import struct
from typing import Any

from msglint.intervals import Spans
from msglint.lexicon.hash_table import Table
from msglint.text.lexer import Segments
from msglint.text.reader.pure.fits import find_fits
from msglint.text.reader.pure.lookalikes import find_lookalikes
from msglint.text.reader.pure.messages import Messages
from msglint.text.reader.pure.names import Names
from msglint.text.reader.pure.rows import rows_of
from msglint.text.reader.pure.words import Words, neighbours_of, unknown_among


class PureReading:
    """`Reading` in text/reading.py says what it gives."""

    def __init__(
        self, content: bytes, segments: Segments, patterns: Table, spans: Spans, wanted: tuple[int, ...]
    ) -> None:
        self._segments = segments
        self._words, self._messages = Words(content), Messages(content, segments)
        checked = self._words.within(spans)
        self.suspects = unknown_among(checked)
        self.lookalikes = find_lookalikes(self._words, checked)
        self._names = Names(content)
        self.stray_names = self._names.stray(segments, spans)
        self.fits = find_fits(rows_of(patterns), self._messages, spans, wanted)

    def segments(self) -> tuple[bytes, bytes]:
        starts = self._segments.starts
        return struct.pack(f"{len(starts)}n", *starts), self._segments.forms

    def message(self, index: int, /) -> tuple[int, int, bytes]:
        return self._messages.at(index)

    def words(self) -> str:
        return " ".join(self._words.counts)

    def unknown(self) -> dict[str, str]:
        return self.suspects

    def dismiss_all_but(self, suspects: dict[str, Any], /) -> None:
        """It would save this reader nothing."""

    def fingerprint(self) -> bytes:
        return self._names.fingerprint(self._words.counts)

    def neighbours(self, word: str, /) -> str:
        return neighbours_of(word)

    def places(self, word: bytes, /) -> list[int]:
        return self._words.places(word)

    def find(self, text: bytes, is_alone: bool, /) -> list[int]:
        return self._words.find(text, is_alone)
