"""Find the words and phrases that a project's own configuration corrects or bans."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

import ahocorasick

from msglint.rules import Problem, banned_word
from msglint.rules.repairs import respell
from msglint.scans import Spans
from msglint.settings import UNSURE, Settings
from msglint.text.document import Document
from msglint.text.noise import is_in_data
from msglint.text.spot import Spot


@lru_cache(maxsize=16)
def _automaton(settings: Settings) -> ahocorasick.Automaton:
    automaton = ahocorasick.Automaton()
    for rule, entries in ("misspelling", settings.corrections), ("banned-word", settings.banned):
        for wrong, corrections in entries:
            automaton.add_word(wrong, (len(wrong), rule, list(corrections)))
    automaton.make_automaton()
    return automaton


def scan(document: Document, spans: Spans, settings: Settings) -> Iterator[Problem]:
    text = document.text
    for offset, stop in [(0, len(text))] if spans is None else spans:
        # The dotted capital I is the one letter that grows when it is lowered.
        lowered = text[offset:stop].replace("\u0130", "I").lower()
        for last, (length, rule, corrections) in _automaton(settings).iter(lowered):
            start, end = offset + last + 1 - length, offset + last + 1
            if rule in settings.rules and _is_boundary(text, start) and _is_boundary(text, end):
                spot = Spot(document, start, end)
                if rule == "banned-word":
                    problem = banned_word.judge(spot, corrections)
                else:
                    suggestions = [word for word in corrections if word != UNSURE]
                    problem = respell(
                        spot, f"`{spot.text}` is misspelt", suggestions, sure=UNSURE not in corrections
                    )
                if problem and not is_in_data(spot) and spot.text not in corrections:
                    problem.rule = rule
                    yield problem


def _is_boundary(text: str, at: int) -> bool:
    """Whether words part here, as they do in prose, snake_case, camelCase and HTTPServer."""
    before, here, after = text[max(at - 1, 0) : at], text[at : at + 1], text[at + 1 : at + 2]
    if not (_is_letter(before) and _is_letter(here)):
        return not (_is_letter(before) and here == "'" and after.isalpha() and after != "s")
    return text[max(at - 2, 0) : at] in ("\\n", "\\t") or (
        here.isupper() and (before.islower() or after.islower())
    )


def _is_letter(character: str) -> bool:
    return character.isupper() or character.islower()
