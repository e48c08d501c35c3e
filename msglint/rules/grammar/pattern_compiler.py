"""Compile the patterns into the table that text/reader/patterns.py describes. Runs when a wheel is built."""

from __future__ import annotations

import struct
from collections import defaultdict
from string import ascii_lowercase, digits

from msglint import lexicon
from msglint.lexicon import hash_table, keys
from msglint.rules import PHRASE_RULES, group_of
from msglint.rules.grammar import sounds
from msglint.rules.grammar.patterns import JOINT, REPEAT, TIGHT_MARK, Pattern, Slot, classes_of
from msglint.rules.grammar.row_files import constructions_of
from msglint.rules.grammar.sentence import EDGE, PLACEHOLDER
from msglint.text.reader import patterns

NO_SUCH_WORD = "zqx"  # After a first character, it stands for every word that the tables lack.


def compile_patterns() -> bytes:
    count = sum(len(one.patterns) for rule in PHRASE_RULES for one in constructions_of(rule))
    compiler, entries = Compiler(count), {}
    for rule in PHRASE_RULES:
        constructions = constructions_of(rule)
        # Counted from the end, so that one in Python is found without the rows before it.
        for place, construction in enumerate(constructions, -len(constructions)):
            group = group_of(rule, construction.holds_in_prose)
            for number, source in enumerate(construction.patterns):
                index = compiler.add_pattern(Pattern(source), list(map(Pattern, construction.excuses)), group)
                owner = rule, str(place), str(number), *construction.row
                entries[f"{patterns.PATTERN}{index}"] = patterns.SEPARATOR.join(owner)
    listed = {key[1:] for key in lexicon.table() if key.startswith(keys.CLASSES)}
    listed.update(filter(sounds.is_common_acronym, lexicon.table()))
    rows = {word: compiler.row(word, classes_of(word)) for word in sorted(listed | compiler.named_words())}
    initials = {first: first for first in ascii_lowercase + digits} | {patterns.OTHER_LETTER: "\xe9", "": "_"}
    for initial, first in initials.items():
        classes = classes_of(first + NO_SUCH_WORD)
        rows[patterns.UNLISTED + initial] = compiler.row("", classes)
        if first in ascii_lowercase:
            rows[patterns.UNLISTED_ENGLISH + initial] = compiler.row("", classes | {"english"})
            sound = classes & {"vowel-sound", "consonant-sound"}
            rows[patterns.QUOTED + initial] = compiler.row(PLACEHOLDER, classes_of(PLACEHOLDER) | sound)
    rows[patterns.EDGE_ROW] = rows[EDGE]
    rows[patterns.VALUE_ROW] = rows[PLACEHOLDER] = compiler.row(PLACEHOLDER, classes_of(PLACEHOLDER))
    rows[patterns.REPEAT_ROW] = compiler.row(REPEAT, frozenset())
    rows[patterns.TIGHT_ROW] = compiler.row(TIGHT_MARK, frozenset())
    rows[patterns.JOINT_ROW] = compiler.row(JOINT, frozenset())
    entries |= {key: str(row) for key, row in rows.items()}
    entries |= {patterns.ROW_SIZE: str(compiler.row_size()), patterns.SET_SIZE: str(compiler.set_size)}
    return hash_table.pack(entries, struct.pack(f"<{len(compiler.numbers)}I", *compiler.numbers))


class Compiler:
    """It takes all patterns first, and then makes rows. A set of slots is the bits of a number."""

    def __init__(self, count: int) -> None:
        self.numbers = [0] * (1 + count)
        assert count < 32 * 64, "one number must have a bit for each chunk of a set"
        self.set_size = 1 + 2 * (count // 64 + 1)
        self._nearest: list[
            tuple[int, int, int]
        ] = []  # For each pattern, the slots for each of the three sets.
        self._slots = {"": 0}
        self._by_word: defaultdict[str, int] = defaultdict(int)
        self._by_class: defaultdict[str, int] = defaultdict(int)
        self._negated = 0
        self._rows: dict[int, int] = {}
        assert self._number_of(Slot("<takes-brackets>")) == patterns.TAKES_BRACKETS
        assert self._number_of(Slot("<starts-sentence>")) == patterns.STARTS_SENTENCE

    def add_pattern(self, pattern: Pattern, excuses: list[Pattern], group: int) -> int:
        index = len(self.numbers)
        self.numbers += group, len(excuses)
        for one in pattern, *excuses:
            size = 2 * len(one.after) + 2 * len(one.before) + 3
            self.numbers.append(size)
            for side in one.after, one.before:
                for slot in side:
                    self.numbers += self._number_of(slot), slot.most
                self.numbers.append(0)
        sides = [pattern.anchor], pattern.after, pattern.before
        anchor, after, before = map(self._slots_at_start_of, sides)
        self._nearest.append((anchor, after, before))
        self.numbers[len(self._nearest)] = index
        return index

    def _slots_at_start_of(self, side: list[Slot]) -> int:
        """Its first token must fill one of these. Every row is given slot 0."""
        slots = 0
        for slot in side:
            slots |= 1 << self._number_of(slot)
            if not slot.most:
                return slots
        return 1

    def _number_of(self, slot: Slot) -> int:
        if slot.choices not in self._slots:
            number = self._slots[slot.choices] = len(self._slots)
            for word in slot.words:
                self._by_word[word] |= 1 << number
            for name in slot.classes:
                self._by_class[name] |= 1 << number
            if slot.is_negated:
                self._negated |= 1 << number
        return self._slots[slot.choices]

    def named_words(self) -> set[str]:
        return set(self._by_word)

    def row_size(self) -> int:
        """How many numbers hold the bits of a row."""
        return len(self._slots) // 32 + 1

    def row(self, word: str, classes: frozenset[str]) -> int:
        naming = self._by_word.get(word, 0)
        for name in classes:
            naming |= self._by_class[name]
        slots = naming ^ self._negated
        if slots not in self._rows:
            sets = [
                [place for place, nearest in enumerate(self._nearest) if nearest[which] & (slots | 1)]
                for which in (patterns.ANCHORED, patterns.AFTER, patterns.BEFORE)
            ]
            anchored = len(self.numbers)
            self.numbers += [self.numbers[1 + place] for place in sets[patterns.ANCHORED]]
            self.numbers.append(0)
            self._rows[slots] = len(self.numbers)
            self.numbers.append(anchored)
            self._add_bits(slots, self.row_size())
            for places in sets:
                self.numbers.append(sum({1 << place // 64 for place in places}))
                self._add_bits(sum(1 << place for place in places), self.set_size - 1)
        return self._rows[slots]

    def _add_bits(self, bits: int, size: int) -> None:
        self.numbers += [bits >> 32 * part & 0xFFFFFFFF for part in range(size)]
