"""Fit the patterns on the tokens of each message."""

from __future__ import annotations

from array import array
from collections.abc import Iterator
from itertools import chain

from msglint.intervals import Spans
from msglint.startup.function_tools import lru_cache
from msglint.text.lexer import COMMENT_FORM, STRING_FORM
from msglint.text.reader.pure.messages import Messages
from msglint.text.reader.pure.rows import Context, Pattern, Row, Rows, Side
from msglint.text.reader.pure.tokens import Tokens
from msglint.text.reader.pure.words import PLAIN_APOSTROPHE
from msglint.text.reading import NEARBY_SEGMENTS, WORD, Fit

LONGEST_REMEMBERED = 4000


def find_fits(table: Rows, messages: Messages, spans: Spans, wanted: tuple[int, ...]) -> list[Fit]:
    if not any(wanted):
        return []
    forms, starts = messages.segments.forms, messages.segments.starts
    fits, last_literal = [], -1
    is_partial = (0, len(messages.content)) not in spans
    for index in _segments_near(messages, spans):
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
        is_open_before = form != COMMENT_FORM and messages.segment(first).startswith(b" ", quote_size)
        is_open_after = messages.segment(last).endswith(b" ", 0, -quote_size or None)
        fit = _remembered_fits if len(text) <= LONGEST_REMEMBERED else _fits
        source = messages.content[starts[first] : starts[last + 1]] if first < last else b""
        found = fit(table, text, source, is_open_before, is_open_after, wanted[form])
        fits += [(first, *one) for one in found]
    return fits


def _segments_near(messages: Messages, spans: Spans) -> Iterator[int]:
    segments, reached = messages.segments, 0
    for start, end in spans:
        first = max(segments.index_at(start) - NEARBY_SEGMENTS, reached)
        reached = max(min(segments.index_at(end) + NEARBY_SEGMENTS + 1, len(segments)), first)
        yield from range(first, reached)


def _fits(
    table: Rows, text: bytes, source: bytes, is_open_before: bool, is_open_after: bool, groups: int
) -> list[tuple[list[int], bytes, int]]:
    """The `source` is given only for literals that are joined."""
    message = Tokens(table, text, is_open_before, is_open_after)
    tokens, rows = message.tokens, message.rows
    fits = []
    may_be_tight = table.tight.groups & groups
    for anchor in range(1, len(tokens) - 1):
        row = rows[anchor]
        may_be_special = source or row is rows[anchor - 1] or (may_be_tight and tokens[anchor][2] != WORD)
        if not (row.groups & groups or may_be_special):
            continue
        following = rows[anchor + 1].slots
        found = [
            pattern.index
            for pattern in _anchored(table, message, source, anchor)
            if pattern.group & groups
            and pattern.next_slot & following
            and _context_fits(rows, pattern.context, anchor)
            and not any(_context_fits(rows, excuse, anchor) for excuse in pattern.excuses)
        ]
        if found:
            fits.append((found, anchor))
    packed = array("i", chain.from_iterable(tokens)).tobytes() if fits else b""
    return [(found, packed, anchor) for found, anchor in fits]


_remembered_fits = lru_cache(10_000)(_fits)  # Licences and stock messages come again and again.


def _anchored(table: Rows, message: Tokens, source: bytes, anchor: int) -> list[Pattern]:
    start, end, kind, _ = message.tokens[anchor]
    if kind != WORD:
        return table.tight.anchored if _is_tight(message.text, start, end) else []
    anchored = message.rows[anchor].anchored
    if _is_repeat(message, anchor):
        anchored = anchored + table.repeat.anchored
    if _is_joint(message, source, anchor):
        anchored = anchored + table.joint.anchored
    return anchored


def _is_repeat(message: Tokens, anchor: int) -> bool:
    if message.rows[anchor] is not message.rows[anchor - 1]:
        return False
    previous, word = (message.text[start:end] for start, end, _, _ in message.tokens[anchor - 1 : anchor + 1])
    return previous.translate(PLAIN_APOSTROPHE).lower() == word.translate(PLAIN_APOSTROPHE).lower()


def _is_tight(text: bytes, start: int, end: int) -> bool:
    mark = text[start:end]
    if mark not in (b",", b"."):
        return False
    return text[end : end + 1].isalpha() or (mark == b"," and text.endswith(b" ", 0, start))


def _is_joint(message: Tokens, source: bytes, anchor: int) -> bool:
    """Whether a quote was blanked right before it, and another right after the token before."""
    start, (previous_start, previous_end, _, _) = message.tokens[anchor][0], message.tokens[anchor - 1]
    if not source or previous_start == previous_end or previous_end == start:
        return False
    return source[previous_end] != message.text[previous_end] and source[start - 1] != message.text[start - 1]


def _context_fits(rows: list[Row], context: Context, anchor: int) -> bool:
    after, before = context
    return _side_fits(rows, after, anchor, 1) and _side_fits(rows, before, anchor, -1)


def _side_fits(rows: list[Row], side: Side, anchor: int, step: int) -> bool:
    index = anchor + step
    for slot, most in side:
        if not most and not rows[index].slots & slot:
            return False
        for _ in range(most or 1):
            # No slot looks past an edge, so a sentence's neighbours never matter. Row 0 is one.
            if rows[index] is rows[0] or not rows[index].slots & slot:
                break
            index += step
    return True
