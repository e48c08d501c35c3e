"""How a file uses a word elsewhere, which tells a name or a habit from a slip."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import cached_property

from msglint.syntax.languages import CODE
from msglint.syntax.lexer import Pieces
from msglint.syntax.words import ONLY_LETTERS, fold, stands_alone

# A search for one word is fifty times faster than indexing them all, but many would take quadratic time.
MOST_SEARCHES = 50


class Uses:
    def __init__(self, count: int, is_in_code: bool) -> None:
        self.count = count
        self.is_in_code = is_in_code  # Whether it stands outside comments and strings, or in a code span.


class WordUses:
    def __init__(self, content: bytes, pieces: Pieces) -> None:
        self._content, self._lowered = content, content.lower()
        self._pieces = pieces
        self._uses: dict[str, Uses] = {}
        self._has: dict[str, bool] = {}

    def of(self, word: str) -> Uses:
        """The uses of a lower-case word as a whole run of letters, in any case."""
        if word not in self._uses:
            wanted = word.encode("ascii", "replace")
            is_searched = len(self._uses) < MOST_SEARCHES
            places = self.search(wanted) if is_searched else self._index[wanted]
            is_in_code = any(self._pieces.kind(self._pieces.index_at(place)) == CODE for place in places)
            self._uses[word] = Uses(len(places), is_in_code)
        return self._uses[word]

    def has(self, name: str) -> bool:
        """Whether the file has a lower-case name, in any case."""
        if name not in self._has:
            self._has[name] = name.encode("ascii", "replace") in self._lowered
        return self._has[name]

    def search(self, word: bytes) -> list[int]:
        places, at = [], -1
        while (at := self._lowered.find(word, at + 1)) >= 0:
            if stands_alone(self._content, at, at + len(word)):
                places.append(at)
        return places

    @cached_property
    def _index(self) -> defaultdict[bytes, list[int]]:
        index = defaultdict(list)
        for match in re.finditer(rb"\S+", fold(self._content, ONLY_LETTERS)):
            index[match[0]].append(match.start())
        return index
