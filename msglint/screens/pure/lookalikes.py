"""Let a text be its own dictionary: find its rare words that are one slip from a word that it keeps using."""

from __future__ import annotations

from collections import Counter, defaultdict
from functools import lru_cache

from msglint.dictionary import lexicon
from msglint.spelling.slips import LONGEST, SHORTEST, distance
from msglint.syntax.words import fold, word_pattern

MEMO_SIZE = 1 << 16
MOST_RARE_USES = 2
COMMON_ELSEWHERE = 100  # A word that public projects use this often is meant, even if it stands only once.


def lookalikes(content: bytes, /) -> set[tuple[str, str, int, int]]:
    """Each rare word, the word that it looks like, and how often the text uses each."""
    uses: defaultdict[str, int] = defaultdict(int)
    for token, count in Counter(fold(content).split()).items():
        for word in _counted_words(token):
            uses[word] += count
    rare_by_remainder = defaultdict(list)
    for word, count in uses.items():
        if count <= MOST_RARE_USES and _is_rare_elsewhere(word):
            for remainder in _remainders(word):
                rare_by_remainder[remainder].append(word)
    return {
        (word, other, uses[word], count)
        for other, count in (uses.items() if rare_by_remainder else ())
        if count > MOST_RARE_USES
        for remainder in rare_by_remainder.keys() & _remainders(other)
        for word in rare_by_remainder[remainder]
        if _is_one_slip(word, other)
    }


# The same tokens and words come in file after file, and these memos halve the time.
@lru_cache(MEMO_SIZE)
def _counted_words(token: bytes) -> list[str]:
    words = word_pattern().findall(token.decode())
    return [word.lower() for word in words if SHORTEST <= len(word) <= LONGEST and "'" not in word]


@lru_cache(MEMO_SIZE)
def _is_rare_elsewhere(word: str) -> bool:
    return lexicon.frequency(word) < COMMON_ELSEWHERE


@lru_cache(MEMO_SIZE)
def _is_one_slip(word: str, other: str) -> bool:
    return distance(word, other) == 1


@lru_cache(MEMO_SIZE)
def _remainders(word: str) -> list[str]:
    """It, and it without each letter. Words that are one slip apart have one of these in common."""
    return [word[:gap] + word[gap + 1 :] for gap in range(len(word) + 1)]
