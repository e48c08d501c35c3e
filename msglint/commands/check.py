"""`msglint [PATH...]`: choose what to check, check it, fix it if asked, and report."""

from __future__ import annotations

import os
import sys
import time

from msglint.commands.options import Options
from msglint.sources import hook
from msglint.sources.changes import Comparison

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.config.resolver import Resolver
    from msglint.run.jobs import Job, Outcome

SWITCHES = ("--staged", "--isolated", "--no-cache", "--whole-files", "--fix", "--stats")


def main(arguments: list[str]) -> int:
    started = time.perf_counter()
    options = _parse(arguments)
    # Git starts now, and works while the rest of msglint loads.
    comparison = _start_comparison(options)
    if not (comparison or options.commit_msg or options.reads_stdin):
        from msglint.sources.files import start_listing

        start_listing(options.paths or ["."])

    from msglint.config.resolver import Resolver
    from msglint.engine import prepare
    from msglint.reports.progress import Progress
    from msglint.run.scheduling import check_all

    prepare()
    resolver = Resolver(options.config, options.isolated, _rule_choices(options))
    content = sys.stdin.buffer.read() if options.reads_stdin else None
    old_names: set[str] = set()
    with Progress() as progress:
        if comparison and (jobs := _changed_files(comparison, options, resolver)) is not None:
            outcomes = check_all(jobs, options.jobs, progress)
            if not options.whole_files:
                old_names = _excuse_old_names(comparison, jobs, outcomes)
        else:
            jobs = _whole_texts(options, resolver, content)
            if options.no_cache or options.commit_msg or options.reads_stdin:
                outcomes = check_all(jobs, options.jobs, progress)
            else:
                from msglint.run.results import check_with_cache

                outcomes = check_with_cache(jobs, options.jobs, progress)

    always_prints = options.stats or options.format != "text" or options.is_filter
    if not (always_prints or resolver.reports_unused or any(one.findings or one.error for one in outcomes)):
        return 0
    from msglint.commands.conclusion import conclude

    return conclude(options, resolver, jobs, outcomes, old_names, started)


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
    return options


def _start_comparison(options: Options) -> Comparison | None:
    if options.staged:
        return Comparison.staged()
    if options.since is not None:
        return Comparison.between(options.since, "HEAD")
    if options.whole_files or options.commit_msg or options.reads_stdin or not options.paths:
        return None
    return hook.comparison()


def _rule_choices(options: Options) -> dict[str, list[str]]:
    choices = {"select": options.select, "extend-select": options.extend_select, "ignore": options.ignore}
    if options.report_unused:
        choices["extend-select"] = [*(options.extend_select or []), "unused-suppression"]
    return {key: rules for key, rules in choices.items() if rules is not None}


def _changed_files(comparison: Comparison, options: Options, resolver: Resolver) -> list[Job] | None:
    """The jobs for a comparison, or None if it is not what a hook runner meant."""
    from msglint.run.jobs import Job
    from msglint.syntax.skips import reason_by_name

    changes = comparison.changes(
        lambda path: resolver.settings_for(path) is not None and not reason_by_name(path)
    )
    if options.paths:
        from msglint.sources import files

        wanted = set(map(files.relative, options.paths))
        unchanged = sorted(wanted - comparison.changed_paths)
        if unchanged and not (options.compares or comparison.is_merge):
            return None
        for path in unchanged:
            os.lstat(path)  # A mistyped path must not pass as a clean one.
        folders = files.absolute_folders(unchanged)
        changes = [c for c in changes if c.path in wanted or os.path.abspath(c.path).startswith(folders)]
    return [
        Job(change.path, resolver.settings_for(change.path), change=change, whole=options.whole_files)
        for change in changes
        if options.whole_files or change.old_blob != change.new_blob
    ]


def _excuse_old_names(comparison: Comparison, jobs: list[Job], outcomes: list[Outcome]) -> set[str]:
    """Drop the findings in identifiers that exist at the base, and return those."""
    if not any(finding._identifier for outcome in outcomes for finding in outcome.findings):
        return set()
    from msglint.sources.old_names import find_old_names

    checked = [(job.change, outcome.findings) for job, outcome in zip(jobs, outcomes, strict=True)]
    old_names = find_old_names(comparison.bases, checked)
    for outcome in outcomes:
        outcome.findings = [finding for finding in outcome.findings if finding._identifier not in old_names]
    return old_names


def _whole_texts(options: Options, resolver: Resolver, content: bytes | None) -> list[Job]:
    from msglint.run.jobs import Job
    from msglint.sources import files

    if options.commit_msg:
        path = files.relative(options.commit_msg)
        return [Job(path, resolver.settings_here(), content=content, is_commit_message=True)]
    if options.reads_stdin:
        path = files.relative(options.stdin_filename or "-")
        return [Job(path, resolver.settings_for(path), content=content)]
    listed = files.expand(options.paths or ["."])
    return [Job(path, resolver.settings_for(path), is_named=is_named) for path, is_named in listed.items()]
