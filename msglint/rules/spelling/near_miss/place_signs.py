"""What a word's place says for and against its being a slip for another."""

from __future__ import annotations

from msglint import lexicon
from msglint.rules.spelling.near_miss.file_signs import has_right_word
from msglint.text import paths
from msglint.text.language import CODE, COMMENT, DOCUMENT, STRING
from msglint.text.tokens import Token
from msglint.text.words import name_words

COMMON = 200
SMALL_WORDS = frozenset(
    "article determiner preposition to be have do modal not pronoun coordinator subordinator relative".split()
)


def signs_of_place(token: Token, right: str) -> list[str]:
    signs = {
        "in a comment": token.segment_kind == COMMENT,
        "in a string": token.segment_kind == STRING,
        "in a string of code": not token.is_in_prose(),
        "in a format for data": token.is_in_format_for_data(),
        "among tests": token.segment_kind != COMMENT and paths.is_test(token.document.path),
        "in capitals": token.text.isupper(),
        "quoted": token.is_quoted(),
        "in a document": token.segment_kind == DOCUMENT,
    }
    signs |= _in_sentence(token, right) if token.is_plain() else _in_name(token, right)
    return [sign for sign, holds in signs.items() if holds]


def is_in_plain_name(token: Token) -> bool:
    """Whether it stands in the code, in a name whose other words are common."""
    if token.segment_kind != CODE or token.text.isupper():
        return False
    return not any(_of_name(token).values())


def _of_name(token: Token) -> dict[str, bool]:
    others = name_words(f"{token.name_start} {token.name_end}")
    return {
        "the whole name": not others,
        "name has a rare word": any(lexicon.frequency(word) < COMMON for word in others),
        "name has a digit": any(map(str.isdigit, token.name)),
    }


def _in_sentence(token: Token, right: str) -> dict[str, bool]:
    nearby = [word for word in token.nearby_words() if len(word) > 1]
    strange = sum(lexicon.frequency(word) < COMMON // 10 for word in nearby)
    small = sum(not lexicon.classes(word).isdisjoint(SMALL_WORDS) for word in nearby)
    neighbours, english = token.neighbours(), token.english_neighbours()
    is_capitalized = token.text.istitle()
    before, after = token.before.lower().split()[-1:], token.after.lower().split()[:1]
    has = token.document.has
    phrases = [f"{word} {right}" for word in before] + [f"{right} {word}" for word in after]
    return {
        "file has right phrase": right not in token.word
        and has_right_word(token.document, token.word, right)
        and any(map(has, phrases)),
        "English beside it": english > 0,
        "English on both sides": english > 1,
        "small words nearby": small > 0,
        "many small words nearby": small > 2,
        "rare word nearby": strange > 0,
        "many rare words nearby": 4 * strange > len(nearby),
        "capitalized": is_capitalized,
        "capitalized after a word": is_capitalized and token.before.rstrip(" ,")[-1:].isalnum(),
        "capitalized beside another": is_capitalized and any(word[0].isupper() for word in neighbours),
        "hyphenated": token.before.endswith("-") or token.after.startswith("-"),
        "before a column or an ellipsis": token.after.startswith(("..", "  ")) or token.after[1:2].isdigit(),
        "a name in the code": token.is_name_in_code(),
    }


def _in_name(token: Token, right: str) -> dict[str, bool]:
    others = name_words(f"{token.name_start} {token.name_end}")
    mended = (token.name_start + right + token.name_end).lower()
    return {
        "in code": token.segment_kind == CODE,
        **_of_name(token),
        "one of three words or more": len(others) > 1,
        "capitalized": token.text.istitle(),
        "after a hyphen": token.before.endswith("-"),
        "line has right word": right not in token.word and right in f"{token.before} {token.after}".lower(),
        "file has right name": bool(others) and token.document.has(mended),
    }
