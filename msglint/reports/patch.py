"""Print the preview of `--diff`."""

from __future__ import annotations

import re
import sys
from difflib import unified_diff

from msglint.reports.terminal import inert

LINE = r"[^\n]*\n|[^\n]+"


def write(path: str, old: str, new: str) -> None:
    """A patch that `git apply` takes, unless a line holds something that is unsafe to print."""
    name = inert(path)
    sys.stdout.reconfigure(newline="")  # type: ignore[union-attr]
    for line in unified_diff(re.findall(LINE, old), re.findall(LINE, new), f"a/{name}", f"b/{name}"):
        body = line.rstrip("\r\n")
        ending = line[len(body) :] if line.endswith("\n") else "\n\\ No newline at end of file\n"
        shown = "\t".join("\ufeff".join(map(inert, part.split("\ufeff"))) for part in body.split("\t"))
        sys.stdout.write(
            (shown.replace("::", ": :", 1) if shown.lstrip().startswith("::") else shown) + ending
        )
