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
    from msglint.git.changes import Choice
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
    return 0 if options.exit_zero and code == 1 else code


def _settle_and_check(options: Options, started: float) -> int:
    if not os.path.exists(os.path.join(git.current_top(), JOURNAL)):
        return _check(options, started)
    from msglint.cli.unfinished import settle

    has_changed = settle(git.current_top(), options)
    return max(_check(options, started), int(has_changed))


def _check(options: Options, started: float) -> int:
    # Git starts now, and works while the rest of msglint loads.
    comparison = _start_comparison(options)
    if not (comparison or options.commit_msg or options.reads_stdin):
        from msglint.git.files import start_listing
        from msglint.lexicon import automaton

        start_listing(options.paths or ["."])
        automaton.load()  # While there is git to wait for, and before workers fork.

    from msglint.config.resolver import Resolver

    resolver = Resolver(options.config, options.isolated, options.choices)
    changes = None
    takes_short_path = not (options.always_prints or options.whole_files or options.show_skipped)
    if comparison and takes_short_path:
        from msglint.cli import clean_commit

        changes = _changes(comparison, options, lambda paths: clean_commit.worth_reading(paths, resolver))
        if changes is not None and not options.messages and clean_commit.is_clean(changes, resolver):
            return 0

    from msglint.check.planning import Planner
    from msglint.cli.full_check import check_fully

    planner = Planner(resolver)
    if comparison and not takes_short_path:
        changes = _changes(comparison, options, planner.checked_among)
    return check_fully(options, resolver, planner, comparison, changes, started)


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


def _changes(comparison: Comparison, options: Options, checked_among: Choice) -> list[Change] | None:
    """None if the comparison is not what a hook runner meant."""
    changes = comparison.changes(checked_among)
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
