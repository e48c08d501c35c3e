"""Find where else a message stood that a fix has changed, since a test or a program may compare it."""

from __future__ import annotations

import re
from collections import defaultdict

from msglint.fixes.tree import Tree
from msglint.fixes.working_file import WorkingFile
from msglint.syntax.encoding import normalize
from msglint.syntax.languages import STRING
from msglint.syntax.paths import is_test

FEWEST_WORDS = 3  # Fewer stand in many messages by chance.
Place = tuple[str, int]  # A path and a line.


def find_echoes(tree: Tree, phrases: dict[Place, list[str]]) -> dict[Place, list[Place]]:
    """For each changed line, the others that still have any of its old phrases. Tests come first."""
    places = _places_of(tree, {phrase for some in phrases.values() for phrase in some})
    echoes = {}
    for changed, some in phrases.items():
        others = {place for phrase in some for place in places.get(phrase, ())} - {changed}
        if others:
            echoes[changed] = sorted(others, key=_tests_first)
    return echoes


def old_phrases(files: list[WorkingFile]) -> dict[Place, list[str]]:
    """What the changed strings of each line said before."""
    phrases: defaultdict[Place, list[str]] = defaultdict(list)
    for file in files:
        document = file.document
        old_lines = normalize(file.original).split("\n")
        for line, column, old, _ in file.changes:
            piece = document.pieces.index_at(min(document.offset_at(line, column), len(document.text) - 1))
            old_line = old_lines[line - 1]
            # An earlier edit of the line may have moved this one.
            at = column - 1 if old_line.startswith(old, column - 1) else old_line.find(old)
            if document.pieces.kind(piece) == STRING and at >= 0:
                phrases[file.job.path, line] += _phrases_around(old_line[:at], old, old_line[at + len(old) :])
    return phrases


def _tests_first(place: Place) -> tuple[bool, Place]:
    return not is_test(place[0]), place


def _phrases_around(before: str, old: str, after: str) -> list[str]:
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
    if not phrases and " " in whole:
        phrases = [whole]
    return [phrase.lower() for phrase in phrases]


def _places_of(tree: Tree, phrases: set[str]) -> dict[str, list[Place]]:
    places = defaultdict(list)
    for path, text, hits in tree.search(phrases):
        line, counted = 1, 0
        for start, phrase in sorted(hits):
            line += text.count("\n", counted, start)
            counted = start
            places[phrase].append((path, line))
    return places
