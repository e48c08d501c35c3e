"""Find the links to the headings that a fix would change, so that they change too."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterator

from msglint.finding import Edit, Finding
from msglint.fix.tree import Tree
from msglint.text.document import Document
from msglint.text.language import CODE, COMMENT
from msglint.text.skipped_names import BINARY, reason_by_name

NOT_SHOWN = re.compile(r"\{#[^}]*\}|(?<=\])\([^)]*\)|<[^<>]*>|&\w+;")
# The rest of an anchor may hold a heading's numbers, and what is left of its symbols.
ANCHOR_START = re.compile(r"""(?P<page>[^\s("'<>\[\]`=]*)#(?:[-\d_]|%\w\w)*$""")
ANCHOR_END = re.compile(r"[-\d_]*(?![\w-])")
REFERENCE_END = re.compile(r"`_|_>`_")
FRONT_PAGES = ("readme", "index", "_index")
REACH = 300


class Links:
    def __init__(
        self,
        tree: Callable[[], Tree],
        findings: list[Finding],
        read: Callable[[str], Document],
        why_unchecked: Callable[[str], str],
    ) -> None:
        self.obstacles: dict[Finding, str] = {}
        # Where the links to each have its text, and whether they have it as an anchor does.
        self._places: defaultdict[Finding, list[tuple[Document, int, bool]]] = defaultdict(list)
        by_word = defaultdict(list)
        for finding in findings:
            words = _words_of_heading(read(finding.path), finding)
            pattern = re.compile(r"(?<![^\W\d_])" + r"[\W\d_]{0,9}".join(words) + r"(?![^\W\d_])", re.I)
            by_word[max(words, key=len).lower()].append((finding, pattern))
        if not findings:
            return
        texts = [path for path in tree().paths if reason_by_name(path) != BINARY]
        for path, text, hits in tree().search(by_word, texts):
            for finding, pattern in (one for word in {word for _, word in hits} for one in by_word[word]):
                if pattern.search(text):
                    document = tree().document_of(path, text)
                    for match in pattern.finditer(document.text):
                        self._add(finding, document, match, why_unchecked)

    def _add(
        self, finding: Finding, document: Document, match: re.Match[str], why_unchecked: Callable[[str], str]
    ) -> None:
        start, end = match.span()
        before, after = document.line_around(start, end, REACH)
        place = f"{document.path}:{document.position(start)[0]}"
        anchor = ANCHOR_START.search(before.rpartition(" ")[2]) if ANCHOR_END.match(after) else None
        if anchor and before.strip("# "):
            is_link = _leads_to(finding.path, document.path, anchor["page"])
        elif document.path == finding.path and REFERENCE_END.match(after):
            is_link = True
        else:
            is_link = None if _may_name_it(document, start, before, after) else False
        at = match[0].lower().find(_slug(finding.text) if anchor else finding.text.lower())
        if is_link is None or (is_link and at < 0):
            self.obstacles.setdefault(finding, f"{place} may be a link to the heading")
        elif is_link and (reason := why_unchecked(document.path)):
            self.obstacles.setdefault(
                finding, f"a link to the heading is at {place}, in a file that {reason}"
            )
        elif is_link:
            self._places[finding].append((document, start + at, bool(anchor)))
            # A table of contents repeats the heading as the link's text.
            label = re.search(rf"\[[^\[\]]*?\b({re.escape(finding.text)})\b[^\[\]]*\]\([^()]*$", before)
            if label:
                self._places[finding].append((document, start - len(before) + label.start(1), False))

    def edits(self, finding: Finding, repair: str) -> Iterator[tuple[str, Edit]]:
        """Each with the path of its file."""
        for document, start, is_anchor in self._places[finding]:
            length = len(_slug(finding.text) if is_anchor else finding.text)
            old = document.text[start : start + length]
            new = _slug(repair) if is_anchor else repair
            if is_anchor and not old.islower():
                new = new.upper() if old.isupper() else new.capitalize()
            yield document.path, (*document.position(start), old, new)


def _words_of_heading(document: Document, finding: Finding) -> list[str]:
    before, after = document.line_around(finding.start, finding.end, REACH)
    line = before + document.text[finding.start : finding.end] + after
    return re.findall(r"[^\W\d_]+", NOT_SHOWN.sub(" ", line)) or [re.escape(finding.text)]


def _slug(text: str) -> str:
    return re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-")


def _leads_to(heading_path: str, link_path: str, page: str) -> bool | None:
    """None if there is no telling."""
    if not page:
        return link_path == heading_path
    target = os.path.join(os.path.dirname(link_path), page)
    if os.path.isfile(target):
        return os.path.abspath(target) == os.path.abspath(heading_path)
    stem, own_stem = (
        os.path.basename(one.rstrip("/")).partition(".")[0].lower() for one in (page, heading_path)
    )
    if os.path.isdir(target):
        return own_stem in FRONT_PAGES and os.path.samefile(target, os.path.dirname(heading_path) or ".")
    return True if stem == own_stem and "://" not in page else None


def _may_name_it(document: Document, start: int, before: str, after: str) -> bool:
    """As an id, a cross-reference or a link's label would, in a document or a comment."""
    is_whole = not (re.search(r"[A-Za-z\d][-_]$", before[-2:]) or re.match(r"[-_][A-Za-z]|\]\(", after))
    is_read = document.language.rest != CODE or document.segments.kind_at(start) == COMMENT
    is_in_markup = is_read or document.language.has_tags
    return is_whole and is_in_markup and document.role_at(start).is_code
