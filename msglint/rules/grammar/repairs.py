"""Build a phrase's problem, with its suggestions."""

from __future__ import annotations

from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import GUESS, SURE, Problem
from msglint.text.words import match_case

Repair = dict[Token, str]  # New words for some tokens. "" drops one.
CUT_ENDINGS = ("d", "ed", "ing")  # A space may have cut one from its word, as in "was reject d".


def rewrite(
    first: Token, last: Token, message: str, *repairs: Repair, certainty: int | None = None
) -> Problem:
    """A problem from one token to another, with its repairs, best first. By default, a choice is a guess."""
    ending = last.following
    if repairs and ending.text in CUT_ENDINGS and repairs[0].get(last, "").endswith(ending.text):
        last, repairs = ending, (repairs[0] | {ending: ""},)
    own = first.sentence.message
    start, end = own.start + first.start, own.start + last.end
    source = first.sentence.document.text[start:end]
    suggestions = [_repaired(source, first, repair) for repair in repairs]
    drops_a_word = any("" in repair.values() for repair in repairs)
    if not suggestions or (drops_a_word and source != own.text[first.start : last.end]):
        return Problem(start, end, message, suggestions)  # The code between two literals would go too.
    if certainty is None:
        certainty = SURE if len(repairs) == 1 else GUESS
    return Problem(start, end, message, suggestions, certainty)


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


def by_hand(problem: Problem) -> Problem:
    """For a slip whose suggestion would leave wrong English all the same."""
    return Problem(problem.start, problem.end, problem.message, problem.suggestions)


def put(token: Token, words: str, message: str, *, after: Token | None = None) -> Problem:
    """The commonest problem: one wrong word, shown by itself or from the word `after` which it is wrong."""
    return rewrite(after or token, token, message, {token: words})
