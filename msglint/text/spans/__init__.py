"""What a segment of text is for. Rules and fixes ask here."""

from __future__ import annotations

from msglint.startup.function_tools import cached_property
from msglint.startup.lazy import LazyPattern
from msglint.text.document import Document
from msglint.text.languages import CODE, COMMENT, COMMIT_MESSAGE, DOCUMENT, STRING
from msglint.text.spans import prose
from msglint.text.spans.role import DATA, NOT_OURS, OTHER_STRING, PINNED, SAMPLE, TRANSLATION_KEY, Role

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.text.spans.strings import StringRoles

LICENCE_FILE = LazyPattern(
    r"(?i)(?:^|/)(?:licen[cs]es/|(?:licen[cs]e|copying|notice|patents)"
    r"(?:[-_.](?:mit|apache|bsd|[al]?gpl|lesser|mpl|isc|cc|binary|third)[\w.-]*)?(?:\.(?:txt|md|rst))?$)",
    needs=["licen", "copying", "notice", "patents"],
    any_case=True,
)
FROM_FURTHEST = (NOT_OURS, SAMPLE, DATA, TRANSLATION_KEY, OTHER_STRING, PINNED)


class Roles:
    """Works out only as much of a role as each question needs, and nothing twice.

    An offset has the role of its segment or of the markup around it, whichever is further from prose.
    """

    def __init__(self, document: Document) -> None:
        self.document = document
        self._segments = document.segments
        self._is_licence = document.language.is_plain_text and bool(LICENCE_FILE.search(document.path))
        # These two go by the index of a segment.
        self._roles: dict[int, Role] = {}
        self._passages: dict[int, prose.Passage] = {}
        self._parts: dict[tuple[int, int, str], prose.Passage] = {}

    def at(self, offset: int) -> Role:
        if not self.reaches(offset, PINNED):
            return self._role_of_segment(self._segments.index_at(offset))
        return next(role for role in FROM_FURTHEST if self.reaches(offset, role))

    def is_ours(self, offset: int) -> bool:
        return not self.reaches(offset, NOT_OURS)

    def has_grammar(self, offset: int) -> bool:
        return not self.reaches(offset, DATA)

    def reaches(self, offset: int, least: Role) -> bool:
        """Whether an offset has that role, or one further from prose."""
        if self._is_licence:
            return True
        index = self._segments.index_at(offset)
        if least < NOT_OURS and self._role_of_segment(index) >= least:
            return True
        kind = self._segments.kind(index)
        if kind == CODE:
            return False
        if kind in (DOCUMENT, COMMIT_MESSAGE) and least <= SAMPLE and offset < self._front_matter_end:
            return True
        return self._passage_at(offset, index, least).reaches(offset, least)

    def text_around(self, start: int, end: int) -> tuple[str, str]:
        """What a person reads before and after some words of a comment, a string or a document."""
        return self._passage_at(start, self._segments.index_at(start), PINNED).around(start, end)

    def _passage_at(self, offset: int, index: int, least: Role) -> prose.Passage:
        if index not in self._passages:
            kind = self._segments.kind(index)
            if kind == COMMENT:
                self._passages[index] = prose.passage_of_comment(self.document, index)
            elif kind == STRING:
                message = self.document.message_at(index)
                self._passages |= dict.fromkeys(message.own_segments(), prose.passage_of_message(message))
            else:
                return self._part_around(offset, index, least)
        return self._passages[index]

    def _role_of_segment(self, index: int) -> Role:
        if index not in self._roles:
            kind = self._segments.kind(index)
            if kind == CODE:
                self._roles[index] = SAMPLE
            elif kind == STRING:
                message = self.document.message_at(index)
                if message.first_segment not in self._roles:
                    self._roles[message.first_segment] = self._strings.role_of(message)
                self._roles[index] = self._roles[message.first_segment]
            else:
                self._roles[index] = prose.role_of(self.document, index)
        return self._roles[index]

    def _part_around(self, offset: int, index: int, least: Role) -> prose.Passage:
        # Other people's words end with their paragraph, and most findings ask about nothing else.
        around = prose.paragraph_around if least == NOT_OURS else prose.part_around
        key = *around(self.document.text, offset), self._segments.language_at(index).name
        if key not in self._parts:
            self._parts[key] = prose.passage_of_span(self.document, *key)
        return self._parts[key]

    @cached_property
    def _strings(self) -> StringRoles:
        from msglint.text.spans.strings import StringRoles

        return StringRoles(self.document)

    @cached_property
    def _front_matter_end(self) -> int:
        return prose.front_matter_end(self.document.text)
