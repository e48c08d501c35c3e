"""Build a phrase's problem, with its suggestions."""

from __future__ import annotations

from msglint.finding import SAFE, UNSAFE
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import Problem
from msglint.text.words import match_case

Repair = dict[Token, str]  # New words for some tokens. "" drops one.


def rewrite(
    first: Token, last: Token, message: str, *repairs: Repair, sure: bool = False, likely: bool = True
) -> Problem:
    """A problem from one token to another, with its repairs, best first. `likely` is said of the first."""
    own = first.sentence.message
    start, end = own.start + first.start, own.start + last.end
    source = first.sentence.document.text[start:end]
    suggestions = [_repaired(source, first, repair) for repair in repairs]
    drops_a_word = any("" in repair.values() for repair in repairs)
    if not suggestions or (drops_a_word and source != own.text[first.start : last.end]):
        return Problem(start, end, message, suggestions)  # The code between two literals would go too.
    fix = SAFE if sure and len(suggestions) == 1 else UNSAFE
    return Problem(start, end, message, suggestions, fix, is_likely=likely)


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
    return text + source[done - first.start :]


def put(token: Token, words: str, message: str, *, after: Token | None = None) -> Problem:
    """The commonest problem: one wrong word, shown by itself or from the word `after` which it is wrong."""
    return rewrite(after or token, token, message, {token: words})
