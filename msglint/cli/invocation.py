"""Spell a command that the user can paste, with the scope and the settings of this run."""

from __future__ import annotations

import os
import sys

from msglint import git
from msglint.cli.options import Options
from msglint.git import hook
from msglint.git.changes import Comparison, with_folders
from msglint.report.terminal import inert

SCRIPT = "msglint.exe" if sys.platform == "win32" else "msglint"
PLAIN_MARKS = "_-./:=@+,"


def program() -> str:
    """A hook runner puts its own environment first on the path, and the user's shell has not got that."""
    folders = os.environ.get("PATH", "").split(os.pathsep)[int(hook.is_in_runner()) :]
    if any(os.path.isabs(folder) and os.path.isfile(os.path.join(folder, SCRIPT)) for folder in folders):
        return "msglint"
    for folder in os.path.dirname(sys.argv[0]), os.path.dirname(sys.executable):
        if folder and os.path.isfile(os.path.join(folder, SCRIPT)):
            return quoted(os.path.abspath(os.path.join(folder, SCRIPT)))
    return f"{quoted(sys.executable)} -m msglint"


class Invocation:
    def __init__(self, options: Options, comparison: Comparison | None, with_findings: set[str]) -> None:
        self.program = program()
        self._configuration = ["--config", _from_users_folder(options.config)] if options.config else []
        mode, left_out = _mode(options, comparison), set()
        if mode == ["--changed"] and not options.changed:
            left_out = set(_listed("--modified", "--others", "--exclude-standard"))
        if options.paths and hook.is_in_runner():
            left_out |= _not_passed(options.paths, comparison)
        is_chosen = options.paths and not hook.is_in_runner()
        self._paths = list(
            map(_from_users_folder, options.paths if is_chosen else _cover(with_findings, left_out))
        )
        switches = {
            "--whole-files": options.whole_files and comparison,
            "--isolated": options.isolated,
            "--no-baseline": options.no_baseline,
        }
        self._options = [*mode, *(flag for flag, is_set in switches.items() if is_set), *self._configuration]
        for key, values in options.choices.items():
            self._options += [f"--{key}={value}" for value in values]

    def check(self, *options: str) -> str:
        paths = [f"./{path}" if path.startswith("-") else path for path in self._paths]
        if options == ("--write-baseline",):  # It would take a path after it for its own file.
            return self._spelt(*paths, *self._options, *options)
        return self._spelt(*self._options, *options, *paths)

    def allow(self) -> str:
        return self._spelt("allow", *self._configuration, "WORD")

    def _spelt(self, *words: str) -> str:
        return inert(" ".join([self.program, *map(quoted, words)]))


def _mode(options: Options, comparison: Comparison | None) -> list[str]:
    if comparison is None:
        return []
    if comparison.tip:
        return ["--since", options.since or comparison.bases[0][:12]]
    # Under `git commit -a`, or with paths, git stages into an index that is gone afterwards.
    is_fleeting = os.environ.get("GIT_INDEX_FILE", "").endswith(".lock")
    return ["--changed" if options.changed or is_fleeting else "--staged"]


def _not_passed(passed: list[str], comparison: Comparison | None) -> set[str]:
    """The files that the runner's own configuration has left out."""
    candidates = comparison.changed_paths if comparison else _listed()
    left_out = set(candidates).difference(path.removeprefix("./").replace(os.sep, "/") for path in passed)
    return {path for path in left_out if os.path.isfile(path) and not os.path.islink(path)}


def _listed(*options: str) -> list[str]:
    try:
        return git.decoded(git.Call("ls-files", "-z", *options).output()).split("\0")[:-1]
    except git.GitError:  # A runner may be asked about files outside any repository.
        return []


def _from_users_folder(path: str) -> str:
    """Git runs a hook at the top, wherever the user is."""
    prefix = os.environ.get("GIT_PREFIX")
    return os.path.relpath(path, prefix) if prefix and not os.path.isabs(path) else path


def _cover(wanted: set[str], unwanted: set[str]) -> list[str]:
    """The fewest files and folders that hold the one and none of the other."""
    if not unwanted:
        return []
    tainted = {folder for path in unwanted for folder in with_folders(path)}
    return sorted({next((one for one in with_folders(path) if one not in tainted), path) for path in wanted})


def quoted(word: str) -> str:
    word = word.replace(os.sep, "/")
    if word and all(letter.isalnum() or letter in PLAIN_MARKS for letter in word):
        return word
    import shlex

    return f'"{word}"' if sys.platform == "win32" else shlex.quote(word)
