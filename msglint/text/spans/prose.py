"""Read a comment, a part of a document or a message, for the roles of its stretches."""

from __future__ import annotations

from bisect import bisect_right
from itertools import accumulate

from msglint.intervals import Span, covers
from msglint.startup.lazy import LazyPattern
from msglint.text.document import Document
from msglint.text.languages import COMMENT, DOCUMENT
from msglint.text.messages import Message
from msglint.text.paths import is_test
from msglint.text.spans import markup
from msglint.text.spans.markup import Markup, Table
from msglint.text.spans.role import DATA, PINNED, PROSE, SAMPLE, Role
from msglint.text.words import without_escapes

FRONT_MATTER = LazyPattern(r"(---|\+\+\+)[ \t]*\n[\s\S]*?\n(?:\1|\.\.\.)[ \t]*(?:\n|\Z)")
# Among tests and data, a document is input, unless its name or its folder says that it is for people.
FOR_PEOPLE = LazyPattern(
    r"(?i)(?:^|/)(?:(?:docs?|documentation|manual)/"
    r"|(?:read_?me|change|history|news|todo|install|faq|release|contrib)[^/]*$)"
    r"|\.(?:rdoc|pod)$"
)
DATA_FOLDERS = frozenset("data dataset datasets corpus corpora res resources assets model models".split())

DOC_COMMENT_MARKS = ('"""', "'''", "/**", "/*!", "///", "//!")
DEEPEST_INDENT = 200
REACH = 300
PART_CHARACTERS = 16_384
BETWEEN_BLOCKS = LazyPattern(r"\n\n(?=[A-Za-z#])")
PAIRING_MARKS = str.maketrans(dict.fromkeys("`~\"'$<[{", "."))


class Passage:
    """A text that starts at `start` in its document."""

    def __init__(self, text: str, start: int, table: Table) -> None:
        self._text, self._start = "\n" + text, start - 1
        self._table = table
        self._whole = MarkedText(self._text, table, is_line=False)
        self._lines: dict[int, MarkedText] = {}
        self._line_starts = list(accumulate(len(line) + 1 for line in self._text.split("\n")))

    def reaches(self, offset: int, least: Role) -> bool:
        """Whether markup gives an offset that role, or one further from prose."""
        at = offset - self._start
        following = min(max(bisect_right(self._line_starts, at + 1), 1), len(self._line_starts) - 1)
        start = self._line_starts[following - 1] - 1  # With the line break on each side.
        if start not in self._lines:
            line = self._text[start : self._line_starts[following]]
            self._lines[start] = MarkedText(line, self._table, is_line=True)
        return self._lines[start].reaches(at - start, least) or self._whole.reaches(at, least)

    def around(self, start: int, end: int) -> tuple[str, str]:
        start, end = start - self._start, end - self._start
        before, after = self._text[max(start - REACH, 0) : start], self._text[end : end + REACH]
        return without_escapes(before).replace("\t", " "), without_escapes(after).replace("\t", " ")


class MarkedText:
    """A passage or one of its lines. Each pattern runs once at most, and only if needed."""

    def __init__(self, text: str, table: Table, is_line: bool) -> None:
        self._text, self._table, self._is_line = text, table, is_line
        self._possible: dict[Role, tuple[Markup, ...]] = {}
        self._spans: dict[Markup, list[Span]] = {}

    def reaches(self, at: int, least: Role) -> bool:
        if least not in self._possible:
            self._possible[least] = self._table.possible_in(self._text, least, self._is_line)
        for one in self._possible[least]:
            if one not in self._spans:
                self._spans[one] = one.spans(self._text)
            if covers(self._spans[one], at):
                return True
        return False


def role_of(document: Document, index: int) -> Role:
    """The role of a whole comment or paragraph."""
    if document.segments.kind(index) == COMMENT:
        return SAMPLE if _is_cgo_preamble(document, index) else PROSE
    if document.language.name == "prose":
        return PINNED  # Any of it may be markup or code.
    folders = document.path.lower().split("/")[:-1]
    is_data = document.language.name == "text" and not DATA_FOLDERS.isdisjoint(folders)
    is_input = is_data or is_test(document.path)
    return DATA if is_input and not FOR_PEOPLE.search(document.path) else PROSE


def is_doc_comment(document: Document, index: int) -> bool:
    return document.segments.head(index, 3) in DOC_COMMENT_MARKS


def _is_cgo_preamble(document: Document, index: int) -> bool:
    segments = document.segments
    if not segments.head(index + 1, 20).lstrip().startswith("import "):
        return False
    return index + 2 < len(segments) and segments.head(index + 2, 4) == '"C"'


def front_matter_end(text: str) -> int:
    found = FRONT_MATTER.match(text) if text.startswith(("---", "+++")) else None
    return found.end() if found else 0


def passage_of_message(message: Message) -> Passage:
    return Passage(message.text, message.start, markup.IN_MESSAGES)


def passage_of_comment(document: Document, index: int) -> Passage:
    segments = document.segments
    code = segments.tail(index - 1, DEEPEST_INDENT).rpartition("\n")[2]
    indent = "\t".join([" " * len(run) for run in code.split("\t")]) if code else ""
    text = indent + document.message_at(index).text
    if segments.head(index, 1) in "\"'":
        text = f"{indent}   {segments[index][3:-3]}"  # A docstring has no margin: its dashes underline.
    # Tools read few doc comments, and many of a test's.
    is_doc = is_doc_comment(document, index) and not is_test(document.path)
    table = markup.IN_DOC_COMMENTS if is_doc else markup.IN_COMMENTS
    return Passage(text, segments.starts[index] - len(indent), table)


def passage_of_span(document: Document, start: int, end: int, language: str) -> Passage:
    segments, texts = document.segments, []
    for index in range(segments.index_at(start), segments.index_at(end - 1) + 1):
        text = document.text[max(segments.starts[index], start) : min(segments.starts[index + 1], end)]
        if index % 2 and not text.isspace() and segments.kind(index) != DOCUMENT:
            text = text.translate(PAIRING_MARKS)  # A mark in a code sample pairs with none outside it.
        texts.append(text)
    return Passage("".join(texts), start, markup.IN_DOCUMENTS.get(language, markup.IN_PROSE))


def part_around(text: str, offset: int) -> Span:
    """Code spans cut a paragraph into segments, so a document is read in parts of many whole paragraphs."""
    part = offset // PART_CHARACTERS
    start = _start_of_part(text, part)
    if start > offset:
        return _start_of_part(text, part - 1), start
    return start, _start_of_part(text, part + 1)


def paragraph_around(text: str, offset: int) -> Span:
    start, end = part_around(text, offset)
    paragraph_end = text.find("\n\n", offset, end)
    return max(text.rfind("\n\n", start, offset), start), end if paragraph_end < 0 else paragraph_end + 1


def _start_of_part(text: str, part: int) -> int:
    earliest = min(part * PART_CHARACTERS, len(text))
    if earliest in (0, len(text)):
        return earliest
    found = BETWEEN_BLOCKS.compiled.search(text, earliest, earliest + PART_CHARACTERS)
    return found.end() if found else earliest
