"""Merge the generated word files with the labelled ones, which overrule them. Runs when a wheel is built."""

from __future__ import annotations

from typing import NamedTuple

from msglint.lexicon.data import read_lines

Counts = dict[str, tuple[int, int]]  # For each word, how many projects use it, and how often.


class Words(NamedTuple):
    misspellings: dict[str, list[str]]
    english: Counts
    vocabulary: Counts
    names: set[str]  # They are accepted, and never suggested.


def labelled_words(kind: str) -> set[str]:
    return {word for line in read_lines(f"labelled/{kind}-words.txt") for word in line.split()}


def read_pairs(name: str) -> dict[str, list[str]]:
    """Its lines are `wrong [wrong...]->best[, second]`."""
    pairs = {}
    for line in read_lines(name):
        wrongs, corrections = line.split("->")
        for wrong in wrongs.split():
            if wrong in pairs:
                raise ValueError(f"{name} lists {wrong} twice")
            pairs[wrong] = corrections.split(", ")
    return pairs


def _counts(name: str, barred: set[str]) -> Counts:
    rows = map(str.split, read_lines(name))
    return {word: (int(projects), int(count)) for word, projects, count in rows if word not in barred}


def merged_words() -> Words:
    labelled = read_pairs("labelled/pairs.txt")
    correct, doubtful = labelled_words("correct"), labelled_words("doubtful")
    barred = doubtful | labelled.keys()
    mined = {
        wrong: kept
        for wrong, corrections in read_pairs("misspellings.txt").items()
        if wrong not in correct and wrong not in doubtful
        if (kept := [right for right in corrections if right not in barred])
    }
    misspellings = dict(sorted((mined | labelled).items()))
    english, vocabulary = _counts("english.txt", barred), _counts("vocabulary.txt", barred)
    corrections = {word for some in labelled.values() for word in " ".join(some).split() if len(word) > 2}
    for word in (correct | corrections) - english.keys():
        vocabulary.setdefault(word, (0, 0))
    names = {*read_lines("names.txt"), *read_lines("accepted.txt"), *labelled_words("field")}
    return Words(misspellings, english, vocabulary, names - barred - misspellings.keys())
