"""Edit a text. Every character outside the edited spans stays, line ends included."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from msglint.text.encoding import BOM


class Edit(NamedTuple):
    line: int
    column: int
    old: str
    new: str


def apply(text: str, edits: list[Edit]) -> tuple[str, list[Edit]]:
    mark = BOM if text.startswith(BOM) else ""
    line_end = "\n" if "\n" in text else "\r"
    lines = text.removeprefix(mark).split(line_end)
    by_line = defaultdict(list)
    for edit in sorted(edits):
        by_line[edit.line - 1].append(edit)
    applied = []
    for index, line_edits in by_line.items():
        line, done = lines[index], 0
        parts: list[str] = []
        for edit in line_edits:
            if edit.column > done:
                parts += line[done : edit.column - 1], edit.new
                done = edit.column - 1 + len(edit.old)
                applied.append(edit)
        lines[index] = "".join([*parts, line[done:]])
    return mark + line_end.join(lines), applied
