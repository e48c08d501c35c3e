"""Find what a change did not bring: a line that it only moves, and a term that the project already has."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator

from msglint.dictionary import automaton
from msglint.finding import Finding
from msglint.rules import NEAR_MISS, UNKNOWN_WORD
from msglint.sources import git
from msglint.sources.changes import Comparison
from msglint.sources.old_names import GREP, WORDS_A_CALL, in_batches, present_paths
from msglint.syntax.words import word_pattern

WIDE_USE = 5  # Lines of the base.
MATCH = re.compile(r"([^\0]*)\0(\d+)\0(.*)\n")


def moved_findings(comparison: Comparison, findings: list[Finding], paths: list[str]) -> set[Finding]:
    """Those on a line that the files at `paths` held at least as often before, whatever its indent."""
    # A phrase across lines may be new, though each line is old.
    findings = [finding for finding in findings if finding.line == finding.end_line]
    words = sorted({finding.text for finding in findings})
    pathspecs = in_batches([f":(literal){path}" for path in paths])
    moved = set()
    for base in comparison.bases:
        old = Counter(line for _, _, line in _lines_with(words, [base], pathspecs))
        new = list(_lines_with(words, [comparison.tip or "--cached"], pathspecs)) if old else []
        brought = Counter(line for _, _, line in new) - old
        for path, number, line in new:
            if line not in brought:
                moved.add((comparison.from_here(path.removeprefix(f"{comparison.tip}:")), number))
    return {one for one in findings if (one.path, one.line) in moved}


def established_terms(
    comparison: Comparison, findings: list[Finding], is_checked: Callable[[str], bool]
) -> set[str]:
    """Of the words that no list has as wrong, those that the base uses widely, in lower case."""
    words = {finding.text.lower() for finding in findings if finding.rule in (NEAR_MISS, UNKNOWN_WORD)}
    words = {word for word in words if word not in automaton.load()}
    if not (words and comparison.bases):
        return set()
    base = comparison.bases[0]
    uses: Counter[str] = Counter()
    for blob, _, line in _lines_with(sorted(words), ["--ignore-case", base], present_paths(base)):
        if is_checked(comparison.from_here(blob.partition(":")[2])):
            uses.update(words.intersection(map(str.lower, word_pattern().findall(line))))
    return {word for word, count in uses.items() if count >= WIDE_USE}


def _lines_with(
    words: list[str], where: list[str], pathspecs: list[list[str]]
) -> Iterator[tuple[str, int, str]]:
    """Each with its path and its number."""
    for paths in pathspecs:
        found = set()
        for start in range(0, len(words), WORDS_A_CALL):
            patterns = (f"-e{word}" for word in words[start : start + WORDS_A_CALL])
            output = git.Call(*GREP, "--line-number", *patterns, *where, "--", *paths).output(1)
            found.update(MATCH.findall(output.decode(errors="surrogateescape")))
        yield from ((path, int(number), line.lstrip("\ufeff").strip()) for path, number, line in found)
