"""Tell when the one correction of a listed misspelling may still not be what its writer meant."""

from __future__ import annotations

from msglint import lexicon
from msglint.lexicon import slips
from msglint.lexicon.likeness import distance
from msglint.rules.spelling.noise import MISTAKES
from msglint.text.tokens import CLOSING, Token

LONGEST_OF_FEW_LETTERS = 3
COMMON_ADVERB = 50


def is_in_doubt(token: Token, correction: str) -> bool:
    previous = "".join(token.before.lower().split()[-1:])
    following = "".join(token.after.lower().split()[:1]).rstrip(CLOSING)
    return (
        _may_be_cut_short(token, correction)
        or _has_few_letters(token.word, correction)
        or _may_be_another_form(token.word, correction)
        or _is_talked_about(token, correction)
        or _may_be_an_adverb(previous, correction, following)
        or _is_no_negation(previous, correction, following)
    )


def _may_be_cut_short(token: Token, correction: str) -> bool:
    """The start of a word may be its abbreviation, above all before a full stop."""
    return correction.startswith(token.word) and (
        token.after.startswith(".") or len(correction) > len(token.word) + 1
    )


def _has_few_letters(word: str, correction: str) -> bool:
    """They are close to many words and names, unless they are only swapped."""
    return len(word) <= LONGEST_OF_FEW_LETTERS and sorted(word) != sorted(correction)


def _may_be_another_form(word: str, correction: str) -> bool:
    """A slip at a word's end hides its ending: it may be singular or plural."""
    if word[:-2] != correction[: len(word) - 2] or slips.weigh(word, correction) >= slips.DOUBLED:
        return False
    if word[-1] == correction[-1]:
        return False
    other_number = lexicon.other_number(correction)
    return other_number != correction and distance(word, other_number) <= 2


def _is_talked_about(token: Token, correction: str) -> bool:
    """Whether the text may be about the slip: "replace cahce with cache"."""
    line = f"{token.before} {token.after}".lower()
    return token.has_nearby(correction) or any(word in line for word in MISTAKES)


def _may_be_an_adverb(previous: str, correction: str, following: str) -> bool:
    """Whether an adjective has no noun to go with, and nothing before it that calls for one."""
    if (
        "only-adjective" not in lexicon.classes(correction)
        or lexicon.frequency(f"{correction}ly") < COMMON_ADVERB
    ):
        return False
    if previous != "to" and not lexicon.classes(previous).isdisjoint(
        ["article", "determiner", "be", "adverb"]
    ):
        return False
    return not lexicon.classes(following).isdisjoint(["bare-verb", "participle", "preposition", "determiner"])


def _is_no_negation(previous: str, correction: str, following: str) -> bool:
    """Whether "n't" would not fit the words around it. Without the apostrophe, two of these are nouns."""
    if correction == "don't":
        return previous in ("he", "she", "it", "this")
    if correction in ("doesn't", "isn't", "hasn't", "wasn't"):
        return previous in ("i", "we", "you", "they") or "plural" in lexicon.classes(previous)
    if correction not in ("can't", "won't"):
        return False
    has_verb = following in ("be", "have") or not lexicon.classes(following).isdisjoint(["base", "adverb"])
    return not has_verb
