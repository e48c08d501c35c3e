"""Find where else a message stood that a fix has changed, since a test or a program may compare it."""

from __future__ import annotations

import re
from collections import defaultdict

from msglint.fixes.tree import Tree

FEWEST_WORDS = 3  # Fewer stand in many messages by chance.


def phrases_around(before: str, old: str, after: str) -> list[str]:
    """Each shortest run of plain words that holds the changed ones."""
    left = re.split(r"[^\w ',-]\w*", before[-80:])[-1]
    right = re.split(r"[^\w ',-]", after[:80])[0]
    lefts, rights = re.findall(r"\S+ +", left), re.findall(r" +\S+", right)
    needed = max(FEWEST_WORDS - len(old.split()), 1)
    splits = [(count, needed - count) for count in range(needed + 1)]
    phrases = [
        "".join([*lefts[len(lefts) - a :], old, *rights[:b]])
        for a, b in splits
        if a <= len(lefts) and b <= len(rights)
    ]
    whole = (left + old + right).strip()
    return [phrase.lower() for phrase in phrases or [whole] * (" " in whole)]


def find_echoes(tree: Tree, phrases: set[str]) -> dict[str, list[tuple[str, int]]]:
    """The paths and lines that still have each phrase."""
    places = defaultdict(list)
    for path, text, hits in tree.search(phrases):
        line, counted = 1, 0
        for start, phrase in sorted(hits):
            line, counted = line + text.count("\n", counted, start), start
            places[phrase].append((path, line))
    return places
