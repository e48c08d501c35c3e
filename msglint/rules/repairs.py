"""Build a rule's problem and its suggestions. Shared by the rules; not a rule itself."""

from __future__ import annotations

from msglint.finding import SAFE, UNSAFE
from msglint.rules import Problem
from msglint.text.words import match_case, spell_as_part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.text.sentence import Sentence
    from msglint.text.spot import Spot


def rewrite(
    sentence: Sentence, span: tuple[int, int], message: str, *repairs: dict[int, str], sure: bool = False
) -> Problem:
    """A problem from one token to another. Each repair maps tokens to new words, or to "" to drop them."""
    source, offset = sentence.message.document.text, sentence.message.offset()
    start, end = offset + sentence[span[0]].start, offset + sentence[span[1]].end
    suggestions = []
    for repair in repairs:
        text = source[start:end]
        for index, words in sorted(repair.items(), reverse=True):
            token = sentence[index]
            # A dropped word takes the space before it along.
            cut = token.start if words else sentence[index - 1].end
            text = (
                text[: offset + cut - start]
                + match_case(words, token.text)
                + text[offset + token.end - start :]
            )
        suggestions.append(text)
    fix = SAFE if sure and len(suggestions) == 1 else UNSAFE if suggestions else None
    if (
        any("" in repair.values() for repair in repairs)
        and source[start:end] != sentence.message.text[start - offset : end - offset]
    ):
        fix = None  # The code between two literals would go too.
    return Problem(start, end, message, suggestions, fix)


def respell(spot: Spot, message: str, corrections: list[str], *, sure: bool) -> Problem | None:
    """A problem with one word. In a name, the corrections are spelt as parts of that name."""
    if spot.is_plain():
        suggestions = [match_case(correction, spot.text) for correction in corrections]
        fix = SAFE if sure and len(corrections) == 1 and spot.is_only_read_by_people() else UNSAFE
        return Problem(spot.start, spot.end, message, suggestions, fix if suggestions else None)
    suggestions = [spell_as_part(correction, spot.text, spot.name) for correction in corrections]
    if spot.text in suggestions:
        return None  # `dont_cache` has no better spelling.
    return Problem(spot.start, spot.end, message, suggestions, UNSAFE if suggestions else None, spot.name)
