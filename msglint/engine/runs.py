"""Sorted runs of lines or offsets, both ends included."""

from bisect import bisect_right

Runs = list[tuple[int, int]]


def overlaps(runs: Runs, first: int, last: int) -> bool:
    latest = bisect_right(runs, last, key=lambda run: run[0])
    return latest > 0 and runs[latest - 1][1] >= first
