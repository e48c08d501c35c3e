"""Count the names of several words, and take a text's fingerprint."""

from __future__ import annotations

import re
from array import array
from collections import Counter

from msglint import lexicon
from msglint.intervals import Spans, covers
from msglint.lexicon import keys
from msglint.text.characters import WORD_CHARACTERS
from msglint.text.lexer import COMMENT_FORM, STRING_FORM, Segments
from msglint.text.reader.pure.lookalikes import pairs_one_slip_apart
from msglint.text.reading import (
    COMMON_ELSEWHERE,
    LONGEST_WORD,
    MOST_RARE_USES,
    SHORTEST_NAME,
    WIDE_USE,
    hash_of,
)

LONG_RUN = re.compile(f"[{WORD_CHARACTERS}]{{{SHORTEST_NAME},}}".encode())
INNER_WORD = re.compile(rb"_[A-Za-z]|[a-z][A-Z]")


class Names:
    def __init__(self, content: bytes) -> None:
        runs = list(LONG_RUN.finditer(content))
        self._starts = {run[0]: run.start() for run in runs}
        counts = Counter(run[0] for run in runs)
        self._counts = {
            name: count
            for name, count in counts.items()
            if len(name) <= LONGEST_WORD and INNER_WORD.search(name)
        }

    def stray(self, segments: Segments, spans: Spans) -> set[tuple[str, str]]:
        stray, frequent, products = [], [], set()
        for name, count in self._counts.items():
            start = self._starts[name]
            text = name.decode("latin-1")
            if count > MOST_RARE_USES:
                frequent.append(text)
            elif count == 1 and covers(spans, start):
                if segments.forms[segments.index_at(start)] in (COMMENT_FORM, STRING_FORM):
                    stray.append(text)
                if name[:1].isupper() and (product := lexicon.table().get(keys.PRODUCT + text)):
                    products.add((text, product))
        return pairs_one_slip_apart(stray, frequent) | products

    def fingerprint(self, words: dict[str, int]) -> bytes:
        hashes = array("I", map(hash_of, self._counts))
        for word, count in words.items():
            if lexicon.frequency(word) < COMMON_ELSEWHERE:
                hashes.extend([hash_of(word.encode())] * min(count, WIDE_USE))
        return hashes.tobytes()


def find_hashes(fingerprints: bytes, wanted: set[int], /) -> list[tuple[int, int]]:
    hashes = array("I", fingerprints)
    return [(place * hashes.itemsize, one) for place, one in enumerate(hashes) if one in wanted]
