"""Run msglint, typos and codespell from PATH, with their default rules and no project configuration."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

FINE_CODES = {"msglint": {0, 1}, "env": {0, 1}, "typos": {0, 2}, "codespell": {0, 65}, "pre-commit": {0, 1}}


class Hit(NamedTuple):
    path: str
    line: int
    text: str
    suggestions: list[str]
    rule: str = "misspelling"


def _lines(command: list[str], folder: Path) -> list[str]:
    done = subprocess.run(command, cwd=folder, capture_output=True, stdin=subprocess.DEVNULL)
    if done.returncode not in FINE_CODES[command[0]]:
        sys.exit(f"{command[0]} exited {done.returncode}: {done.stderr.decode()[-300:]}")
    return done.stdout.decode(errors="replace").split("\n")[:-1]


def msglint(tree: Path) -> list[Hit]:
    rows = map(json.loads, _lines(["msglint", "--isolated", "--no-cache", "--format", "json", "."], tree))
    return [Hit(row["path"], row["line"], row["text"], row["suggestions"], row["rule"]) for row in rows]


def typos(tree: Path) -> list[Hit]:
    rows = map(json.loads, _lines(["typos", "--isolated", "--format", "json", "."], tree))
    return [
        Hit(Path(row["path"]).as_posix(), row["line_num"], row["typo"], row["corrections"])
        for row in rows
        if "line_num" in row
    ]


def codespell(tree: Path) -> list[Hit]:
    # From outside the tree, it does not read the tree's own configuration.
    lines = _lines(["codespell", str(tree)], Path(tree.anchor))
    rows = filter(None, (re.match(r"(.+?):(\d+): (\S+) ==> (.*)", line) for line in lines))
    return [Hit(Path(r[1]).relative_to(tree).as_posix(), int(r[2]), r[3], r[4].split(", ")) for r in rows]


CHECKERS = {checker.__name__: checker for checker in (msglint, typos, codespell)}
