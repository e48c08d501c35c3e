"""The compiled table of patterns. Its appendix is an array of 32-bit numbers, in which 0 ends a list.

- A word's row: the index of the list of the patterns that it anchors, then a bit for each slot that it fills.
- A pattern: the bit of its group, then the list of its slots after the anchor, and the list of those before.
  Each slot is a number, and how often it may repeat or else 0.

Rows and patterns are known by their indexes. Words that behave alike share a row.
"""

from __future__ import annotations

from msglint.dictionary import compiled
from msglint.dictionary.table import Table
from msglint.function_tools import cache
from msglint.rules import PHRASE_RULES

# A word or a symbol maps to its row. The other keys have a space, which no token has.
EDGE_ROW, VALUE_ROW, REPEAT_ROW, TIGHT_ROW = "edge row", "value row", "repeat row", "tight row"
UNLISTED, UNLISTED_ENGLISH = "unlisted ", "english "  # And a first character: the row of any other word.
OTHER_LETTER = "*"  # As that character, any letter outside ASCII.
PATTERN = "pattern "  # And an index: what `owner_of` gives.
ROW_SIZE = "row size"

TAKES_BRACKETS, STARTS_SENTENCE = 1, 2  # The slots that the tokenizer asks about.


def group_of(rule: str, holds_in_prose: bool) -> int:
    return 1 << (2 * PHRASE_RULES.index(rule) + holds_in_prose)


@cache
def table() -> Table:
    return Table(compiled.mapped("patterns", _compile))


@cache
def owner_of(pattern: int) -> tuple[str, int, int]:
    """A pattern's rule, its construction's place in that, and its own place in the construction."""
    rule, construction, place = table().get(f"{PATTERN}{pattern}").split()
    return rule, int(construction), int(place)


def _compile() -> bytes:
    from msglint.reader.pattern_compiler import compile_patterns

    return compile_patterns()
