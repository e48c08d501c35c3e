"""Split a text into words, count them, and find their places."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterator

from msglint import lexicon
from msglint.intervals import Spans
from msglint.lexicon.slips import LONGEST, SHORTEST
from msglint.startup.function_tools import cached_property, lru_cache
from msglint.text.characters import APOSTROPHE
from msglint.text.reading import LONGEST_WORD, SORTED_SIZE
from msglint.text.words import LETTERS, without_escapes, word_pattern

PLAIN_APOSTROPHE = bytes.maketrans(bytes([APOSTROPHE]), b"'")
ONLY_WORDS = "".join(chr(code) if chr(code) in LETTERS + "'" else " " for code in range(256))
# A search for one word is a thousand times faster than sorting all, but many take quadratic time.
MOST_SEARCHES = 1000


class Words:
    def __init__(self, content: bytes) -> None:
        self._content = content.translate(PLAIN_APOSTROPHE)
        plain = without_escapes(self._content.decode("latin-1")).encode("latin-1")
        self._runs = plain.translate(ONLY_WORDS.encode()).decode()  # Runs of letters, between spaces.
        self._searches = 0

    @cached_property
    def counts(self) -> dict[str, int]:
        return _count(self._runs)

    def within(self, spans: Spans) -> Collection[str]:
        if spans == [(0, len(self._runs))]:
            return self.counts
        return _count(" ".join([self._runs[start:end] for start, end in spans]))

    def places(self, word: bytes) -> list[int]:
        wanted = _folded(word)
        return sorted(start for start, size in self._words_starting(wanted) if size == len(wanted))

    def find(self, text: bytes, is_alone: bool) -> list[int]:
        wanted, runs = _folded(text), self._runs
        starts = []
        for start, _ in self._words_starting(wanted):
            end = start + len(wanted)
            is_touched = runs[start - 1 : start].isalpha() or self._content[end : end + 1].isalpha()
            if self._lowered.startswith(wanted, start) and not (is_alone and is_touched):
                starts.append(start)
        return sorted(starts)

    @cached_property
    def _lowered(self) -> str:
        return self._content.lower().decode("latin-1")

    def _words_starting(self, wanted: str) -> Iterator[tuple[int, int]]:
        """The start and the size of each word where `wanted` may stand, and that is no longer."""
        if not wanted:
            return
        longest = min(len(wanted), LONGEST_WORD)
        self._searches += 1
        if self._searches > MOST_SEARCHES:
            key = wanted[:SORTED_SIZE]
            index = bisect_left(self._index, (key, 0, 0))
            while index < len(self._index) and self._index[index][0].startswith(key):
                _, start, size = self._index[index]
                if size <= longest:
                    yield start, size
                index += 1
            return
        runs, at = self._runs, 0
        while (at := self._lowered.find(wanted, at)) >= 0:
            run_start, space = runs.rfind(" ", 0, at) + 1, runs.find(" ", at)
            run_end = len(runs) if space < 0 else space
            for word in word_pattern().finditer(runs, run_start, run_end):
                if len(word[0]) <= longest and self._lowered.startswith(wanted, word.start()):
                    yield word.start(), len(word[0])
            at = run_end + 1

    @cached_property
    def _index(self) -> list[tuple[str, int, int]]:
        """The text that starts at each word, the word's start and its size."""
        spans = (word.span() for word in word_pattern().finditer(self._runs))
        return sorted(
            (self._lowered[start : start + SORTED_SIZE], start, end - start) for start, end in spans
        )


def _folded(text: bytes) -> str:
    return text.translate(PLAIN_APOSTROPHE).lower().decode("latin-1")


def _count(runs: str) -> dict[str, int]:
    counts: dict[str, int] = {}
    for run, count in Counter(runs.split()).items():
        for word in _words_of(run):
            counts[word] = counts.get(word, 0) + count
    return counts


@lru_cache(4 * lexicon.MEMO_SIZE)
def _words_of(run: str) -> list[str]:
    return [word.lower() for word in word_pattern().findall(run) if len(word) <= LONGEST_WORD]


def unknown_among(words: Collection[str]) -> dict[str, str]:
    neighbours = zip(words, map(_neighbours_if_unknown, words), strict=True)
    return {word: some for word, some in neighbours if some is not None}


@lru_cache(4 * lexicon.MEMO_SIZE)
def _neighbours_if_unknown(word: str) -> str | None:
    return None if lexicon.is_known(word) else neighbours_of(word)


def neighbours_of(word: str) -> str:
    stem = word.removesuffix("'s")
    return lexicon.neighbours(stem) if SHORTEST <= len(stem) <= LONGEST and "'" not in stem else ""
