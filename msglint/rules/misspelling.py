from __future__ import annotations

from msglint.dictionary import lexicon
from msglint.rule import Problem
from msglint.spelling import slips
from msglint.spelling.repairs import respell
from msglint.spelling.rule import WordRule
from msglint.spelling.spot import Spot

LONGEST_ABBREVIATION = 4
LONGEST_CODE = 6
AXES = "yz"
VOWELS = str.maketrans("", "", "aeiou")


def judge(spot: Spot, corrections: list[str]) -> Problem | None:
    if len(spot.word) <= LONGEST_ABBREVIATION and not _is_meant_as_word(spot, corrections[0]):
        return None
    if _may_be_a_code(spot) or (not spot.is_plain() and _is_thrift(spot, corrections[0])):
        return None
    return respell(
        spot, f"`{spot.text}` is misspelt", corrections, sure=not _may_be_cut_short(spot, corrections[0])
    )


def _may_be_cut_short(spot: Spot, correction: str) -> bool:
    """The start of a word may be its abbreviation, above all before a full stop."""
    return correction.startswith(spot.word) and (
        spot.after.startswith(".") or len(correction) > len(spot.word) + 1
    )


def _is_meant_as_word(spot: Spot, correction: str) -> bool:
    if spot.is_in_sentence():
        is_acronym = spot.text.isupper() and not all(map(str.isupper, spot.neighbours()))
        return not (is_acronym or spot.is_name_in_code())
    # In a name, a swap such as `szie` is a slip, while a dropped letter is usually thrift.
    is_swap = sorted(correction) == sorted(spot.word) and lexicon.frequency(correction) > 1000
    return is_swap and len(spot.word) == LONGEST_ABBREVIATION and (spot.name != spot.text or spot.is_plain())


def _may_be_a_code(spot: Spot) -> bool:
    """Tables and records are full of short codes and names, some of which look like a slip by chance."""
    if len(spot.word) > LONGEST_CODE or spot.text.islower() or not spot.is_in_format_for_data():
        return False
    return (spot.text.isupper() or spot.name == spot.text) and not any(map(str.islower, spot.neighbours()))


def _is_thrift(spot: Spot, correction: str) -> bool:
    """Names drop vowels, run words together and take tags on purpose: `cntrl`, `atleast`, `globaly`."""
    word = spot.word
    lacks_vowels = len(correction) - len(word) > 1 and word.translate(VOWELS) == correction.translate(VOWELS)
    is_joined = word == correction.replace(" ", "") or (word[0] == "n" and lexicon.is_english(word[1:]))
    is_tagged = word[1:] == correction and word[0] != word[1]
    is_tagged |= spot.name == word and word[-1] in AXES and spot.document.word_uses.has(word[:-1] + "x")
    is_compound = slips.weigh(word, correction) < slips.OMITTED and slips.is_compound(word)
    return lacks_vowels or is_joined or is_tagged or is_compound


RULE = WordRule(
    summary="A word that the dictionary, or your own `corrections`, lists as misspelt.",
    explanation="""
Finds listed words in comments, strings, documents and inside identifiers. Short words are often
abbreviations, so one of three letters counts only in a sentence, and one of four letters in a sentence or
as part of a longer name. It also finds one inside words that are run together, if the rest is a common word.

The fix is safe when no other word is likely to be meant, and it stands in plain prose or in a message.
""",
    judge=judge,
    wrong={
        "// flush the cahce first": "// flush the cache first",
        "int formated_axis = 0;": "int formatted_axis = 0;",
        "int defualtvalue;": "int defaultvalue;",
        "class HTTPRecieveQueue;": "class HTTPReceiveQueue;",
        'log("the device doesnot answer");': 'log("the device does not answer");',
    },
    correct=["// see https://example.org/adress", "int teh = 0;", "bool dont_cache;"],
)
