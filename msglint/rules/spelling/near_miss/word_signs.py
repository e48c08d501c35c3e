"""What a word's own letters say for and against its being a slip for another, wherever it stands."""

from __future__ import annotations

from itertools import groupby

from msglint import lexicon
from msglint.lexicon import slips
from msglint.lexicon.likeness import distance
from msglint.startup.function_tools import lru_cache

# Each by its least value.
SLIPS = {
    slips.SWAPPED: "swapped or doubled",
    slips.OMITTED: "letter omitted",
    slips.CONFUSED: "likely letter",
    slips.STRAY: "stray letter",
    slips.REPLACED: "unlikely letter",
    0: "two slips",
}
LENGTHS = {10: "ten letters or more", 8: "eight or nine letters", 7: "seven letters", 6: "six letters"}
LENGTHS |= {5: "five letters", 0: "four letters"}
COMMON = 3000
FREQUENCIES = {15_000: "right word very common", COMMON: "right word common", 300: "", 0: "right word rare"}


@lru_cache(lexicon.MEMO_SIZE)
def signs_of_word(word: str, right: str, is_by_sound: bool) -> tuple[str, ...]:
    if is_by_sound and _is_spelt_by_ear(word, right):
        return ("spelt by ear",)  # However rare the right word is.
    weight = slips.weigh(word, right)
    is_coined, is_compound = slips.is_coined(word), weight < slips.SWAPPED and slips.is_compound(word)
    is_english = lexicon.is_english(word)
    is_inner = word[0] == right[0] and word[-1] == right[-1]
    is_unexplained = (
        is_inner and lexicon.is_english(right) and not (is_coined or is_compound or lexicon.is_known(word))
    )
    signs = {
        _graded(SLIPS, weight): True,
        _graded(LENGTHS, len(word)): True,
        _graded(FREQUENCIES, lexicon.frequency(right)): True,
        "right word not English": not lexicon.is_english(right),
        "right word unknown": not lexicon.is_known(right),
        "letters in another order": weight < slips.SWAPPED and sorted(word) == sorted(right),
        "first letter differs": word[0] != right[0],
        "cut short": right.startswith(word),
        "letter added at the end": word.startswith(right),
        "last letter differs": word[:-1] == right[:-1],
        "vowel omitted": len(word) < len(right) and _consonants(word) == _consonants(right),
        "ends as no English word": word[-1] in "aiouz" and word[-1] != right[-1],
        "ends in id": slips.names_an_id(word),
        "coinage": is_coined,
        "compound": is_compound,
        "nothing else explains it": is_unexplained,
        "long, and nothing else explains it": is_unexplained and len(word) > 6 and weight >= slips.STRAY,
        "regular plural of a term": word.endswith("s") and lexicon.is_known(word[:-1]),
        "long, with a wrong letter inside": is_unexplained and len(word) > 7 and weight == slips.REPLACED,
        "short prefix": slips.has_short_prefix(word),
        "short suffix": slips.has_short_suffix(word),
        "slip in the middle": word[:2] == right[:2] and word[-2:] == right[-2:],
        "rare English": is_english,
        "rare English, hard to type by chance": is_english and weight < slips.OMITTED,
        "rare English, in use with other endings": is_english and _has_used_forms(word),
        "rare term or name": lexicon.is_known(word) and not is_english,
    }
    if is_by_sound:
        edits = distance(word, right)
        signs |= {
            "by sound": True,
            "by sound, with two edits": edits == 2,
            "by sound, with three edits": edits == 3,
            "two slips": False,
            "vowel omitted": False,
            "by sound, with another ending": word[-2:] != right[-2:],
            "by sound, and made of words": slips.is_made_of_words(word),
            "by sound, and nothing else explains it": not (is_coined or slips.is_made_of_words(word)),
            "right word unused": lexicon.frequency(right) == 0,
        }
    return tuple(sign for sign, holds in signs.items() if holds and sign)


@lru_cache(lexicon.MEMO_SIZE)
def is_plain_slip(word: str, right: str) -> bool:
    """A likely slip inside a common word, which nothing else explains."""
    is_inside = len(word) > slips.SHORTEST and word[:2] == right[:2] and word[-1] == right[-1]
    is_likely = (
        is_inside and lexicon.frequency(right) >= COMMON and slips.weigh(word, right) >= slips.CONFUSED
    )
    if not is_likely or lexicon.is_known(word):
        return False
    return not (slips.is_coined(word) or slips.is_compound(word) or slips.names_an_id(word))


def _graded(grades: dict[float, str] | dict[int, str], value: float) -> str:
    for least, sign in grades.items():
        if value >= least:
            return sign
    return ""


def _has_used_forms(word: str) -> bool:
    """A slip stands alone, where a word that is meant has relatives: `qualifies`, `qualify`, `qualified`."""
    relatives = {*slips.stems(word), *(lexicon.inflect(word, form) for form in range(lexicon.GERUND + 1))}
    return sum(map(lexicon.frequency, relatives - {word})) > lexicon.frequency(word)


def _consonants(word: str) -> list[str]:
    return [letter for letter in word if letter not in "aeiou"]


def _is_spelt_by_ear(word: str, right: str) -> bool:
    sounds_the_same = word[-2:] == right[-2:] and _syllables(word) == _syllables(right)
    is_explained = slips.is_coined(word) or slips.is_made_of_words(word)
    return sounds_the_same and len(word) > 8 and distance(word, right) <= 2 and not is_explained


def _syllables(word: str) -> list[str]:
    """Its consonants without doubles, and "" for each run of vowels."""
    return [letter for letter, _ in groupby(one.strip("aeiouy") for one in word)]
