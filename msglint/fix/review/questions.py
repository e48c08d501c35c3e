"""Gather findings into questions, and fit an answer to each place."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from msglint.finding import Finding
from msglint.report.grouped import groups, plain, suggestions_of
from msglint.rules import FILE_NAME
from msglint.text.words import match_case, spell_in_name

WORDS_AFTER = 2

Repairs = list[tuple[Finding, str]]


class Question(NamedTuple):
    findings: list[Finding]
    number: int
    total: int
    place: tuple[int, int] | None = None  # Which of how many, when going place by place.

    @property
    def can_be_fixed(self) -> bool:
        return any(one.rule != FILE_NAME for one in self.findings)

    @property
    def has_one_text(self) -> bool:
        return len({plain(one.text) for one in self.findings}) == 1

    @property
    def choices(self) -> list[str]:
        return suggestions_of(self.findings if self.has_one_text else self.findings[:1])

    def repairs_by_rank(self, rank: int) -> Repairs:
        """Each place takes its own suggestion."""
        findings = [one for one in self.findings if len(one.suggestions) > rank]
        return [(one, _fitted(one, one.suggestions[rank])) for one in findings]

    def repairs_with(self, text: str) -> Repairs:
        return [(one, _fitted(one, text)) for one in self.findings]


def questions_about(findings: list[Finding]) -> list[Question]:
    """One for each distinct text, commonest first. A phrase is the same whatever its subject."""
    merged: defaultdict[str, list[Finding]] = defaultdict(list)
    for group in groups(findings):
        wordings = set(map(_wording, group))
        merged[wordings.pop() if len(wordings) == 1 else plain(group[0].text)] += group
    ranked = sorted(merged.values(), key=len, reverse=True)
    return [Question(group, number, len(ranked)) for number, group in enumerate(ranked, 1)]


def _wording(finding: Finding) -> str:
    """If no repair changes its first word, a phrase is known by the rest, and by the words that follow."""
    subject, _, rest = plain(finding.text).partition(" ")
    repairs = [plain(suggestion).partition(" ") for suggestion in finding.suggestions]
    following = finding.excerpt[finding.column - finding.excerpt_column + len(finding.text) :].split()
    if not (rest and repairs and all(first == subject for first, _, _ in repairs)):
        return plain(finding.text)
    return " ".join([rest, *following[:WORDS_AFTER], "->", *(repair for _, _, repair in repairs)])


def _fitted(finding: Finding, repair: str) -> str:
    """A repair in the letter case of its place, and as a part of its name."""
    is_same = (one for one in finding.suggestions if plain(one) == plain(repair))
    own = repair if repair in finding.suggestions else next(is_same, repair)
    if finding.identifier:
        return spell_in_name(own, finding.text, finding.identifier)
    return own if own in finding.suggestions else match_case(own, finding.text)
