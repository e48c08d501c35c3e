"""Choose the misspellings and their corrections."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msglint import lexicon
from msglint.git.history import is_fix
from msglint.lexicon.likeness import distance
from msglint.lexicon.slips import CONFUSED, REPLACED, SWAPPED
from tools.evidence import Evidence
from tools.neighbours import Neighbours, is_inner, slip_weight

SUFFIXES = ["", *"e s es ed ing er ers or ors ion ions ation ations ly y ies ied able ment ments".split()]
# Every run loads the automaton, which grows with the list, so more entries cost start-up time.
MOST_MINED = 12_100


class Entry(NamedTuple):
    corrections: list[str]
    source: str


class Chooser:
    def __init__(self, evidence: Evidence, words: set[str], spared: set[str], common: Neighbours) -> None:
        """`words` may be corrections, and `spared` are never misspellings."""
        self.evidence = evidence
        self.words = words
        self.spared = spared
        self.common = common

    def choose(self, labelled: dict[str, list[str]]) -> dict[str, Entry]:
        entries = {wrong: Entry(corrections, "labelled") for wrong, corrections in labelled.items()}
        for wrong, corrections in self.fixed():
            entries.setdefault(wrong, Entry(corrections, "fixed"))
        known = sorted((wrong, entry.corrections[0]) for wrong, entry in entries.items())
        for wrong, corrections in self.near_misses():
            entries.setdefault(wrong, Entry(corrections, "near-miss"))
        for wrong, corrections in self.inflections(known):
            entries.setdefault(wrong, Entry(corrections, "inflection"))
        return {
            wrong: Entry(corrections, entry.source)
            for wrong, entry in entries.items()
            if (corrections := [right for right in entry.corrections if right not in entries])
        }

    def fixed(self) -> Iterator[tuple[str, list[str]]]:
        """Yield what the typo commits corrected."""
        for wrong, replacements in self.evidence.replaced.items():
            fixes = {
                right: projects
                for right, projects in replacements.items()
                if right in self.common.counts and is_fix(wrong, right, self.words.__contains__)
            }
            if not fixes:
                continue
            ranked = sorted(fixes, key=lambda r: (-fixes[r], -self.common.likelihood(wrong, r), r))
            best, support = ranked[0], fixes[ranked[0]]
            if not self.may_be_wrong(wrong, best, support):
                continue
            if support == 1 and not self.is_plausible_alone(wrong, best):
                continue
            others = [right for right in ranked[1:] if 4 * fixes[right] >= support]
            others = [right for right in others if fixes[right] > 1 or distance(wrong, right) == 1]
            if support < 4 or len(wrong) < 6:
                others += self.rivals(wrong, best)
            yield wrong, [best, *others[:1]]

    def is_plausible_alone(self, wrong: str, right: str) -> bool:
        """One project's edit may be a rename or a one-off, so it needs a telling shape or a witness."""
        weight, seen = slip_weight(wrong, right), self.evidence.seen[wrong]
        if self.common.is_derived(wrong) or self.evidence.habits[wrong] > 1 or len(wrong) < 4:
            return False
        if len(wrong) < 6:
            return (weight == SWAPPED and seen > 1) or (len(wrong) == 5 and weight >= CONFUSED and seen > 1)
        if distance(wrong, right) > 1:
            return len(wrong) > 6 and (seen > 1 or distance(wrong, right) == 2) and not self.common.of(wrong)
        return weight >= CONFUSED or seen > 1

    def near_misses(self) -> Iterator[tuple[str, list[str]]]:
        """Yield the slips that several projects made, in files or commit messages, and none fixed."""
        for wrong, seen in self.evidence.seen.items():
            if seen < 3 or len(wrong) < 5 or wrong in self.spared or self.evidence.habits[wrong] > 1:
                continue
            near = self.common.of(wrong)
            if not near or not self.may_be_wrong(wrong, near[0], 0) or self.common.is_derived(wrong):
                continue
            weight = slip_weight(wrong, near[0])
            if weight >= (SWAPPED if len(wrong) < 6 else CONFUSED if len(wrong) < 7 else REPLACED):
                yield wrong, [near[0], *self.rivals(wrong, near[0])[:1]]

    def inflections(self, known: list[tuple[str, str]]) -> Iterator[tuple[str, list[str]]]:
        """Yield the same slips in other forms of the word, where some project has written them."""
        for wrong, right in known:
            for other_wrong, other_right in _other_forms(wrong, right):
                if (
                    len(other_wrong) > 6
                    and self.evidence.seen[other_wrong]
                    and other_right in self.common.counts
                    and self.may_be_wrong(other_wrong, other_right, 0)
                    and not self.common.is_derived(other_wrong)
                ):
                    yield other_wrong, [other_right, *self.rivals(other_wrong, other_right)[:1]]

    def may_be_wrong(self, wrong: str, right: str, support: int) -> bool:
        """Tell a slip from a term in use: it is far rarer than the word, and a habit almost nowhere."""
        evidence = self.evidence
        if wrong in self.spared or not re.fullmatch(r"[a-z]{3,}|[a-z]+'[a-z]+", wrong):
            return False
        if "'" in wrong and "'" not in right:
            return False
        if evidence.authors[wrong] > support:
            return False
        if support < 2 and self.may_be_name(wrong, right, support):
            return False
        rarity = 4 if support > 2 else 10 if support else 25
        return (
            evidence.habits[wrong] <= 1 + support // 2
            and evidence.count[wrong] * rarity <= evidence.count[right]
            and evidence.trees[wrong] <= 8 + 5 * support
        )

    def may_be_name(self, wrong: str, right: str, support: int) -> bool:
        """Without fixes in two projects, doubt whatever is shaped or used like a variable."""
        habit = self.evidence.habits[wrong] > 0
        if len(wrong) < 5:
            return habit or not self.evidence.messages[wrong]
        # What `[Ff]ile` and `&File` leave behind, and flags such as `-ffile`.
        if wrong == right[1:] or wrong[1:] == right:
            return self.evidence.trees[wrong] > 0
        if not is_inner(wrong, right):
            return habit or not (support or self.evidence.messages[wrong])
        weight = slip_weight(wrong, right)
        if weight < SWAPPED and self.common.is_compound(wrong):
            return habit or not support
        return habit and weight < CONFUSED and not support

    def rivals(self, wrong: str, best: str) -> list[str]:
        """Return the other words that are likely enough to make an automatic fix unsafe."""
        bar = self.common.likelihood(wrong, best) / 8
        near = self.common.of(wrong)
        return [word for word in near if word != best and self.common.likelihood(wrong, word) >= bar]


def most_useful(entries: dict[str, Entry], evidence: Evidence) -> dict[str, Entry]:
    """Keep the labelled entries, then those seen in most projects. The near-miss rule covers the rest."""

    def rank(wrong: str) -> tuple[bool, int, bool, int, str]:
        right = entries[wrong].corrections[0]
        is_near_miss = len(wrong) > 5 and distance(wrong, right) == 1 and is_inner(wrong, right)
        unlabelled = entries[wrong].source != "labelled"
        return unlabelled, -evidence.seen[wrong], is_near_miss, -evidence.count[right], wrong

    most = MOST_MINED + sum(entry.source == "labelled" for entry in entries.values())
    return {wrong: entries[wrong] for wrong in sorted(entries, key=rank)[:most]}


def _other_forms(wrong: str, right: str) -> Iterator[tuple[str, str]]:
    for suffix in SUFFIXES:
        wrong_stem, right_stem = wrong.removesuffix(suffix), right.removesuffix(suffix)
        # A slip next to the suffix belongs to that form alone.
        if wrong.endswith(suffix) and right.endswith(suffix) and wrong_stem[-1:] == right_stem[-1:]:
            for other in SUFFIXES:
                yield wrong_stem + other, right_stem + other
    for prefix in lexicon.members("prefix"):
        yield prefix + wrong, prefix + right
