"""The terms by which another file may quote the words that a fix would change."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from msglint import lexicon
from msglint.finding import Finding
from msglint.rules import WORD_RULES
from msglint.text import paths
from msglint.text.document import Document
from msglint.text.words import without_escapes

FEWEST_WORDS = 3  # Fewer stand in many texts by chance.
SHORTEST_SEARCHED = 5  # Letters of a word, or of a part of one, that a test may look for by itself.
SMALL_WORD = 3  # Letters.
REACH = 80
WORDS_BEFORE = re.compile(r"(?<![\w%$-])(?:\w[\w'-]*,? +)+$")
WORDS_AFTER = re.compile(r"(?:,? +\w+(?:['-]\w+)*)*")
# A placeholder, a tag or other markup, or the end of a literal that more may follow.
VALUE_BEFORE = re.compile(r"(?:[^\w\s,.:;#/]|[%$]\w+) +$|>$")
VALUE_AFTER = re.compile(r""" +[^\w\s]|<|["'],""")
WORD = re.compile(r"[a-z]+")
# When a term counts: always; if no other word goes on from it; if something also searches for it; as a name.
ALWAYS, ALONE, SEARCHED_FOR, AS_NAME = range(4)
LOOSE_TEXT = "loose text"  # It may be a program's input or output, whatever its name.


class SearchTerm(NamedTuple):
    text: str
    offset: int  # Of the changed words in it.
    condition: int
    origin: str  # The kind of text that it is from.
    # The words next to it in its text. None stands for a value, which a test may spell as any word.
    previous: str | None = ""
    following: str | None = ""
    adds_apostrophe: bool = False  # No string gets one, so a twin in a string would stay behind.


def terms_for(document: Document, finding: Finding, *, may_be_name: bool = False) -> Iterator[SearchTerm]:
    """The runs of words that hold the changed ones. They may also be quoted by less."""
    start = finding.start
    first, last = _changed_span(finding)
    core, origin = finding.text[first:last].lower(), kind_of_text(document, start)
    before = without_escapes(document.text[max(start + first - REACH, 0) : start + first]).lower()
    after = document.text[start + last : start + last + REACH].lower()
    lefts = re.findall(r"\S+ +", "".join(WORDS_BEFORE.findall(before)))
    rights = re.findall(r",? +[^ ,]+", WORDS_AFTER.findall(after)[0])
    is_slip, repair = finding.rule in WORD_RULES, "".join(finding.suggestions[:1]).lower()
    adds_apostrophe = "'" in repair and "'" not in finding.text

    def term_of(head: str, words: str, tail: str, condition: int) -> SearchTerm:
        earlier, later = before.removesuffix(head), after.removeprefix(tail)
        previous = None if VALUE_BEFORE.search(earlier) else "".join(WORD.findall(earlier)[-1:])
        following = None if VALUE_AFTER.match(later) else "".join(WORD.findall(later)[:1])
        return SearchTerm(
            head + words + tail, len(head), condition, origin, previous, following, adds_apostrophe
        )

    most = min(max(FEWEST_WORDS - len(core.split()), 1), len(lefts) + len(rights))
    for count in range(most + 1):
        for left in range(max(count - len(rights), 0), min(count, len(lefts)) + 1):
            head, tail = "".join(lefts[len(lefts) - left :]), "".join(rights[: count - left])
            condition = _condition(head + core + tail, count == most, is_slip)
            if condition is not None:
                yield term_of(head, core, tail, condition)
    if is_slip:
        yield from (term_of("", one, "", ALONE) for one in _wrong_fragments(core, repair))
    elif " " in core:
        yield term_of("", core.replace(" ", ' "\n"', 1), "", ALWAYS)  # As a catalogue wraps it.
    if may_be_name:
        yield SearchTerm(core, 0, AS_NAME, origin)


def _condition(term: str, is_longest: bool, has_slip: bool) -> int | None:
    """None if the words are too common to tell anything."""
    words = term.split()
    if len(words) > 1:
        is_telling = has_slip or max(map(len, words)) > SMALL_WORD
        return ALWAYS if is_longest and is_telling else ALONE
    if has_slip:
        return ALONE
    return SEARCHED_FOR if len(term) >= SHORTEST_SEARCHED else None


def _wrong_fragments(slip: str, correction: str) -> list[str]:
    """Those that the repair takes away. A pattern may have a stem, or a class for a capital."""
    edges = combinations(range(len(slip) + 1), 2)
    fragments = [slip[start:end] for start, end in edges if SHORTEST_SEARCHED <= end - start < len(slip)]
    return [one for one in fragments if one not in correction and not lexicon.is_known(one)]


def _changed_span(finding: Finding) -> tuple[int, int]:
    """The span in its text of the words that the repair replaces, or of all if it only adds or drops some."""
    old, new = finding.text.split(" "), "".join(finding.suggestions[:1]).split(" ")
    same_start = _shared_start(old, new)
    same_end = _shared_start(old[same_start:][::-1], new[same_start:][::-1])
    if same_start + same_end in (len(old), len(new)):
        return 0, len(finding.text)
    return len(" ".join([*old[:same_start], ""])), len(" ".join(old[: len(old) - same_end]))


def _shared_start(old: list[str], new: list[str]) -> int:
    count = 0
    while count < min(len(old), len(new)) and old[count] == new[count]:
        count += 1
    return count


def kind_of_text(document: Document, offset: int) -> str:
    if document.language.markup == "text" and not paths.is_for_people(document.path):
        return LOOSE_TEXT
    return document.segments.kind_at(offset)
