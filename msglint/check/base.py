"""Excuse a finding of a change only if the base had that finding, when checked under its own settings.

It had it on the same line, or in the same misspelt name.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from msglint.check import usage
from msglint.check.fingerprints import stored_files_with
from msglint.check.jobs import Job, Outcomes, run
from msglint.check.planning import Planner
from msglint.check.versions import Version, Versions
from msglint.finding import Finding
from msglint.git.changes import Comparison
from msglint.git.search import files_with
from msglint.intervals import overlaps
from msglint.startup.function_tools import partial
from msglint.text.skipped_names import GENERATED

LONGEST_LEAD = 100  # An excerpt keeps so much of a long line, however that is indented.


def excuse(comparison: Comparison, planner: Planner, outcomes: Outcomes, uses_cache: bool) -> Outcomes:
    new = {one for outcome in outcomes.values() for one in outcome.findings}
    generated = {job.path for job, outcome in outcomes.items() if outcome.skipped == GENERATED}
    for commit in comparison.bases:
        base = Base(comparison, commit, planner, generated)
        new -= base.on_unchanged_lines(outcomes)
        new -= base.on_moved_lines(new)
        new -= base.in_old_names(new)
        new -= usage.excused(new, partial(base.jobs_with, uses_cache))
    return {job: outcome.keeping(new) for job, outcome in outcomes.items()}


class Base:
    def __init__(self, comparison: Comparison, commit: str, planner: Planner, generated: set[str]) -> None:
        """The `generated` files may be large, and are not read."""
        self._comparison, self._commit, self._resolver = comparison, commit, planner.resolver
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
        after = _count_lines(self._new, self._new_files(), had)
        return {one for one in had if after[_line_of(one)] <= before[_line_of(one)]}

    def in_old_names(self, findings: set[Finding]) -> set[Finding]:
        """A change that only uses a name of the base's programs is not to blame for it."""
        in_names = {one for one in findings if one.identifier}
        new = {(one.identifier, one.level) for one in in_names}
        names = {one.identifier for one in in_names}
        for outcome in map(run, self._search({one.text for one in in_names}, names)):
            for one in outcome.findings:
                assert outcome.document
                if outcome.document.token_at(one.start, one.end).is_name_in_program():
                    new.discard((one.identifier, one.level))
            if not new:
                break
        return {one for one in in_names if (one.identifier, one.level) not in new}

    def jobs_with(self, uses_cache: bool, texts: set[str], _: int) -> Iterator[Job]:
        """The files that have one of them after the change."""
        yield from (job for _, job in self._new.jobs_with(self._new_files(), texts))
        found = None
        if uses_cache and texts:
            found = stored_files_with(texts, self._commit, self._resolver.settings_here().max_file_size)
        if found is None:
            found = files_with(sorted(texts), self._commit, ["--ignore-case"])
        yield from self._unchanged_among(found, texts)

    def _changed_files(self) -> list[Version]:
        return [(record.path, record.old_blob) for record in self._records if record.old_blob]

    def _new_files(self) -> list[Version]:
        return [(record.path, record.new_blob) for record in self._records if record.is_file]

    def _search(self, words: set[str], texts: set[str]) -> Iterator[Job]:
        """The base's files with one of the `texts`. Git finds them by `words`, of which there are fewer."""
        # These usually tell, which spares a search of the whole tree.
        yield from (job for _, job in self._old.jobs_with(self._changed_files(), texts))
        yield from self._unchanged_among(files_with(sorted(words), self._commit), texts)

    def _unchanged_among(self, found: dict[str, str], texts: set[str]) -> Iterator[Job]:
        versions = {(self._comparison.from_here(path), blob) for path, blob in found.items()}
        others = sorted(versions.difference(self._changed_files()))
        return (job for _, job in self._old.jobs_with(others, texts, may_fetch=False))


def _count_lines(versions: Versions, files: list[Version], like: set[Finding]) -> Counter[tuple[str, ...]]:
    checked = versions.check(files, {one.text for one in like})
    return Counter(_line_of(one) for _, outcome in checked for one in outcome.findings)


def _line_of(finding: Finding) -> tuple[str, ...]:
    """What stays the same when a line moves or is indented. A warning must not excuse an error."""
    at = finding.column - finding.excerpt_column
    lead, rest = finding.excerpt[:at].lstrip(), finding.excerpt[at:].rstrip()
    return lead[-LONGEST_LEAD:], " ".join(finding.text.split()), rest, finding.level
