"""Apply fixes to a text. Every character outside the fixed spans stays, line ends included."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable
from difflib import SequenceMatcher
from typing import NamedTuple

from msglint.engine import Lines, check
from msglint.finding import SAFE, Finding
from msglint.settings import Settings
from msglint.text.document import Document
from msglint.text.encoding import BOM
from msglint.text.languages import CODE, STRING
from msglint.text.noise import is_in_data
from msglint.text.spot import Spot

# One fix can uncover another, as in "teh the", so fixing goes on until nothing is left to do.
MOST_PASSES = 12
NAME = re.compile(r"\\[nrt]|\w+", re.ASCII)


class Edit(NamedTuple):
    line: int
    column: int
    old: str
    new: str


class Fixed(NamedTuple):
    text: str
    changes: list[Edit]
    findings: list[Finding]  # Those that are left.


def fix_text(
    text: str,
    read: Callable[[str], Document],
    settings: Settings,
    lines: Lines,
    old_names: set[str],
    unsafe: bool,
) -> Fixed:
    changes: list[Edit] = []
    for passes_left in range(MOST_PASSES, -1, -1):
        document = read(text)
        findings = [f for f in check(document, settings, lines).findings if f._identifier not in old_names]
        fixable = [finding for finding in findings if finding.fix == SAFE or (finding.fix and unsafe)]
        edits = [Edit(f.line, f.column, f.text, f._replacement) for f in fixable if not f._identifier]
        # Renames go in a pass of their own, so that no other edit can displace half of one.
        edits = _renames(document, [finding for finding in fixable if finding._identifier]) or edits
        if not (edits and passes_left):
            break
        text, applied = _apply(text, edits)
        changes += applied
    return Fixed(text, sorted(changes), findings)


def _apply(text: str, edits: list[Edit]) -> tuple[str, list[Edit]]:
    mark = BOM if text.startswith(BOM) else ""
    line_end = "\n" if "\n" in text else "\r"
    lines = text.removeprefix(mark).split(line_end)
    by_line = defaultdict(list)
    for edit in sorted(edits):
        by_line[edit.line - 1].append(edit)
    applied = []
    for index, line_edits in by_line.items():
        line, parts, done = lines[index], [], 0
        for edit in line_edits:
            if edit.column > done:
                parts += line[done : edit.column - 1], edit.new
                done = edit.column - 1 + len(edit.old)
                applied.append(edit)
        lines[index] = "".join([*parts, line[done:]])
    return mark + line_end.join(lines), applied


def _renames(document: Document, findings: list[Finding]) -> list[Edit]:
    """Rename each misspelt identifier wherever the file has it, unless that would clash or break an import."""
    if not findings:
        return []
    places = defaultdict(list)
    for match in NAME.finditer(document.text):
        places[match[0]].append(match.start())
    pieces = document.pieces

    def is_code(offset: int) -> bool:
        return pieces.kind(pieces.index_at(offset)) in (CODE, STRING)

    edits = []
    chosen: set[str] = set()
    for old, finding in {finding._identifier: finding for finding in reversed(findings)}.items():
        new = _respelt(document, finding)
        spots = [Spot(document, start, start + len(old)) for start in places[old]]
        is_taken = new in chosen or any(
            _is_name(document, start, new) for start in places.get(new, ()) if is_code(start)
        )
        if not is_taken and not any(spot.kind == CODE and is_in_data(spot) for spot in spots):
            chosen.add(new)
            edits += [
                Edit(*document.position(spot.start), old, new) for spot in spots if not is_in_data(spot)
            ]
    return edits


def _respelt(document: Document, finding: Finding) -> str:
    start = document.line_starts[finding.line - 1] + finding.column - 1
    spot = Spot(document, start, start + len(finding.text))
    return spot.name_start + finding._replacement + spot.name_end


def _is_name(document: Document, start: int, word: str) -> bool:
    spot = Spot(document, start, start + len(word))
    return spot.kind == CODE or not spot.is_in_sentence()


def match_lines(old: str, new: str) -> dict[int, int]:
    """For each line of `old` that `new` still has, its number there."""
    old_lines, new_lines = old.removesuffix("\n").split("\n"), new.removesuffix("\n").split("\n")
    blocks = (
        [(0, 0, len(old_lines))]
        if old_lines == new_lines
        else SequenceMatcher(None, old_lines, new_lines).get_matching_blocks()
    )
    return {a + step: b + step for a, b, size in blocks for step in range(1, size + 1)}
