"""Read the rows and the patterns of the compiled table, which reader/patterns.py describes."""

from __future__ import annotations

from operator import or_

from msglint.dictionary import lexicon
from msglint.function_tools import cache, lru_cache, reduce
from msglint.reader import patterns
from msglint.syntax.characters import APOSTROPHE, CAPITAL, LETTER
from msglint.syntax.reading import LONGEST_WORD

Side = list[tuple[int, int]]  # The bit of each slot, and how often it may repeat.
NUMBERS = patterns.table().appendix
ROW_BYTES = 4 * int(patterns.table().get(patterns.ROW_SIZE))


def _number_at(index: int) -> int:
    return int.from_bytes(NUMBERS[4 * index : 4 * index + 4], "little")


class Pattern:
    def __init__(self, index: int) -> None:
        self.index = index
        self.group = _number_at(index)
        self.after = _side_at(index + 1)
        self.before = _side_at(index + 2 + 2 * len(self.after))
        # The next token rules out nearly all patterns. Bit 0 is no slot, and stands for any token.
        is_required = self.after and not self.after[0][1]
        self.next_slot = self.after[0][0] if is_required else 1


def _side_at(index: int) -> Side:
    side = []
    while slot := _number_at(index):
        side.append((1 << slot, _number_at(index + 1)))
        index += 2
    return side


class Row:
    def __init__(self, index: int) -> None:
        self.slots = int.from_bytes(NUMBERS[4 * index + 4 : 4 * index + 4 + ROW_BYTES], "little") | 1
        self.anchored: list[Pattern] = []
        while pattern := _number_at(_number_at(index) + len(self.anchored)):
            self.anchored.append(_pattern_at(pattern))
        self.groups = reduce(or_, (pattern.group for pattern in self.anchored), 0)

    def fills(self, slot: int) -> bool:
        return bool(self.slots >> slot & 1)


_pattern_at, _row_at = cache(Pattern), cache(Row)


def listed_row(key: str) -> Row | None:
    index = patterns.table().get(key)
    return _row_at(int(index)) if index else None


def special_row(key: str) -> Row:
    return _row_at(int(patterns.table().get(key)))


def _unlisted_row(mark: str, first: str) -> Row:
    initial = patterns.OTHER_LETTER if ord(first) in (CAPITAL, LETTER) else first.lower()
    return listed_row(mark + initial) or special_row(patterns.UNLISTED)


@lru_cache(lexicon.MEMO_SIZE)
def word_row(word: bytes) -> Row:
    # The backslash of `doesn\'t` is the literal's.
    text = word.decode("latin-1").replace(chr(APOSTROPHE), "'").replace("\\'", "'")
    if len(word) > LONGEST_WORD or not _is_plain(text):
        return _unlisted_row(patterns.UNLISTED, text[0])
    return symbol_row(text.lower())


@lru_cache(lexicon.MEMO_SIZE)
def symbol_row(text: str) -> Row:
    mark = patterns.UNLISTED_ENGLISH if lexicon.is_english(text) else patterns.UNLISTED
    return listed_row(text) or _unlisted_row(mark, text[0])


def _is_plain(word: str) -> bool:
    """Whether the tables may have it. They lack `max_size`, and `setUp` is not "setup"."""
    if not (word.isascii() and word.replace("'", "").replace("-", "").isalnum()):
        return False
    return "-" in word or word == word.upper() or word[1:] == word[1:].lower()
