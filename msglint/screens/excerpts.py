"""Give the gate only comments and messages, and each only once. In Python that is four times as fast."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from itertools import accumulate

from msglint.screens.phrase_gate import Place, phrase_places
from msglint.syntax.document import Document, Spans
from msglint.syntax.languages import CODE, COMMENT, STRING
from msglint.syntax.messages import message_at
from msglint.syntax.words import as_bytes

SEPARATOR = b"\n0\n("  # With the quote that follows, the gate sees that a message starts.
MEMO_BYTES = 10_000_000

_innocent: defaultdict[bytes, set[bytes]] = defaultdict(set)  # By mask. Licences come again and again.
_innocent_bytes = 0


def places_in_excerpts(document: Document, spans: Spans, masks: dict[str, bytes]) -> list[Place]:
    """The places within `spans`, in order, where a shape may fit that its kind of text has in `masks`."""
    places = []
    for kind, excerpts in _excerpts(document, spans).items():
        if kind in masks:
            places += _places(excerpts, masks[kind])
    edges = [edge for span in spans for edge in span]
    return sorted(place for place in places if bisect_right(edges, place[0]) % 2)


def _excerpts(document: Document, spans: Spans) -> dict[str, dict[int, bytes]]:
    """For each kind of text, what may hold a sentence, by its offset."""
    pieces, content = document.pieces, document.ascii
    starts, parity = pieces.starts, int(document.language.rest == CODE)
    near = (
        range(max(pieces.index_at(start) - 4, 0), min(pieces.index_at(end) + 5, len(pieces)))
        for start, end in spans
    )
    indexes = sorted(
        {
            i
            for run in near
            for i in run[run[0] % 2 != parity :: 2]
            if content.find(b" ", starts[i], starts[i + 1]) >= 0
        }
    )
    excerpts: dict[str, dict[int, bytes]] = defaultdict(dict)
    done, comment_openings = -1, "".join(document.language.comment_openings).encode()
    for index in indexes:
        start, end = starts[index], starts[index + 1]
        kind = COMMENT if content[start] in comment_openings and parity else pieces.kind(index)
        if kind == STRING and index <= done:
            continue
        # Most literals are a whole argument, which shows without looking for others to join.
        is_quoted = kind == STRING and (not document.language.scanner or pieces.form(index) == STRING)
        if is_quoted and not (content.endswith((b"(", b", "), 0, start) and content[end : end + 1] in b",)"):
            message = message_at(document, index)
            excerpts[kind][message.offset()], done = b'"' + as_bytes(message.text[1:]), message.last_piece
        else:
            excerpts[kind][start] = content[start:end]
    return excerpts


def _places(excerpts: dict[int, bytes], mask: bytes) -> list[Place]:
    global _innocent_bytes
    if _innocent_bytes > MEMO_BYTES:
        _innocent.clear()
        _innocent_bytes = 0
    texts = [b"", *set(excerpts.values()) - _innocent[mask]]
    joined = SEPARATOR.join(texts)
    starts = list(accumulate((len(text) + len(SEPARATOR) for text in texts), initial=0))
    found = defaultdict(list)
    for offset, bit in phrase_places(joined, 0, len(joined), [0, len(joined)], b"\1", mask):
        index = bisect_right(starts, offset) - 1
        found[texts[index]].append((offset - starts[index], bit))
    _innocent[mask].update(text for text in texts if text not in found)
    _innocent_bytes += len(joined)
    return [(start + at, bit) for start, text in excerpts.items() if text in found for at, bit in found[text]]
