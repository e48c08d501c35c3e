"""Split text into words, and give a suggestion the case of the word that it replaces."""

from __future__ import annotations

from msglint.startup.function_tools import cache
from msglint.startup.stored_patterns import stored_pattern
from msglint.text.reading import COLOUR_NUMBERS, COLOUR_OPENINGS, LONGEST_ESCAPE, MOST_COLOUR_NUMBERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    import re

LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
ESCAPES = ("\\n", "\\r", "\\t")  # Their letters are no part of a word.
COLOUR_CODE = "(?:{})[{}]{{0,{}}}m".format(
    "|".join(COLOUR_OPENINGS).translate({ord(mark): f"\\{mark}" for mark in "\\[{"}),
    COLOUR_NUMBERS,
    MOST_COLOUR_NUMBERS,
)
SMALL_CLASSES = frozenset(
    """article determiner preposition to coordinator subordinator relative be have do modal pronoun
    adverb""".split()
)


@cache
def word_pattern() -> re.Pattern[str]:
    """The words of snake_case, camelCase and HTTPServer, and contractions."""
    return stored_pattern(r"[A-Z]?[a-z]+(?:'[a-z]{1,2}(?![a-z]))?|[A-Z]+(?:'[A-Z]{1,2}(?![A-Z]))?(?![a-z])")


def name_words(name: str) -> list[str]:
    return [word.lower() for word in word_pattern().findall(name)]


def without_escapes(text: str) -> str:
    """With spaces for them, and for colour codes."""
    if "\\" not in text:
        return text
    for escape in ESCAPES:
        text = text.replace(escape, "  ")
    if any(opening in text for opening in COLOUR_OPENINGS):
        return stored_pattern(COLOUR_CODE).sub(lambda code: " " * len(code[0]), text)
    return text


def ends_escape(text: str, at: int) -> bool:
    """Whether the letter at an offset is the last of an escape or a colour code, and so of no word."""
    if at < 1 or not text[at : at + 1].isalpha():
        return False
    return without_escapes(text[max(at - LONGEST_ESCAPE, 0) : at + 1]).endswith(" ")


def is_capitalized(word: str) -> bool:
    return word[:1].isupper() and word[1:].islower()


def match_case(replacement: str, original: str) -> str:
    if original.isupper() and len(original) > 1:
        return replacement.upper()
    return replacement[:1].upper() + replacement[1:] if original[:1].isupper() else replacement


def spell_in_name(replacement: str, original: str, identifier: str) -> str:
    """Spell a replacement of several words, or with an apostrophe, the way that the identifier is."""
    first, *others = replacement.replace("'", "").replace("-", " ").split(" ")
    if "_" in identifier or identifier.islower() or identifier.isupper():
        return match_case("_".join([first, *others]), original)
    return match_case(first + "".join(map(str.capitalize, others)), original)
