"""Find where the words that a fix would change also stand as data: in a test, a golden file, a catalogue."""

from __future__ import annotations

import re
from collections import defaultdict

from msglint.fix.search_terms import ALWAYS, AS_NAME, LOOSE_TEXT, SEARCHED_FOR, SearchTerm, kind_of_text
from msglint.fix.tree import Tree
from msglint.lexicon.terms import Hits
from msglint.report.terminal import first_of
from msglint.text import paths
from msglint.text.document import Document
from msglint.text.language import CODE, DOCUMENT, STRING
from msglint.text.skipped_names import GENERATED, reason_by_name
from msglint.text.skips import reason_by_content
from msglint.text.tokens import Token

WORD_BEFORE, WORD_AFTER = re.compile(r"([A-Za-z]+) $"), re.compile(r" ([A-Za-z]+)")
ESCAPE_OR_COLOUR = re.compile(r"[\\%]|[\d\[]m")
SEARCHING = re.compile(
    r"(?i)\bin\b|=~|grep|match|regex|contain|include|find|count|search|strstr|(?:start|end)s_?with|expect"
    r"|\.test\(|index"
)
Place = tuple[str, int]  # A path and a line.


class Quotations:
    """Takes the hits of a search for its `terms`, file after file."""

    def __init__(self, tree: Tree, terms: set[SearchTerm]) -> None:
        self._tree = tree
        self.terms: defaultdict[str, list[SearchTerm]] = defaultdict(list)  # By their texts.
        for term in terms:
            self.terms[term.text].append(term)
        self.places: defaultdict[SearchTerm, list[Place]] = defaultdict(list)

    def add(self, path: str, text: str, hits: Hits) -> None:
        whole = [(at, hit) for at, hit in hits if hit in self.terms and _is_whole(text, at, hit)]
        if whole and "\0" in text:
            whole = [(at, hit) for at, hit in whole if " " in hit]  # Any bytes spell a word by chance.
        if not whole:
            return
        document = self._tree.document_of(path, text)
        is_generated = GENERATED in (reason_by_name(path), reason_by_content(document))
        line, counted = 1, 0
        for at, hit in sorted(whole):
            line += text.count("\n", counted, at)
            counted = at
            for term in self.terms[hit]:
                # What a generator has copied must stay as its source is.
                if (is_generated and term.condition == ALWAYS) or _is_quotation(document, at, term):
                    self.places[term].append((path, line))


def _is_whole(text: str, start: int, term: str) -> bool:
    before, after = text[max(start - 2, 0) : start], text[start + len(term) : start + len(term) + 1]
    is_optional = text.startswith("?", start + len(term) + 1)  # As in `files?`.
    return (is_optional or not after.isalpha()) and (
        not before[-1:].isalpha() or bool(ESCAPE_OR_COLOUR.match(before))
    )


def _is_quotation(document: Document, at: int, term: SearchTerm) -> bool:
    start = document.in_text(at)
    token = document.token_at(start, start + len(term.text))
    if token.text.lower() != term.text:
        return term.condition == ALWAYS  # It is not checked there, as in a patch's context.
    if not _is_data(document, start + term.offset, term):
        return False
    if term.condition == AS_NAME:
        return not token.is_in_sentence()
    return term.condition == ALWAYS or (_stands_alone(token, term) and _ends_as_term_does(token, term))


def _stands_alone(token: Token, term: SearchTerm) -> bool:
    """Whether it is no part of a name, and something searches for it where that takes more."""
    is_searched = bool(SEARCHING.search(token.before + token.after))
    is_dotted = not is_searched and (re.search(r"\w\.$", token.before) or re.match(r"\.\w", token.after))
    is_in_name = is_dotted or token.before.endswith("_") or token.after.startswith("_")
    return not is_in_name and (is_searched or term.condition != SEARCHED_FOR)


def _ends_as_term_does(token: Token, term: SearchTerm) -> bool:
    if token.segment_kind == CODE:
        # A tool's pattern may have no quotes, and then has the tool's own words around it.
        language = token.document.language
        has_bare_text = token.segment % 2 == 1 or language.free_text or language.has_bare_text
        return has_bare_text and (token.english_neighbours() < 2 or not _goes_on(token, term))
    is_fragment = token.segment_kind == STRING and token.before.endswith(('" ', "' "))
    if is_fragment and term.origin != STRING and " " not in term.text:
        return False  # It follows a value in a sentence of its own.
    return token.segment_kind in (STRING, DOCUMENT) and not _goes_on(token, term)


def _goes_on(token: Token, term: SearchTerm) -> bool:
    """Whether a word stands beside it that is no part of the term's own neighbour."""
    before, after = WORD_BEFORE.search(token.before), WORD_AFTER.match(token.after)
    if before and term.previous is not None and not term.previous.endswith(before[1].lower()):
        return True
    return bool(after and term.following is not None and not term.following.startswith(after[1].lower()))


def _is_data(document: Document, offset: int, term: SearchTerm) -> bool:
    kind, origin = kind_of_text(document, offset), term.origin
    if LOOSE_TEXT in (kind, origin) and STRING in (kind, origin):
        return True
    if kind == STRING and term.adds_apostrophe:
        return True  # It is never fixed, so a twin of it must stay too.
    role = document.role_at(offset)
    return not paths.is_own_file(document.path) or (role.is_ours and not role.is_for_people)


def listed(places: list[Place], most: int = 3) -> str:
    """Tests come first."""
    ranked = sorted(set(places), key=lambda place: (not paths.is_test(place[0]), place))
    return first_of([f"{path}:{line}" for path, line in ranked], most)
