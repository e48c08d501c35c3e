"""The compiled table of patterns. Its appendix is an array of 32-bit numbers, in which 0 ends a list.

- A word's row: the index of the list of the patterns that it anchors, then a bit for each slot that it fills.
- A pattern: the bit of its group, then the list of its slots after the anchor, and the list of those before.
  Each slot is a number, and how often it may repeat or else 0.

Rows and patterns are known by their indexes. Words that behave alike share a row.
"""

# A word or a symbol maps to its row. The other keys have a space, which no token has.
EDGE_ROW, VALUE_ROW, REPEAT_ROW, TIGHT_ROW = "edge row", "value row", "repeat row", "tight row"
UNLISTED, UNLISTED_ENGLISH = "unlisted ", "english "  # And a first character: the row of any other word.
OTHER_LETTER = "*"  # As that character, any letter outside ASCII.
PATTERN = "pattern "  # And an index: the pattern's rule, its construction's place, and its own.
ROW_SIZE = "row size"

TAKES_BRACKETS, STARTS_SENTENCE = 1, 2  # The slots that the tokenizer asks about.
