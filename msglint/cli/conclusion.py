"""What follows a check that has something to say: fix, report, and choose the exit code."""

from __future__ import annotations

import os
import sys
import time

from msglint import report
from msglint.check.jobs import Outcomes
from msglint.check.pipeline import Pipeline
from msglint.cli import summary
from msglint.cli.invocation import Invocation
from msglint.cli.options import Options
from msglint.config.resolver import Resolver
from msglint.errors import is_closed_pipe
from msglint.finding import ERROR, FIX, FIX_PROSE, Finding
from msglint.git import files, hook
from msglint.git.changes import Comparison
from msglint.report import terminal


def conclude(
    options: Options, pipeline: Pipeline, outcomes: Outcomes, comparison: Comparison | None, started: float
) -> int:
    resolver, jobs = pipeline.resolver, list(outcomes)
    has_only_warnings = not any(
        one.level == ERROR for outcome in outcomes.values() for one in outcome.findings
    )
    fixed = 0
    if options.fix_option or options.review:
        outcomes, fixed = _fix(options, resolver, outcomes)
    results = outcomes | _check_messages(options, resolver)
    errors = [f"{job.path}: {outcome.error}" for job, outcome in results.items() if outcome.error]
    findings = [finding for outcome in results.values() for finding in outcome.findings]
    if options.write_baseline is not None and not errors:
        from msglint.check.baselines import write

        write(options.write_baseline, options.config, resolver, jobs, findings, _covered(options))
        return 0
    if resolver.reports_unused and not (errors or options.compares or options.commit_msg or options.exclude):
        findings += _unused(options, pipeline, outcomes)
    fails = any(one.level == ERROR for one in findings) or (fixed > 0 and not has_only_warnings)
    code = 2 if errors else int(fails)

    if not (options.review and options.format == "text"):
        findings = _as_reported(options, findings)
        try:
            _report(options, findings)
        except OSError as error:
            if not is_closed_pipe(error):
                raise
            if not errors:
                return code
    if options.format in report.ONE_DOCUMENT and hook.may_have_split(options.paths):
        terminal.tell(
            "msglint: warning: the runner may have split the files into batches, each with its own report;"
            " set `pass_filenames: false` on this hook to get one"
        )
    if options.format in report.FOR_PEOPLE and fixed:
        is_change = bool(comparison) and not options.changed
        terminal.tell(summary.fixes(fixed, is_preview=options.diff, is_change=is_change))
    if options.format in report.FOR_PEOPLE and findings:
        terminal.tell(summary.problems(findings))
        invocation = Invocation(options, comparison, {one.path for one in findings if not one.commit})
        has_fixed = options.fix_option or options.review
        forecast = _forecast(options, resolver, outcomes) if comparison and not has_fixed else None
        for line in summary.ways_on(findings, options, invocation, forecast):
            terminal.tell(line)
    if findings and options.is_filter and not (options.stdin_filename or options.commit_msg):
        terminal.tell(
            "Text of unknown type is seldom safe to mend; name it, as with `--stdin-filename a.md`."
        )
    if options.stats:
        terminal.tell(summary.statistics(list(outcomes.values()), findings, time.perf_counter() - started))
    for message in errors:
        terminal.complain(message)
    return code


def _check_messages(options: Options, resolver: Resolver) -> Outcomes:
    if not (options.messages and options.since):
        return {}
    from msglint.check.messages import check_messages

    return check_messages(options.since, resolver.settings_here())


def _fix(options: Options, resolver: Resolver, outcomes: Outcomes) -> tuple[Outcomes, int]:
    """Returns what there is still to report, and the number of changes."""
    from msglint.cli.fixing import fix
    from msglint.fix.workspace import Workspace

    workspace = Workspace(outcomes, resolver, options.jobs)
    if not options.review:
        outcomes = fix(options, workspace)
        return outcomes, workspace.count_changes()
    from msglint.cli.review import review

    outcomes, is_interrupted = review(options, resolver, workspace)
    count = workspace.count_changes()
    if is_interrupted:
        terminal.tell(summary.fixes(count, is_preview=False, is_change=options.compares))
        for job, outcome in outcomes.items():
            if outcome.error:
                terminal.complain(f"{job.path}: {outcome.error}")
        raise KeyboardInterrupt
    return outcomes, count


def _forecast(options: Options, resolver: Resolver, outcomes: Outcomes) -> summary.Forecast:
    offered = [one.fix_with for outcome in outcomes.values() for one in outcome.findings]
    forecast = summary.Forecast(len(offered))
    for option in filter(offered.__contains__, [FIX, FIX_PROSE]):
        from msglint.fix.fixing import fix_all
        from msglint.fix.workspace import Workspace

        workspace = Workspace(outcomes, resolver, options.jobs)
        fix_all(workspace, option)
        forecast.edited = sum(len(file.out_of_reach()) for file in workspace.files.values())
        if workspace.count_changes() > max(forecast.fixes.values(), default=0):
            forecast.fixes[option] = workspace.count_changes()
            forecast.left = sum(len(outcome.findings) for outcome in workspace.outcomes().values())
    return forecast


def _unused(options: Options, pipeline: Pipeline, outcomes: Outcomes) -> list[Finding]:
    """The allowed words and the entries of baselines that nothing needs."""
    unused = _unused_words(options, pipeline.resolver, outcomes)
    if not options.no_baseline and not any(job.change or job.content is not None for job in outcomes):
        unused += pipeline.baselines.stale(list(outcomes), _covered(options))
    graded = []
    for finding in unused:
        settings = pipeline.resolver.settings_in(os.path.dirname(os.path.abspath(finding.path)))
        graded.append(finding.replace(level=settings.level_of(finding.rule)))
    return graded


def _covered(options: Options) -> tuple[str, ...]:
    return files.absolute_folders(options.paths or ["."])


def _unused_words(options: Options, resolver: Resolver, outcomes: Outcomes) -> list[Finding]:
    from msglint.config.unused import unused_words
    from msglint.git.blobs import not_checked_out

    # Only a run over all of a configuration's folder can tell that nothing needs a word.
    layers = [layer for layer in resolver.layers_in_use() if layer["folder"].startswith(_covered(options))]
    incomplete = {os.path.join(path, "") for path in not_checked_out()}
    layers = [layer for layer in layers if "is-installed" not in layer and layer["folder"] not in incomplete]
    return unused_words(layers, {word for outcome in outcomes.values() for word in outcome.needed})


def _as_reported(options: Options, findings: list[Finding]) -> list[Finding]:
    """Sorted, and with the paths that the format wants. Commits follow the files, and keep their order."""
    in_commits = [finding for finding in findings if finding.commit]
    findings = [finding for finding in findings if not finding.commit]
    if options.format in report.FROM_REPOSITORY_ROOT and findings:
        paths = files.paths_from_root([finding.path for finding in findings])
        findings = [
            finding if finding.path == path else finding.replace(path=path)
            for finding, path in zip(findings, paths, strict=True)
        ]
    return sorted(findings, key=lambda finding: (finding.path, finding.line, finding.column)) + in_commits


def _report(options: Options, findings: list[Finding]) -> None:
    sys.stdout.flush()
    stream = sys.stderr if options.diff or options.is_filter else sys.stdout
    stream.writelines(report.render(options.format, findings, colour=terminal.wants_colour(stream)))
    stream.flush()
