"""`msglint install-hook`"""

from __future__ import annotations

import os
import shlex
import sys
from pathlib import Path

from msglint import storage
from msglint.commands.usage import Parser
from msglint.errors import UserError
from msglint.reports.terminal import inert, tell
from msglint.sources import git

HEADER = "#!/bin/sh\n# Written by `msglint install-hook`.\n"
# Python would look for modules in the repository under check first, so that entry is dropped.
LAUNCHER = "import sys; sys.path[:] = filter(None, sys.path); from msglint.cli import run; run()"
ARGUMENTS = {"pre-commit": "--staged", "commit-msg": '--commit-msg "$1"'}


def main(arguments: list[str]) -> int:
    parser = Parser("install-hook", "Install a plain git hook that checks the staged lines.")
    parser.add_argument("--commit-msg", action="store_true", help="also install a hook for commit messages")
    options = parser.parse_args(arguments)
    folder = Path(git.text("rev-parse", "--git-path", "hooks"))
    names = list(ARGUMENTS) if options.commit_msg else ["pre-commit"]
    for name in names:
        if os.path.lexists(folder / name) and not _is_ours(folder / name):
            raise UserError(
                f"{folder / name} is someone else's hook; add `msglint {ARGUMENTS[name]}` to it yourself"
            )
    folder.mkdir(parents=True, exist_ok=True)
    command = shlex.join([Path(sys.executable).as_posix(), "-c", LAUNCHER])
    for name in names:
        script = f"{HEADER}exec {command} {ARGUMENTS[name]}\n"
        storage.write_atomically(str(folder / name), os.fsencode(script))
        (folder / name).chmod(0o755)
        tell(inert(f"Installed {folder / name}."))
    return 0


def _is_ours(hook: Path) -> bool:
    """One that we wrote, and to which nobody has added a line."""
    content = hook.read_bytes() if hook.is_file() else b""
    is_unedited = content.count(b"\n") == 3 and content.endswith(f" {ARGUMENTS[hook.name]}\n".encode())
    return content.startswith(HEADER.encode()) and is_unedited
