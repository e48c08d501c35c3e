"""The Aho-Corasick automaton of misspellings.

Its size is start-up time, so it holds no whole words. It holds, for each misspelling, a few letters that
give it away, such as "ciev", and many misspellings share those. A hit is then looked up.
"""

from __future__ import annotations

from functools import cache

import ahocorasick

from msglint.dictionary import compiled, keys, lexicon


def find_misspellings(words: set[str]) -> dict[str, list[str]]:
    """The listed misspellings among lower-case words, found in one pass, with their corrections."""
    text = f" {' '.join(words)} "
    hits = {text[text.rfind(" ", 0, end) + 1 : text.find(" ", end)] for end, _ in load().iter(text)}
    return {word: corrections for word in hits if (corrections := lexicon.corrections(word))}


@cache
def load() -> ahocorasick.Automaton:
    # Its nodes are tied to the platform and the library's version, so it cannot ship in the wheel.
    nodes = compiled.load("automaton", lambda: _build().__reduce__()[1], ahocorasick.__file__)
    return ahocorasick.Automaton(*nodes)


def _build() -> ahocorasick.Automaton:
    automaton = ahocorasick.Automaton(ahocorasick.STORE_LENGTH)
    for telltale in lexicon.table().get(keys.TELLTALES).split(","):
        automaton.add_word(telltale)
    automaton.make_automaton()
    return automaton
