"""The preview of `--diff`, as a patch that `git apply` takes."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator

from msglint.report.terminal import STAND_IN, disarmed, inert

LINE = r"[^\n]*\n|[^\n]+"
CONTEXT = 3
# Control characters but tabs, form feeds and line ends; marks that reorder text; bytes that open an escape.
ACTIVE = r"[\0-\x08\x0b\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\udc90\udc9b\udc9d]|\r(?!\n)"
GITHUB_COMMAND = re.compile(
    r"(?i)\s*::(?:error|warning|notice|debug|(?:end)?group|echo|(?:add|remove|save|set|stop)-\w+)\b"
)


def render(path: str, old: str, new: str) -> str:
    """A unified diff. A fix never adds or removes a line, so the versions are compared line by line."""
    old_lines, new_lines = re.findall(LINE, old), re.findall(LINE, new)
    pairs = list(zip(old_lines, new_lines, strict=True))
    lines = [f"--- {_quoted(f'a/{path}')}\n", f"+++ {_quoted(f'b/{path}')}\n"]
    for start, end in _hunks([index for index, (a, b) in enumerate(pairs) if a != b], len(pairs)):
        lines.append(f"@@ -{start + 1},{end - start} +{start + 1},{end - start} @@\n")
        for a, b in pairs[start:end]:
            # GitHub obeys a command after the space of a context line, but not after a sign.
            lines += [f" {a}"] if a == b and not GITHUB_COMMAND.match(a) else [f"-{a}", f"+{b}"]
    return "".join(line if line[-1] == "\n" else f"{line}\n\\ No newline at end of file\n" for line in lines)


def harmless(patch: str) -> str:
    """The patch with as little changed as makes it safe to print, since any change stops it applying."""
    return disarmed(re.sub(ACTIVE, STAND_IN, patch))


def _quoted(path: str) -> str:
    """A path as git writes it in a header."""
    if inert(path) == path and '"' not in path and "\\" not in path:
        return f"{path}\t" if " " in path else path
    escaped = re.sub(rb"[^\w ./-]", lambda match: b"\\%03o" % match[0][0], os.fsencode(path))
    return f'"{escaped.decode()}"'


def _hunks(changed: list[int], length: int) -> Iterator[tuple[int, int]]:
    start = end = max(changed[0] - CONTEXT, 0)
    for index in changed:
        if index - CONTEXT > end:
            yield start, end
            start = index - CONTEXT
        end = min(index + CONTEXT + 1, length)
    yield start, end
