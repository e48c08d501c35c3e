"""`msglint [PATH...]`: choose what to check, check it, fix it if asked, and report."""

from __future__ import annotations

import os
import sys
import time

from msglint.commands.options import Options
from msglint.errors import is_closed_pipe
from msglint.sources import git, hook
from msglint.sources.changes import Comparison
from msglint.storage import JOURNAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from msglint.config.resolver import Resolver
    from msglint.run.jobs import Job, Outcome
    from msglint.run.planning import Planner

SWITCHES = ("--staged", "--isolated", "--no-cache", "--whole-files", "--fix", "--stats", "--exit-zero")


def main(arguments: list[str]) -> int:
    started = time.perf_counter()
    options = _parse(arguments)
    if options.show_settings:
        from msglint.commands.show_settings import show_settings

        return show_settings(options.show_settings, options)
    try:
        code = _settle_and_check(options, started)
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        code = 1  # It was a patch or a fixed text that was being printed.
    return 0 if options.exit_zero and code == 1 else code


def _settle_and_check(options: Options, started: float) -> int:
    if not os.path.exists(os.path.join(git.current_top(), JOURNAL)):
        return _check(options, started)
    from msglint.commands.unfinished import settle

    has_changed = settle(git.current_top(), options)
    return max(_check(options, started), int(has_changed))


def _check(options: Options, started: float) -> int:
    # Git starts now, and works while the rest of msglint loads.
    comparison = _start_comparison(options)
    if not (comparison or options.commit_msg or options.reads_stdin):
        from msglint.sources.files import start_listing

        start_listing(options.paths or ["."])

    from msglint.config.resolver import Resolver
    from msglint.engine import prepare
    from msglint.reports.progress import Progress
    from msglint.run.planning import Planner
    from msglint.run.scheduling import check_all

    prepare()
    resolver = Resolver(options.config, options.isolated, options.choices)
    planner = Planner(resolver)
    content = sys.stdin.buffer.read() if options.reads_stdin else None
    old_names: set[str] = set()
    with Progress() as progress:
        if comparison and (changed := _changed_files(comparison, options, planner)) is not None:
            jobs = [
                job
                for job in changed
                if job.change and (options.whole_files or job.change.old_blob != job.change.new_blob)
            ]
            outcomes = check_all(jobs, options.jobs, progress)
            if not options.whole_files and any(outcome.findings for outcome in outcomes):
                from msglint.commands.blame import excuse

                outcomes, old_names = excuse(comparison, planner, jobs, outcomes)
            is_new = bool if options.whole_files else comparison.is_new
            jobs, outcomes = _with_names(changed, jobs, outcomes, is_new)
        else:
            jobs = _whole_texts(options, resolver, planner, content)
            if options.no_cache or options.commit_msg or options.reads_stdin:
                outcomes = check_all(jobs, options.jobs, progress)
            else:
                from msglint.run.results import check_with_cache

                outcomes = check_with_cache(jobs, options.jobs, progress)
            if not (options.commit_msg or options.reads_stdin):
                results = zip(jobs, outcomes, strict=True)
                there = [job for job, one in results if one.skipped != "deleted" and not one.error]
                jobs, outcomes = _with_names(there, jobs, outcomes, bool)

    messages: dict[Job, Outcome] = {}
    if options.messages and options.since:
        from msglint.run.messages import check_messages

        messages = check_messages(options.since, resolver.settings_here())
    if options.show_skipped or (options.paths and not hook.is_in_runner()):
        _tell_skipped(options, planner, jobs, outcomes)
    always_prints = (
        options.stats or options.format != "text" or options.is_filter or options.write_baseline is not None
    )
    has_news = any(one.findings or one.error for one in [*outcomes, *messages.values()])
    if not (always_prints or resolver.reports_unused or has_news):
        return 0
    from msglint.commands.conclusion import conclude

    return conclude(options, resolver, jobs, outcomes, messages, old_names, started)


def _parse(arguments: list[str]) -> Options:
    """What hooks pass is read without argparse, which is slow to import."""
    if "PRE_COMMIT" in os.environ:
        # Hook runners put no "--" before the file names.
        arguments = [f"./{word}" if word[:1] == "-" and os.path.lexists(word) else word for word in arguments]
    options = Options()
    switches = [word for word in arguments if word.startswith("-")]
    if switches == arguments[:-1] == ["--commit-msg"] and arguments[-1]:
        options.commit_msg, options.paths = arguments[-1], []
    elif all(switch in SWITCHES for switch in switches):
        options.paths = [word for word in arguments if not word.startswith("-")]
        for switch in switches:
            setattr(options, switch[2:].replace("-", "_"), True)
    else:
        from msglint.commands.parser import parse_check

        parse_check(arguments, options)
    if sys.platform == "win32" and any("*" in path or "?" in path for path in options.paths):
        from msglint.sources.files import with_wildcards_expanded

        options.paths = with_wildcards_expanded(options.paths)
    return options


def _start_comparison(options: Options) -> Comparison | None:
    # In a hook's arguments, `--staged` must not make a push or a run over all files check nothing.
    if options.staged and not (options.paths and hook.is_in_runner()):
        return Comparison.staged()
    if options.since is not None:
        return Comparison.between(options.since, "HEAD")
    if (
        (options.whole_files and not options.staged)
        or options.write_baseline is not None
        or options.commit_msg
        or options.reads_stdin
        or not options.paths
    ):
        return None
    staged_if_unsure = options.staged
    options.staged = False
    return hook.comparison(staged_if_unsure=staged_if_unsure)


def _tell_skipped(options: Options, planner: Planner, jobs: list[Job], outcomes: list[Outcome]) -> None:
    """A file that was named is not passed over without a word, unless the configuration excludes it."""
    reasons = dict(planner.passed_over) if options.show_skipped else {}
    for job, outcome in zip(jobs, outcomes, strict=True):
        is_named = job.is_named and not job.change and outcome.skipped != "excluded"
        if outcome.skipped and (options.show_skipped or is_named):
            reasons[job.path] = outcome.skipped
    for path in sorted(reasons):
        from msglint.reports.terminal import inert, tell

        tell(f"msglint: skipped {inert(path)}: {reasons[path]}")


def _changed_files(comparison: Comparison, options: Options, planner: Planner) -> list[Job] | None:
    """The jobs for a comparison, or None if it is not what a hook runner meant."""
    changes = comparison.changes(planner.checked_among)
    if options.paths:
        from msglint.sources import files

        wanted = {_as_in_git(path, comparison) for path in options.paths}
        unchanged = sorted(wanted - comparison.changed_paths)
        if unchanged and not (options.compares or comparison.is_merge):
            return None
        for path in unchanged:
            os.lstat(path)  # A mistyped path must not pass as a clean one.
        folders = files.absolute_folders(unchanged)
        changes = [c for c in changes if c.path in wanted or os.path.abspath(c.path).startswith(folders)]
    return [planner.job(change.path, change=change, whole=options.whole_files) for change in changes]


def _as_in_git(path: str, comparison: Comparison) -> str:
    """Where letter case does not matter, the user, the disk and git may each have their own."""
    from msglint.sources import files

    if (path := files.relative(path)) in comparison.changed_paths:
        return path
    twin = comparison.by_folded_path.get(path.casefold())
    is_same = twin and os.path.exists(twin) and os.path.exists(path) and os.path.samefile(twin, path)
    return twin if twin and is_same else files.as_on_disk(path)


def _with_names(
    named: list[Job], jobs: list[Job], outcomes: list[Outcome], is_new: Callable[[str], bool]
) -> tuple[list[Job], list[Outcome]]:
    """A file that was only moved has no job for its content."""
    from msglint.run.names import check_names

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
    from msglint.run.jobs import Job
    from msglint.sources import files

    if options.commit_msg:
        path = files.relative(options.commit_msg)
        return [Job(path, resolver.settings_here(), content=content, is_commit_message=True)]
    if options.reads_stdin:
        job = planner.job(files.as_on_disk(options.stdin_filename or "-"))
        return [job.replace(content=content)]
    paths = files.expand(options.paths or ["."])
    planner.foresee(paths)
    return [planner.job(path, is_named=is_named) for path, is_named in paths.items()]
