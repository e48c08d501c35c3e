"""Build a word's problem, with its suggestions."""

from __future__ import annotations

from msglint.rules.rule import GUESS, Problem
from msglint.rules.spelling.certainty import certainty_in_place, is_half_of_a_word
from msglint.text.tokens import Token
from msglint.text.words import match_case, spell_in_name


def phrase_of(token: Token) -> str:
    """Its words on one line, without the marks of a comment between them."""
    first, *others = token.text.split("\n")
    return " ".join([first.rstrip(), *(line.lstrip(" \t/*#;>-\"'") for line in others)])


def respell(token: Token, message: str, corrections: list[str], certainty: int) -> Problem | None:
    """The `certainty` is that of the first correction. In a name, each is spelt as a part of that name."""
    if token.is_plain():
        suggestions = [match_case(correction, token.text) for correction in corrections]
        if not corrections or is_half_of_a_word(token):
            return Problem(token.start, token.end, message, suggestions)
        certainty = max(certainty, certainty_in_place(token, corrections[0]))
        return Problem(token.start, token.end, message, suggestions, certainty)
    suggestions = [spell_in_name(correction, token.text, token.name) for correction in corrections]
    if token.text in suggestions:
        return None  # `dont_cache` has no better spelling.
    # A name may be cut short, as `Statis` is, so a choice of words is left to a person.
    can_be_renamed = len(corrections) == 1 or (corrections and certainty != GUESS)
    return Problem(
        token.start, token.end, message, suggestions, GUESS if can_be_renamed else None, token.name
    )
