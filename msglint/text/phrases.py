"""Small patterns over words, such as `<modal> not? [contains]`.

A pattern is a list of slots, and each slot lists words and `<classes>` with `|` between. `.` is
punctuation or an edge, and `!` negates a slot. A slot that ends in `?` may be absent, and one that ends
in `*` may repeat; both take all that they can. The slot in brackets is the anchor, whose words must be few:
texts are searched for anchors at the speed of a set, and the other slots are tried only there.
The anchor `[=]` is any word that repeats the one before it.
"""

from __future__ import annotations

from functools import cache

from msglint.dictionary import lexicon, sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

EDGE = "."
REPEAT = "="
LONGEST_RUN = 5
COMPUTED_CLASSES: dict[str, Callable[[str], bool]] = {
    "english": lexicon.is_english,
    "value": lambda word: word[0] == "%",
    "name": lambda word: word[0].isalpha() and not lexicon.classes(word),
    "figure": lambda word: word[0].isdigit(),
    "vowel-sound": sounds.starts_with_vowel,
    "consonant-sound": sounds.starts_with_consonant,
}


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
            is_member = not self.classes.isdisjoint(lexicon.classes(word))
            fits = is_member or any(test(word) for test in self.tests)
        self[word] = fits != self.negated
        return self[word]


_slot = cache(Slot)


class Phrase:
    """A pattern, and the function that judges each place where it fits."""

    def __init__(self, pattern: str, judge: Callable[..., Any]) -> None:
        self.pattern = pattern
        self.judge = judge


class Pattern:
    def __init__(self, source: str) -> None:
        before, _, rest = source.partition("[")
        anchor, _, after = rest.partition("]")
        self.anchor = _slot(anchor)
        # Both run outward from the anchor.
        self.before = list(map(_slot, reversed(before.split())))
        self.after = list(map(_slot, after.split()))

    def anchors(self) -> set[str]:
        return self.anchor.words.union(*map(lexicon.members, self.anchor.classes))

    def fits(self, words: list[str], anchor: int) -> bool:
        """`words` must start and end with an edge."""
        for step, slots in (1, self.after), (-1, self.before):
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
