"""Find the words and phrases that a project's own configuration corrects or bans."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

import ahocorasick

from msglint.intervals import Spans
from msglint.rules import BANNED_WORD, MISSPELLING
from msglint.rules.rule import GUESS, SURE, Problem, Verdict
from msglint.rules.spelling import banned_word
from msglint.rules.spelling.repairs import phrase_of, respell
from msglint.settings import UNSURE, Settings
from msglint.startup.function_tools import lru_cache
from msglint.text.document import Document
from msglint.text.token_kinds import ADDRESS, HASH, MODULE
from msglint.text.tokens import Token
from msglint.text.words import ends_escape, match_case

BETWEEN_WORDS = r"(?:[ \xa0]+|[ \t\r]*\n[ \t>]*)"
GAP = re.compile(r"\W*\s\W*")


@lru_cache(maxsize=16)
def _automaton(settings: Settings) -> ahocorasick.Automaton:
    """It finds an entry by its first word, since a line's end may cut a phrase."""
    by_first_word = defaultdict(list)
    for rule, entries in (MISSPELLING, settings.corrections), (BANNED_WORD, settings.banned):
        if rule in settings.rules:
            for wrong, corrections in entries:
                first, *others = wrong.split(" ")
                rest = "".join(BETWEEN_WORDS + re.escape(word) for word in others)
                by_first_word[first].append((rest, rule, list(corrections)))
    automaton = ahocorasick.Automaton()
    for first, entries_of_word in by_first_word.items():
        automaton.add_word(first, (len(first), entries_of_word))
    automaton.make_automaton()
    return automaton


def scan(document: Document, spans: Spans, settings: Settings) -> Iterator[Verdict]:
    text, automaton = document.text, _automaton(settings)
    if not len(automaton):  # The rules that would use them are off.
        return
    most_cuts = max(wrong.count(" ") for wrong, _ in (*settings.corrections, *settings.banned))
    for first_line, stop in spans:
        offset = first_line
        for _ in range(most_cuts):
            offset = text.rfind("\n", 0, max(offset - 1, 0)) + 1
        # The dotted capital I is the one letter that grows when it is lowered.
        lowered = text[offset:stop].replace("\u0130", "I").lower()
        for last, (length, entries) in automaton.iter(lowered):
            start = offset + last + 1 - length
            if ends_escape(text, start) or not _is_boundary(text, start):
                continue
            for rest, rule, corrections in entries:
                end = _end_of_phrase(document, start + length, rest)
                is_whole = end > first_line and _is_boundary(text, end)
                if is_whole and (problem := _judge(Token(document, start, end), rule, corrections)):
                    yield rule, problem


def _end_of_phrase(document: Document, at: int, rest: str) -> int:
    """Or 0. A message has spaces for the marks that start the lines of a comment."""
    if not rest:  # Only for speed.
        return at
    message = document.message_at(document.segments.index_at(at - 1))
    found = re.compile(rest, re.IGNORECASE).match(message.text, at - message.start)
    end = message.start + found.end() if found else 0
    return end if end and document.role_at(at - 1) is document.role_at(end - 1) else 0


def _judge(token: Token, rule: str, corrections: list[str]) -> Problem | None:
    suggestions = [_cut_like(token, word) for word in corrections if word != UNSURE]
    if token.kind in (ADDRESS, HASH, MODULE) or any(_is_written_so(token, word) for word in suggestions):
        return None
    if rule == BANNED_WORD:
        return banned_word.judge(token, suggestions)
    return respell(
        token, f"`{phrase_of(token)}` is misspelt", suggestions, SURE if len(corrections) == 1 else GUESS
    )


def _cut_like(token: Token, correction: str) -> str:
    """The end of a line stays between the same words, with the marks around it."""
    gaps, words = GAP.findall(token.text), correction.split(" ")
    if len(gaps) != len(words) - 1:
        return correction
    return "".join(word + gap for word, gap in zip(words, [*gaps, ""], strict=True))


def _is_written_so(token: Token, correction: str) -> bool:
    """Whether the text has the correction already, as "Node.js" has for `node = "Node.js"`."""
    word = token.text.lower()
    if correction.lower() == word:
        # A name follows the case of the code around it.
        return not token.is_plain() or token.text in (correction, match_case(correction, token.text))
    line = (token.raw_before + token.text + token.raw_after).lower()
    start = len(token.raw_before) - correction.lower().find(word)
    return word in correction.lower() and start >= 0 and line.startswith(correction.lower(), start)


def _is_boundary(text: str, at: int) -> bool:
    """Whether words part here, as they do in prose, snake_case, camelCase and HTTPServer."""
    before, here, after = text[max(at - 1, 0) : at], text[at : at + 1], text[at + 1 : at + 2]
    if not (_is_letter(before) and _is_letter(here)):
        return not (_is_letter(before) and here == "'" and after.isalpha() and after != "s")
    return ends_escape(text, at - 1) or (here.isupper() and (before.islower() or after.islower()))


def _is_letter(character: str) -> bool:
    return character.isupper() or character.islower()
