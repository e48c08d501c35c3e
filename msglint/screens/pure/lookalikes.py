"""Let a text be its own dictionary: find its rare words that are one slip from a word that it keeps using."""

from __future__ import annotations

from collections import defaultdict

from msglint.dictionary import lexicon
from msglint.screens.pure.words import count_words
from msglint.spelling.slips import LONGEST, SHORTEST, distance

MOST_RARE_USES = 2
COMMON_ELSEWHERE = 100  # A word that public projects use this often is meant, even if it stands only once.


def lookalikes(content: bytes, /) -> set[tuple[str, str, int, int]]:
    """Each rare word, the word that it looks like, and how often the text uses each."""
    uses = count_words(content)
    words = [word for word in uses if SHORTEST <= len(word) <= LONGEST and "'" not in word]
    rare = [
        word for word in words if uses[word] <= MOST_RARE_USES and lexicon.frequency(word) < COMMON_ELSEWHERE
    ]
    by_remainder = defaultdict(list)
    for word in words if rare else ():
        if uses[word] > MOST_RARE_USES:
            for remainder in _remainders(word):
                by_remainder[remainder].append(word)
    return {
        (word, other, uses[word], uses[other])
        for word in rare
        for remainder in by_remainder.keys() & _remainders(word)
        for other in by_remainder[remainder]
        if distance(word, other) == 1
    }


def _remainders(word: str) -> list[str]:
    """It, and it without each letter. Words that are one slip apart have one of these in common."""
    return [word[:gap] + word[gap + 1 :] for gap in range(len(word) + 1)]
