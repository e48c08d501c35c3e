"""Build a word's problem, with its suggestions."""

from __future__ import annotations

from msglint.finding import SAFE, UNSAFE
from msglint.rule import Problem
from msglint.spelling.spot import Spot
from msglint.syntax.words import match_case, spell_as_part


def respell(
    spot: Spot, message: str, corrections: list[str], *, sure: bool = False, likely: bool = False
) -> Problem | None:
    """A problem with one word. In a name, the corrections are spelt as parts of that name."""
    if spot.is_plain():
        suggestions = [match_case(correction, spot.text) for correction in corrections]
        is_likely = (sure or likely) and len(corrections) == 1 and spot.is_surely_a_word()
        fix = SAFE if sure and is_likely else UNSAFE
        return Problem(
            spot.start, spot.end, message, suggestions, fix if suggestions else None, is_likely=is_likely
        )
    suggestions = [spell_as_part(correction, spot.text, spot.name) for correction in corrections]
    if spot.text in suggestions:
        return None  # `dont_cache` has no better spelling.
    return Problem(spot.start, spot.end, message, suggestions, UNSAFE if suggestions else None, spot.name)
