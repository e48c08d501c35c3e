"""Find what quotes a message: a test, a golden file or a catalogue with its words, or a search for them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable

from msglint.fix.search_terms import SearchTerm, Side, sides_of
from msglint.fix.tree import Tree
from msglint.report.terminal import first_of
from msglint.text import paths
from msglint.text.document import Document
from msglint.text.language import CODE, COMMENT
from msglint.text.skipped_names import BINARY, reason_by_name
from msglint.text.spans import roles
from msglint.text.tokens import Token

ESCAPE_OR_COLOUR = re.compile(r"[\\%]|[\d\[]m")
SEARCHING = re.compile(
    r"""(?i)["'] (?:not )?in |=~|grep|match\w* ?[(=]|regex|regular_exp|contain|include[s?]|search|strstr"""
    r"|assert|expect|raises|throws|(?:start|end)s_?with|\.(?:test|find|index\w*)\(|(?:^|[ (,])/[^/]*/(?!\w)"
)
LOGGING = re.compile(r"(?i)\b(?:\w*log\w*|print\w*|t\.\w+)[.(]")
PATTERN_ARGUMENT = re.compile(r"(?:grep(?: -\S+)*|_EXPRESSION) $")  # It needs no quotes.
FEWEST_WORDS = 3  # Fewer stand in many texts by chance.
REACH, DOCTEST_REACH = 120, 400
Place = tuple[str, int]  # A path and a line.


def find_quotations(
    tree: Tree, terms: set[SearchTerm], is_vendored: Callable[[str], object]
) -> dict[SearchTerm, list[Place]]:
    places: dict[SearchTerm, list[Place]] = {term: [] for term in terms}
    by_text = defaultdict(list)
    for term in terms:
        by_text[term.text].append(term)
    own = [path for path in tree.paths if not paths.is_vendored(path) and reason_by_name(path) != BINARY]
    for path, text, hits in tree.search(by_text, own):
        fitting = [(at, some) for at, hit in sorted(hits) if (some := _fitting(path, text, at, by_text[hit]))]
        if not fitting or is_vendored(path):
            continue
        document = tree.document_of(path, text)
        line, counted = 1, 0
        for at, some in fitting:
            line += text.count("\n", counted, at)
            counted = at
            for has_neighbours, quoted in some.items():
                if _is_quotation(document, at, quoted[0], has_neighbours):
                    for term in quoted:
                        places[term].append((path, line))
    return places


def _fitting(path: str, text: str, start: int, terms: list[SearchTerm]) -> dict[bool, list[SearchTerm]]:
    """The terms whose messages agree with the words at a hit, by whether they have their neighbours there."""
    hit = terms[0].text
    end = start + len(hit)
    lead, rest = (
        text[max(start - REACH, 0) : start].rpartition("\n")[2],
        text[end : end + REACH].partition("\n")[0],
    )
    is_cut_before = hit[0].isalpha() and lead[-1:].isalpha() and not ESCAPE_OR_COLOUR.match(lead[-2:])
    if is_cut_before or (rest[:1].isalnum() and rest[1:2] != "?"):  # A pattern may have `files?`.
        return {}
    before, after = sides_of(text, start + (not hit[0].isalpha()), end)
    if PATTERN_ARGUMENT.search(lead):
        before = after = Side((), False)
    # A formatter may have put the argument on a line of its own.
    call = text[max(start - REACH, 0) : start].rsplit("\n", 2)[-2:] if len(lead.strip()) < 3 else [lead]
    is_searched_for = _is_searched_for(" ".join(call) + hit[0], rest)
    fitting = defaultdict(list)
    for term in terms:
        if not (_agree(term.before, before) and _agree(term.after, after)):
            continue
        sides = (term.before, before), (term.after, after)
        shared = len(hit.split()) + sum(min(len(own.words), len(other.words)) for own, other in sides)
        in_message = len(hit.split()) + len(term.before.words + term.after.words)
        goes_on = any(len(other.words) > len(own.words) and not own.ends_at_value for own, other in sides)
        if shared >= max(min(FEWEST_WORDS, in_message), 2):
            fitting[True].append(term)
        elif not goes_on and (is_searched_for or (shared > 1 and paths.is_test(path))):
            fitting[False].append(term)
    return fitting


def _agree(own: Side, other: Side) -> bool:
    """A pattern may cut its outermost word short."""
    last = len(other.words) - 1
    pairs = enumerate(zip(own.words, other.words, strict=False))
    return all(one == two or (index == last and two in one) for index, (one, two) in pairs)


def _is_searched_for(before: str, after: str) -> bool:
    is_in_name = before[-2:-1] == "_" or after.startswith(("_", "("))
    return not is_in_name and bool(SEARCHING.search(before + after))


def _is_quotation(document: Document, at: int, term: SearchTerm, has_neighbours: bool) -> bool:
    start = document.in_text(at)
    token = document.token_at(start + term.offset, start + len(term.text))
    if token.text.lower() != term.text[term.offset :]:
        return has_neighbours  # It is not checked there, as in a notebook's output.
    role = document.role_at(token.start)
    if role is roles.TITLE:
        return False
    if role is roles.DATA or (role is roles.OTHER_STRING and SEARCHING.search(token.before)):
        return True
    if token.segment_kind == CODE and _is_pattern(token):
        return True
    is_copy = token.segment_kind != COMMENT and _may_hold_output(document.path)
    is_in_doctest = role is roles.CODE and (
        token.segment_kind == COMMENT or ">>>" in document.text[max(start - DOCTEST_REACH, 0) : start]
    )
    return has_neighbours and (
        (is_copy and not LOGGING.search(token.before)) or is_in_doctest or role is roles.TRANSLATION_KEY
    )


def _may_hold_output(path: str) -> bool:
    return paths.is_test(path) or not paths.is_own_file(path)


def _is_pattern(token: Token) -> bool:
    """Outside quotes, it may be in a regex literal, among a tool's arguments or in a golden file."""
    language = token.document.language
    is_literal = token.segment % 2 == 1 and language.rest == CODE
    is_bare_text = language.rest == CODE and (language.free_text or language.has_bare_text)
    return is_literal or is_bare_text


def listed(places: list[Place], most: int = 3) -> str:
    """Tests come first."""
    ranked = sorted(set(places), key=lambda place: (not paths.is_test(place[0]), place))
    return first_of([f"{path}:{line}" for path, line in ranked], most)
