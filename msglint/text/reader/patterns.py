"""The compiled table of patterns. Its appendix is an array of 32-bit numbers, in which 0 ends a list.

- From index 1: the index of each pattern, in order.
- A word's row: the index of the list of the patterns that it anchors, then a bit for each slot that it fills.
  Three sets of patterns follow, with a bit for each: those that it anchors, and those that may fit if it
  stands right after their anchor, or right before it. The reader in C tries only what is in all three.
  Each set opens with a number that has a bit for each of its chunks of 64 that is not empty.
- A pattern: the bit of its group and the number of its excuses, then its own context and theirs.
- A context: its size, then the list of its slots after the anchor, and the list of those before. Each slot
  is a number, and how often it may repeat or else 0.

Rows and patterns are known by their indexes. Words that behave alike share a row.
"""

# A word or a symbol maps to its row. The other keys have a space, which no token has.
EDGE_ROW, VALUE_ROW = "edge row", "value row"
REPEAT_ROW, TIGHT_ROW, JOINT_ROW = "repeat row", "tight row", "joint row"
QUOTED = "quoted "  # And a letter: the row of a quotation that starts with it, after these marks.
OPENING_MARKS = "\\\"'`["
UNLISTED, UNLISTED_ENGLISH = "unlisted ", "english "  # And a first character: the row of any other word.
OTHER_LETTER = "*"  # As that character, any letter outside ASCII.
PATTERN = "pattern "  # And an index: the pattern's rule, its construction's place, its own, and its row.
SEPARATOR = "\x1f"
ROW_SIZE, SET_SIZE = "row size", "set size"
ANCHORED, AFTER, BEFORE = range(3)

TAKES_BRACKETS, STARTS_SENTENCE = 1, 2  # The slots that the tokenizer asks about.
