"""Choose the correct words that SCOWL lacks."""

import re
from collections import Counter

from msglint.lexicon.slips import CONFUSED, SWAPPED
from tools.evidence import Evidence
from tools.neighbours import Neighbours, is_inner, slip_weight

# Hexadecimal digits, and a key held down.
NOT_A_WORD = re.compile(r"^x?[a-f]{5,}[ul]*$|(.)\1\1\1|abcde")
IZE = re.compile(r"(?<=[a-z]{3}[iy])(?<!si)z(?=(e[drs]?|ers|ing|ations?|able)$)")


def established_terms(evidence: Evidence) -> set[str]:
    """Return the words in such wide and steady use that they can serve as corrections."""
    return {
        word
        for word, habits in evidence.habits.items()
        if habits >= 8
        and word.isalpha()
        and not NOT_A_WORD.search(word)
        and habits > 2 * _projects_replacing(evidence, word)
    }


def british_forms(words: set[str]) -> set[str]:
    """Return `tokenise` for `tokenize`. Few projects write them, but they are as correct."""
    return {IZE.sub("s", word) for word in words if IZE.search(word)}


def used_terms(evidence: Evidence, excluded: set[str], common: Neighbours) -> set[str]:
    """Return the rarer words that several projects use on purpose."""
    return {
        word
        for word, projects in evidence.seen.items()
        if projects > 1
        and 3 <= len(word) <= 24
        and word.isalpha()
        and word not in excluded
        and not NOT_A_WORD.search(word)
        and _is_term(evidence, word, common)
    }


def _is_term(evidence: Evidence, word: str, common: Neighbours) -> bool:
    """The more a word looks like a slip, the steadier its use must be."""
    habits, trees, seen = evidence.habits[word], evidence.trees[word], evidence.seen[word]
    replacing = _projects_replacing(evidence, word)
    if replacing > habits:
        return False
    near = [other for other in common.of(word) if evidence.count[other] > 10 * evidence.count[word]]
    if not near:
        return trees > 2 or habits > 1 or (seen > 3 and common.is_derived(word))
    if len(word) < 5:
        return trees > 2 and (habits > 0 or all(slip_weight(word, other) < SWAPPED for other in near))
    telling = any(is_inner(word, other) and slip_weight(word, other) >= CONFUSED for other in near)
    if telling or replacing or any(other[:-1] == word for other in near):
        return habits > 1 or (not replacing and seen > 3 and _is_coinage(word, near, common))
    return habits > 0 or (seen > 2 and (common.is_derived(word) or common.is_compound(word)))


def _is_coinage(word: str, near: list[str], common: Neighbours) -> bool:
    """`pickler` is one, but not `stoped`, which only fails to double a letter."""
    return common.is_derived(word) and all(slip_weight(word, other) < SWAPPED for other in near)


def _projects_replacing(evidence: Evidence, word: str) -> int:
    """Splitting a joined word is a matter of style, so it does not count."""
    replacements = evidence.replaced.get(word, Counter())
    return max((projects for new, projects in replacements.items() if " " not in new), default=0)
