"""The Aho-Corasick automaton. It holds the misspelling dictionary, and nothing else finds a listed word."""

from __future__ import annotations

from itertools import count, takewhile

from msglint import lexicon
from msglint.lexicon import compiled, keys
from msglint.startup.function_tools import cache

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    import ahocorasick

Hit = tuple[int, int, int]  # Where a misspelling starts and ends in a word, and its number.
SIZES = 64  # The automaton gives a misspelling's number times this, plus its size.
# Loading all of it is a fifth of a commit. So a run's first words get only the part that they can reach.
LETTERS_BEFORE_LOADING = 600

_letters_read = 0


def find_misspellings(words: list[str]) -> dict[str, list[Hit]]:
    """One pass over lower-case words finds each listed misspelling that is one, or is long and inside one."""
    global _letters_read
    text = f" {' '.join(words)} "
    _letters_read += len(text)
    automaton = load() if _letters_read > LETTERS_BEFORE_LOADING else part_for(words)
    hits: dict[str, list[Hit]] = {}
    for last, value in automaton.iter(text) if automaton else ():
        number, size = divmod(value, SIZES)
        is_whole = text[last - size] == " " and text.startswith((" ", "'s "), last + 1)
        if is_whole or size >= keys.SHORTEST_INSIDE:
            word_start = text.rfind(" ", 0, last) + 1
            word, end = text[word_start : text.find(" ", last)], last + 1 - word_start
            hits.setdefault(word, []).append((end - size, end, number))
    return hits


def listed_among(words: list[str]) -> set[str]:
    hits = find_misspellings(words)
    return {word for word in hits if any(hit[:2] == (0, len(word)) for hit in hits[word])}


def corrections_of(hit: Hit) -> list[str]:
    """The lexicon has them. In the automaton they would slow every start."""
    return _entry(hit[2]).partition("->")[2].split(", ")


def _entry(number: int) -> str:
    return lexicon.table().get(f"{keys.MISSPELLING}{number}")


def part_for(words: list[str]) -> ahocorasick.Automaton | None:
    """An automaton of the misspellings whose first letters stand in the words, if there are any."""
    size = keys.SHORTEST_INSIDE
    openings = {word[start : start + size] for word in words for start in range(len(word) - size + 1)}
    openings.update([stem for word in words for stem in (word, word.removesuffix("'s")) if len(stem) < size])
    fields = " ".join([lexicon.table().get(keys.OPENING + opening) for opening in openings]).split()
    return _build(zip(map(int, fields[::2]), fields[1::2], strict=True)) if fields else None


@cache
def load() -> ahocorasick.Automaton:
    import ahocorasick

    # Its nodes are tied to the platform and the library's version, so it cannot ship in the wheel.
    nodes = compiled.load("automaton", _all_nodes, ahocorasick.__file__)
    return ahocorasick.Automaton(*nodes)


def _all_nodes() -> object:
    entries = takewhile(bool, map(_entry, count()))
    return _build(enumerate(entry.partition("->")[0] for entry in entries)).__reduce__()[1]


def _build(numbered: Iterable[tuple[int, str]]) -> ahocorasick.Automaton:
    import ahocorasick

    automaton = ahocorasick.Automaton(ahocorasick.STORE_INTS)
    for number, wrong in numbered:
        assert len(wrong) < SIZES
        automaton.add_word(wrong, number * SIZES + len(wrong))
    automaton.make_automaton()
    return automaton
