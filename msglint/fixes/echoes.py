"""Find where the words that a fix would change also stand as data: in a test, a golden file, a catalogue."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from msglint.dictionary import lexicon
from msglint.finding import Finding
from msglint.fixes.tree import Hits, Tree
from msglint.rules import WORD_RULES
from msglint.spelling.spot import Spot
from msglint.syntax import paths
from msglint.syntax.document import Document
from msglint.syntax.languages import CODE, COMMENT, DOCUMENT, STRING
from msglint.syntax.prose import FOR_PEOPLE, is_doc_comment
from msglint.syntax.role import PINNED
from msglint.syntax.roles import Roles
from msglint.syntax.skips import GENERATED, reason_by_content, reason_by_name
from msglint.syntax.words import SMALL_CLASSES, without_escapes

FEWEST_WORDS = 3  # Fewer stand in many texts by chance.
SHORTEST_SEARCHED = 5  # Letters of a correct word that a test may look for by itself.
REACH = 80
WORDS_BEFORE = re.compile(r"(?<![\w%$\\'-])(?:\w[\w'-]*,? +)+$|(?<=')(?:\w[\w'-]*,? +)+$")
WORDS_AFTER = re.compile(r"(?:,? +\w+(?:['-]\w+)*)*")
WORD_BEFORE, WORD_AFTER = re.compile(r"([A-Za-z]+) $"), re.compile(r" ([A-Za-z]+)")
VALUE_BEFORE, VALUE_AFTER = re.compile(r"""(?:[}\"']|[%$]\w+) +$"""), re.compile(r""" +[{%$#\"'\\]""")
SEARCHING = re.compile(
    r"(?i)\bin\b|=~|grep|match|regex|contain|include|find|search|strstr|(?:start|end)s_?with|expect"
)
SEARCHING_SOURCE = re.compile(r"""["'/^](?:#|//|/\\?\*|<!--|--) ?[\w ]*$|\b(?:grep|sed|awk)\b""")
INCLUDING = re.compile(r"(?:start|end)[-_]?(?:after|before|at)\b")  # As documents include a part of a file.
# When a term counts: always; if no other word goes on from it; if a test also searches for it; as a name.
ALWAYS, ALONE, SEARCHED_FOR, AS_NAME = range(4)
LOOSE_TEXT = "loose text"  # It may be a program's input or output, whatever its name.
Place = tuple[str, int]  # A path and a line.


class Probe(NamedTuple):
    term: str
    offset: int  # Of the changed words in it.
    condition: int
    origin: str  # The kind of text that it is from. A doc comment counts as a document.
    # The words next to it in its text. None stands for a value, which a test may spell as any word.
    previous: str | None = ""
    following: str | None = ""


def probes_for(document: Document, finding: Finding, *, may_be_name: bool = False) -> Iterator[Probe]:
    """The runs of words that hold the changed ones. A message may also be quoted by a shorter part."""
    start = document.offset_at(finding.line, finding.column)
    first, last = _changed_part(finding)
    core = finding.text[first:last].lower()
    before, after = document.line_around(start + first, start + last, REACH)
    before, after = without_escapes(before).lower(), after.lower()
    lefts = re.findall(r"\S+ +", "".join(WORDS_BEFORE.findall(before)))
    rights = re.findall(r",? +[^ ,]+", WORDS_AFTER.findall(after)[0])
    origin = _kind_of_text(document, start)
    most = min(max(FEWEST_WORDS - len(core.split()), 1), len(lefts) + len(rights))
    for count in range(most + 1):
        for left in range(max(count - len(rights), 0), min(count, len(lefts)) + 1):
            head, tail = "".join(lefts[len(lefts) - left :]), "".join(rights[: count - left])
            term = head + core + tail
            condition = _condition(term, count == most, finding.rule in WORD_RULES)
            if condition is None or (condition != ALWAYS and origin != STRING):
                continue
            earlier, later = before.removesuffix(head), after.removeprefix(tail)
            previous = None if VALUE_BEFORE.search(earlier) else "".join(earlier.split()[-1:])
            following = None if VALUE_AFTER.match(later) else "".join(later.split()[:1])
            yield Probe(term, len(head), condition, origin, previous, following)
            if origin == STRING and not head:
                yield Probe(f"]{core[1:]}{tail}", 1, condition, origin, "", following)  # As in `[Uu]nknown`.
    if may_be_name:
        yield Probe(core, 0, AS_NAME, origin)


def _condition(term: str, is_longest: bool, has_slip: bool) -> int | None:
    """None if the words are too common to tell anything."""
    words = term.split()
    if len(words) > 1:
        is_telling = has_slip or any(SMALL_CLASSES.isdisjoint(lexicon.classes(word)) for word in words)
        return ALWAYS if is_longest and is_telling else ALONE
    if has_slip:
        return ALONE
    return SEARCHED_FOR if len(term) >= SHORTEST_SEARCHED else None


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
    index = document.pieces.index_at(offset)
    kind = document.pieces.kind(index)
    return DOCUMENT if kind == COMMENT and is_doc_comment(document, index) else kind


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
        is_generated = GENERATED in (reason_by_name(path), reason_by_content(roles.document))
        line, counted = 1, 0
        for at, term in sorted(whole):
            line += text.count("\n", counted, at)
            counted = at
            for probe in self.terms[term]:
                # What a generator has copied must stay as its source is.
                if (is_generated and probe.condition == ALWAYS) or _is_echo(roles, at, probe):
                    self.places[probe].append((path, line))


def _is_whole(text: str, start: int, term: str) -> bool:
    before, after = text[max(start - 2, 0) : start], text[start + len(term) : start + len(term) + 1]
    starts_word = term[0] == "]" or before.startswith("\\") or not before[-1:].isalpha()
    return starts_word and not after.isalpha()


def _is_echo(roles: Roles, at: int, probe: Probe) -> bool:
    document = roles.document
    start = document.in_text(at)
    end = start + len(probe.term)
    if document.text[start:end].lower() != probe.term:
        # It is not checked there, as in a patch's context or a cell's output.
        return probe.condition == ALWAYS
    if not _is_data(roles, start + probe.offset, probe.origin):
        return False
    spot = Spot(document, start, end)
    if probe.condition == AS_NAME:
        return not spot.is_in_sentence()
    if probe.condition == ALWAYS:
        return probe.origin in (STRING, LOOSE_TEXT) or _may_quote_source(spot, probe.origin)
    is_text = spot.kind == STRING or spot.piece % 2 == 1 or document.language.name in ("shell", "text")
    is_argument = spot.kind == CODE and "grep " in spot.before
    if not is_argument and (not is_text or _goes_on(spot, probe)):
        return False
    if probe.condition == SEARCHED_FOR:
        return paths.is_test(document.path) and bool(SEARCHING.search(spot.before))
    return True


def _goes_on(spot: Spot, probe: Probe) -> bool:
    """Whether a word stands beside it that is no part of the probe's own neighbour."""
    before, after = WORD_BEFORE.search(spot.before), WORD_AFTER.match(spot.after)
    if before and probe.previous is not None and not probe.previous.endswith(before[1].lower()):
        return True
    if after and probe.following is not None and not probe.following.startswith(after[1].lower()):
        return True
    return spot.name_start.endswith("_") or spot.name_end.startswith("_")


def _is_data(roles: Roles, offset: int, origin: str) -> bool:
    document = roles.document
    kind = _kind_of_text(document, offset)
    if {kind, origin} == {STRING, LOOSE_TEXT} or (kind != COMMENT and paths.is_fixture(document.path)):
        return True
    if kind == STRING and paths.is_migration(document.path):
        return True
    if kind == COMMENT and not paths.is_test(document.path):
        return False  # Only there may it be a test's expected output.
    return roles.reaches(offset, PINNED) and roles.is_ours(offset)


def _may_quote_source(spot: Spot, origin: str) -> bool:
    """Tools show, translate and test documents. A comment they meet only to patch, compare or search it."""
    path, language = spot.document.path, spot.document.language.name
    if language == "patch" or (spot.kind != COMMENT and paths.is_fixture(path)):
        return True
    if language in ("unknown", "prose"):
        return paths.is_test(path)
    if spot.kind == STRING and (origin == DOCUMENT or SEARCHING_SOURCE.search(spot.before)):
        return True
    return bool(INCLUDING.search(spot.before))


def listed(places: list[Place], most: int = 3) -> str:
    """Tests come first."""
    ranked = sorted(set(places), key=lambda place: (not paths.is_test(place[0]), place))
    shown = ", ".join(f"{path}:{line}" for path, line in ranked[:most])
    return f"{shown} and {len(ranked) - most:,} more" if len(ranked) > most else shown
