"""Find where the words that a fix would change also stand as data: in a test, a golden file, a catalogue."""

from __future__ import annotations

import re
from collections import defaultdict

from msglint.fix.probes import ALWAYS, AS_NAME, LOOSE_TEXT, SEARCHED_FOR, Probe, kind_of_text
from msglint.fix.tree import Tree
from msglint.lexicon.terms import Hits
from msglint.report.terminal import first_of
from msglint.text import paths
from msglint.text.languages import CODE, DOCUMENT, STRING
from msglint.text.skipped_names import GENERATED, reason_by_name
from msglint.text.skips import reason_by_content
from msglint.text.spans import Roles
from msglint.text.spans.role import PINNED
from msglint.text.tokens import Token

WORD_BEFORE, WORD_AFTER = re.compile(r"([A-Za-z]+) $"), re.compile(r" ([A-Za-z]+)")
ESCAPE_OR_COLOUR = re.compile(r"[\\%]|[\d\[]m")
SEARCHING = re.compile(
    r"(?i)\bin\b|=~|grep|match|regex|contain|include|find|count|search|strstr|(?:start|end)s_?with|expect"
    r"|\.test\(|index"
)
BARE = ("cmake", "properties")  # Their arguments and keys may be text without quotes.
Place = tuple[str, int]  # A path and a line.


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
        if whole and "\0" in text:
            whole = [(at, term) for at, term in whole if " " in term]  # Any bytes spell a word by chance.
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
    is_optional = text.startswith("?", start + len(term) + 1)  # As in `files?`.
    return (is_optional or not after.isalpha()) and (
        not before[-1:].isalpha() or bool(ESCAPE_OR_COLOUR.match(before))
    )


def _is_echo(roles: Roles, at: int, probe: Probe) -> bool:
    document = roles.document
    start = document.in_text(at)
    end = start + len(probe.term)
    if document.text[start:end].lower() != probe.term:
        # It is not checked there, as in a patch's context or a cell's output.
        return probe.condition == ALWAYS
    if not _is_data(roles, start + probe.offset, probe):
        return False
    token = Token(document, start, end)
    if probe.condition == AS_NAME:
        return not token.is_in_sentence()
    if probe.condition == ALWAYS:
        return True
    is_searched = SEARCHING.search(token.before + token.after)
    is_dotted = not is_searched and (re.search(r"\w\.$", token.before) or re.match(r"\.\w", token.after))
    if is_dotted or token.before.endswith("_") or token.after.startswith("_"):
        return False  # It is a part of a name.
    if probe.condition == SEARCHED_FOR and not is_searched:
        return False
    is_fragment = token.kind == STRING and token.before.endswith(('" ', "' "))
    if is_fragment and probe.origin != STRING and " " not in probe.term:
        return False  # It follows a value in a sentence of its own.
    if token.kind in (STRING, DOCUMENT):
        return not _goes_on(token, probe)
    # A tool's pattern may have no quotes, and then has the tool's own words around it.
    has_bare_text = token.segment % 2 == 1 or document.language.free_text or document.language.name in BARE
    return (
        token.kind == CODE
        and has_bare_text
        and (token.english_neighbours() < 2 or not _goes_on(token, probe))
    )


def _goes_on(token: Token, probe: Probe) -> bool:
    """Whether a word stands beside it that is no part of the probe's own neighbour."""
    before, after = WORD_BEFORE.search(token.before), WORD_AFTER.match(token.after)
    if before and probe.previous is not None and not probe.previous.endswith(before[1].lower()):
        return True
    return bool(after and probe.following is not None and not probe.following.startswith(after[1].lower()))


def _is_data(roles: Roles, offset: int, probe: Probe) -> bool:
    document, origin = roles.document, probe.origin
    kind = kind_of_text(document, offset)
    if LOOSE_TEXT in (kind, origin) and STRING in (kind, origin):
        return True
    if kind == STRING and (probe.adds_apostrophe or document.language.name == "script"):
        return True  # It is never fixed, so a twin of it must stay too.
    return not paths.is_own_file(document.path) or (roles.reaches(offset, PINNED) and roles.is_ours(offset))


def listed(places: list[Place], most: int = 3) -> str:
    """Tests come first."""
    ranked = sorted(set(places), key=lambda place: (not paths.is_test(place[0]), place))
    return first_of([f"{path}:{line}" for path, line in ranked], most)
