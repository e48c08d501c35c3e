"""Find the places where a phrase rule may object. Only those need the lexer and the grammar."""

from __future__ import annotations

from bisect import bisect_right
from functools import cache

from msglint.rules import IN_ALL_TEXT
from msglint.screens import gate_table
from msglint.screens.phrase_gate import phrase_places
from msglint.settings import Settings
from msglint.syntax.document import Document, Spans
from msglint.syntax.languages import COMMENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from msglint.rule import Problem
    from msglint.screens.phrase_gate import Place

    # For each offset of an anchor, the patterns to try: the rule, the pattern's place in it, and its source.
    Patterns = dict[int, list[tuple[str, int, str]]]


@cache
def _masks(
    rules: tuple[str, ...], grammar_in: tuple[str, ...], kinds: frozenset[str]
) -> tuple[dict[str, int], bytes]:
    """The shapes to look for in each kind of text, and all of them as the gate takes them."""
    table = gate_table.load()
    masks = {
        kind: sum(table.masks.get(rule, 0) for rule in rules if kind in grammar_in or rule in IN_ALL_TEXT)
        for kind in kinds
    }
    wanted = max(masks.values(), default=0)
    return masks, wanted.to_bytes(table.mask_bytes, "little") if wanted else b""


def scan(document: Document, spans: Spans, settings: Settings) -> list[Problem]:
    masks, wanted = _masks(settings.rules, settings.grammar_in, document.language.kinds)
    places = [
        place for start, end in spans if wanted for place in phrase_places(document.ascii, start, end, wanted)
    ]
    if not places or not _may_be_in_text(document, places, masks.get(COMMENT, -1)):
        return []
    if not (by_piece := list(_by_piece(document, places, masks))):
        return []
    from msglint.engine.sentences import judge_pieces

    return judge_pieces(document, by_piece)


def _may_be_in_text(document: Document, places: list[Place], outside_strings: int) -> bool:
    """Most places are for the rules of strings, and plainly in none. The last is the likeliest to be."""
    return any(
        outside_strings >> bit & 1 or document.may_be_in_string(offset) for offset, bit in reversed(places)
    )


def _by_piece(
    document: Document, places: list[Place], masks: dict[str, int]
) -> Iterator[tuple[int, Patterns]]:
    """The places in each piece, without those in code or where their rule does not apply."""
    pieces, rest_mask = document.pieces, masks.get(document.language.rest, 0)
    starts = pieces.starts
    patterns: Patterns = {}
    index = piece_end = mask = 0
    for offset, bit in places:
        if offset >= piece_end:
            if patterns:
                yield index, patterns
                patterns = {}
            index = bisect_right(starts, offset, index) - 1
            piece_end, mask = (
                starts[index + 1],
                masks.get(pieces.kind(index), 0) if index % 2 else rest_mask,
            )
        if mask >> bit & 1 and (pattern := gate_table.pattern_of(bit)) not in patterns.setdefault(offset, []):
            patterns[offset].append(pattern)
    if patterns:
        yield index, patterns
