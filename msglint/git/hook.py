"""Work out what pre-commit or prek is asking for. They pass the same file names whatever the mode."""

from __future__ import annotations

import os

from msglint.errors import UserError
from msglint.git.changes import Comparison

RUNNERS = ("pre-commit", "pre_commit", "-mpre_commit", "prek")
HARMLESS_OPTIONS = (
    "-v --verbose -q --quiet --show-diff-on-failure --fail-fast --no-progress"
    " --no-fail-fast --refresh --log-file --hide-status --no-hide-status --group --require-group --no-group"
    " -c --config -C --cd --color --hook-stage --stage --ref --rev --skip"
).split()
FULL_COMMAND_LINE = 28_000 if os.name == "nt" else 120_000
MOST_WRAPPERS = 3  # Such as `uv run`, between the runner and msglint.


def is_in_runner() -> bool:
    return "PRE_COMMIT" in os.environ


def comparison(*, staged_if_unsure: bool) -> Comparison | None:
    """The changes that the runner probably means, or None for whole files."""
    environment = os.environ
    if not is_in_runner():
        return None
    source, target = environment.get("PRE_COMMIT_FROM_REF"), environment.get("PRE_COMMIT_TO_REF")
    if source and target:
        try:
            return Comparison.between(source, target)
        except UserError as error:
            from msglint.report.terminal import inert, tell

            tell(f"msglint: warning: checking whole files, because {inert(str(error))}")
            return None
    if target or "PRE_COMMIT_REMOTE_NAME" in environment:
        return None
    arguments = _arguments_of_run()
    is_likely = staged_if_unsure or "GIT_INDEX_FILE" in environment
    is_staged = is_likely if arguments is None else _are_harmless(arguments)
    return Comparison.staged() if is_staged else None


def _arguments_of_run() -> list[str] | None:
    """The runner's arguments, if it was started by hand and the system shows them."""
    process = os.getppid()
    try:
        for _ in range(1 + MOST_WRAPPERS):
            words = _about(process, "cmdline").split("\0")[:-1]
            if (arguments := _after_runner(words)) is not None:
                return None if "hook-impl" in arguments else arguments
            process = int(_about(process, "stat").rpartition(")")[2].split()[1])
    except OSError:
        pass
    return None


def _about(process: int, subject: str) -> str:
    with open(f"/proc/{process}/{subject}", "rb") as file:
        return os.fsdecode(file.read())


def _after_runner(words: list[str]) -> list[str] | None:
    """None if the command is no runner. Only the program counts, as a file may have a runner's name."""
    for index, word in enumerate(words):
        name = os.path.basename(word)
        if name in RUNNERS:
            return words[index + 1 :]
        if not name.startswith("-" if index else ("python", "pypy")):
            break
    return None


def _are_harmless(arguments: list[str]) -> bool:
    """Whether they leave the runner to its default, the staged files."""
    options = [word.partition("=")[0] for word in arguments if word.startswith("-")]
    return all(option in HARMLESS_OPTIONS or {*option} <= {*"-vq"} for option in options)


def may_have_split(paths: list[str]) -> bool:
    """Whether a runner has filled the command line, and so may start msglint again with more names."""
    return is_in_runner() and sum(len(path) + 1 for path in paths) > FULL_COMMAND_LINE
