"""Build a word's problem, with its suggestions."""

from __future__ import annotations

from msglint.finding import SAFE, UNSAFE
from msglint.rules.rule import Problem
from msglint.text.tokens import Token
from msglint.text.words import match_case, spell_in_name


def respell(
    token: Token, message: str, corrections: list[str], *, sure: bool = False, likely: bool = False
) -> Problem | None:
    """A problem with one word. In a name, the corrections are spelt as parts of that name."""
    if token.is_plain():
        suggestions = [match_case(correction, token.text) for correction in corrections]
        is_likely = (sure or likely) and len(corrections) == 1 and token.is_surely_a_word()
        fix = SAFE if sure and is_likely else UNSAFE
        return Problem(
            token.start, token.end, message, suggestions, fix if suggestions else None, is_likely=is_likely
        )
    suggestions = [spell_in_name(correction, token.text, token.name) for correction in corrections]
    if token.text in suggestions:
        return None  # `dont_cache` has no better spelling.
    return Problem(token.start, token.end, message, suggestions, UNSAFE if suggestions else None, token.name)
