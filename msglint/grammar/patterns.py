"""Small patterns over tokens, such as `<modal> not? [contains]`.

dictionaries/grammar/README.md has the syntax.
"""

from __future__ import annotations

from functools import cache, lru_cache

from msglint.dictionary import lexicon
from msglint.grammar import sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from msglint.grammar.sentence import Sentence, Token

EDGE = "."  # The word of all punctuation.
PLACEHOLDER = "%"  # The word of a value or a quotation.
REPEAT = "="  # As an anchor: any word that repeats the one before it.
TIGHT_MARK = "~"  # As an anchor: a comma or a full stop that lacks the space after it, or has one before.
LONGEST_RUN = 5
WIDEST_GAP = 500
TIGHT_SPACINGS = (",", ".", " ,", " , ")
COMPUTED_CLASSES: dict[str, Callable[[str], bool]] = {
    "english": lexicon.is_english,
    "value": lambda word: word[0] == PLACEHOLDER,
    "name": lambda word: word[0].isalpha() and not lexicon.classes(word),
    "figure": lambda word: word[0].isdigit(),
    "vowel-sound": sounds.starts_with_vowel,
    "consonant-sound": sounds.starts_with_consonant,
}


def is_plain_word(text: str) -> bool:
    """Whether it is written as words are, and not as `setUp`, `max_size` or `int8`."""
    is_letters = text.isascii() and text.replace("'", "", 1).isalpha()
    return is_letters and (text.isupper() or text[1:] == text[1:].lower())


class Slot:
    def __init__(self, source: str) -> None:
        self.most = {"?": 1, "*": LONGEST_RUN}.get(
            source[-1], 0
        )  # How often it may repeat, if it is optional.
        self.is_negated = source[0] == "!"
        choices = source.strip("!?*").split("|")
        self.words = {choice for choice in choices if choice[0] != "<"}
        self.classes = {choice[1:-1] for choice in choices if choice[0] == "<"}
        self._tests = [COMPUTED_CLASSES[name] for name in self.classes if name in COMPUTED_CLASSES]
        self.takes = lru_cache(lexicon.MEMO_SIZE)(self._takes)

    def _takes(self, word: str) -> bool:
        is_member = word in self.words or not self.classes.isdisjoint(lexicon.classes(word))
        return (is_member or any(test(word) for test in self._tests)) != self.is_negated


class Pattern:
    def __init__(self, source: str) -> None:
        before, _, rest = source.partition("[")
        anchor, _, after = rest.partition("]")
        self.anchor = _slot(anchor)
        # Both run outward from the anchor.
        self.before = list(map(_slot, reversed(before.split())))
        self.after = list(map(_slot, after.split()))

    def fits(self, sentence: Sentence, anchor: int) -> bool:
        entries = sentence.entries
        for step, slots in (1, self.after), (-1, self.before):
            index = anchor + step
            for slot in slots:
                if not slot.most and not slot.takes(entries[index][3]):
                    return False
                for _ in range(slot.most or 1):
                    # No slot looks past an edge, so a sentence's neighbours never matter.
                    if entries[index][3] == EDGE or not slot.takes(entries[index][3]):
                        break
                    index += step
        if REPEAT in self.anchor.words:
            return _is_repeat(sentence.tokens[anchor])
        if TIGHT_MARK in self.anchor.words:
            return _is_tight(sentence.tokens[anchor])
        return self.anchor.takes(entries[anchor][3])


def _is_repeat(token: Token) -> bool:
    return token.text == token.previous.word and len(token.previous.gap_after) < WIDEST_GAP


def _is_tight(mark: Token) -> bool:
    spacing = mark.previous.gap_after + mark.text + mark.gap_after
    return spacing in TIGHT_SPACINGS and mark.previous.text.isalpha() and mark.following.text.isalpha()


_slot = cache(Slot)
parse = cache(Pattern)
