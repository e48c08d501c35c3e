"""Small patterns over tokens, such as `<modal> not? [contains]`. The reader fits them.

dictionaries/grammar/README.md has the syntax.
"""

from __future__ import annotations

from msglint import lexicon
from msglint.lexicon import GERUND, PARTICIPLE
from msglint.rules.grammar import parts, sounds
from msglint.rules.grammar.inflection import verb_of
from msglint.rules.grammar.sentence import EDGE, PLACEHOLDER, Token

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

REPEAT = "="  # As an anchor: any word that repeats the one before it.
TIGHT_MARK = "~"  # As an anchor: a comma or a full stop that lacks the space after it, or has one before.
JOINT = "+"  # As an anchor: the first word of a literal that is joined to the one before with no space.
MOST_REPEATS = {"?": 1, "*": 5}
GAPS = {"..": 2, "...": 7}  # Any words, up to the slot beyond.
NO_PLURALS = ("singular", "either-number", "plural-in-form")


def _takes_brackets(word: str) -> bool:
    """Whether square brackets after it are its tag or its subscript: "node [3] is"."""
    part = parts.NAME if "-" in word else parts.likeliest_part(lexicon.classes(word))
    return not word[0].isdigit() and bool(part & (parts.NAME | parts.NOUN | parts.PLURAL))


def _taken_for(part: parts.Part) -> Callable[[str], bool]:
    return lambda word: parts.likeliest_part(lexicon.classes(word)) == part


def _is_often_verb(word: str) -> bool:
    classes = lexicon.classes(word)
    return ("plain-action" in classes and "participle" not in classes) or (
        "bare-verb" in classes and lexicon.is_often_verb(word)
    )


def _is_verb(word: str) -> bool:
    classes = lexicon.classes(word)
    is_plain_verb = parts.likeliest_part(classes) == parts.VERB and "adjective" not in classes
    return is_plain_verb and "mostly-noun" not in classes and lexicon.is_often_verb(word)


def _is_action(word: str) -> bool:
    """Whether programmers use it more as a verb than as a noun: "drop" and "delete", but not "block"."""
    if "bare-verb" not in lexicon.classes(word) or "mostly-noun" in lexicon.classes(word):
        return False
    uses = sum(lexicon.frequency(lexicon.inflect(word, form)) for form in (PARTICIPLE, GERUND))
    return _is_verb(word) or 3 * uses > lexicon.frequency(word)


def _is_countable(word: str) -> bool:
    """What is seldom plural may not be."""
    classes = lexicon.classes(word)
    if "only-singular" not in classes or "mass-noun" in classes:
        return False
    return 4 * lexicon.frequency(lexicon.other_number(word)) > lexicon.frequency(word)


def _is_noun_of_action(word: str) -> bool:
    return "only-noun" in lexicon.classes(word) and bool(verb_of(word)) and not lexicon.is_known(word + "ed")


COMPUTED_CLASSES: dict[str, Callable[[str], bool]] = {
    "english": lexicon.is_english,
    "value": lambda word: word == PLACEHOLDER,
    "name": lambda word: word[0].isalpha() and not lexicon.classes(word),
    "figure": lambda word: word[0].isdigit(),
    "vowel-sound": sounds.may_start_with_vowel,
    "consonant-sound": sounds.may_start_with_consonant,
    "takes-brackets": _takes_brackets,
    "noun": _taken_for(parts.NOUN),
    "nouns": lambda word: _taken_for(parts.PLURAL)(word) and lexicon.classes(word).isdisjoint(NO_PLURALS),
    "s-form": _taken_for(parts.S_FORM),
    "ed-form": lambda word: _taken_for(parts.ED_FORM)(word) and word != "left",  # "to left align"
    "ing-form": _taken_for(parts.ING_FORM),
    "often-verb": _is_often_verb,
    "verb": _is_verb,
    "action": _is_action,
    "countable": _is_countable,
    "action-noun": _is_noun_of_action,
}


def classes_of(word: str) -> frozenset[str]:
    return lexicon.classes(word).union(name for name, test in COMPUTED_CLASSES.items() if test(word))


def _is_in(name: str, word: str) -> bool:
    return COMPUTED_CLASSES[name](word) if name in COMPUTED_CLASSES else name in lexicon.classes(word)


class Slot:
    def __init__(self, source: str, most: int = 0) -> None:
        self.most = MOST_REPEATS.get(source[-1], most)  # How often it may repeat, if it is optional.
        self.choices = source.rstrip("?*")
        self.is_negated = source[0] == "!"
        choices = self.choices.lstrip("!").split("|")
        self.words = [choice for choice in choices if choice[0] != "<"]
        self.classes = [choice[1:-1] for choice in choices if choice[0] == "<"]

    def fits(self, word: str) -> bool:
        return (word in self.words or any(_is_in(name, word) for name in self.classes)) != self.is_negated

    def take(self, tokens: list[Token]) -> list[Token]:
        """Its share of the next tokens, in a pattern that is known to fit."""
        for count, token in enumerate(tokens if self.most else ()):
            if token.word == EDGE or not self.fits(token.word):
                return tokens[:count]
        return tokens


class Pattern:
    def __init__(self, source: str) -> None:
        before, _, rest = source.partition("[")
        anchor, _, after = rest.partition("]")
        self.anchor = Slot(anchor)
        # Both run outward from the anchor.
        self.before = _side(before.split()[::-1])
        self.after = _side(after.split())


def _side(sources: list[str]) -> list[Slot]:
    return [
        Slot(f"!{sources[place + 1]}", GAPS[source]) if source in GAPS else Slot(source)
        for place, source in enumerate(sources)
    ]
