"""Find the words that the lexicon lacks. No other word can be misspelt."""

from __future__ import annotations

from functools import lru_cache
from itertools import filterfalse

from msglint.dictionary import lexicon
from msglint.syntax.words import WORD, fold

MEMO_SIZE = 300_000
LONGEST_WORD = 60

# A token is a run of letters, such as `readHTTPHeader`. Most come again and again.
_seen_tokens: set[bytes] = set()
_unknown_in: dict[bytes, list[str]] = {}
_is_known = lru_cache(lexicon.MEMO_SIZE)(lexicon.is_known)


def unknown_words(content: bytes) -> set[str]:
    """Each in lower case."""
    if len(_seen_tokens) + len(_unknown_in) > MEMO_SIZE:
        _seen_tokens.clear()
        _unknown_in.clear()
    tokens = set(filterfalse(_seen_tokens.__contains__, fold(content).split()))
    for token in filterfalse(_unknown_in.__contains__, tokens):
        words = filterfalse(_is_known, map(str.lower, WORD.findall(token.decode())))
        if unknown := [word for word in words if len(word) <= LONGEST_WORD]:
            _unknown_in[token] = unknown
        else:
            _seen_tokens.add(token)
    return {word for token in filter(_unknown_in.__contains__, tokens) for word in _unknown_in[token]}
