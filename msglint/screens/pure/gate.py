"""The phrase gate. gate_table.py explains its rows, and gaps.py its flags."""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import cache, reduce
from itertools import compress, count
from operator import eq, itemgetter, or_

from msglint.screens import gaps, gate_table
from msglint.screens.gaps import ABSORBS, ANYTHING, EDGE, ENDS_WORD, JOINS, MARK, MAY_VANISH, STRANGER, WORD
from msglint.screens.gate_table import (
    ANCHORS,
    COLUMNS,
    EDGE_ROW,
    MARK_ROW,
    REACH,
    REPEAT_ROW,
    STRANGER_ROW,
    TIGHT_ROW,
    UNLISTED,
)
from msglint.syntax.words import LETTERS, blanking_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

Row = list[int]
Place = tuple[int, int]

# Within a word these stand for an apostrophe and a hyphen, and for the backslash in `doesn\'t`.
APOSTROPHE, HYPHEN, BACKSLASH = b"\x80", b"\x81", b"\x82"
WORD_BYTES = LETTERS + b"0123456789_" + APOSTROPHE + HYPHEN + BACKSLASH
ONLY_WORDS = blanking_table(WORD_BYTES, WORD_BYTES)
# Words become the separators, and space becomes other bytes, so that `split` gives the gaps.
SPACES, STAND_INS = b" \t\n\r\x0b\x0c", b"\x83\x84\x85\x86\x87\x88"
ONLY_GAPS = bytes.maketrans(WORD_BYTES + SPACES, b" " * len(WORD_BYTES) + STAND_INS)
RESTORED = bytes.maketrans(STAND_INS + APOSTROPHE + HYPHEN, SPACES + b"'-")
SPACE = STAND_INS[:1]
# An escape such as `\n` and the prefix of a literal, as in `f"`, belong to a gap.
ESCAPE = re.compile(rb"\\[nrt]")
PREFIXED_QUOTE = rb"%s(?:(?<=(?<![\w'-])[bfrsuLR].)|(?<=(?<![\w'-])(?:u8|rb|rf|fr).)())"
PREFIXED_QUOTES = [re.compile(PREFIXED_QUOTE % quote) for quote in (b'"', b"'", b"`")]
INNER_APOSTROPHE = re.compile(rb"'(?<=[A-Za-z\\]')(?<![^A-Za-z]\\')(?=[A-Za-z]{1,2}\b)")
INNER_HYPHEN = re.compile(rb"-(?<=\w-)(?=\w)")
TIGHT_GAPS = frozenset(gap.translate(ONLY_GAPS) for gap in (b",", b".", b" ,", b" , "))
AFTER = gaps.Memo(lambda gap: gaps.after_word(gap.translate(RESTORED)))
BEFORE = gaps.Memo(lambda gap: gaps.before_word(gap.translate(RESTORED)))
MEMO_SIZE = 200_000


def phrase_places(content: bytes, shift: int, ends: list[int], kinds: bytes, masks: bytes, /) -> list[Place]:
    """Each anchor's offset plus `shift`, with each shape that may fit there. The text is ASCII, and padded.

    It is made of parts, which have those `ends` and `kinds`. Kind 0 is code, and each other has its mask.
    """
    size = ROWS.table.mask_bytes
    wanted = [0, *(int.from_bytes(masks[at : at + size], "little") for at in range(0, len(masks), size))]
    marked = _marked(content)
    words = marked.translate(ONLY_WORDS).split()
    between = marked.translate(ONLY_GAPS).split()  # Each follows the word with the same index.
    places = []
    done, offset = 0, shift
    for index, past, bits in sorted(filter(itemgetter(2), _hits(words, between, reduce(or_, wanted)))):
        offset += len(b"".join(words[done:index])) + len(b"".join(between[done:index]))
        done, part = index, bisect_right(ends, offset)
        bits &= wanted[kinds[part]] if part < len(kinds) else 0
        while bits:
            places.append((offset + past, (bits & -bits).bit_length() - 1))
            bits &= bits - 1
    return places


def _marked(content: bytes) -> bytes:
    plain = ESCAPE.sub(rb"\\\\", content)
    marked = bytearray(plain)
    for quote in (quote for pattern in PREFIXED_QUOTES for quote in pattern.finditer(plain)):
        length = 2 if quote.lastindex else 1
        marked[quote.start() - length : quote.start()] = b"\\" * length
    joined = INNER_HYPHEN.sub(HYPHEN, INNER_APOSTROPHE.sub(APOSTROPHE, bytes(marked)))
    return joined.replace(b"\\" + APOSTROPHE, BACKSLASH + APOSTROPHE)


def _hits(words: list[bytes], between: list[bytes], wanted: int) -> Iterator[tuple[int, int, int]]:
    """A word's index, how far past its start the anchor is, and the shapes that may fit."""
    anchors, rows = _anchors(wanted), ROWS
    # The next word rules out nearly all anchors. `_side` would too, at five times the cost.
    places = [
        at
        for at in compress(count(), map(anchors.__contains__, words))
        if anchors[words[at]] & rows[words[at + 1]][1]
        or (
            not between[at] == between[at + 1] == SPACE
            and anchors[words[at]] & (NEXT[between[at]] or LATER[between[at + 1]])
        )
    ]
    for at in places:
        bits = anchors[words[at]]
        if between[at - 1] == SPACE == between[at - 2]:
            bits &= rows[words[at - 1]][1 + REACH]
        if bits and (bits := _side(words, between, at, 1, bits)):
            yield at, 0, _side(words, between, at, -1, bits)
    repeat, tight = ROWS.numbered(REPEAT_ROW)[0] & wanted, ROWS.numbered(TIGHT_ROW)[0] & wanted
    for at in compress(count(), map(eq, map(bytes.lower, words), words[1:])):
        if AFTER[between[at]] & MAY_VANISH:
            yield at + 1, 0, repeat & ROWS[words[at + 1]][1 + REACH]
    for at in compress(count(), map(TIGHT_GAPS.__contains__, between)) if tight else ():
        if (between[at] != b"." or _starts_sentence(words[at + 1])) and BEFORE[between[at - 1]] & ENDS_WORD:
            bits = tight & ROWS[words[at]][1 + REACH] & ROWS[words[at + 1]][1]
            yield at, len(words[at]) + between[at].startswith(SPACE), bits


def _starts_sentence(word: bytes) -> bool:
    return word[:1].isupper() and word[1:2].islower()


def _side(words: list[bytes], between: list[bytes], at: int, step: int, bits: int) -> int:
    """The shapes that the anchor's neighbours on one side leave possible."""
    seen_from_anchor, gap = AFTER if step > 0 else BEFORE, at - (step < 0)
    inner = seen_from_anchor[between[gap]]
    if inner & JOINS and not (between[gap] == b"." and _starts_sentence(words[gap + 1])):
        return 0
    possible = 0  # The shapes that may fit a token which the gate cannot see past.
    for column in range(1, 1 + REACH) if step > 0 else range(1 + REACH, COLUMNS):
        at, gap = at + step, gap + step
        outer = seen_from_anchor[between[gap]] if inner & WORD else 0
        if inner & ANYTHING or (inner & WORD and outer & ABSORBS):
            break
        if inner & (MARK | EDGE):
            possible |= bits & ROWS.numbered(MARK_ROW if inner & MARK else EDGE_ROW)[column]
        if inner & STRANGER or (inner & WORD and not outer & ENDS_WORD):
            possible |= bits & (ROWS.numbered(STRANGER_ROW)[column] | ROWS.unlisted(words[at][:1])[column])
        bits &= ROWS[words[at]][column] if inner & WORD else 0
        if not bits:
            break
        inner = outer
    return possible | bits


@cache
def _anchors(wanted: int) -> dict[bytes, int]:
    """The wanted shapes of each word that anchors any, in each way that it may be written."""
    anchors: dict[bytes, int] = {}
    for item in (
        ROWS.table.words.get(ANCHORS).encode().replace(b"'", APOSTROPHE).replace(b"-", HYPHEN).split()
    ):
        word, _, row = item.partition(b":")
        if bits := ROWS.mask(int(row), 0) & wanted:
            for form in {word, word.replace(APOSTROPHE, BACKSLASH + APOSTROPHE)}:
                anchors |= dict.fromkeys([form, form.capitalize(), form.title(), form.upper()], bits)
    return anchors


class Rows(dict[bytes, Row]):
    """Each word's row, looked up once."""

    def __init__(self) -> None:
        self.table = gate_table.load()
        self.numbered, self.unlisted = cache(self._read), cache(self._by_first)

    def mask(self, row: int, column: int) -> int:
        start = (row * COLUMNS + column) * self.table.mask_bytes
        return int.from_bytes(self.table.rows[start : start + self.table.mask_bytes], "little")

    def _read(self, row: int) -> Row:
        return [self.mask(row, column) for column in range(COLUMNS)]

    def _by_first(self, first: bytes) -> Row:
        return self.numbered(int(self.table.words.get(UNLISTED + first.decode().lower())))

    def __missing__(self, word: bytes) -> Row:
        if len(self) > MEMO_SIZE:
            self.clear()
        text = word.translate(RESTORED, BACKSLASH).decode()
        is_plain = text.isupper() or text[1:] == text[1:].lower() or "-" in text
        number = self.table.words.get(text.lower()) if is_plain else ""
        row = self[word] = self.numbered(int(number)) if number else self.unlisted(word[:1])
        return row


ROWS = Rows()
# The shapes that may fit whatever the word after an anchor is, by the gap before that word and after it.
NO_WORD = reduce(or_, (ROWS.mask(row, 1) for row in (STRANGER_ROW, MARK_ROW)))
NO_WORD |= reduce(or_, (ROWS.unlisted(bytes([first]))[1] for first in LETTERS + b"0_"))
NEXT = gaps.Memo(lambda gap: -1 if AFTER[gap] & ANYTHING else NO_WORD if AFTER[gap] & (MARK | EDGE) else 0)
LATER = gaps.Memo(lambda gap: 0 if AFTER[gap] & ENDS_WORD else NO_WORD)
