"""The phrase gate's table: which patterns each word can take part in.

A pattern with optional slots has several shapes, and each shape is one bit. A word has a row of masks: the
shapes that it anchors, those that let it stand one, two ... tokens after the anchor, and likewise before it.
"""

from __future__ import annotations

from functools import cache

from msglint.dictionary import compiled
from msglint.dictionary.table import Table

REACH = 5
COLUMNS = 1 + 2 * REACH
# The first rows are for what is no word. The last two hold the shapes of the anchors `[=]` and `[~]`.
STRANGER_ROW, MARK_ROW, EDGE_ROW, REPEAT_ROW, TIGHT_ROW = range(5)

# A word maps to the number of its row. These are the other keys.
UNLISTED = "?"  # And a first character: the row of any other word or name that starts so.
ANCHORS = "@"  # Each word that anchors a pattern, with its row.
RULES = "#"  # Each rule, with its first bit and its last.
SHAPE = "*"  # And a bit: the rule, the place of the pattern in it, and the pattern.


class GateTable:
    def __init__(self, table: Table) -> None:
        self.words = table
        self.rows = table.appendix
        bounds = [item.split(":") for item in table.get(RULES).split()]
        self.masks = {rule: (2 << int(last)) - (1 << int(first)) for rule, first, last in bounds}
        self.mask_bytes = mask_bytes(sum(self.masks.values()).bit_length())


def mask_bytes(shapes: int) -> int:
    return (shapes + 63) // 64 * 8


@cache
def load() -> GateTable:
    return GateTable(Table(compiled.mapped("gate", _compile)))


@cache
def pattern_of(bit: int) -> tuple[str, int, str]:
    rule, place, source = load().words.get(f"{SHAPE}{bit}").split(" ", 2)
    return rule, int(place), source


def _compile() -> bytes:
    from msglint.screens.gate_compiler import compile_gate

    return compile_gate()
