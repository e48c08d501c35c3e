"""Classify text into spans, each with its role. `Document.role_at` is how all other code asks.

Only a passage with a candidate is classified, and each of those once.
"""

from __future__ import annotations

from msglint.intervals import covers
from msglint.startup.stored_patterns import stored_pattern
from msglint.text import language, paths
from msglint.text.spans import passages
from msglint.text.spans.roles import CODE, NOT_OURS, PINNED, Role

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.intervals import Span, Spans
    from msglint.text.document import Document


class Classifier:
    """It is handed its document, and does not keep it: a run collects no cycles."""

    def __init__(self, document: Document) -> None:
        self._is_licence = document.language.is_plain_text and paths.is_licence(document.path)
        self._exact_end = exact_end(document)
        self._front_matter_end = (
            0 if document.language.rest == language.CODE else passages.front_matter_end(document.text)
        )
        self._by_segment: dict[int, passages.Passage] = {}
        self._by_block: dict[tuple[Span, str], passages.Passage] = {}
        self._enclosed: Spans | None = None

    def role_at(self, document: Document, offset: int) -> Role:
        if self._is_licence:
            return NOT_OURS
        index = document.segments.index_at(offset)
        if document.segments.kind(index) == language.CODE or offset < self._front_matter_end:
            return CODE
        role = self._passage_at(document, offset, index).role_at(offset)
        if role.is_for_people and (offset >= self._exact_end or self._is_enclosed(document, offset)):
            return PINNED
        return role

    def _passage_at(self, document: Document, offset: int, index: int) -> passages.Passage:
        if index in self._by_segment:  # Only for speed.
            return self._by_segment[index]
        kind = document.segments.kind(index)
        if kind == language.COMMENT:
            self._by_segment[index] = passages.of_comment(document, index)
        elif kind == language.STRING:
            message = document.message_at(index)
            passage = passages.of_message(document, message)
            self._by_segment |= dict.fromkeys(message.own_segments(), passage)
        else:
            key = passages.block_around(document.text, offset), document.segments.language_at(index).markup
            if key not in self._by_block:
                self._by_block[key] = passages.of_block(document, *key)
            return self._by_block[key]
        return self._by_segment[index]

    def _is_enclosed(self, document: Document, offset: int) -> bool:
        if not document.language.has_tags:
            return False
        if self._enclosed is None:
            from msglint.text.spans.enclosures import enclosed_spans

            self._enclosed = enclosed_spans(document.text)
        return covers(self._enclosed, offset)


def exact_end(document: Document) -> int:
    """How far a file is surely lexed right: to the first literal that its lexer does not know."""
    if document.language.exact_until == language.NEVER:
        return 0
    if document.language.exact_until:
        for found in stored_pattern(document.language.exact_until).finditer(document.text):
            if document.segments.kind_at(found.start()) != language.COMMENT:
                return found.start()
    return len(document.text)
