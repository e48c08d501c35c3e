"""Edit a text. Every character outside the edited spans stays, line ends included."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from msglint.finding import Edit, Finding
from msglint.text.encoding import BOM

Repairs = list[tuple[Finding, str]]


def apply(text: str, edits: Iterable[Edit]) -> tuple[str, dict[Edit, int]]:
    """Also gives the edits that were made, each with its column afterwards.

    Two may share words, as those of an article and of its noun do, but not the letters that they change.
    """
    mark = BOM if text.startswith(BOM) else ""
    line_end = "\n" if "\n" in text else "\r"
    lines = text.removeprefix(mark).split(line_end)
    by_line: defaultdict[int, dict[Edit, Edit]] = defaultdict(dict)
    for edit in edits:
        number, column, old, _ = edit
        if lines[number - 1].startswith(old, column - 1):
            by_line[number - 1].setdefault(_narrowed(edit), edit)
    made = {}
    for index, line_edits in by_line.items():
        line, done, growth = lines[index], 0, 0
        parts: list[str] = []
        for (_, column, old, new), edit in sorted(line_edits.items()):
            if column > done:
                parts += line[done : column - 1], new
                made[edit] = edit[1] + growth
                done, growth = column - 1 + len(old), growth + len(new) - len(old)
        lines[index] = "".join([*parts, line[done:]])
    return mark + line_end.join(lines), made


def _narrowed(edit: Edit) -> Edit:
    """Without the words at each end that it leaves as they are."""
    line, column, old, new = edit
    start = _length_of_shared_words(old, new)
    end = _length_of_shared_words(old[start:][::-1], new[start:][::-1])
    return line, column + start, old[start : len(old) - end], new[start : len(new) - end]


def _length_of_shared_words(one: str, other: str) -> int:
    """Of those at the start, each with the space after it."""
    length = 0
    for word in one.split(" ")[:-1]:
        if not other.startswith(f"{word} ", length):
            break
        length += len(word) + 1
    return length


def apart(findings: Iterable[Finding]) -> list[Finding]:
    """Of those of one file that overlap, only the first."""
    kept: list[Finding] = []
    for finding in sorted(findings, key=lambda one: one.start):
        if not kept or finding.start >= kept[-1].end:
            kept.append(finding)
    return kept
