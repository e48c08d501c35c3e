"""The options of a check. What hooks pass is read without argparse, which is slow to import."""

from __future__ import annotations

import os

from msglint.finding import SAFE, UNSAFE

SWITCHES = ("--staged", "--isolated", "--no-cache", "--whole-files", "--fix", "--stats")


class Options:
    staged = isolated = no_cache = whole_files = fix = unsafe_fixes = diff = stats = report_unused = False
    since: str | None = None
    commit_msg: str | None = None
    config: str | None = None
    stdin_filename: str | None = None
    select: list[str] | None = None
    extend_select: list[str] | None = None
    ignore: list[str] | None = None
    format = "text"
    jobs = 0
    paths: list[str]

    @property
    def compares(self) -> bool:
        return self.staged or self.since is not None

    @property
    def reads_stdin(self) -> bool:
        return self.paths == ["-"] or self.commit_msg == "-"

    @property
    def fix_grades(self) -> tuple[str, ...]:
        """The fixes to make, or to preview."""
        return (SAFE, UNSAFE) if self.unsafe_fixes else (SAFE,) if self.fix or self.diff else ()

    @property
    def is_filter(self) -> bool:
        """Whether the fixed text goes to standard output."""
        return self.reads_stdin and bool(self.fix_grades) and not self.diff


def parse(arguments: list[str]) -> Options:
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
        from msglint.commands.usage import parse_check

        parse_check(arguments, options)
    return options
