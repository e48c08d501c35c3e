"""Find where the lines of one version of a text are in another. Unlike difflib, it is never quadratic."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from itertools import pairwise

Pair = tuple[int, int]


def match_lines(old: list[str], new: list[str]) -> dict[int, int]:
    """For each line of `old` that `new` still has, its number there. Numbers count from 1."""
    anchors = [(-1, -1), *_longest_in_order(_pairs(old, new)), (len(old), len(new))]
    matches = anchors[1:-1]
    # Between two anchors, the equal lines that adjoin either of them match too.
    for (a, b), (a_end, b_end) in pairwise(anchors):
        while a + 1 < a_end and b + 1 < b_end and old[a + 1] == new[b + 1]:
            a, b = a + 1, b + 1
            matches.append((a, b))
        while a + 1 < a_end and b + 1 < b_end and old[a_end - 1] == new[b_end - 1]:
            a_end, b_end = a_end - 1, b_end - 1
            matches.append((a_end, b_end))
    return {a + 1: b + 1 for a, b in matches}


def _pairs(old: list[str], new: list[str]) -> list[Pair]:
    """The lines that both versions have equally often, paired in their order."""
    places: defaultdict[str, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
    for side, lines in enumerate([old, new]):
        for index, line in enumerate(lines):
            places[line][side].append(index)
    return sorted(pair for a, b in places.values() if len(a) == len(b) for pair in zip(a, b, strict=True))


def _longest_in_order(pairs: list[Pair]) -> list[Pair]:
    """The longest run of pairs that rises on both sides, by patience sorting."""
    tops: list[Pair] = []
    before: dict[Pair, Pair | None] = {}
    for pair in pairs:
        pile = bisect_left(tops, pair[1], key=lambda top: top[1])
        before[pair] = tops[pile - 1] if pile else None
        tops[pile : pile + 1] = [pair]
    chain = tops[-1:]
    while chain and (earlier := before[chain[-1]]):
        chain.append(earlier)
    return chain[::-1]
