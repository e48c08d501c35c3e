"""Leave out the findings for which a change is not to blame. Only a change with findings pays for this."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from msglint.reports.grouped import plain
from msglint.rules import UNUSED
from msglint.run.jobs import Job, Outcome, document_of
from msglint.run.planning import Planner
from msglint.sources.changes import Comparison
from msglint.sources.old_names import find_old_names
from msglint.sources.old_text import established_terms, moved_findings
from msglint.syntax.document import Document
from msglint.syntax.skips import reason_by_content


def excuse(
    comparison: Comparison, planner: Planner, jobs: list[Job], outcomes: list[Outcome]
) -> tuple[list[Outcome], set[str]]:
    """The outcomes that are left, and the misspelt identifiers that exist at the base."""
    old_names = _old_names(comparison, planner, jobs, outcomes)
    findings = [
        one
        for outcome in outcomes
        for one in outcome.findings
        if one.identifier not in old_names and one.rule != UNUSED
    ]
    # A line that comes from an excluded file is new to the check.
    skipped = {job.path for job, outcome in zip(jobs, outcomes, strict=True) if outcome.skipped}
    is_checked = cache(planner.is_checked)
    paths = list(filter(is_checked, [*sorted(comparison.changed_paths - skipped), *comparison.left_paths]))
    moved = moved_findings(comparison, findings, paths)
    terms = established_terms(comparison, [one for one in findings if one not in moved], is_checked)
    left = []
    for outcome in outcomes:
        new = [one for one in outcome.findings if one.identifier not in old_names]
        old = {one for one in new if one in moved or one.text.lower() in terms}
        if outcome.findings:
            excused = frozenset((one.line, plain(one.text)) for one in old)
            outcome = outcome.replace(findings=[one for one in new if one not in old], excused=excused)
        left.append(outcome)
    return left, old_names


def _old_names(
    comparison: Comparison, planner: Planner, jobs: list[Job], outcomes: list[Outcome]
) -> set[str]:
    if not any(finding.identifier for outcome in outcomes for finding in outcome.findings):
        return set()

    def read_if_checked(path: str, text: Callable[[], str]) -> Document | None:
        job = planner.job(path)
        if job.settings is None or job.skipped:
            return None
        document = document_of(job, text())
        return document if job.is_forced or not reason_by_content(document) else None

    checked = [(job.change, outcome.findings) for job, outcome in zip(jobs, outcomes, strict=True)]
    return find_old_names(comparison, checked, read_if_checked)
