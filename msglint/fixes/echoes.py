"""Find where the words that a fix would change also stand as data: in a test, a golden file, a catalogue."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from msglint.finding import Finding
from msglint.fixes.tree import Hits, Tree
from msglint.rules import WORD_RULES
from msglint.spelling.spot import Spot
from msglint.syntax import paths
from msglint.syntax.document import Document
from msglint.syntax.languages import COMMENT, STRING
from msglint.syntax.prose import FOR_PEOPLE, is_doc_comment
from msglint.syntax.role import PINNED
from msglint.syntax.roles import Roles

FEWEST_WORDS = 3  # Fewer stand in many texts by chance.
REACH = 80
SEARCHING = re.compile(
    r"(?i)\bin\b|=~|grep|match|contain|include|find|index|search|strstr|(?:start|end)s_?with|expect|assert"
)
SEARCHING_SOURCE = re.compile(r"""["'/^](?:#|//|/\\?\*|<!--|--) ?[\w ]*$|\b(?:grep|sed|awk)\b""")
INCLUDING = re.compile(r"(?:start|end)[-_]?(?:after|before|at)\b")  # As documents include a part of a file.
# When a term counts: always; if no other word goes on from it; if it is also searched for; as a name.
ALWAYS, ALONE, SEARCHED_FOR, AS_NAME = range(4)
LOOSE_TEXT = "loose text"  # It may be a program's input or output, whatever its name.
Place = tuple[str, int]  # A path and a line.


class Probe(NamedTuple):
    term: str
    offset: int  # Of the changed words in it.
    condition: int
    origin: str  # The kind of text that it is from.


def probes_for(document: Document, finding: Finding, *, may_be_name: bool = False) -> Iterator[Probe]:
    """The runs of words that hold the changed ones. A message may also be quoted by a shorter part."""
    start = document.offset_at(finding.line, finding.column)
    first, last = _changed_part(finding)
    core = finding.text[first:last].lower()
    before, after = document.line_around(start + first, start + last, REACH)
    lefts = re.findall(r"\S+ +", re.split(r"[^\w ',-]\w*", before.lower())[-1])
    rights = re.findall(r" +\S+", re.split(r"[^\w ',-]", after.lower())[0])
    origin = _kind_of_text(document, start)
    most = min(max(FEWEST_WORDS - len(core.split()), 1), len(lefts) + len(rights))
    is_slip = finding.rule in WORD_RULES
    for count in range(most + 1):
        if count == 0 and " " not in core:
            condition = SEARCHED_FOR if is_slip else None
        else:
            condition = ALWAYS if count == most else ALONE
        if condition is None or (condition != ALWAYS and origin != STRING):
            continue
        for left in range(max(count - len(rights), 0), min(count, len(lefts)) + 1):
            head = "".join(lefts[len(lefts) - left :]).lstrip("',-")
            tail = "".join(rights[: count - left]).rstrip("',-")
            yield Probe(head + core + tail, len(head), condition, origin)
    if may_be_name:
        yield Probe(core, 0, AS_NAME, origin)


def _changed_part(finding: Finding) -> tuple[int, int]:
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


def _kind_of_text(document: Document, offset: int) -> str:
    if document.language.name == "text" and not FOR_PEOPLE.search(document.path):
        return LOOSE_TEXT
    return document.pieces.kind_at(offset)


class Echoes:
    """Takes the hits of a search for its `terms`, file after file."""

    def __init__(self, tree: Tree, probes: set[Probe]) -> None:
        self._tree = tree
        self.terms: defaultdict[str, list[Probe]] = defaultdict(list)
        for probe in probes:
            self.terms[probe.term].append(probe)
        self.places: defaultdict[Probe, list[Place]] = defaultdict(list)

    def add(self, path: str, text: str, hits: Hits) -> None:
        whole = [(at, term) for at, term in hits if term in self.terms and _is_whole(text, at, term)]
        if not whole:
            return
        roles = self._tree.roles_in(path, text)
        line, counted = 1, 0
        for at, term in sorted(whole):
            line += text.count("\n", counted, at)
            counted = at
            for probe in self.terms[term]:
                if _is_echo(roles, at, probe):
                    self.places[probe].append((path, line))


def _is_whole(text: str, start: int, term: str) -> bool:
    before, after = text[max(start - 2, 0) : start], text[start + len(term) : start + len(term) + 1]
    return (before.startswith("\\") or not before[-1:].isalpha()) and not after.isalpha()


def _is_echo(roles: Roles, at: int, probe: Probe) -> bool:
    document = roles.document
    start = document.in_text(at)
    end = start + len(probe.term)
    if document.text[start:end].lower() != probe.term:
        return (
            probe.condition == ALWAYS
        )  # It is not checked there, as in a patch's context or a cell's output.
    if not _is_data(roles, start + probe.offset, probe.origin):
        return False
    before, after = document.line_around(start, end, REACH)
    if probe.condition == ALWAYS and probe.origin not in (STRING, LOOSE_TEXT):
        return _may_quote_source(document, start, before)
    if probe.condition == ALONE:
        return not (re.search(r"[a-z] $", before) or re.match(r" [a-z]", after))
    if probe.condition == SEARCHED_FOR:
        spot = Spot(document, start, end)
        is_text = spot.kind == STRING or spot.piece % 2 == 1 or document.language.name == "shell"
        is_apart = spot.name == spot.text and not spot.is_in_sentence()
        return is_text and is_apart and bool(SEARCHING.search(before + after))
    return probe.condition == ALWAYS or not Spot(document, start, end).is_in_sentence()


def _is_data(roles: Roles, offset: int, origin: str) -> bool:
    document = roles.document
    kind = _kind_of_text(document, offset)
    if {kind, origin} == {STRING, LOOSE_TEXT} or (kind != COMMENT and paths.is_fixture(document.path)):
        return True
    if kind == COMMENT and not (
        paths.is_test(document.path) or is_doc_comment(document, document.pieces.index_at(offset))
    ):
        return False  # Only there may it be a test's expected output.
    return roles.reaches(offset, PINNED) and roles.is_ours(offset)


def _may_quote_source(document: Document, offset: int, before: str) -> bool:
    """A program meets a comment or a paragraph only by reading its file: to patch, compare or search it."""
    kind = document.pieces.kind_at(offset)
    if document.language.name == "patch" or (kind != COMMENT and paths.is_fixture(document.path)):
        return True
    if document.language.name in ("unknown", "prose"):
        return paths.is_test(document.path)
    return bool(INCLUDING.search(before) or (kind == STRING and SEARCHING_SOURCE.search(before)))


def listed(places: list[Place], most: int = 3) -> str:
    """Tests come first."""
    ranked = sorted(set(places), key=lambda place: (not paths.is_test(place[0]), place))
    shown = ", ".join(f"{path}:{line}" for path, line in ranked[:most])
    return f"{shown} and {len(ranked) - most:,} more" if len(ranked) > most else shown
