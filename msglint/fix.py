"""Apply fixes to a text. Every character outside the fixed spans stays, line ends included."""

from __future__ import annotations

import keyword
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from msglint.engine import Lines, check
from msglint.errors import UserError
from msglint.finding import Finding
from msglint.settings import Settings
from msglint.sources.old_names import NAME
from msglint.text.document import Document
from msglint.text.encoding import BOM
from msglint.text.languages import CODE, STRING
from msglint.text.noise import is_in_data
from msglint.text.spot import Spot

# One fix can uncover another, as in "teh the", so fixing goes on until nothing is left to do.
MOST_PASSES = 24
# A name that is a keyword in a common language is taken, though the file may not use it.
KEYWORDS = frozenset(keyword.kwlist).union(
    """abstract auto boolean break case catch char const constexpr default defer delete double enum explicit
    export extends extern false final float friend function implements inline instanceof interface internal
    long match mutable namespace native null operator override package private protected public register
    select short signed sizeof static struct super switch synchronized template this throw throws transient
    true typedef typename typeof union unsigned using virtual void volatile where""".split()
)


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
    grades: Collection[str],
) -> Fixed:
    changes: list[Edit] = []
    # Bytes that are not UTF-8 are of an unknown encoding, in which only ASCII can be written safely.
    takes_only_ascii = bool(re.search("[\udc80-\udcff]", text))
    for _ in range(MOST_PASSES):
        document = read(text)
        findings = [f for f in check(document, settings, lines).findings if f._identifier not in old_names]
        fixable = [finding for finding in findings if finding.fix in grades]
        if takes_only_ascii:
            fixable = [finding for finding in fixable if finding._replacement.isascii()]
        # Renames go in a pass of their own, so that no other edit can displace half of one.
        edits = _renames(document, [finding for finding in fixable if finding._identifier]) or [
            Edit(f.line, f.column, f.text, f._replacement) for f in fixable if not f._identifier
        ]
        if not edits:
            return Fixed(text, sorted(changes), findings)
        text, applied = _apply(text, edits)
        changes += applied
    raise UserError(f"the fix of `{edits[0].old}` never ends; check `corrections` and `banned` for a circle")


def _apply(text: str, edits: list[Edit]) -> tuple[str, list[Edit]]:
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


def _renames(document: Document, findings: list[Finding]) -> list[Edit]:
    """Rename each misspelt identifier all through the file, unless that would clash or break an import."""
    if not findings:
        return []
    places = defaultdict(list)
    for match in NAME.finditer(document.text):
        places[match[0]].append(match.start())

    def spots(name: str) -> Iterator[Spot]:
        return (Spot(document, start, start + len(name)) for start in places.get(name, ()))

    edits = []
    taken = set()
    for old, new in _new_names(document, findings).items():
        if new in taken or new in KEYWORDS or not NAME.fullmatch(new) or any(map(_is_name, spots(new))):
            continue
        own = [(spot.start, spot.kind, is_in_data(spot)) for spot in spots(old)]
        if not any(kind == CODE and is_data for _, kind, is_data in own):
            taken.add(new)
            edits += [Edit(*document.position(start), old, new) for start, _, is_data in own if not is_data]
    return edits


def _new_names(document: Document, findings: list[Finding]) -> dict[str, str]:
    """Each identifier with all its words respelt at once, so that a clash cannot leave it half renamed."""
    repairs: defaultdict[str, set[Edit]] = defaultdict(set)
    for finding in findings:
        start = document.line_start(finding.line) + finding.column - 1
        column = len(Spot(document, start, start + len(finding.text)).name_start) + 1
        repairs[finding._identifier].add(Edit(1, column, finding.text, finding._replacement))
    return {name: _apply(name, list(edits))[0] for name, edits in repairs.items()}


def _is_name(spot: Spot) -> bool:
    return spot.kind == CODE or (spot.kind == STRING and not spot.is_in_sentence())
