"""Let a text be its own dictionary: find its rare words that are one slip from a word that it keeps using."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable

from msglint import lexicon
from msglint.lexicon.likeness import distance
from msglint.lexicon.slips import LONGEST, SHORTEST
from msglint.startup.function_tools import lru_cache
from msglint.text.reader.pure.words import Words
from msglint.text.reading import COMMON_ELSEWHERE, MOST_RARE_USES


def find_lookalikes(words: Words, checked: Collection[str]) -> set[tuple[str, str]]:
    rare = [word for word in filter(_is_rare_elsewhere, checked) if words.counts[word] <= MOST_RARE_USES]
    frequent = [word for word, count in words.counts.items() if count > MOST_RARE_USES]
    return pairs_one_slip_apart(filter(_has_comparable_shape, rare), filter(_has_comparable_shape, frequent))


def pairs_one_slip_apart(rare: Iterable[str], frequent: Iterable[str]) -> set[tuple[str, str]]:
    rare_by_remainder = defaultdict(list)
    for word in rare:
        for remainder in _remainders(word):
            rare_by_remainder[remainder].append(word)
    if not rare_by_remainder:
        return set()
    return {
        (word, other)
        for other in frequent
        for remainder in rare_by_remainder.keys() & _remainders(other)
        for word in rare_by_remainder[remainder]
        if _is_one_slip(word, other)
    }


def _has_comparable_shape(word: str) -> bool:
    return SHORTEST <= len(word) <= LONGEST and "'" not in word


# The same words come in file after file, and these memos halve the time.
@lru_cache(lexicon.MEMO_SIZE)
def _is_rare_elsewhere(word: str) -> bool:
    return lexicon.frequency(word) < COMMON_ELSEWHERE


@lru_cache(lexicon.MEMO_SIZE)
def _is_one_slip(word: str, other: str) -> bool:
    return distance(word, other) == 1


@lru_cache(lexicon.MEMO_SIZE)
def _remainders(word: str) -> list[str]:
    """It, and it without each letter. Words that are one slip apart have one of these in common."""
    return [word[:gap] + word[gap + 1 :] for gap in range(len(word) + 1)]
