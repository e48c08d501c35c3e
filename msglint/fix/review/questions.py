"""Gather findings into questions, and fit an answer to each place."""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import NamedTuple

from msglint.finding import Finding
from msglint.fix.edits import Repairs
from msglint.report.grouped import groups, plain, suggestions_of
from msglint.rules import FILE_NAME
from msglint.text.words import match_case, spell_in_name


class Question(NamedTuple):
    findings: list[Finding]
    number: int
    total: int
    turn: tuple[int, int] | None = None  # Which of how many, when going through each.
    is_one_place: bool = False  # Then the user has seen what speaks against a change there.

    @property
    def can_be_fixed(self) -> bool:
        return any(one.rule != FILE_NAME for one in self.findings)

    @property
    def has_one_text(self) -> bool:
        return len({plain(one.text) for one in self.findings}) == 1

    @property
    def choices(self) -> list[str]:
        return suggestions_of(groups(self.findings)[0])

    def each(self) -> list[Question]:
        """One for each of its texts, or else for each place."""
        parts = [[one] for one in self.findings] if self.has_one_text else groups(self.findings)
        return [
            Question(part, self.number, self.total, (turn, len(parts)), self.has_one_text)
            for turn, part in enumerate(parts, 1)
        ]

    def repairs_by_rank(self, rank: int) -> Repairs:
        """Each place takes its own suggestion."""
        findings = [one for one in self.findings if len(one.suggestions) > rank]
        return [(one, _fitted(one, one.suggestions[rank])) for one in findings]

    def repairs_with(self, text: str) -> Repairs:
        return [(one, _fitted(one, text)) for one in self.findings]


def questions_about(findings: list[Finding]) -> list[Question]:
    """One for all the texts that share a repair, commonest first."""
    merged: defaultdict[tuple[str, ...], list[Finding]] = defaultdict(list)
    for group in groups(findings):
        text = plain(group[0].text)
        changes = tuple(_change(text, plain(repair)) for repair in suggestions_of(group))
        merged[changes or (text, "")] += group
    ranked = sorted(merged.values(), key=len, reverse=True)
    return [Question(group, number, len(ranked)) for number, group in enumerate(ranked, 1)]


def _change(text: str, repair: str) -> str:
    """The words that a repair brings. Of a phrase, also those that it takes away."""
    if " " not in text:
        return repair
    if repair.replace(" ", "") == text.replace(" ", ""):
        return "spaces"
    old, new = Counter(text.split()), Counter(repair.split())
    return " ".join([*(old - new), "->", *(new - old)])


def _fitted(finding: Finding, repair: str) -> str:
    """A repair in the letter case of its place, and as a part of its name."""
    is_same = (one for one in finding.suggestions if plain(one) == plain(repair))
    own = repair if repair in finding.suggestions else next(is_same, repair)
    if finding.identifier:
        return spell_in_name(own, finding.text, finding.identifier)
    return own if own in finding.suggestions else match_case(own, finding.text)
