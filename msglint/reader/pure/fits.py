"""Fit the patterns on the tokens of each message."""

from __future__ import annotations

from array import array
from collections.abc import Iterator
from itertools import chain

from msglint.function_tools import lru_cache
from msglint.reader import patterns
from msglint.reader.pure.messages import Messages
from msglint.reader.pure.rows import Pattern, Row, Side, special_row
from msglint.reader.pure.tokens import EDGE_ROW, Tokens
from msglint.reader.pure.words import PLAIN_APOSTROPHE
from msglint.runs import Spans
from msglint.syntax.lexer import COMMENT_FORM, STRING_FORM
from msglint.syntax.reading import NEARBY_PARTS, WORD, Fit

REPEAT_ROW, TIGHT_ROW = special_row(patterns.REPEAT_ROW), special_row(patterns.TIGHT_ROW)
LONGEST_REMEMBERED = 4000


def find_fits(messages: Messages, spans: Spans, wanted: tuple[int, ...]) -> list[Fit]:
    if not any(wanted):
        return []
    forms, starts = messages.pieces.forms, messages.pieces.starts
    fits, last_literal = [], -1
    is_partial = (0, len(messages.content)) not in spans
    for index in _parts_near(messages, spans):
        form = forms[index]
        if not wanted[form] or (form == STRING_FORM and index <= last_literal):
            continue
        # A lone word is no sentence, but a literal may be joined to others that lie outside the spans.
        is_one_word = messages.content.find(b" ", starts[index], starts[index + 1]) < 0
        if is_one_word and not (is_partial and form == STRING_FORM):
            continue
        first, last, text = messages.at(index)
        if form == STRING_FORM:
            last_literal = last
        # Text that starts or ends with a space goes on out of sight.
        quote_size = 1 if form == STRING_FORM else 0
        is_open_before = form != COMMENT_FORM and messages.part(first).startswith(b" ", quote_size)
        is_open_after = messages.part(last).endswith(b" ", 0, -quote_size or None)
        fit = _remembered_fits if len(text) <= LONGEST_REMEMBERED else _fits
        fits += [(first, *found) for found in fit(text, is_open_before, is_open_after, wanted[form])]
    return fits


def _parts_near(messages: Messages, spans: Spans) -> Iterator[int]:
    pieces, reached = messages.pieces, 0
    for start, end in spans:
        first = max(pieces.index_at(start) - NEARBY_PARTS, reached)
        reached = max(min(pieces.index_at(end) + NEARBY_PARTS + 1, len(pieces)), first)
        yield from range(first, reached)


def _fits(
    text: bytes, is_open_before: bool, is_open_after: bool, groups: int
) -> list[tuple[list[int], bytes, int]]:
    message = Tokens(text, is_open_before, is_open_after)
    tokens, rows = message.tokens, message.rows
    fits = []
    may_be_tight = TIGHT_ROW.groups & groups
    for anchor in range(1, len(tokens) - 1):
        row = rows[anchor]
        if not (
            row.groups & groups or row is rows[anchor - 1] or (may_be_tight and tokens[anchor][2] != WORD)
        ):
            continue
        following = rows[anchor + 1].slots
        found = [
            pattern.index
            for pattern in _anchored(message, anchor)
            if pattern.group & groups
            and pattern.next_slot & following
            and _side_fits(rows, pattern.after, anchor, 1)
            and _side_fits(rows, pattern.before, anchor, -1)
        ]
        if found:
            fits.append((found, anchor))
    packed = array("i", chain.from_iterable(tokens)).tobytes() if fits else b""
    return [(found, packed, anchor) for found, anchor in fits]


_remembered_fits = lru_cache(10_000)(_fits)  # Licences and stock messages come again and again.


def _anchored(message: Tokens, anchor: int) -> list[Pattern]:
    text, row = message.text, message.rows[anchor]
    start, end, kind, _ = message.tokens[anchor]
    if kind != WORD:
        return TIGHT_ROW.anchored if _is_tight(text, start, end) else []
    if row is message.rows[anchor - 1]:
        previous = text[slice(*message.tokens[anchor - 1][:2])]
        if (
            previous.translate(PLAIN_APOSTROPHE).lower()
            == text[start:end].translate(PLAIN_APOSTROPHE).lower()
        ):
            return row.anchored + REPEAT_ROW.anchored
    return row.anchored


def _is_tight(text: bytes, start: int, end: int) -> bool:
    mark = text[start:end]
    if mark not in (b",", b"."):
        return False
    return text[end : end + 1].isalpha() or (mark == b"," and text.endswith(b" ", 0, start))


def _side_fits(rows: list[Row], side: Side, anchor: int, step: int) -> bool:
    index = anchor + step
    for slot, most in side:
        if not most and not rows[index].slots & slot:
            return False
        for _ in range(most or 1):
            # No slot looks past an edge, so a sentence's neighbours never matter.
            if rows[index] is EDGE_ROW or not rows[index].slots & slot:
                break
            index += step
    return True
