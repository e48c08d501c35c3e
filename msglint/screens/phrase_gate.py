"""Find where a pattern may fit, in a file's raw text, at a cost that hardly depends on their number."""

from __future__ import annotations

from bisect import bisect_left, bisect_right

from msglint.screens import active
from msglint.screens.gate_table import REACH

Place = tuple[int, int]  # The offset of an anchor, and the bit of a pattern's shape.

CHUNK, MARGIN = 1 << 16, 1000
# The screens need some words on each side of an anchor.
PADDING = b"0\n1\n" * REACH


def phrase_places(
    content: bytes, start: int, end: int, starts: list[int], kinds: bytes, masks: bytes
) -> list[Place]:
    """The places between two offsets where a shape may fit, in order.

    The parts of the text have those `starts` and `kinds`. Kind 0 is skipped, and each other has its mask.
    """
    places = []
    for first in range(start, end, CHUNK):
        last, offset = min(first + CHUNK, end), max(first - MARGIN, 0)
        # Where the text is cut off, a bracket says that anything may be there.
        head = PADDING + b"]\n" if offset else PADDING
        tail = b"\n[" if last + MARGIN < len(content) else b"\n"
        padded = b"".join([head, content[offset : last + MARGIN], tail, PADDING])
        low, high = bisect_right(starts, first) - 1, bisect_left(starts, last)
        found = active.phrase_places(
            padded, offset - len(head), starts[low + 1 : high + 1], kinds[low:high], masks
        )
        places += found[bisect_left(found, (first, 0)) : bisect_left(found, (last, 0))]
    return places
