"""What follows a check that has something to say: fix, report, and choose the exit code."""

from __future__ import annotations

import sys
import time

from msglint import reports
from msglint.commands import summary
from msglint.commands.options import Options
from msglint.config.resolver import Resolver
from msglint.finding import Finding
from msglint.reports import terminal
from msglint.run.jobs import Job, Outcome
from msglint.sources import files


def conclude(
    options: Options,
    resolver: Resolver,
    jobs: list[Job],
    outcomes: list[Outcome],
    old_names: set[str],
    started: float,
) -> int:
    fixed = 0
    if options.fix_grades:
        from msglint.commands.fixing import fix_all

        fixed = fix_all(options, jobs, outcomes, old_names)

    errors = [f"{job.path}: {one.error}" for job, one in zip(jobs, outcomes, strict=True) if one.error]
    findings = [finding for outcome in outcomes for finding in outcome.findings]
    if resolver.reports_unused and not (errors or options.compares or options.commit_msg):
        findings += _unused_words(options, resolver, outcomes)
    _report(options, findings)

    if options.format == "text" and fixed:
        is_change = any(job.change for job in jobs)
        terminal.tell(summary.fixes(fixed, is_preview=options.diff, is_change=is_change))
    if options.format == "text" and findings:
        advice = summary.problems(findings, options.fix_grades, is_commit_message=bool(options.commit_msg))
        terminal.tell(advice)
    if options.stats:
        terminal.tell(summary.statistics(outcomes, findings, time.perf_counter() - started))
    for error in errors:
        terminal.complain(error)
    return 2 if errors else 1 if findings or fixed else 0


def _unused_words(options: Options, resolver: Resolver, outcomes: list[Outcome]) -> list[Finding]:
    from msglint.config.unused import unused_words

    # Only a run over all of a configuration's folder can tell that nothing needs a word.
    covered = files.absolute_folders(options.paths or ["."])
    layers = [layer for layer in resolver.layers_in_use() if layer["folder"].startswith(covered)]
    return unused_words(layers, {word for outcome in outcomes for word in outcome.needed})


def _report(options: Options, findings: list[Finding]) -> None:
    if options.format in reports.FROM_REPOSITORY_ROOT and findings:
        paths = files.paths_from_root([finding.path for finding in findings])
        for finding, path in zip(findings, paths, strict=True):
            finding.path = path
    findings.sort(key=lambda finding: (finding.path, finding.line, finding.column))
    sys.stdout.flush()
    stream = sys.stderr if options.diff or options.is_filter else sys.stdout
    stream.writelines(reports.render(options.format, findings, colour=terminal.wants_colour(stream)))
    stream.flush()
