"""What follows a check that has something to say: excuse old names, fix, report, and choose the exit code."""

from __future__ import annotations

import sys
import time

from msglint import reports
from msglint.commands.options import Options
from msglint.config.resolver import Resolver
from msglint.finding import Finding
from msglint.jobs import Job, Outcome
from msglint.reports import terminal
from msglint.sources.changes import Comparison


def conclude(
    options: Options,
    resolver: Resolver,
    comparison: Comparison | None,
    jobs: list[Job],
    outcomes: list[Outcome],
    started: float,
) -> int:
    old_names: set[str] = set()
    if comparison and not options.whole_files and any(f._identifier for o in outcomes for f in o.findings):
        from msglint.sources.old_names import find_old_names

        old_names = find_old_names(
            comparison.bases, [(job.change, o.findings) for job, o in zip(jobs, outcomes, strict=True)]
        )
        for outcome in outcomes:
            outcome.findings = [
                finding for finding in outcome.findings if finding._identifier not in old_names
            ]

    fixed = 0
    is_fixing = options.fix or options.unsafe_fixes or options.diff
    if is_fixing:
        from msglint.commands.fixing import fix_all

        fixed = fix_all(options, jobs, outcomes, old_names)

    findings = [finding for outcome in outcomes for finding in outcome.findings]
    if resolver.reports_unused and not (comparison or options.commit_msg or options.paths == ["-"]):
        from msglint.config.unused import unused_words

        findings += unused_words(
            resolver.layers_in_use(), set().union(*(outcome.needed for outcome in outcomes))
        )
    findings.sort(key=lambda finding: (finding.path, finding.line, finding.column))
    _report(options, findings, is_output_taken=options.diff or (is_fixing and options.paths == ["-"]))

    errors = [
        f"{job.path}: {outcome.error}" for job, outcome in zip(jobs, outcomes, strict=True) if outcome.error
    ]
    if options.format == "text" and (findings or fixed):
        from msglint.reports.summary import summarize

        terminal.tell(summarize(findings, fixed, is_preview=options.diff, is_staged=bool(comparison)))
    if options.stats:
        from msglint.reports.summary import statistics

        terminal.tell(statistics(outcomes, findings, time.perf_counter() - started))
    for error in errors:
        terminal.complain(error)
    return 2 if errors else 1 if findings or fixed else 0


def _report(options: Options, findings: list[Finding], *, is_output_taken: bool) -> None:
    if options.format in reports.FROM_REPOSITORY_ROOT and findings:
        from msglint.sources.files import paths_from_root

        for finding, path in zip(
            findings, paths_from_root([finding.path for finding in findings]), strict=True
        ):
            finding.path = path
    stream = sys.stderr if is_output_taken else sys.stdout
    stream.writelines(reports.render(options.format, findings, colour=terminal.wants_colour(stream)))
    stream.flush()
