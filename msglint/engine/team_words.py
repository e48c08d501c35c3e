"""Find the words and phrases that a project's own configuration corrects or bans."""

from __future__ import annotations

from collections.abc import Iterator

import ahocorasick

from msglint.function_tools import lru_cache
from msglint.rule import Problem, Verdict
from msglint.rules import BANNED_WORD, MISSPELLING, banned_word
from msglint.runs import Spans
from msglint.settings import UNSURE, Settings
from msglint.spelling.noise import is_in_data
from msglint.spelling.repairs import respell
from msglint.spelling.spot import Spot
from msglint.syntax.document import Document
from msglint.syntax.words import ends_escape, match_case


@lru_cache(maxsize=16)
def _automaton(settings: Settings) -> ahocorasick.Automaton:
    automaton = ahocorasick.Automaton()
    for rule, entries in (MISSPELLING, settings.corrections), (BANNED_WORD, settings.banned):
        if rule in settings.rules:
            for wrong, corrections in entries:
                automaton.add_word(wrong, (len(wrong), rule, list(corrections)))
    automaton.make_automaton()
    return automaton


def scan(document: Document, spans: Spans, settings: Settings) -> Iterator[Verdict]:
    text, automaton = document.text, _automaton(settings)
    if not len(automaton):
        return
    for offset, stop in spans:
        # The dotted capital I is the one letter that grows when it is lowered.
        lowered = text[offset:stop].replace("\u0130", "I").lower()
        for last, (length, rule, corrections) in automaton.iter(lowered):
            start, end = offset + last + 1 - length, offset + last + 1
            is_whole = not ends_escape(text, start) and _is_boundary(text, start) and _is_boundary(text, end)
            if is_whole and (problem := _judge(Spot(document, start, end), rule, corrections)):
                yield rule, problem


def _judge(spot: Spot, rule: str, corrections: list[str]) -> Problem | None:
    suggestions = [word for word in corrections if word != UNSURE]
    if is_in_data(spot) or any(_is_written_so(spot, word) for word in suggestions):
        return None
    if rule == BANNED_WORD:
        return banned_word.judge(spot, suggestions)
    return respell(spot, f"`{spot.text}` is misspelt", suggestions, sure=UNSURE not in corrections)


def _is_written_so(spot: Spot, correction: str) -> bool:
    """Whether the text has the correction already, as "Node.js" has for `node = "Node.js"`."""
    word = spot.text.lower()
    if correction.lower() == word:
        # A name follows the case of the code around it.
        return not spot.is_plain() or spot.text in (correction, match_case(correction, spot.text))
    line = (spot.raw_before + spot.text + spot.raw_after).lower()
    start = len(spot.raw_before) - correction.lower().find(word)
    return word in correction.lower() and start >= 0 and line.startswith(correction.lower(), start)


def _is_boundary(text: str, at: int) -> bool:
    """Whether words part here, as they do in prose, snake_case, camelCase and HTTPServer."""
    before, here, after = text[max(at - 1, 0) : at], text[at : at + 1], text[at + 1 : at + 2]
    if not (_is_letter(before) and _is_letter(here)):
        return not (_is_letter(before) and here == "'" and after.isalpha() and after != "s")
    return ends_escape(text, at - 1) or (here.isupper() and (before.islower() or after.islower()))


def _is_letter(character: str) -> bool:
    return character.isupper() or character.islower()
