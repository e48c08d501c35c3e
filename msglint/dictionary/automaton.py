"""The Aho-Corasick automaton. It holds the misspelling dictionary, and nothing else finds a listed word."""

from __future__ import annotations

from functools import cache
from itertools import count, takewhile

import ahocorasick

from msglint.dictionary import compiled, keys, lexicon

Hit = tuple[int, int, int]  # Where a misspelling starts and ends in a word, and its number.
SIZES = 64  # The automaton gives a misspelling's number times this, plus its size.


def find_misspellings(words: list[str]) -> dict[str, list[Hit]]:
    """One pass over lower-case words finds every listed misspelling that is one of them, or is inside one."""
    text = f" {' '.join(words)} "
    hits: dict[str, list[Hit]] = {}
    for last, value in load().iter(text):
        number, size = divmod(value, SIZES)
        word_start = text.rfind(" ", 0, last) + 1
        word, end = text[word_start : text.find(" ", last)], last + 1 - word_start
        hits.setdefault(word, []).append((end - size, end, number))
    return hits


def corrections_of(hit: Hit) -> list[str]:
    """The lexicon has them. In the automaton they would slow every start."""
    return _entry(hit[2]).partition("->")[2].split(", ")


def _entry(number: int) -> str:
    return lexicon.table().get(f"{keys.MISSPELLING}{number}")


@cache
def load() -> ahocorasick.Automaton:
    # Its nodes are tied to the platform and the library's version, so it cannot ship in the wheel.
    nodes = compiled.load("automaton", lambda: _build().__reduce__()[1], ahocorasick.__file__)
    return ahocorasick.Automaton(*nodes)


def _build() -> ahocorasick.Automaton:
    automaton = ahocorasick.Automaton(ahocorasick.STORE_INTS)
    for number, entry in enumerate(takewhile(bool, map(_entry, count()))):
        wrong = entry.partition("->")[0]
        assert len(wrong) < SIZES
        automaton.add_word(wrong, number * SIZES + len(wrong))
    automaton.make_automaton()
    return automaton
