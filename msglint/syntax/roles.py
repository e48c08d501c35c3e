"""What a piece of text is for. Rules and fixes ask here. What is not recognised is not safe to change."""

from __future__ import annotations

from functools import cached_property

from msglint.syntax import prose
from msglint.syntax.document import Document
from msglint.syntax.languages import CODE, COMMENT, COMMIT_MESSAGE, DOCUMENT, STRING
from msglint.syntax.lazy import LazyPattern
from msglint.syntax.role import DATA, NOT_OURS, OTHER_STRING, PINNED, PROSE, SAMPLE, Role
from msglint.syntax.words import word_pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.syntax.strings import StringRoles

LICENCE_FILE = LazyPattern(
    r"(?i)(?:^|/)(?:licen[cs]es/|(?:licen[cs]e|copying|notice|patents)"
    r"(?:[-_.](?:mit|apache|bsd|[al]?gpl|lesser|mpl|isc|cc|binary|third)[\w.-]*)?(?:\.(?:txt|md|rst))?$)",
    needs=["licen", "copying", "notice", "patents"],
    any_case=True,
)
# What lies here is input, and any byte of it may matter to a test.
FIXTURES = LazyPattern(
    r"(?i)(?:^|/)(?:test[-_]?(?:data|files|cases|inputs)|_*(?:fixtures?|snapshots)_*|golden|expected)/",
    needs=["test", "fixture", "snapshots", "golden", "expected"],
    any_case=True,
)


class Roles:
    """Works out only as much of a role as each question needs, and nothing twice.

    An offset has the role of its piece or of the markup around it, whichever is further from prose.
    """

    def __init__(self, document: Document) -> None:
        self.document = document
        self._pieces = document.pieces
        self._is_licence = document.language.is_plain_text and bool(LICENCE_FILE.search(document.path))
        # These two go by the index of a piece.
        self._roles: dict[int, Role] = {}
        self._passages: dict[int, prose.Passage] = {}
        self._parts: dict[tuple[int, int, str], prose.Passage] = {}
        self._echoes: dict[tuple[str, Role], bool] = {}

    def at(self, offset: int) -> Role:
        for role in NOT_OURS, SAMPLE, DATA, OTHER_STRING, PINNED:
            if self._reaches(offset, role):
                return role
        return self._role_of_piece(self._pieces.index_at(offset))

    def is_ours(self, offset: int) -> bool:
        return not self._reaches(offset, NOT_OURS)

    def has_grammar(self, offset: int) -> bool:
        return not self._reaches(offset, DATA)

    def is_only_read_by_people(self, start: int, end: int) -> bool:
        if self._is_fixture or self._reaches(start, PINNED) or self._reaches(end - 1, PINNED):
            return False
        first, last = self._pieces.index_at(start), self._pieces.index_at(end - 1)
        is_prose = self._roles[first] == self._roles[last] == PROSE
        return not self._has_echo(self.document.text[start:end], DATA if is_prose else OTHER_STRING)

    def _has_echo(self, words: str, least: Role) -> bool:
        """Whether the file has the same words in that role or a further one, as a key or a test would."""
        if (words, least) not in self._echoes:
            first = word_pattern().search(words)
            found = words[first.start() :] if first else words
            starts = self.document.uses(found)
            self._echoes[words, least] = any(self._is_echo(at, at + len(found), least) for at in starts)
        return self._echoes[words, least]

    def _is_echo(self, start: int, end: int, least: Role) -> bool:
        if _is_glued(self.document.text, start, end):
            return True
        return self._reaches(start, least) and self.is_ours(start)

    def _reaches(self, offset: int, least: Role) -> bool:
        """Whether an offset has that role, or one further from prose."""
        if self._is_licence:
            return True
        index = self._pieces.index_at(offset)
        if least < NOT_OURS and self._role_of_piece(index) >= least:
            return True
        if index in self._passages:
            return self._passages[index].reaches(offset, least)
        kind = self._pieces.kind(index)
        if kind in (DOCUMENT, COMMIT_MESSAGE):
            is_front_matter = least <= SAMPLE and offset < self._front_matter_end
            return is_front_matter or self._part_around(offset, index, least).reaches(offset, least)
        if kind == COMMENT:
            self._passages[index] = prose.passage_of_comment(self.document, index)
        elif kind == STRING:
            message = self.document.message_at(index)
            passage = prose.passage_of_message(message)
            for literal in message.own_pieces():
                self._passages[literal] = passage
        return kind != CODE and self._passages[index].reaches(offset, least)

    def _role_of_piece(self, index: int) -> Role:
        if index not in self._roles:
            kind = self._pieces.kind(index)
            if kind == CODE:
                self._roles[index] = SAMPLE
            elif kind == STRING:
                message = self.document.message_at(index)
                if message.first_piece not in self._roles:
                    self._roles[message.first_piece] = self._strings.role_of(message)
                self._roles[index] = self._roles[message.first_piece]
            else:
                self._roles[index] = prose.role_of(self.document, index)
        return self._roles[index]

    def _part_around(self, offset: int, index: int, least: Role) -> prose.Passage:
        # Other people's words end with their paragraph, and most findings ask about nothing else.
        around = prose.paragraph_around if least == NOT_OURS else prose.part_around
        key = *around(self.document.text, offset), self._pieces.language_at(index).name
        if key not in self._parts:
            self._parts[key] = prose.passage_of_span(self.document, *key)
        return self._parts[key]

    @cached_property
    def _strings(self) -> StringRoles:
        from msglint.syntax.strings import StringRoles

        return StringRoles(self.document)

    @cached_property
    def _is_fixture(self) -> bool:
        return bool(FIXTURES.search(self.document.path))

    @cached_property
    def _front_matter_end(self) -> int:
        return prose.front_matter_end(self.document.text)


def _is_glued(text: str, start: int, end: int) -> bool:
    """Whether words are written as code is, even if in a comment: `size(word`, `a.word`, `word_`."""
    if text.startswith(("_", "("), end) or text.endswith(("_", "$"), 0, start):
        return True
    name_end = text[max(start - 2, 0) : start - 1]
    return text.endswith(("(", "."), 0, start) and (name_end.isalnum() or name_end == "_")
