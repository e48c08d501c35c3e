"""The preview of `--diff`."""

from __future__ import annotations

import re
from collections.abc import Iterator

from msglint.reports.terminal import inert

LINE = r"[^\n]*\n|[^\n]+"
CONTEXT = 3
HARMLESS = "\t\f\xa0\u200c\u200d\u3000\ufeff"
# A context line starts with a space, after which GitHub still obeys its commands.
GITHUB_COMMAND = re.compile(
    r"(?i)^(\s*:)(?=:(?:error|warning|notice|debug|(?:end)?group|echo|(?:add|remove|save|set|stop)-\w+)\b)"
)


def render(path: str, old: str, new: str) -> str:
    """A unified diff. A fix never adds or removes a line, so the versions are compared line by line."""
    old_lines, new_lines = re.findall(LINE, old), re.findall(LINE, new)
    pairs = list(zip(old_lines, new_lines, strict=True))
    lines = [f"--- a/{inert(path)}\n", f"+++ b/{inert(path)}\n"]
    for start, end in _hunks([index for index, (a, b) in enumerate(pairs) if a != b], len(pairs)):
        lines.append(f"@@ -{start + 1},{end - start} +{start + 1},{end - start} @@\n")
        for a, b in pairs[start:end]:
            lines += [_shown(f" {a}")] if a == b else [_shown(f"-{a}"), _shown(f"+{b}")]
    return "".join(lines)


def _hunks(changed: list[int], length: int) -> Iterator[tuple[int, int]]:
    start = end = max(changed[0] - CONTEXT, 0)
    for index in changed:
        if index - CONTEXT > end:
            yield start, end
            start = index - CONTEXT
        end = min(index + CONTEXT + 1, length)
    yield start, end


def _shown(line: str) -> str:
    body = line.removesuffix("\r\n").removesuffix("\n")
    ending = line[len(body) :] or "\n\\ No newline at end of file\n"
    return GITHUB_COMMAND.sub(r"\1 ", inert(body, keep=HARMLESS)) + ending
