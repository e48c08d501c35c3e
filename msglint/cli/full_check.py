"""Make a job of each file, run the jobs, and conclude if there is anything to say."""

from __future__ import annotations

import sys

from msglint.check.jobs import Job, Outcome
from msglint.check.names import check_names
from msglint.check.planning import Planner
from msglint.check.scheduling import check_all
from msglint.cli.options import Options
from msglint.config.resolver import Resolver
from msglint.git import hook
from msglint.git.changes import Comparison
from msglint.git.diff import Change
from msglint.report.progress import Progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def check_fully(
    options: Options,
    resolver: Resolver,
    planner: Planner,
    comparison: Comparison | None,
    changes: list[Change] | None,
    started: float,
) -> int:
    """Without `changes`, whole files are checked."""
    content = sys.stdin.buffer.read() if options.reads_stdin else None
    old_names: set[str] = set()
    with Progress() as progress:
        if comparison and changes is not None:
            planner.foresee(change.path for change in changes)
            changed = [planner.job(one.path, change=one, whole=options.whole_files) for one in changes]
            jobs = [
                job
                for job in changed
                if job.change and (options.whole_files or job.change.old_blob != job.change.new_blob)
            ]
            outcomes = check_all(jobs, options.jobs, progress)
            if not options.whole_files and any(outcome.findings for outcome in outcomes):
                from msglint.check.blame import excuse

                outcomes, old_names = excuse(comparison, planner, jobs, outcomes)
            is_new = bool if options.whole_files else comparison.is_new
            jobs, outcomes = _with_names(changed, jobs, outcomes, is_new)
        else:
            jobs = _whole_texts(options, resolver, planner, content)
            if options.no_cache or options.commit_msg or options.reads_stdin:
                outcomes = check_all(jobs, options.jobs, progress)
            else:
                from msglint.check.results import check_with_cache

                outcomes = check_with_cache(jobs, options.jobs, progress)
            if not (options.commit_msg or options.reads_stdin):
                results = zip(jobs, outcomes, strict=True)
                there = [job for job, one in results if one.skipped != "deleted" and not one.error]
                jobs, outcomes = _with_names(there, jobs, outcomes, bool)

    messages: dict[Job, Outcome] = {}
    if options.messages and options.since:
        from msglint.check.messages import check_messages

        messages = check_messages(options.since, resolver.settings_here())
    if options.show_skipped or (options.paths and not hook.is_in_runner()):
        _tell_skipped(options, planner, jobs, outcomes)
    has_news = any(one.findings or one.error for one in [*outcomes, *messages.values()])
    if not (options.always_prints or resolver.reports_unused or has_news):
        return 0
    from msglint.cli.conclusion import conclude

    return conclude(options, resolver, jobs, outcomes, messages, old_names, started)


def _tell_skipped(options: Options, planner: Planner, jobs: list[Job], outcomes: list[Outcome]) -> None:
    """A file that was named is not passed over without a word, unless the configuration excludes it."""
    reasons = dict(planner.passed_over) if options.show_skipped else {}
    for job, outcome in zip(jobs, outcomes, strict=True):
        is_named = job.is_named and not job.change and outcome.skipped != "excluded"
        if outcome.skipped and (options.show_skipped or is_named):
            reasons[job.path] = outcome.skipped
    for path in sorted(reasons):
        from msglint.report.terminal import inert, tell

        tell(f"msglint: skipped {inert(path)}: {reasons[path]}")


def _with_names(
    named: list[Job], jobs: list[Job], outcomes: list[Outcome], is_new: Callable[[str], bool]
) -> tuple[list[Job], list[Outcome]]:
    """A file that was only moved has no job for its content."""
    of_names = check_names(named, is_new)
    if not of_names:
        return jobs, outcomes
    by_job = dict(zip(jobs, outcomes, strict=True))
    for job, of_name in of_names.items():
        if job in by_job:
            by_job[job] = by_job[job].joined_with(of_name)
        elif of_name.findings:
            by_job[job] = of_name
    return list(by_job), list(by_job.values())


def _whole_texts(options: Options, resolver: Resolver, planner: Planner, content: bytes | None) -> list[Job]:
    from msglint.git import files

    if options.commit_msg:
        path = files.relative(options.commit_msg)
        return [Job(path, resolver.settings_here(), content=content, is_commit_message=True)]
    if options.reads_stdin:
        job = planner.job(files.as_on_disk(options.stdin_filename or "-"))
        return [job.replace(content=content)]
    paths = files.expand(options.paths or ["."])
    planner.foresee(paths)
    return [planner.job(path, is_named=is_named) for path, is_named in paths.items()]
