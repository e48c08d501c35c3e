"""Small patterns over tokens, such as `<modal> not? [contains]`. The reader fits them.

dictionaries/grammar/README.md has the syntax.
"""

from __future__ import annotations

from collections.abc import Callable

from msglint import lexicon
from msglint.rules.grammar import parts, sounds
from msglint.rules.grammar.sentence import PLACEHOLDER

REPEAT = "="  # As an anchor: any word that repeats the one before it.
TIGHT_MARK = "~"  # As an anchor: a comma or a full stop that lacks the space after it, or has one before.
MOST_REPEATS = {"?": 1, "*": 5}


def _takes_brackets(word: str) -> bool:
    """Whether square brackets after it are its tag or its subscript: "node [3] is"."""
    part = parts.NAME if "-" in word else parts.likeliest_part(lexicon.classes(word))
    return not word[0].isdigit() and bool(part & (parts.NAME | parts.NOUN | parts.PLURAL))


COMPUTED_CLASSES: dict[str, Callable[[str], bool]] = {
    "english": lexicon.is_english,
    "value": lambda word: word == PLACEHOLDER,
    "name": lambda word: word[0].isalpha() and not lexicon.classes(word),
    "figure": lambda word: word[0].isdigit(),
    "vowel-sound": sounds.may_start_with_vowel,
    "consonant-sound": sounds.may_start_with_consonant,
    "takes-brackets": _takes_brackets,
}


def classes_of(word: str) -> frozenset[str]:
    return lexicon.classes(word).union(name for name, test in COMPUTED_CLASSES.items() if test(word))


class Slot:
    def __init__(self, source: str) -> None:
        self.most = MOST_REPEATS.get(source[-1], 0)  # How often it may repeat, if it is optional.
        self.choices = source.rstrip("?*")
        self.is_negated = source[0] == "!"
        choices = self.choices.lstrip("!").split("|")
        self.words = {choice for choice in choices if choice[0] != "<"}
        self.classes = {choice[1:-1] for choice in choices if choice[0] == "<"}


class Pattern:
    def __init__(self, source: str) -> None:
        before, _, rest = source.partition("[")
        anchor, _, after = rest.partition("]")
        self.anchor = Slot(anchor)
        # Both run outward from the anchor.
        self.before = list(map(Slot, reversed(before.split())))
        self.after = list(map(Slot, after.split()))
