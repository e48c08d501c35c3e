"""What a word's place says for and against its being a slip for another."""

from __future__ import annotations

from msglint.dictionary import lexicon
from msglint.rules.near_miss.file_signs import has_right_word
from msglint.spelling.spot import Spot
from msglint.syntax import paths
from msglint.syntax.languages import CODE, COMMENT, DOCUMENT, STRING
from msglint.syntax.words import word_pattern

COMMON = 200
SMALL_WORDS = frozenset(
    "article determiner preposition to be have do modal not pronoun coordinator subordinator relative".split()
)


def signs_of_place(spot: Spot, right: str) -> list[str]:
    signs = {
        "in a comment": spot.kind == COMMENT,
        "in a string": spot.kind == STRING,
        "in a string of code": not spot.is_in_prose(),
        "in a format for data": spot.is_in_format_for_data(),
        "among tests": spot.kind != COMMENT and paths.is_test(spot.document.path),
        "in capitals": spot.text.isupper(),
        "quoted": spot.is_quoted(),
        "in a document": spot.kind == DOCUMENT,
    }
    signs |= _in_sentence(spot, right) if spot.is_plain() else _in_name(spot, right)
    return [sign for sign, holds in signs.items() if holds]


def _in_sentence(spot: Spot, right: str) -> dict[str, bool]:
    nearby = [word for word in spot.nearby_words() if len(word) > 1]
    strange = sum(lexicon.frequency(word) < COMMON // 10 for word in nearby)
    small = sum(not lexicon.classes(word).isdisjoint(SMALL_WORDS) for word in nearby)
    neighbours, english = spot.neighbours(), spot.english_neighbours()
    is_capitalized = spot.text.istitle()
    before, after = spot.before.lower().split()[-1:], spot.after.lower().split()[:1]
    has = spot.document.has
    phrases = [f"{word} {right}" for word in before] + [f"{right} {word}" for word in after]
    return {
        "file has right phrase": right not in spot.word
        and has_right_word(spot.document, spot.word, right)
        and any(map(has, phrases)),
        "English beside it": english > 0,
        "English on both sides": english > 1,
        "small words nearby": small > 0,
        "many small words nearby": small > 2,
        "rare word nearby": strange > 0,
        "many rare words nearby": 4 * strange > len(nearby),
        "capitalized": is_capitalized,
        "capitalized after a word": is_capitalized and spot.before.rstrip(" ,")[-1:].isalnum(),
        "capitalized beside another": is_capitalized and any(word[0].isupper() for word in neighbours),
        "hyphenated": spot.before.endswith("-") or spot.after.startswith("-"),
        "before a column or an ellipsis": spot.after.startswith(("..", "  ")) or spot.after[1:2].isdigit(),
        "a name in the code": spot.is_name_in_code(),
    }


def _in_name(spot: Spot, right: str) -> dict[str, bool]:
    others = word_pattern().findall(f"{spot.name_start} {spot.name_end}")
    mended = (spot.name_start + right + spot.name_end).lower()
    return {
        "in code": spot.kind == CODE,
        "the whole name": not others,
        "one of three words or more": len(others) > 1,
        "capitalized": spot.text.istitle(),
        "name has a rare word": any(lexicon.frequency(word.lower()) < COMMON for word in others),
        "after a hyphen": spot.before.endswith("-"),
        "name has a digit": any(map(str.isdigit, spot.name)),
        "line has right word": right not in spot.word and right in f"{spot.before} {spot.after}".lower(),
        "file has right name": bool(others) and spot.document.has(mended),
    }
