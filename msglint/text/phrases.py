"""Find runs of words that fit a small pattern, such as `<modal> not? [contains]`.

A pattern is a list of slots, and each slot lists words and `<classes>` with `|` between. `.` is
punctuation or an edge, and `!` negates a slot. A slot that ends in `?` may be absent, and one that ends
in `*` may repeat; both take all that they can. The slot in brackets is the anchor, whose words must be few:
texts are searched for anchors at the speed of a set, and the other slots are tried only there.
The anchor `[=]` is any word that repeats the one before it.
"""

from __future__ import annotations

from bisect import bisect_left
from functools import cache
from itertools import compress, count
from operator import eq

from msglint.dictionary import lexicon, sounds
from msglint.text.words import LETTERS, fold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any

EDGE = "."
REPEAT = "="
LONGEST_RUN = 5
NEXT_TEXT = "\x02"
COMPUTED_CLASSES: dict[str, Callable[[str], bool]] = {
    "english": lexicon.is_english,
    "value": lambda word: word[0] == "%",
    "name": lambda word: word[0].isalpha() and not (lexicon.classes(word) or word.rstrip("-").endswith("s")),
    "figure": lambda word: word[0].isdigit(),
    "vowel-sound": sounds.starts_with_vowel,
    "consonant-sound": sounds.starts_with_consonant,
}


def _rough_table() -> bytes:
    table = bytearray(b" " * 256)
    for byte in LETTERS + b"0123456789_'%<>=$@-" + NEXT_TEXT.encode():
        table[byte] = bytes([byte]).lower()[0]
    for byte in b".,:;!?()[]{}|":
        table[byte] = ord(EDGE)
    table[1] = ord("%")
    return bytes(table)


ROUGH = _rough_table()


class Slot(dict[str, bool]):
    """Maps a word to whether it fits, working each out once."""

    def __init__(self, source: str) -> None:
        self.most = {"?": 1, "*": LONGEST_RUN}.get(source[-1], 0)
        self.negated = source[0] == "!"
        choices = source.strip("!?*").split("|")
        self.words = {choice for choice in choices if choice[0] != "<"}
        self.classes = {choice[1:-1] for choice in choices if choice[0] == "<"}
        self.tests = [COMPUTED_CLASSES[name] for name in self.classes if name in COMPUTED_CLASSES]

    def __missing__(self, word: str) -> bool:
        if len(self) > lexicon.MEMO_SIZE:
            self.clear()
        fits = word in self.words
        if self.classes and not fits:
            fits = not self.classes.isdisjoint(lexicon.classes(word)) or any(
                test(word) for test in self.tests
            )
        self[word] = fits != self.negated
        return self[word]


_slot = cache(Slot)


class Phrase:
    def __init__(self, pattern: str, judge: Callable[..., Any]) -> None:
        self.judge = judge
        self._before, _, rest = pattern.partition("[")
        self._anchor, _, self._after = rest.partition("]")
        self._sides: list[tuple[int, list[Slot]]] | None = None

    def anchors(self) -> list[str]:
        choices = self._anchor.split("|")
        return [word for c in choices for word in (lexicon.members(c[1:-1]) if c[0] == "<" else [c])]

    def fits(self, words: list[str], anchor: int) -> bool:
        """`words` must start and end with an edge."""
        if self._sides is None:
            before, after = self._before.split()[::-1], self._after.split()
            self._sides = [(1, list(map(_slot, after))), (-1, list(map(_slot, before)))]
        for step, slots in self._sides:
            index = anchor + step
            for slot in slots:
                if not slot.most and not slot[words[index]]:
                    return False
                for _ in range(slot.most or 1):
                    # No slot looks past an edge, so a text's neighbours never matter.
                    if words[index] == EDGE or not slot[words[index]]:
                        break
                    index += step
        return True


class PhraseFinder:
    def __init__(self, phrases: Iterable[Phrase]) -> None:
        self._by_anchor: dict[str, list[Phrase]] = {}
        for phrase in phrases:
            for word in phrase.anchors():
                self._by_anchor.setdefault(word, []).append(phrase)
        self._repeats = self._by_anchor.pop(REPEAT, [])

    def find(self, words: list[str]) -> Iterator[tuple[int, Phrase]]:
        """Each phrase that fits, with the index of its anchor."""
        by_anchor = self._by_anchor
        for index in compress(count(), map(by_anchor.__contains__, words)):
            for phrase in by_anchor[words[index]]:
                if phrase.fits(words, index):
                    yield index, phrase
        if self._repeats and any(map(lexicon.is_english, set(compress(words, map(eq, words, words[1:]))))):
            for index in compress(count(1), map(eq, words, words[1:])):
                if words[index] != EDGE:
                    yield from ((index, phrase) for phrase in self._repeats if phrase.fits(words, index))

    def screen(self, texts: list[str]) -> list[int]:
        """Which texts may hold a phrase. They are split roughly, all at once, which costs little."""
        joined = f". {NEXT_TEXT} .".join(text.replace(NEXT_TEXT, " ") for text in ["", *texts, ""])
        rough = fold(joined.replace("\\'", "'").replace("[%", " %").replace("]", " "), ROUGH).replace(
            b".", b" . "
        )
        words = rough.decode().split()
        anchors = [index for index, _ in self.find(words)]
        if not anchors:
            return []
        starts = list(compress(count(), map(NEXT_TEXT.__eq__, words)))
        return sorted({bisect_left(starts, index) - 1 for index in anchors})
