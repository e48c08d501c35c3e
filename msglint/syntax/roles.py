"""What a piece of text is for. Rules and fixes ask here. What is not recognised is not safe to change."""

from __future__ import annotations

import re
from bisect import bisect_right

from msglint.syntax import prose, strings
from msglint.syntax.document import Document
from msglint.syntax.languages import CODE, COMMENT, STRING
from msglint.syntax.messages import message_at
from msglint.syntax.role import DATA, MESSAGE, NOT_OURS, OTHER_STRING, PINNED, PROSE, SAMPLE, Region, Role
from msglint.syntax.words import as_bytes

LICENCE_FILE = re.compile(
    r"(?i)(?:^|/)(?:licen[cs]es/|(?:licen[cs]e|copying|notice|patents)"
    r"(?:[-_.](?:mit|apache|bsd|[al]?gpl|lesser|mpl|isc|cc|binary|third)[\w.-]*)?(?:\.(?:txt|md|rst))?$)"
)
# What lies here is input, and any byte of it may matter to a test.
FIXTURES = re.compile(
    r"(?i)(?:^|/)(?:test[-_]?(?:data|files|cases|inputs)|_*(?:fixtures?|snapshots)_*|golden|expected)/"
)
GLUE_BEFORE = re.compile(r"(?:\w[(.]|[_$])$")
MOST_ECHOES = 500  # Each costs a pass over the file.


class Roles:
    """Works out each piece's role once, and only when something is found in it."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._is_licence = bool(LICENCE_FILE.search(document.path)) and document.language.is_plain_text
        self._is_fixture = bool(FIXTURES.search(document.path))
        # A piece's role, and its parts that have another.
        self._known: dict[int, tuple[Role, list[Region] | None]] = {}
        self._parts: dict[tuple[int, int], list[Region]] = {}  # A document has them by part instead.
        self._echoes: dict[str, Role] = {}

    def at(self, offset: int) -> Role:
        if self._is_licence:
            return NOT_OURS
        index = self._document.pieces.index_at(offset)
        if index not in self._known:
            self._work_out(index)
        role, regions = self._known[index]
        if regions is None:
            regions = self._regions_around(offset, index)
        latest = bisect_right(regions, offset, key=lambda region: region[0]) - 1
        if latest >= 0 and offset < regions[latest][1]:
            role = max(role, regions[latest][2])
        return role

    def _work_out(self, index: int) -> None:
        document, pieces = self._document, self._document.pieces
        kind = pieces.kind(index)
        if kind == CODE:
            self._known[index] = SAMPLE, []
        elif kind == STRING:
            message = message_at(document, index)
            known = strings.role_of(message), prose.regions_of_message(message)
            literals = range(message.first_piece, message.last_piece + 1, 2)
            self._known.update((literal, known) for literal in literals if pieces.kind(literal) == STRING)
        else:
            regions = prose.regions_of_comment(document, index) if kind == COMMENT else None
            self._known[index] = prose.role_of(document, index), regions

    def _regions_around(self, offset: int, index: int) -> list[Region]:
        document = self._document
        part = prose.part_around(document, offset)
        if part not in self._parts:
            self._parts[part] = prose.regions_of_part(
                document, *part, document.pieces.language_at(index).name
            )
        return self._parts[part]

    def has_grammar(self, offset: int) -> bool:
        return self.at(offset) in (MESSAGE, PROSE, PINNED, OTHER_STRING)

    def is_only_read_by_people(self, start: int, end: int) -> bool:
        roles = {self.at(start), self.at(end - 1)}
        if self._is_fixture or not roles <= {MESSAGE, PROSE}:
            return False
        echo = self._furthest_echo(self._document.text[start:end])
        return echo < (DATA if roles == {PROSE} else OTHER_STRING)

    def _furthest_echo(self, words: str) -> Role:
        """The role furthest from prose in which the file has the same words, as a key or a test would."""
        if words not in self._echoes:
            if len(self._echoes) >= MOST_ECHOES:
                return SAMPLE
            roles = (
                SAMPLE if _is_glued(self._document.text, start, start + len(words)) else self.at(start)
                for start in self._document.word_uses.search(as_bytes(words).lower())
            )
            self._echoes[words] = max((role for role in roles if role != NOT_OURS), default=PROSE)
        return self._echoes[words]


def _is_glued(text: str, start: int, end: int) -> bool:
    """Whether words are written as code is, even if in a comment: `size(word`, `a.word`, `word_`."""
    return bool(GLUE_BEFORE.search(text[max(start - 2, 0) : start]) or text.startswith(("_", "("), end))
