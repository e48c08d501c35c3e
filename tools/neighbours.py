"""Find the words that are one edit from a string, among words that the lexicon does not hold yet."""

from collections import defaultdict
from collections.abc import Mapping

from msglint import lexicon
from msglint.lexicon import slips
from msglint.lexicon.likeness import distance

FREQUENT = 5000


def slip_weight(wrong: str, right: str) -> float:
    """As msglint weighs it, except that a maintainer's fix is never ruled out, and may add an apostrophe."""
    is_apostrophe = wrong.replace("'", "") == right.replace("'", "")
    return slips.SWAPPED if is_apostrophe else max(slips.weigh(wrong, right), slips.TWO_SLIPS)


def is_inner(wrong: str, right: str) -> bool:
    """Does the slip spare the word's ends? Names and abbreviations are made by changing them."""
    if sorted(wrong) == sorted(right):
        return True
    return wrong[0] == right[0] and wrong[-1] == right[-1] and wrong[1:] != right


class Neighbours:
    """Words with their frequencies, indexed by single deletions."""

    def __init__(self, counts: Mapping[str, int]) -> None:
        self.counts = counts
        self._index: defaultdict[str, list[str]] = defaultdict(list)
        for word in counts:
            for key in _deletions(word):
                self._index[key].append(word)

    def likelihood(self, wrong: str, right: str) -> float:
        return self.counts.get(right, 0) * slip_weight(wrong, right)

    def of(self, wrong: str) -> list[str]:
        """Return the words one edit away, likeliest first."""
        near = {word for key in _deletions(wrong) for word in self._index.get(key, ())}
        words = [word for word in near if distance(wrong, word) == 1]
        return sorted(words, key=lambda word: (-self.likelihood(wrong, word), word))

    def is_derived(self, word: str) -> bool:
        """Is it a word with a regular affix, which programmers coin freely?"""
        stems = [word.removeprefix(prefix) for prefix in lexicon.members("prefix")]
        stems += slips.stems(word)
        return any(len(stem) > 2 and stem != word and stem in self.counts for stem in stems)

    def is_compound(self, word: str) -> bool:
        """Is it two frequent words or abbreviations run together, such as `lockid`?"""
        return any(
            min(self.counts.get(word[:i], 0), self.counts.get(word[i:], 0)) >= FREQUENT
            for i in range(2, len(word) - 1)
        )


def _deletions(word: str) -> set[str]:
    return {word[:i] + word[i + 1 :] for i in range(len(word) + 1)}
