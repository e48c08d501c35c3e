"""Find where a pattern may fit, in a file's raw text, at a cost that hardly depends on their number."""

from __future__ import annotations

import re
from functools import cache
from itertools import compress, count
from operator import eq

from msglint.grammar.patterns import is_plain_word
from msglint.screens import gaps, gate_table
from msglint.screens.gaps import ABSORBS, ANYTHING, ENDS_WORD, JOINS, MARK, MAY_VANISH, STRANGER, WORD
from msglint.screens.gate_table import (
    ANCHORS,
    COLUMNS,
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
Place = tuple[int, int]  # The offset of an anchor, and the bit of a pattern's shape.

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
PREFIXED_QUOTE = re.compile(rb"""["'`](?:(?<=\b[bfrsuLR].)|(?<=\b(?:u8|rb|rf|fr).)())""")
INNER_APOSTROPHE = re.compile(rb"'(?<=[A-Za-z\\]')(?<![^A-Za-z]\\')(?=[A-Za-z]{1,2}\b)")
INNER_HYPHEN = re.compile(rb"-(?<=\w-)(?=\w)")
PADDING = b"0\n1\n" * REACH
CHUNK, MARGIN = 1 << 16, 1000
MEMO_SIZE = 200_000


def phrase_places(content: bytes, start: int, end: int, wanted: int) -> list[Place]:
    """The places between two offsets where one of the `wanted` patterns may fit."""
    places = []
    for first in range(start, end, CHUNK):
        last, offset = min(first + CHUNK, end), max(first - MARGIN, 0)
        # Where the text is cut off, a bracket says that anything may be there.
        head = PADDING + (b"]\n" if offset else b"")
        tail = (b"\n[" if last + MARGIN < len(content) else b"\n") + PADDING
        found = _places(_marked(head + content[offset : last + MARGIN] + tail), wanted)
        shift = offset - len(head)
        places += [(at + shift, pattern) for at, pattern in found if first <= at + shift < last]
    return places


def _marked(content: bytes) -> bytes:
    marked = bytearray(ESCAPE.sub(rb"\\\\", content))
    for quote in PREFIXED_QUOTE.finditer(bytes(marked)):
        length = 2 if quote.lastindex else 1
        marked[quote.start() - length : quote.start()] = b"\\" * length
    joined = INNER_HYPHEN.sub(HYPHEN, INNER_APOSTROPHE.sub(APOSTROPHE, marked))
    return joined.replace(b"\\" + APOSTROPHE, BACKSLASH + APOSTROPHE)


def _places(marked: bytes, wanted: int) -> Iterator[Place]:
    words = marked.translate(ONLY_WORDS).split()
    between = marked.translate(ONLY_GAPS).split()  # Each follows the word with the same index.
    done = offset = 0
    for index, shift, bits in sorted(_hits(words, between, wanted)):
        offset += sum(map(len, words[done:index])) + sum(map(len, between[done:index]))
        done = index
        while bits:
            yield offset + shift, (bits & -bits).bit_length() - 1
            bits &= bits - 1


def _hits(words: list[bytes], between: list[bytes], wanted: int) -> Iterator[tuple[int, int, int]]:
    """A word's index, how far into or past that word the anchor is, and the patterns that may fit."""
    rows, anchors = _rows(), _anchors(wanted)
    for at in compress(count(), map(anchors.__contains__, words)):
        bits = anchors[words[at]]
        # Most anchors stand before a plain word, which rules nearly all of them out.
        if between[at] == SPACE == between[at + 1]:
            bits &= rows[words[at + 1]][1]
        if (
            bits
            and (bits := _side(words, between, at, 1, bits))
            and (bits := _side(words, between, at, -1, bits))
        ):
            yield at, 0, bits
    repeat, tight = rows.numbered(REPEAT_ROW)[0] & wanted, rows.numbered(TIGHT_ROW)[0] & wanted
    for at in compress(count(), map(eq, map(bytes.lower, words), words[1:])):
        if AFTER[between[at]] & MAY_VANISH and (bits := repeat & rows[words[at]][1 + REACH]):
            yield at + 1, 0, bits
    for at in compress(count(), map(TIGHT_GAPS.__contains__, between)):
        is_mark = between[at] != b"." or words[at + 1].istitle()
        if is_mark and at and BEFORE[between[at - 1]] & ENDS_WORD:
            bits = tight & rows[words[at]][1 + REACH] & rows[words[at + 1]][1]
            yield at, len(words[at]) + between[at].startswith(SPACE), bits


def _side(words: list[bytes], between: list[bytes], at: int, step: int, bits: int) -> int:
    """The patterns that the anchor's neighbours on one side leave possible."""
    rows, seen_from_anchor, gap = _rows(), AFTER if step > 0 else BEFORE, at - (step < 0)
    near = seen_from_anchor[between[gap]]
    if near & JOINS and not (between[gap] == b"." and words[gap + 1].istitle()):
        return 0
    possible = 0  # The shapes that a token which the gate cannot see past may fit.
    for column in range(1, 1 + REACH) if step > 0 else range(1 + REACH, COLUMNS):
        at, gap = at + step, gap + step
        far = seen_from_anchor[between[gap]]
        if near & ANYTHING or (near & WORD and far & ABSORBS):
            break
        if near & MARK:
            possible |= bits & rows.numbered(MARK_ROW)[column]
        if near & STRANGER or (near & WORD and not far & ENDS_WORD):
            possible |= bits & (rows.numbered(STRANGER_ROW)[column] | rows.unlisted(words[at][:1])[column])
        bits &= rows[words[at]][column] if near & WORD else 0
        if not bits:
            break
        near = far
    return possible | bits


class Rows(dict[bytes, Row]):
    """Each word's row, looked up once."""

    def __init__(self) -> None:
        self.table = gate_table.load()
        self.numbered, self.unlisted = cache(self._read), cache(self._by_first)

    def _read(self, number: int) -> Row:
        size = self.table.mask_bytes
        starts = range(number * COLUMNS * size, (number + 1) * COLUMNS * size, size)
        return [int.from_bytes(self.table.rows[start : start + size], "little") for start in starts]

    def _by_first(self, first: bytes) -> Row:
        return self.numbered(int(self.table.words.get(UNLISTED + first.decode().lower())))

    def __missing__(self, word: bytes) -> Row:
        if len(self) > MEMO_SIZE:
            self.clear()
        text = word.translate(RESTORED, BACKSLASH).decode()
        number = self.table.words.get(text.lower()) if is_plain_word(text) or "-" in text else ""
        row = self[word] = self.numbered(int(number)) if number else self.unlisted(word[:1])
        return row


_rows = cache(Rows)


@cache
def _anchors(wanted: int) -> dict[bytes, int]:
    """The patterns of each word that anchors any, in each way that it may be written."""
    anchors: dict[bytes, int] = {}
    for word in _rows().table.words.get(ANCHORS).split():
        plain = word.encode().replace(b"'", APOSTROPHE).replace(b"-", HYPHEN)
        if bits := _rows()[plain][0] & wanted:
            for form in plain, plain.replace(APOSTROPHE, BACKSLASH + APOSTROPHE):
                anchors |= dict.fromkeys([form, form.capitalize(), form.title(), form.upper()], bits)
    return anchors


AFTER = gaps.Memo(lambda gap: gaps.after_word(gap.translate(RESTORED)))
BEFORE = gaps.Memo(lambda gap: gaps.before_word(gap.translate(RESTORED)))
TIGHT_GAPS = frozenset(gap.translate(ONLY_GAPS) for gap in gaps.TIGHT)
