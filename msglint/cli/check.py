"""`msglint [PATH...]`: choose what to check, and start git on it."""

from __future__ import annotations

import os
import sys
import time

from msglint import git
from msglint.cli.options import Options
from msglint.errors import is_closed_pipe
from msglint.git import hook
from msglint.git.changes import Comparison
from msglint.storage import JOURNAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.check.jobs import Job, Outcomes
    from msglint.check.planning import Planner
    from msglint.git.diff import Change

SWITCHES = ("--staged", "--isolated", "--no-cache", "--whole-files", "--fix", "--stats", "--exit-zero")


def main(arguments: list[str]) -> int:
    started = time.perf_counter()
    options = _parse(arguments)
    if options.show_settings:
        from msglint.cli.show_settings import show_settings

        return show_settings(options.show_settings, options)
    try:
        code = _settle_and_check(options, started)
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        code = 1  # It was a patch or a fixed text that was being printed.
    if options.exit_zero and code == 1:
        code = 0
    from msglint.text import reader

    if reader.IS_MISSING and (code or not hook.is_in_runner()):  # A runner hides what a passing hook prints.
        from msglint.cli import slow_reader

        slow_reader.tell_once()
    return code


def _settle_and_check(options: Options, started: float) -> int:
    if not os.path.exists(os.path.join(git.current_top(), JOURNAL)):
        return _check(options, started)
    from msglint.cli.unfinished import settle

    has_changed = settle(git.current_top(), options)
    return max(_check(options, started), int(has_changed))


def _check(options: Options, started: float) -> int:
    if not options.changed:
        return _check_scope(options, started)
    from msglint.git.snapshot import working_tree_staged

    with working_tree_staged():
        return _check_scope(options, started)


def _check_scope(options: Options, started: float) -> int:
    # Git starts now, and works while the rest of msglint loads.
    comparison = _start_comparison(options)
    if not (comparison or options.commit_msg or options.reads_stdin):
        from msglint.git.files import start_listing
        from msglint.lexicon import automaton

        start_listing(options.paths or ["."])
        automaton.load()  # While there is git to wait for, and before workers fork.

    from msglint.check.pipeline import Pipeline
    from msglint.config.resolver import Resolver

    resolver = Resolver(options.config, options.isolated, options.choices)
    is_of_files = not (options.commit_msg or options.reads_stdin)
    pipeline = Pipeline(
        resolver,
        workers=options.jobs,
        shows_progress=True,
        uses_cache=is_of_files and not options.no_cache,
        uses_baselines=not options.no_baseline and options.write_baseline is None,
        checks_names=is_of_files,
        whole_folders=_folders_among(options.paths or ["."]) if is_of_files and not comparison else (),
    )
    pipeline.planner.keeps_documents = bool(options.fix_option or options.review or comparison)
    content = sys.stdin.buffer.read() if options.reads_stdin else None
    changes = _changes(comparison, options, pipeline.planner) if comparison else None
    if comparison and comparison.tip and changes is not None:
        _warn_if_too_shallow(comparison, comparison.tip, options)
    if changes is None:
        outcomes = pipeline.check(_whole_texts(options, pipeline.planner, content))
    else:
        jobs = pipeline.planner.jobs_for(changes, whole=options.whole_files)
        outcomes = pipeline.check(jobs, None if options.whole_files else comparison)
    has_news = any(one.findings or one.error for one in outcomes.values())
    if options.show_skipped or (options.paths and not hook.is_in_runner()):
        _tell_skipped(options, outcomes)
    if not (has_news or options.always_prints or options.messages or resolver.reports_unused):
        return 0
    from msglint.cli.conclusion import conclude

    return conclude(options, pipeline, outcomes, None if changes is None else comparison, started)


def _warn_if_too_shallow(comparison: Comparison, tip: str, options: Options) -> None:
    # No merge base is newer than the target itself, but the list of commits may still be too long.
    if comparison.bases == [comparison.target] and not options.messages:
        return
    from msglint.git.shallow import FETCH_MORE, is_range_sure
    from msglint.report.terminal import tell

    if not is_range_sure(comparison.target, tip):
        tell(
            "msglint: warning: this clone may be too shallow to show where the branch starts,"
            f" so older lines and messages may count as its own; {FETCH_MORE}"
        )


def _folders_among(paths: list[str]) -> tuple[str, ...]:
    from msglint.git.files import absolute_folders

    return absolute_folders(paths)


def _whole_texts(options: Options, planner: Planner, content: bytes | None) -> list[Job]:
    from msglint.check.jobs import Job
    from msglint.git import files

    if options.commit_msg:
        path = files.relative(options.commit_msg)
        return [Job(path, planner.resolver.settings_here(), content=content, is_commit_message=True)]
    if options.reads_stdin:
        job = planner.job(files.as_on_disk(options.stdin_filename or "-"))
        return [job.replace(content=content)]
    paths = files.expand(options.paths or ["."])
    planner.foresee(paths)
    return [planner.job(path, is_named=is_named) for path, is_named in paths.items()]


def _tell_skipped(options: Options, outcomes: Outcomes) -> None:
    """A file that was named is not passed over without a word, unless the configuration excludes it."""
    reasons = {}
    for job, outcome in outcomes.items():
        is_named = job.is_named and not job.change and outcome.skipped != "excluded"
        if outcome.skipped and (options.show_skipped or is_named):
            reasons[job.path] = outcome.skipped
    for path in sorted(reasons):
        from msglint.report.terminal import inert, tell

        tell(f"msglint: skipped {inert(path)}: {reasons[path]}")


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
        from msglint.cli.parser import parse_check

        parse_check(arguments, options)
    if sys.platform == "win32" and any("*" in path or "?" in path for path in options.paths):
        from msglint.git.files import with_wildcards_expanded

        options.paths = with_wildcards_expanded(options.paths)
    return options


def _start_comparison(options: Options) -> Comparison | None:
    # In a hook's arguments, `--staged` must not make a push or a run over all files check nothing.
    if options.changed or (options.staged and not (options.paths and hook.is_in_runner())):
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


def _changes(comparison: Comparison, options: Options, planner: Planner) -> list[Change] | None:
    """None if the comparison is not what a hook runner meant."""
    from msglint.config.attributes import Attributes

    comparison.locate()
    if comparison.is_bare and comparison.tip:
        planner.attributes = Attributes(comparison.tip)
    changes = comparison.changes(planner.checked_among)
    if options.paths:
        from msglint.git import files

        wanted = {_as_in_git(path, comparison) for path in options.paths}
        unchanged = sorted(wanted - comparison.changed_paths)
        if unchanged and not (options.compares or comparison.is_merge):
            return None
        for path in unchanged:
            os.lstat(path)  # A mistyped path must not pass as a clean one.
        folders = files.absolute_folders(unchanged)
        changes = [c for c in changes if c.path in wanted or os.path.abspath(c.path).startswith(folders)]
    return changes


def _as_in_git(path: str, comparison: Comparison) -> str:
    """Where letter case does not matter, the user, the disk and git may each have their own."""
    from msglint.git import files

    if (path := files.relative(path)) in comparison.changed_paths:
        return path
    twin = comparison.by_folded_path.get(path.casefold())
    is_same = twin and os.path.exists(twin) and os.path.exists(path) and os.path.samefile(twin, path)
    return twin if twin and is_same else files.as_on_disk(path)
