"""Find what a change did not bring: a line that it only moves, and a term that the project already has."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

from msglint.check.old_names import Reader
from msglint.finding import Finding
from msglint.git.changes import Comparison
from msglint.git.diff import read_old_text
from msglint.git.search import INDEX, Line, lines_anywhere, lines_with
from msglint.lexicon import automaton
from msglint.rules import ALL_RULES, NEAR_MISS, UNKNOWN_WORD
from msglint.settings import DEFAULT_MAX_FILE_SIZE
from msglint.startup.function_tools import partial
from msglint.text.suppressions import Suppressions
from msglint.text.words import word_pattern

WIDE_USE = 5  # Lines of the base.


def moved_findings(
    comparison: Comparison, findings: list[Finding], paths: list[str], read: Reader
) -> set[Finding]:
    """Those on a line that the files at `paths` held at least as often before, whatever its indent."""
    # A phrase across lines may be new, though each line is old.
    findings = [finding for finding in findings if finding.line == finding.end_line]
    words = sorted({finding.text for finding in findings})
    pathspecs = [f":(literal){path}" for path in paths]
    places = {(finding.path, finding.line) for finding in findings}
    moved = set()
    for base in comparison.bases:
        before = list(lines_with(words, base, pathspecs))
        new = list(lines_with(words, comparison.tip or INDEX, pathspecs)) if before else []
        blamed = {line for path, number, line in new if (comparison.from_here(path), number) in places}
        old = Counter(_checked(comparison, base, (one for one in before if one[2] in blamed), read))
        brought = Counter(line for _, _, line in new) - old
        for path, number, line in new:
            if line not in brought:
                moved.add((comparison.from_here(path), number))
    return {one for one in findings if (one.path, one.line) in moved}


def established_terms(comparison: Comparison, findings: list[Finding], read: Reader) -> set[str]:
    """Of the words that no list has as wrong, those that the base uses widely, in lower case."""
    words = {finding.text.lower() for finding in findings if finding.rule in (NEAR_MISS, UNKNOWN_WORD)}
    words = {word for word in words if not automaton.is_listed(word)}
    if not (words and comparison.bases):
        return set()
    base, rare = comparison.bases[0], set(words)
    uses: Counter[str] = Counter()

    def rare_words_in(line: str) -> set[str]:
        return rare.intersection(map(str.lower, word_pattern().findall(line)))

    lines = list(lines_anywhere(sorted(words), base, ["--ignore-case"]))
    at_most = Counter(word for _, _, line in lines for word in rare_words_in(line))
    words = {word for word in words if at_most[word] >= WIDE_USE}
    rare &= words
    for line in _checked(comparison, base, (one for one in lines if rare_words_in(one[2])), read):
        uses.update(rare_words_in(line))
        rare.difference_update([word for word in rare_words_in(line) if uses[word] >= WIDE_USE])
    return words - rare


def _checked(comparison: Comparison, base: str, lines: Iterable[Line], read: Reader) -> Iterator[str]:
    """Text that was skipped or switched off excuses nothing."""
    for path, some in groupby(lines, lambda line: line[0]):
        old_text = partial(read_old_text, f"{base}:{path}", DEFAULT_MAX_FILE_SIZE)
        if document := read(comparison.from_here(path), old_text):
            suppressions = Suppressions(document, ALL_RULES)
            for _, number, line in some:
                if document.source and not suppressions.cover(-1, range(number, number + 1), []):
                    yield line
