"""Sorted runs of lines, which include both ends, and sorted spans of text, which leave out their end."""

from __future__ import annotations

from bisect import bisect_left, bisect_right

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

Runs = list[tuple[int, int]]
Span = tuple[int, int]
Spans = list[Span]


def runs(numbers: Iterable[int]) -> Runs:
    """The numbers must be sorted."""
    found: Runs = []
    for number in numbers:
        if found and found[-1][1] == number - 1:
            found[-1] = found[-1][0], number
        else:
            found.append((number, number))
    return found


def numbers_in(some_runs: Runs) -> set[int]:
    return {number for first, last in some_runs for number in range(first, last + 1)}


def overlaps(some_runs: Runs, first: int, last: int) -> bool:
    latest = bisect_right(some_runs, last, key=lambda run: run[0])
    return latest > 0 and some_runs[latest - 1][1] >= first


def touches(spans: Spans, start: int, end: int) -> bool:
    latest = bisect_left(spans, (end, 0)) - 1
    return latest >= 0 and start < spans[latest][1]


def covers(spans: Spans, offset: int) -> bool:
    return touches(spans, offset, offset + 1)


def merged(spans: Iterable[Span]) -> Spans:
    """Sorted and apart."""
    outermost: Spans = []
    for start, end in sorted(spans):
        if outermost and start < outermost[-1][1]:
            outermost[-1] = outermost[-1][0], max(end, outermost[-1][1])
        else:
            outermost.append((start, end))
    return outermost
