"""Leave out the findings for which a change is not to blame. Only a change with findings pays for this."""

from __future__ import annotations

from collections.abc import Callable

from msglint.check.jobs import Job, Outcome, document_of
from msglint.check.old_names import find_old_names
from msglint.check.old_text import established_terms, moved_findings
from msglint.check.planning import Planner
from msglint.git.changes import Comparison
from msglint.report.grouped import plain
from msglint.rules import UNUSED
from msglint.startup.function_tools import partial
from msglint.text.document import Document
from msglint.text.skips import reason_by_content


def excuse(
    comparison: Comparison, planner: Planner, jobs: list[Job], outcomes: list[Outcome]
) -> tuple[list[Outcome], set[str]]:
    """The outcomes that are left, and the misspelt identifiers that exist at the base."""
    read = partial(_read_if_checked, planner)
    checked = [(job.change, outcome.findings) for job, outcome in zip(jobs, outcomes, strict=True)]
    old_names = find_old_names(comparison, checked, read)
    findings = [
        one
        for outcome in outcomes
        for one in outcome.findings
        if one.identifier not in old_names and one.rule != UNUSED
    ]
    # A line that comes from an excluded file is new to the check.
    skipped = {job.path for job, outcome in zip(jobs, outcomes, strict=True) if outcome.skipped}
    paths = sorted(planner.checked_among([*comparison.changed_paths - skipped, *comparison.left_paths]))
    moved = moved_findings(comparison, findings, paths, read)
    terms = established_terms(comparison, [one for one in findings if one not in moved], read)
    left = []
    for outcome in outcomes:
        new = [one for one in outcome.findings if one.identifier not in old_names]
        old = {one for one in new if one in moved or one.text.lower() in terms}
        if outcome.findings:
            excused = frozenset((one.line, plain(one.text)) for one in old)
            outcome = outcome.replace(findings=[one for one in new if one not in old], excused=excused)
        left.append(outcome)
    return left, old_names


def _read_if_checked(planner: Planner, path: str, text: Callable[[], str]) -> Document | None:
    job = planner.job(path)
    if job.settings is None or job.skipped:
        return None
    document = document_of(job, text())
    return document if job.is_forced or not reason_by_content(document) else None
