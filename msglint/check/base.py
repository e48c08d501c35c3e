"""Excuse a finding of a change only if the base had that finding, when checked under its own settings.

It had it on the same line, in the same misspelt name, or on so many lines that a near miss is a term.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from msglint.check.jobs import Outcome, Outcomes
from msglint.check.planning import Planner
from msglint.check.versions import Version, Versions
from msglint.finding import Finding
from msglint.git.changes import Comparison
from msglint.git.search import files_with
from msglint.intervals import overlaps
from msglint.lexicon import automaton
from msglint.rules import NEAR_MISS, UNKNOWN_WORD
from msglint.text.skipped_names import GENERATED

WIDE_USE = 5  # Lines.
LONGEST_LEAD = 100  # An excerpt keeps so much of a long line, however that is indented.


def excuse(comparison: Comparison, planner: Planner, outcomes: Outcomes) -> Outcomes:
    new = {one for outcome in outcomes.values() for one in outcome.findings}
    generated = {job.path for job, outcome in outcomes.items() if outcome.skipped == GENERATED}
    for commit in comparison.bases:
        base = Base(comparison, commit, planner, generated)
        new -= base.on_unchanged_lines(outcomes)
        new -= base.on_moved_lines(new)
        new -= base.in_old_names(new)
        new -= base.in_terms(new)
    return {job: outcome.keeping(new) for job, outcome in outcomes.items()}


class Base:
    def __init__(self, comparison: Comparison, commit: str, planner: Planner, generated: set[str]) -> None:
        """The `generated` files may be large, and are not read."""
        self._comparison, self._commit = comparison, commit
        self._records = [record for record in comparison.records[commit] if record.path not in generated]
        self._old = Versions.before(comparison, commit, planner)
        self._new = Versions(planner)

    def on_unchanged_lines(self, outcomes: Outcomes) -> set[Finding]:
        """Those that their own file had. Only a file that was checked whole can have any."""
        unchanged: dict[Version, list[Finding]] = {}
        for job, outcome in outcomes.items():
            if job.change and job.settings and job.whole and outcome.findings:
                _, added = job.change.load(job.settings.max_file_size)
                change = job.change.against(self._commit)
                findings = [one for one in outcome.findings if not overlaps(added, one.line, one.end_line)]
                if findings and change.old_blob:
                    unchanged[change.old_path, change.old_blob] = findings
        texts = {one.text for findings in unchanged.values() for one in findings}
        excused = set()
        for version, outcome in self._old.check(list(unchanged), texts):
            spare = Counter(map(_line_of, outcome.findings))
            for finding in unchanged[version]:
                spare[_line_of(finding)] -= 1
                if spare[_line_of(finding)] >= 0:
                    excused.add(finding)
        return excused

    def on_moved_lines(self, findings: set[Finding]) -> set[Finding]:
        """Those that the changed files had at least as often before."""
        before = _count_lines(self._old, self._changed_files(), findings)
        had = {one for one in findings if _line_of(one) in before}
        new_files = [(record.path, record.new_blob) for record in self._records if record.is_file]
        after = _count_lines(self._new, new_files, had)
        return {one for one in had if after[_line_of(one)] <= before[_line_of(one)]}

    def in_old_names(self, findings: set[Finding]) -> set[Finding]:
        """A change that only uses a name of the base's programs is not to blame for it."""
        in_names = {one for one in findings if one.identifier}
        new = {(one.identifier, one.level) for one in in_names}
        names = {one.identifier for one in in_names}
        for outcome in self._search({one.text for one in in_names}, names):
            for one in outcome.findings:
                assert outcome.document
                if outcome.document.token_at(one.start, one.end).is_name_in_program():
                    new.discard((one.identifier, one.level))
            if not new:
                break
        return {one for one in in_names if (one.identifier, one.level) not in new}

    def in_terms(self, findings: set[Finding]) -> set[Finding]:
        """A word that no list has as wrong, and that the base has widely, is the project's term."""
        guesses = {one for one in findings if one.rule in (NEAR_MISS, UNKNOWN_WORD)}
        guesses = {one for one in guesses if not automaton.is_listed(one.text.lower())}
        rare = set(map(_word_of, guesses))
        words = {word for word, _ in rare}
        lines: Counter[tuple[str, str]] = Counter()
        for outcome in self._search(words, words, "--ignore-case"):
            for word, _ in {(_word_of(one), one.line) for one in outcome.findings}:
                lines[word] += 1
                if lines[word] >= WIDE_USE:
                    rare.discard(word)
            if not rare:
                break
        return {one for one in guesses if _word_of(one) not in rare}

    def _changed_files(self) -> list[Version]:
        return [(record.path, record.old_blob) for record in self._records if record.old_blob]

    def _search(self, words: set[str], texts: set[str], *options: str) -> Iterator[Outcome]:
        """Check the files with one of the `texts`. Git finds them by `words`, of which there are fewer."""
        changed = self._changed_files()
        # These usually tell, which spares a search of the whole tree.
        yield from (outcome for _, outcome in self._old.check(changed, texts))
        found = files_with(sorted(words), self._commit, options)
        versions = {(self._comparison.from_here(path), blob) for path, blob in found.items()}
        others = sorted(versions.difference(changed))
        yield from (outcome for _, outcome in self._old.check(others, texts, may_fetch=False))


def _count_lines(versions: Versions, files: list[Version], like: set[Finding]) -> Counter[tuple[str, ...]]:
    checked = versions.check(files, {one.text for one in like})
    return Counter(_line_of(one) for _, outcome in checked for one in outcome.findings)


def _line_of(finding: Finding) -> tuple[str, ...]:
    """What stays the same when a line moves or is indented. A warning must not excuse an error."""
    at = finding.column - finding.excerpt_column
    lead, rest = finding.excerpt[:at].lstrip(), finding.excerpt[at:].rstrip()
    return lead[-LONGEST_LEAD:], " ".join(finding.text.split()), rest, finding.level


def _word_of(finding: Finding) -> tuple[str, str]:
    return finding.text.lower(), finding.level
