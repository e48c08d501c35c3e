"""Find where any of several hundred patterns fit, at a cost that hardly depends on their number.

Each pattern is one bit. A word has the bits of the patterns that it anchors, and of those whose anchor it
may stand before or after. A pattern is tried only where three words in a row have its bit.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from functools import cache, reduce
from itertools import compress, count, repeat
from operator import eq, or_

from msglint.dictionary import lexicon
from msglint.text.phrases import COMPUTED_CLASSES, EDGE, REPEAT, Pattern, Slot
from msglint.text.words import LETTERS, blanking_table, fold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

Bits = dict[str, int]
# The patterns that take every word but those listed; those that list words only; words; classes.
Side = tuple[int, int, Bits, Bits]
Index = tuple[list[str], Bits, Side, Side]  # Plain data, so that it can be stored.

NEXT_TEXT = "\x02"
SEPARATOR = f" . {NEXT_TEXT} . "
BRACKETED_VALUE = r"[\[({](?: {0,200}(?:%[\w.]*|\x01|\{\w*\}) {0,200}[\])]|(?<=\{)\w*\})"
# A list of words takes twenty times the memory of its text, so a huge text is a suspect unseen.
TEXTS_AT_ONCE, LONGEST_TEXT = 200, 20_000
MEMO_CHARACTERS = 10_000_000
KEPT, EDGES = LETTERS + b"0123456789_'%<>=$@-" + NEXT_TEXT.encode(), b".,:;!?()[]{}|"
ROUGH = blanking_table(KEPT + EDGES + b"\x01", KEPT.lower() + EDGE.encode() * len(EDGES) + b"%")

_pattern = cache(Pattern)


def build_index(sources: list[str]) -> Index:
    patterns = list(map(Pattern, sources))
    anchors: Bits = {}
    for number, pattern in enumerate(patterns):
        _add(anchors, pattern.anchors(), 1 << number)
    return sources, anchors, _side([p.before for p in patterns]), _side([p.after for p in patterns])


def _side(slots_by_pattern: list[list[Slot]]) -> Side:
    negated = 0
    words: Bits = {}
    classes: Bits = {}
    for number, slots in enumerate(slots_by_pattern):
        # The anchor's neighbour fills one of the optional slots, or else the first that is not.
        reach = next((position for position, slot in enumerate(slots, 1) if not slot.most), 0)
        if not reach or any(slot.negated for slot in slots[:reach]):
            negated |= 1 << number
            reach = int(reach == 1)
        for slot in slots[:reach]:
            _add(words, slot.words, 1 << number)
            _add(classes, slot.classes, 1 << number)
    by_words_alone = ((1 << len(slots_by_pattern)) - 1) & ~reduce(or_, classes.values(), negated)
    return negated, by_words_alone, words, classes


def _add(table: Bits, keys: set[str], bit: int) -> None:
    for key in keys:
        table[key] = table.get(key, 0) | bit


class Neighbours(dict[str, int]):
    """Maps a word to the patterns whose anchor it may stand beside, working each out once."""

    def __init__(self, side: Side, wanted: int) -> None:
        self._negated, by_words_alone, self.listed, classes = side
        self.unlisted = wanted & ~by_words_alone  # The patterns that may take a word which they do not list.
        self._classes = [(name, bits) for name, bits in classes.items() if bits & wanted]
        self._tests = [(COMPUTED_CLASSES[n], bits) for n, bits in self._classes if n in COMPUTED_CLASSES]
        self._of_classes = cache(self._bits_of_classes)

    def _bits_of_classes(self, names: frozenset[str]) -> int:
        found = 0
        for name, bits in self._classes:
            found |= bits if name in names else 0
        return found

    def __missing__(self, word: str) -> int:
        if len(self) > lexicon.MEMO_SIZE:
            self.clear()
        found = self.listed.get(word, 0) | self._of_classes(lexicon.classes(word))
        for test, bits in self._tests:
            found |= bits if test(word) else 0
        self[word] = found = found ^ self._negated
        return found


class PhraseFinder:
    def __init__(self, index: Index, wanted: int, *, has_placeholders: bool) -> None:
        """It looks for the patterns whose bits are in `wanted`."""
        self._has_placeholders = has_placeholders
        self._sources, anchors, before, after = index
        self._anchors = {word: bits & wanted for word, bits in anchors.items() if bits & wanted}
        self._repeats = self._anchors.pop(REPEAT, 0)
        self._before, self._after = Neighbours(before, wanted), Neighbours(after, wanted)
        self._innocent: set[str] = set()  # Licence headers and the like come again and again.
        self._innocent_characters = 0

    def find(self, words: list[str]) -> Iterator[tuple[int, int]]:
        """Each place where a pattern fits: the index of its anchor, and the pattern's number."""
        anchors, before, after = self._anchors, self._before, self._after
        listed_before, listed_after = before.listed.get, after.listed.get
        places = [
            (at, bits)
            for at in compress(count(), map(anchors.__contains__, words))
            # The listed words rule out most places, before any word's classes have to be looked up.
            if (bits := anchors[words[at]] & (listed_after(words[at + 1], 0) | after.unlisted))
            and (bits := bits & (listed_before(words[at - 1], 0) | before.unlisted))
            and (bits := bits & after[words[at + 1]] & before[words[at - 1]])
        ]
        if self._repeats and any(map(lexicon.is_english, set(compress(words, map(eq, words, words[1:]))))):
            repeats = compress(count(1), map(eq, words, words[1:]))
            places += [(at, self._repeats) for at in repeats if words[at] != EDGE]
        for at, bits in places:
            while bits:
                number = (bits & -bits).bit_length() - 1
                bits ^= 1 << number
                if _pattern(self._sources[number]).fits(words, at):
                    yield at, number

    def screen(self, texts: list[str]) -> list[int]:
        """Which texts may hold a phrase. They are split roughly, many at once, which costs little."""
        new = list(set(texts) - self._innocent)
        suspects: set[str] = set()
        for start in range(0, len(new), TEXTS_AT_ONCE):
            suspects |= self._suspects(new[start : start + TEXTS_AT_ONCE])
        return list(compress(count(), map(suspects.__contains__, texts))) if suspects else []

    def _suspects(self, texts: list[str]) -> set[str]:
        lengths = list(map(len, texts))
        if max(lengths) > LONGEST_TEXT:
            huge = {text for text in texts if len(text) > LONGEST_TEXT}
            return huge | self._suspects([text for text in texts if text not in huge] or [""])
        words = _rough_words(texts, self._has_placeholders)
        suspects = set()
        if anchors := [at for at, _ in self.find(words)]:
            starts = list(compress(count(), map(eq, words, repeat(NEXT_TEXT))))
            suspects = {texts[bisect_left(starts, at) - 1] for at in anchors}
        self._innocent_characters += sum(lengths)
        if self._innocent_characters > MEMO_CHARACTERS:
            self._innocent, self._innocent_characters = set(), 0
        self._innocent.update(texts)
        self._innocent -= suspects
        return suspects


def _rough_words(texts: list[str], has_placeholders: bool) -> list[str]:
    if NEXT_TEXT in "".join(texts):
        texts = [text.replace(NEXT_TEXT, " ") for text in texts]
    joined = SEPARATOR.join(["", *texts, ""])
    if "\\" in joined:
        joined = joined.replace("\\'", "'")
    if has_placeholders:
        joined = re.sub(BRACKETED_VALUE, " % ", joined).replace("[%", " %")
    return fold(joined.replace("]", " "), ROUGH).replace(b".", b" . ").decode().split()
