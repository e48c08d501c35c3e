"""Find the links to the headings that a fix would change, so that they change too."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from msglint.finding import Edit, Finding
from msglint.fix.tree import Tree
from msglint.text.document import Document
from msglint.text.language import CODE, COMMENT
from msglint.text.skipped_names import BINARY, reason_by_name

# Each kind of page leaves some of this out of its anchors.
MARKUP = re.compile(r"\{#[^}]*\}|!\[[^\]]*\]|(?<=\])(?:\([^)]*\)|\[[^\]]*\])|<[^<>]*>|&\w+;")
NO_LETTER = re.compile(r"%[\dA-Fa-f]{2}|[^A-Za-z]")
ANCHOR_START, ANCHOR_END = re.compile(r"""([^\s("'<>\[\]`=]*)#([\w%-]*)$"""), re.compile(r"[\w%-]*")
REFERENCE_START, REFERENCE_END = re.compile(r"[`<]([^`<]*)$"), re.compile(r"([^`>]*?)(?:`_|_>`_)")
FRONT_PAGES = ("readme", "index", "_index")
ANYWHERE = ""  # The target of a link of which there is no telling.
REACH = 300


class Link(NamedTuple):
    """One place of a finding's words in an anchor, or in a reference of reStructuredText."""

    document: Document
    start: int
    is_anchor: bool
    before: str  # The rest of the anchor or the reference.
    after: str


class Links:
    def __init__(
        self,
        tree: Callable[[], Tree],
        findings: list[Finding],
        read: Callable[[str], Document],
        why_unchecked: Callable[[str], str],
    ) -> None:
        self.obstacles: dict[Finding, str] = {}
        self._of: defaultdict[Finding, list[Link]] = defaultdict(list)
        self._links: defaultdict[tuple[str, str], list[Link]] = defaultdict(list)  # By term and by target.
        self._in_code: defaultdict[str, list[Link]] = defaultdict(list)
        self._first_in_code = cache(self._find_first_in_code)
        if not findings:
            return
        terms = {term for one in findings for term in (one.text.lower(), _slug(one.text))}
        texts = [path for path in tree().paths if reason_by_name(path) != BINARY]
        for path, text, hits in tree().search(terms, texts):
            document = tree().document_of(path, text)
            for at, term in hits:
                self._add(document, document.in_text(at), term)
        for finding in findings:
            if obstacle := self._gather(finding, read(finding.path), why_unchecked):
                self.obstacles[finding] = obstacle

    def _add(self, document: Document, start: int, term: str) -> None:
        before, after = document.line_around(start, start + len(term), REACH)
        anchor = ANCHOR_START.search(before.rpartition(" ")[2])
        opening, closing = REFERENCE_START.search(before), REFERENCE_END.match(after)
        if anchor and before.strip("# "):
            link = Link(document, start, True, anchor[2], ANCHOR_END.findall(after)[0])
            self._links[term, _target(document.path, anchor[1])].append(link)
        elif opening and closing:
            link = Link(document, start, False, opening[1], closing[1])
            self._links[term, os.path.abspath(document.path)].append(link)
        elif _may_name_a_heading(document, start):
            self._in_code[term].append(Link(document, start, False, before, after))

    def _gather(self, finding: Finding, document: Document, why_unchecked: Callable[[str], str]) -> str:
        """Returns why the heading must stay, or ""."""
        before, after = document.line_around(finding.start, finding.end, REACH)
        for term in {finding.text.lower(), _slug(finding.text)}:
            for target in _targets_for(finding.path):
                for link in self._links[term, target]:
                    if not (_is_made_from(link.before, before) and _is_made_from(link.after, after)):
                        continue
                    if target == ANYWHERE:
                        return f"{_place(link)} may be a link to the heading"
                    if reason := why_unchecked(link.document.path):
                        return f"a link to the heading is at {_place(link)}, in a file that {reason}"
                    self._of[finding].append(link)
        shown = _letters(MARKUP.sub("", before)), _letters(MARKUP.sub("", after))
        other = self._first_in_code(finding.text.lower(), *shown)
        return f"{_place(other)} may be a link to the heading" if other else ""

    def _find_first_in_code(self, term: str, before: str, after: str) -> Link | None:
        """An id, a cross-reference or a label that has all the words of a heading, and no more."""
        words = [r"[\W\d_]{0,9}".join(side) + r"[\W\d_]{0,9}" * bool(side) for side in (before, after[::-1])]
        start, end = re.compile(rf"(?i)(?<![a-z_-]){words[0]}$"), re.compile(rf"(?i)(?<![a-z_-]){words[1]}$")
        for link in self._in_code[term]:
            if start.search(link.before) and end.search(link.after[::-1]):
                return link
        return None

    def edits(self, finding: Finding, repair: str) -> Iterator[tuple[str, Edit]]:
        """Each with the path of its file."""
        for link in self._of[finding]:
            document = link.document
            old, new = (_slug(finding.text), _slug(repair)) if link.is_anchor else (finding.text, repair)
            written = document.text[link.start : link.start + len(old)]
            if written != old:
                new = repair.replace(" ", "-") if link.is_anchor else repair.lower()
            yield document.path, (*document.position(link.start), written, new)
            # A table of contents repeats the heading as the link's text.
            before, _ = document.line_around(link.start, link.start, REACH)
            label = re.search(rf"\[[^\[\]]*?\b({re.escape(finding.text)})\b[^\[\]]*\]\([^()]*$", before)
            if label:
                start = link.start - len(before) + label.start(1)
                yield document.path, (*document.position(start), finding.text, repair)


def _slug(text: str) -> str:
    return re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-")


def _letters(text: str) -> str:
    return NO_LETTER.sub("", text).lower()


def _is_made_from(of_link: str, of_heading: str) -> bool:
    """Whether it has all the letters that the heading shows, and beyond those only some of its markup's."""
    shown, letters, written = _letters(MARKUP.sub("", of_heading)), _letters(of_link), _letters(of_heading)
    return _is_within(shown, letters) and _is_within(letters, written)


def _is_within(some: str, others: str) -> bool:
    rest = iter(others)
    return all(letter in rest for letter in some)


def _target(link_path: str, page: str) -> str:
    """The absolute path of a file or a folder, or else the name of a page that is made from some file."""
    if "://" in page:
        return ANYWHERE
    path = os.path.abspath(os.path.join(os.path.dirname(link_path), page) if page else link_path)
    if not page or os.path.exists(path):
        return path
    return _stem(page)


def _targets_for(path: str) -> list[str]:
    folders = [os.path.dirname(os.path.abspath(path))] if _stem(path) in FRONT_PAGES else []
    return [ANYWHERE, os.path.abspath(path), _stem(path), *folders]


def _stem(page: str) -> str:
    return os.path.basename(page.rstrip("/")).partition(".")[0].lower()


def _may_name_a_heading(document: Document, start: int) -> bool:
    language = document.language
    is_in_markup = language.rest != CODE or language.has_tags or document.segments.kind_at(start) == COMMENT
    return is_in_markup and document.role_at(start).is_code


def _place(link: Link) -> str:
    return f"{link.document.path}:{link.document.position(link.start)[0]}"
