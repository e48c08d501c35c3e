"""Read the rows and the patterns of the compiled table, which reader/patterns.py describes."""

from __future__ import annotations

from operator import or_

from msglint import lexicon
from msglint.lexicon.hash_table import Table
from msglint.startup.function_tools import cache, lru_cache, reduce
from msglint.text.characters import APOSTROPHE, CAPITAL, LETTER
from msglint.text.reader import patterns
from msglint.text.reading import LONGEST_WORD

Side = list[tuple[int, int]]  # The bit of each slot, and how often it may repeat.
Context = tuple[Side, Side]  # After the anchor, and before it.


class Pattern:
    def __init__(self, rows: Rows, index: int) -> None:
        self.index = index
        self.group = rows.number_at(index)
        contexts, at = [], index + 2
        for _ in range(rows.number_at(index + 1) + 1):
            after = rows.side_at(at + 1)
            contexts.append((after, rows.side_at(at + 2 + 2 * len(after))))
            at += rows.number_at(at)
        self.context, *self.excuses = contexts
        after = self.context[0]
        # The next token rules out nearly all patterns. Bit 0 is no slot, and stands for any token.
        is_required = after and not after[0][1]
        self.next_slot = after[0][0] if is_required else 1


class Row:
    def __init__(self, rows: Rows, index: int) -> None:
        self.slots = rows.number_at(index + 1, rows.row_size) | 1
        self.anchored: list[Pattern] = []
        while pattern := rows.number_at(rows.number_at(index) + len(self.anchored)):
            self.anchored.append(rows.pattern_at(pattern))
        self.groups = reduce(or_, (pattern.group for pattern in self.anchored), 0)

    def fills(self, slot: int) -> bool:
        return bool(self.slots >> slot & 1)


class Rows:
    def __init__(self, table: Table) -> None:
        self._table, self._numbers = table, table.appendix
        self.row_size = int(table.get(patterns.ROW_SIZE))
        self.pattern_at = cache(lambda index: Pattern(self, index))
        self._row_at = cache(lambda index: Row(self, index))
        self.of_word = lru_cache(lexicon.MEMO_SIZE)(self._of_word)
        self.of_symbol = lru_cache(lexicon.MEMO_SIZE)(self._of_symbol)
        self.edge, self.value = self._listed(patterns.EDGE_ROW), self._listed(patterns.VALUE_ROW)
        self.repeat, self.tight = self._listed(patterns.REPEAT_ROW), self._listed(patterns.TIGHT_ROW)
        self.joint = self._listed(patterns.JOINT_ROW)

    def number_at(self, index: int, size: int = 1) -> int:
        return int.from_bytes(self._numbers[4 * index : 4 * (index + size)], "little")

    def side_at(self, index: int) -> Side:
        side = []
        while slot := self.number_at(index):
            side.append((1 << slot, self.number_at(index + 1)))
            index += 2
        return side

    def _listed(self, *keys: str) -> Row:
        """The row of the first key that the table has."""
        index = next(filter(None, map(self._table.get, keys)))
        return self._row_at(int(index))

    def _of_word(self, word: bytes) -> Row:
        # The backslash of `doesn\'t` is the literal's.
        text = word.decode("latin-1").replace(chr(APOSTROPHE), "'").replace("\\'", "'")
        if len(word) > LONGEST_WORD or not _is_plain(text):
            return self._listed(patterns.UNLISTED + _initial(text), patterns.UNLISTED)
        return self.of_symbol(text.lower())

    def of_value(self, value: bytes) -> Row:
        first = value.decode("latin-1").lstrip(patterns.OPENING_MARKS)[:1]
        return self._listed(patterns.QUOTED + first.lower(), patterns.VALUE_ROW)

    def _of_symbol(self, text: str) -> Row:
        mark = patterns.UNLISTED_ENGLISH if lexicon.is_english(text) else patterns.UNLISTED
        return self._listed(text, mark + _initial(text), patterns.UNLISTED)


rows_of = cache(Rows)


def _initial(text: str) -> str:
    return patterns.OTHER_LETTER if ord(text[0]) in (CAPITAL, LETTER) else text[0].lower()


def _is_plain(word: str) -> bool:
    """Whether the tables may have it. They lack `max_size`, and `setUp` is not "setup"."""
    if not (word.isascii() and word.replace("'", "").replace("-", "").isalnum()):
        return False
    return "-" in word or word == word.upper() or word[1:] == word[1:].lower()
