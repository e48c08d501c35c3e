"""Split text into words, look them up, and find their neighbours."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from itertools import filterfalse

from msglint.dictionary import keys, lexicon
from msglint.syntax.words import fold, word_pattern

MEMO_SIZE = 300_000
LONGEST_WORD = 60

# A token is a run of letters, such as `readHTTPHeader`. Most come again and again.
_known_tokens: set[bytes] = set()
_is_known = lru_cache(lexicon.MEMO_SIZE)(lexicon.is_known)


def count_words(content: bytes, only_unknown: bool, /) -> dict[str, int]:
    """How often each word occurs, in lower case. A word that the lexicon has cannot be misspelt."""
    if len(_known_tokens) > MEMO_SIZE:
        _known_tokens.clear()
    tokens = fold(content).split()
    counts: dict[str, int] = {}
    for token, times in Counter(
        filterfalse(_known_tokens.__contains__, tokens) if only_unknown else tokens
    ).items():
        words = _words(token, only_unknown)
        if only_unknown and not words:
            _known_tokens.add(token)
        for word in words:
            counts[word] = counts.get(word, 0) + times
    return counts


@lru_cache(lexicon.MEMO_SIZE)
def _words(token: bytes, only_unknown: bool) -> list[str]:
    words = map(str.lower, word_pattern().findall(token.decode()))
    return [word for word in words if len(word) <= LONGEST_WORD and not (only_unknown and _is_known(word))]


def neighbours(word: str, /) -> set[str]:
    """The common words that are one slip from a lower-case word, and the long ones that are two."""
    shortened = [word[:gap] + word[gap + 1 :] for gap in range(len(word) + 1)]
    stutters = [
        word[:gap] + word[gap + 2 :] for gap in range(2, len(word) - 1) if word[gap : gap + 2] in word[:gap]
    ]
    get = lexicon.table().get
    return set(
        " ".join([get(keys.DELETION + key) for key in (*shortened, *stutters, "".join(sorted(word)))]).split()
    )
