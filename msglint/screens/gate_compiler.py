"""Compile the rules' patterns into the phrase gate's table. Runs when a wheel is built."""

from __future__ import annotations

from collections import defaultdict
from functools import cache, reduce
from itertools import product
from operator import or_
from string import ascii_lowercase, digits

from msglint.dictionary import keys, lexicon, table
from msglint.grammar import patterns, sounds
from msglint.grammar.patterns import COMPUTED_CLASSES, EDGE, REPEAT, TIGHT_MARK, Slot
from msglint.grammar.rule import PhraseRule
from msglint.rules import PHRASE_RULES, load
from msglint.screens.gate_table import ANCHORS, COLUMNS, REACH, RULES, SHAPE, UNLISTED, mask_bytes

Row = tuple[int, ...]
Shape = tuple[Slot, ...]  # One slot for each column.
ANY_TOKEN = Slot("!<nothing>")
SOUNDS = ("vowel-sound", "consonant-sound")


def compile_gate() -> bytes:
    shapes: list[Shape] = []
    entries, bounds = {}, []
    for name in PHRASE_RULES:
        first = len(shapes)
        for place, (source, _) in enumerate(load(name, PhraseRule).patterns):
            pattern = patterns.parse(source)
            for after, before in product(_sides(pattern.after), _sides(pattern.before)):
                entries[f"{SHAPE}{len(shapes)}"] = f"{name} {place} {source}"
                shapes.append((pattern.anchor, *after, *before))
        bounds.append(f"{name}:{first}:{len(shapes) - 1}")

    columns = Columns(shapes)
    words = {key[1:] for key in lexicon.table() if key.startswith(keys.CLASSES)} | columns.named
    marks = {word for word in words if not word[0].isalpha()} - {REPEAT, TIGHT_MARK}
    rows = {word: columns.of_word(word) for word in sorted(words) if word[0].isalpha()}
    rows |= {
        UNLISTED + first: columns.of_any(*_possible_classes(first))
        for first in ascii_lowercase + digits + "_"
    }
    # Before an anchor, the word that the gate sees may be only the end of a name.
    stranger = (
        columns.of_any("name", "value", "figure")[: 1 + REACH]
        + columns.of_any(*COMPUTED_CLASSES)[1 + REACH :]
    )
    symbol = _union([columns.of_any(), *map(columns.of_word, marks - {EDGE})])
    special = [
        stranger,
        _union([symbol, columns.of_word(EDGE)]),
        _at_an_edge(columns.of_word(EDGE), symbol),
        *(columns.row(anchor, frozenset()) for anchor in (REPEAT, TIGHT_MARK)),
    ]
    numbers: dict[Row, int] = {}
    entries |= {key: str(numbers.setdefault(row, len(special) + len(numbers))) for key, row in rows.items()}
    anchors = [f"{word}:{entries[word]}" for word, row in rows.items() if row[0]]
    entries |= {RULES: " ".join(bounds), ANCHORS: " ".join(anchors)}
    size = mask_bytes(len(shapes))
    return table.pack(
        entries, b"".join(mask.to_bytes(size, "little") for row in (*special, *numbers) for mask in row)
    )


def _sides(slots: list[Slot]) -> list[Shape]:
    """Each row of slots that one side of a pattern can stand for, as far as the gate looks."""
    counts = product(*(range(slot.most + 1) if slot.most else [1] for slot in slots))
    sides = ([slot for slot, count in zip(slots, each, strict=True) for _ in range(count)] for each in counts)
    return list(dict.fromkeys(tuple(side + [ANY_TOKEN] * REACH)[:REACH] for side in sides))


def _possible_classes(first: str) -> list[str]:
    if not first.isalpha():
        return ["figure"] if first.isdigit() else []
    return [
        "name",
        "english",
        *(name for name, can in zip(SOUNDS, sounds.possible(first), strict=True) if can),
    ]


def _at_an_edge(edge: Row, symbol: Row) -> Row:
    """No slot looks past an edge, so every slot further out must take it too."""
    row = [0] * COLUMNS
    for side in range(1, 1 + REACH), range(1 + REACH, COLUMNS):
        further = -1
        for column in reversed(side):
            row[column] = (edge[column] | symbol[column]) & further
            further &= edge[column]
    return tuple(row)


def _union(rows: list[Row]) -> Row:
    return tuple(reduce(or_, masks) for masks in zip(*rows, strict=True))


class Columns:
    def __init__(self, shapes: list[Shape]) -> None:
        self._slots: list[defaultdict[Slot, int]] = [defaultdict(int) for _ in range(COLUMNS)]
        for bit, shape in enumerate(shapes):
            for column, slot in zip(self._slots, shape, strict=True):
                column[slot] |= 1 << bit
        self.named = {word for column in self._slots for slot in column for word in slot.words}
        self.row = cache(self._row)

    def _row(self, word: str, classes: frozenset[str]) -> Row:
        def takes(slot: Slot) -> bool:
            return (word in slot.words or not classes.isdisjoint(slot.classes)) != slot.is_negated

        return tuple(sum(bits for slot, bits in column.items() if takes(slot)) for column in self._slots)

    def of_word(self, word: str) -> Row:
        computed = [name for name, test in COMPUTED_CLASSES.items() if test(word)]
        return self.row(word if word in self.named else "", lexicon.classes(word).union(computed))

    def of_any(self, *classes: str) -> Row:
        """The row of a token that may be in any of these classes, or in none."""
        return _union([self.row("", frozenset(some)) for some in ((), classes)])
