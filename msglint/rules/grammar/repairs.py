"""Build a phrase's problem, with its suggestions."""

from __future__ import annotations

from msglint.rules.grammar.sentence import Token
from msglint.rules.grammar.sounds import starts_with_vowel
from msglint.rules.rule import Problem
from msglint.text.words import match_case

Repair = dict[Token, str]  # New words for some tokens. "" drops one.
APOSTROPHE = "\u2019"
CUT_ENDINGS = ("d", "ed", "ing")  # A space may have cut one from its word, as in "was reject d".


def rewrite(first: Token, last: Token, message: str, *repairs: Repair, certainty: int | None) -> Problem:
    """A problem from one token to another, with its repairs, best first."""
    ending = last.following
    if ending.text in CUT_ENDINGS and repairs[0].get(last, "").endswith(ending.text):
        last, repairs = ending, (repairs[0] | {ending: ""},)
    own = first.sentence.message
    start, end = own.start + first.start, own.start + last.end
    source = first.sentence.document.text[start:end]
    suggestions = [_repaired(source, first, _with_fitting_article(first, repair)) for repair in repairs]
    if APOSTROPHE in source:
        suggestions = [suggestion.replace("'", APOSTROPHE) for suggestion in suggestions]
    drops_a_word = any("" in repair.values() for repair in repairs)
    if drops_a_word and source != own.text[first.start : last.end]:
        certainty = None  # The code between two literals would go too.
    return Problem(start, end, message, suggestions, certainty)


def _with_fitting_article(first: Token, repair: Repair) -> Repair:
    """So that "a errors" becomes "an error"."""
    if first.word == "a" and first not in repair and starts_with_vowel(first.following.word):
        return repair | {first: "an"}
    return repair


def _repaired(source: str, first: Token, repair: Repair) -> str:
    """A dropped word takes the space before it along, or the space after it if it comes first."""
    text, done = "", first.start
    for token in sorted(repair, key=lambda token: token.index):
        kept = source[done - first.start : token.start - first.start]
        if repair[token]:
            text, done = text + kept + match_case(repair[token], token.text), token.end
        elif text or kept:
            text, done = text + kept[: token.previous.end - done], token.end
        else:
            done = token.following.start
    text += source[done - first.start :]
    return text[0].upper() + text[1:] if first.text.istitle() and repair.get(first) == "" else text
