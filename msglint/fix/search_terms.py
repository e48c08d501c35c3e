"""The terms by which another file may quote the words that a fix would change."""

from __future__ import annotations

import re
from typing import NamedTuple

from msglint.finding import Finding
from msglint.rules import WORD_RULES
from msglint.text import paths
from msglint.text.document import Document
from msglint.text.spans.roles import HEADING, PROSE
from msglint.text.words import without_escapes

SHORTEST_SEARCHED = 5  # Letters of a right word that a test may look for by itself.
REACH, MOST_WORDS = 100, 4  # Of a side.
WORDS_BEFORE = re.compile(r"(?<![\w%$-])(?:[a-z][\w'-]*,? +)+$")
WORDS_AFTER = re.compile(r"(?:,? +[a-z]\w*(?:['-]\w+)*)*")
# A placeholder, a tag or other markup, or the end of a literal that more may follow.
VALUE_BEFORE = re.compile(r"(?:[^\w\s,.:;#/]|[%$]\w+) +$|>$")
JOIN = re.compile(r"""(["'])[ +\\]*\n[\s+]*f?\1""")  # Of two literals that make one message.
COLOUR = re.compile(r"\[[\d;]*m")
VALUE_AFTER = re.compile(r""" +[^\w\s]|<|["'],""")


class Side(NamedTuple):
    """The words that stand in a row on one side of some others, nearest first."""

    words: tuple[str, ...]
    ends_at_value: bool  # A test may spell that as any words.


class SearchTerm(NamedTuple):
    text: str
    offset: int  # Of the changed words in it.
    before: Side
    after: Side


def sides_of(text: str, start: int, end: int) -> tuple[Side, Side]:
    before = JOIN.sub("", text[max(start - REACH, 0) : start]).rpartition("\n")[2]
    before = COLOUR.sub('"', without_escapes(before).lower())
    after = JOIN.sub("", text[end : end + REACH]).lower()
    left, right = "".join(WORDS_BEFORE.findall(before)), WORDS_AFTER.findall(after)[0]
    return (
        Side(_words(left)[::-1][:MOST_WORDS], bool(VALUE_BEFORE.search(before.removesuffix(left)))),
        Side(_words(right)[:MOST_WORDS], bool(VALUE_AFTER.match(after, len(right)))),
    )


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.replace(",", " ").split())


def may_be_quoted(finding: Finding) -> bool:
    """Prose is not, though a loose text file may be a program's output."""
    return finding.role not in (PROSE.name, HEADING.name) or is_loose_text(finding.path)


def is_loose_text(path: str) -> bool:
    return path.lower().endswith(".txt") and not paths.is_for_people(path)


def terms_for(document: Document, finding: Finding) -> list[SearchTerm]:
    """The texts that any quotation of the changed words would have one of."""
    if not may_be_quoted(finding):
        return []
    first, last = _changed_span(finding)
    start, end = finding.start + first, finding.start + last
    core = finding.text[first:last].lower()
    before, after = sides_of(document.text, start, end)
    if finding.rule in WORD_RULES:
        in_pattern = f"]{core[1:]}"  # As in `[Rr]ecieved`.
        return [SearchTerm(core, 0, before, after), SearchTerm(in_pattern, 1, before, after)]
    # Right words stand everywhere, so they count only with a neighbour, or at the start of a literal.
    marks = "\"'/" if len(core) >= SHORTEST_SEARCHED else ""
    terms = [SearchTerm(mark + core, 1, before, after) for mark in marks]
    for word in before.words[:1]:
        terms.append(
            SearchTerm(f"{word} {core}", len(word) + 1, before._replace(words=before.words[1:]), after)
        )
    for word in after.words[:1]:
        terms.append(SearchTerm(f"{core} {word}", 0, before, after._replace(words=after.words[1:])))
    return terms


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
