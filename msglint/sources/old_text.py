"""Find what a change did not bring: a line that it only moves, and a term that the project already has."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from msglint.dictionary import automaton
from msglint.finding import Finding
from msglint.rules import NEAR_MISS, UNKNOWN_WORD
from msglint.sources.changes import Comparison
from msglint.sources.search import INDEX, lines_anywhere, lines_with
from msglint.syntax.words import word_pattern

WIDE_USE = 5  # Lines of the base.


def moved_findings(comparison: Comparison, findings: list[Finding], paths: list[str]) -> set[Finding]:
    """Those on a line that the files at `paths` held at least as often before, whatever its indent."""
    # A phrase across lines may be new, though each line is old.
    findings = [finding for finding in findings if finding.line == finding.end_line]
    words = sorted({finding.text for finding in findings})
    pathspecs = [f":(literal){path}" for path in paths]
    moved = set()
    for base in comparison.bases:
        old = Counter(line for _, _, line in lines_with(words, base, pathspecs))
        new = list(lines_with(words, comparison.tip or INDEX, pathspecs)) if old else []
        brought = Counter(line for _, _, line in new) - old
        for path, number, line in new:
            if line not in brought:
                moved.add((comparison.from_here(path), number))
    return {one for one in findings if (one.path, one.line) in moved}


def established_terms(
    comparison: Comparison, findings: list[Finding], is_checked: Callable[[str], bool]
) -> set[str]:
    """Of the words that no list has as wrong, those that the base uses widely, in lower case."""
    words = {finding.text.lower() for finding in findings if finding.rule in (NEAR_MISS, UNKNOWN_WORD)}
    words = {word for word in words if word not in automaton.load()}
    if not (words and comparison.bases):
        return set()
    uses: Counter[str] = Counter()
    for path, _, line in lines_anywhere(sorted(words), comparison.bases[0], ["--ignore-case"]):
        if is_checked(comparison.from_here(path)):
            uses.update(words.intersection(map(str.lower, word_pattern().findall(line))))
    return {word for word, count in uses.items() if count >= WIDE_USE}
