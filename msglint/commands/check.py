"""`msglint [PATH...]`: choose what to check, check it, fix it if asked, and report."""

from __future__ import annotations

import os
import time

from msglint.commands.options import Options, parse
from msglint.sources import hook
from msglint.sources.changes import Comparison

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.config.resolver import Resolver
    from msglint.jobs import Job
    from msglint.sources.diff import Change


def main(arguments: list[str]) -> int:
    started = time.perf_counter()
    options = parse(arguments)
    # Git starts now, and works while the rest of msglint loads.
    comparison = _start_comparison(options)

    from msglint.config.resolver import Resolver
    from msglint.jobs import prepare
    from msglint.workers import check_all

    prepare()
    resolver = Resolver(options.config, options.isolated, _rule_choices(options))
    jobs = _changed_lines(comparison, options, resolver) if comparison else None
    if jobs is None:
        comparison = None
        jobs = _whole_texts(options, resolver)
    if comparison or options.no_cache or options.commit_msg or options.paths == ["-"]:
        outcomes = check_all(jobs, options.jobs)
    else:
        from msglint.cache import check_with_cache

        outcomes = check_with_cache(jobs, options.jobs)
    if not (options.stats or options.format != "text" or resolver.reports_unused or _is_filter(options)):
        if not any(outcome.findings or outcome.error for outcome in outcomes):
            return 0
    from msglint.commands.conclusion import conclude

    return conclude(options, resolver, comparison, jobs, outcomes, started)


def _is_filter(options: Options) -> bool:
    return options.paths == ["-"] and (options.fix or options.unsafe_fixes)


def _start_comparison(options: Options) -> Comparison | None:
    if options.staged:
        return Comparison.staged()
    if options.since is not None:
        return Comparison.between(options.since, "HEAD")
    if options.whole_files or options.commit_msg or not options.paths or options.paths == ["-"]:
        return None
    return hook.comparison()


def _rule_choices(options: Options) -> dict[str, list[str]]:
    choices = {"select": options.select, "extend-select": options.extend_select, "ignore": options.ignore}
    if options.report_unused:
        choices["extend-select"] = [*(options.extend_select or []), "unused-suppression"]
    return {key: rules for key, rules in choices.items() if rules is not None}


def _changed_lines(comparison: Comparison, options: Options, resolver: Resolver) -> list[Job] | None:
    """The jobs for a comparison, or None if it is not what a hook runner meant."""
    from msglint.jobs import Job
    from msglint.sources.files import relative

    changes = comparison.changes()
    wanted = {relative(path) for path in options.paths}
    if not (options.staged or options.since is not None):
        if not comparison.is_merge and not wanted <= comparison.changed_paths:
            return None
        changes = [change for change in changes if change.path in wanted]
    elif wanted:
        changes = _within(changes, wanted, comparison.changed_paths)
    return [
        Job(change.path, resolver.settings_for(change.path), change=change, whole=options.whole_files)
        for change in changes
    ]


def _within(changes: list[Change], wanted: set[str], changed_paths: set[str]) -> list[Change]:
    for path in sorted(wanted - changed_paths):
        os.lstat(path)  # A mistyped path must not pass as a clean one.
    folders = tuple("" if path == "." else f"{path}/" for path in wanted if os.path.isdir(path))
    return [
        change
        for change in changes
        if change.path in wanted
        or any(
            change.path.removeprefix(folder)[:3] != "../"
            for folder in folders
            if change.path.startswith(folder)
        )
    ]


def _whole_texts(options: Options, resolver: Resolver) -> list[Job]:
    import sys

    from msglint.jobs import Job
    from msglint.sources import files

    if options.commit_msg:
        return [Job(files.relative(options.commit_msg), resolver.settings_here(), is_commit_message=True)]
    if options.paths == ["-"]:
        path = files.relative(options.stdin_filename) if options.stdin_filename else "-"
        return [Job(path, resolver.settings_for(path), content=sys.stdin.buffer.read())]
    listed = files.expand(options.paths or ["."])
    return [Job(path, resolver.settings_for(path), is_named=is_named) for path, is_named in listed.items()]
