"""`msglint install-hook`"""

from __future__ import annotations

import os
import re
import shlex
import sys
from pathlib import Path

from msglint import git
from msglint.cli.parser import Parser
from msglint.errors import UserError
from msglint.report.terminal import inert, tell
from msglint.storage.atomic import write_atomically

START = "#!/bin/sh\n# Written by `msglint install-hook`.\nexec "
# Python would look for modules in the repository under check first, so that entry is dropped.
LAUNCHER = "import sys; sys.path[:] = filter(None, sys.path); from msglint.cli import run; run()"
SHELL_WORD = r"""(?:[\w@%+=:,./-]|'[^']*'|"'")+"""
ARGUMENTS = {"pre-commit": "--staged", "commit-msg": '--commit-msg "$1"'}


def main(arguments: list[str]) -> int:
    parser = Parser("install-hook", "Install a plain git hook that checks the staged lines.")
    parser.add_argument("--commit-msg", action="store_true", help="also install a hook for commit messages")
    options = parser.parse_args(arguments)
    folder = Path(git.text("rev-parse", "--git-path", "hooks"))
    if folder.exists() and not folder.is_dir():
        raise UserError(f"git looks for hooks in {folder}, which is no folder; change `core.hooksPath`")
    names = list(ARGUMENTS) if options.commit_msg else ["pre-commit"]
    for name in names:
        if os.path.lexists(folder / name) and not _is_ours(folder / name):
            raise UserError(
                f"{folder / name} is someone else's hook; add `msglint {ARGUMENTS[name]}` to it yourself"
            )
    folder.mkdir(parents=True, exist_ok=True)
    python = shlex.quote(Path(sys.executable).as_posix())
    for name in names:
        script = START + python + _ending(name)
        write_atomically(str(folder / name), os.fsencode(script))
        (folder / name).chmod(0o755)
        tell(inert(f"Installed {folder / name}."))
    return 0


def _ending(name: str) -> str:
    return f" -c {shlex.quote(LAUNCHER)} {ARGUMENTS[name]}\n"


def _is_ours(hook: Path) -> bool:
    """One that we wrote, perhaps for another Python, and that nobody has edited."""
    script = os.fsdecode(hook.read_bytes()) if hook.is_file() else ""
    return bool(re.fullmatch(re.escape(START) + SHELL_WORD + re.escape(_ending(hook.name)), script))
