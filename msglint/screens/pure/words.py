"""Split text into words, look them up, and find their neighbours."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from itertools import filterfalse

from msglint.dictionary import lexicon
from msglint.syntax.words import fold, word_pattern

MEMO_SIZE = 300_000
LONGEST_WORD = 60

# A token is a run of letters, such as `readHTTPHeader`. Most come again and again.
_cleared_tokens: set[bytes] = set()
_is_known = lru_cache(lexicon.MEMO_SIZE)(lexicon.is_known)


def count_words(content: bytes, /) -> dict[str, int]:
    """How often each word occurs, in lower case."""
    return dict(Counter(_words(fold(content))))


def unknown_words(content: bytes, innocent: set[str], /) -> set[str]:
    """The lower-case words that are not in the lexicon, nor `innocent`. No other word can be misspelt."""
    if len(_cleared_tokens) > MEMO_SIZE:
        _cleared_tokens.clear()
    tokens = set(filterfalse(_cleared_tokens.__contains__, fold(content).split()))
    if not tokens:
        return set()
    unknown = set(filterfalse(_is_known, set(_words(b" ".join(tokens))) - innocent))
    _cleared_tokens.update(_without(tokens, unknown) if unknown else tokens)
    return unknown


def _words(folded: bytes) -> list[str]:
    words = " ".join(word_pattern().findall(folded.decode())).lower().split()
    return [word for word in words if len(word) <= LONGEST_WORD]


def _without(texts: set[bytes], words: set[str]) -> set[bytes]:
    """The texts that hold none of the words."""
    joined = b" %s " % b" ".join(texts)
    lowered, holding = joined.lower(), set()
    for word in map(str.encode, words):
        end = 0
        while (at := lowered.find(word, end)) >= 0:
            end = joined.find(b" ", at)
            holding.add(joined[joined.rfind(b" ", 0, at) + 1 : end])
    return texts - holding
