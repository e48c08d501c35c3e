"""Rename misspelt identifiers."""

from __future__ import annotations

import keyword
from collections import defaultdict
from collections.abc import Iterator

from msglint.finding import Finding
from msglint.fixes.edits import Edit, apply
from msglint.sources.old_names import NAME
from msglint.spelling.noise import is_in_data
from msglint.spelling.spot import Spot
from msglint.syntax.document import Document
from msglint.syntax.languages import CODE, STRING

# A name that is a keyword in a common language is taken, though the file may not use it.
KEYWORDS = frozenset(keyword.kwlist).union(
    """abstract auto boolean break case catch char const constexpr default defer delete double enum explicit
    export extends extern false final float friend function implements inline instanceof interface internal
    long match mutable namespace native null operator override package private protected public register
    select short signed sizeof static struct super switch synchronized template this throw throws transient
    true typedef typename typeof union unsigned using virtual void volatile where""".split()
)


def renames(document: Document, findings: list[Finding]) -> list[Edit]:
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
        start = document.offset_at(finding.line, finding.column)
        column = len(Spot(document, start, start + len(finding.text)).name_start) + 1
        repairs[finding._identifier].add(Edit(1, column, finding.text, finding._replacement))
    return {name: apply(name, list(edits))[0] for name, edits in repairs.items()}


def _is_name(spot: Spot) -> bool:
    return spot.kind == CODE or (spot.kind == STRING and not spot.is_in_sentence())
