"""Split text into words, and give a suggestion the case of the word that it replaces."""

from __future__ import annotations

from functools import cache

from msglint.syntax.stored_patterns import stored_pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    import re

LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
ESCAPES = ("\\n", "\\r", "\\t")  # Their letters are no part of a word.
SMALL_CLASSES = frozenset(
    """article determiner preposition to coordinator subordinator relative be have do modal pronoun
    adverb""".split()
)


@cache
def word_pattern() -> re.Pattern[str]:
    """The words of snake_case, camelCase and HTTPServer, and contractions."""
    return stored_pattern(r"[A-Z]?[a-z]+(?:'[a-z]{1,2}(?![a-z]))?|[A-Z]+(?:'[A-Z]{1,2}(?![A-Z]))?(?![a-z])")


def without_escapes(text: str) -> str:
    if "\\" in text:
        for escape in ESCAPES:
            text = text.replace(escape, "  ")
    return text


def is_capitalized(word: str) -> bool:
    return word[:1].isupper() and word[1:].islower()


def match_case(replacement: str, original: str) -> str:
    if original.isupper() and len(original) > 1:
        return replacement.upper()
    return replacement[:1].upper() + replacement[1:] if original[:1].isupper() else replacement


def spell_as_part(replacement: str, original: str, identifier: str) -> str:
    """Spell a replacement of several words, or with an apostrophe, the way that the identifier is."""
    first, *others = replacement.replace("'", "").replace("-", " ").split(" ")
    if "_" in identifier or identifier.islower() or identifier.isupper():
        return match_case("_".join([first, *others]), original)
    return match_case(first + "".join(map(str.capitalize, others)), original)
