"""The Aho-Corasick automaton of misspellings."""

from __future__ import annotations

from functools import cache

import ahocorasick

from msglint.dictionary import compiled, read_lines

SOURCE = "misspellings.txt"


def find_misspellings(words: set[str]) -> set[str]:
    """The listed misspellings among lower-case words, found in one pass."""
    text = f" {' '.join(words)} "
    return {text[end - length + 2 : end] for end, length in load().iter(text)}


@cache
def load() -> ahocorasick.Automaton:
    # Its nodes are tied to the platform and the library's version, so it cannot ship in the wheel.
    nodes = compiled.load("automaton", lambda: _build().__reduce__()[1], ahocorasick.__file__)
    return ahocorasick.Automaton(*nodes)


def _build() -> ahocorasick.Automaton:
    automaton = ahocorasick.Automaton(ahocorasick.STORE_LENGTH)
    for line in read_lines(SOURCE):
        word = line.partition("->")[0]
        # The spaces make it match whole words only, so that no hit has to be rejected.
        automaton.add_word(f" {word} ")
    automaton.make_automaton()
    return automaton
