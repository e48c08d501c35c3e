"""Sorted runs of lines or offsets, both ends included."""

from __future__ import annotations

from bisect import bisect_right

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

Runs = list[tuple[int, int]]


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
