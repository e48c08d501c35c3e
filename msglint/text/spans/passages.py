"""A comment, a message or a block of a document: the role of the whole, and the spans of its markup."""

from __future__ import annotations

from bisect import bisect_right
from itertools import accumulate

from msglint.intervals import Span, Spans, covers
from msglint.startup.lazy import LazyPattern
from msglint.text import paths
from msglint.text.document import Document
from msglint.text.language import DOCUMENT, NEVER, TEXT
from msglint.text.messages import Message
from msglint.text.spans import markup
from msglint.text.spans.markup import LineMarkup, Markup
from msglint.text.spans.roles import CODE, DATA, MESSAGE, PINNED, PROSE, Role, furthest

FRONT_MATTER = LazyPattern(r"(---|\+\+\+)[ \t]*\n[\s\S]*?\n(?:\1|\.\.\.)[ \t]*(?:\n|\Z)")
DOC_COMMENT_MARKS = ('"""', "'''", "/**", "/*!", "///", "//!")
DEEPEST_INDENT = 200
LONGEST_BLOCK = 2048
BETWEEN_BLOCKS = LazyPattern(r"\n\n(?=[A-Za-z#]|[-*] )")
PAIRING_MARKS = str.maketrans(dict.fromkeys("`~\"'$<[{", "."))

RoleSpans = list[tuple[Role, Spans]]


class Passage:
    """A text that starts at `start` in its document."""

    def __init__(self, text: str, start: int, role: Role, table: list[Markup]) -> None:
        self._text, self._start, self._role = "\n" + text, start - 1, role
        self._spans = _spans_in(self._text, [one for one in table if not isinstance(one, LineMarkup)])
        self._in_lines = [one for one in table if isinstance(one, LineMarkup)]
        self._line_ends = list(accumulate(len(line) + 1 for line in self._text.split("\n")))
        self._by_line: dict[int, RoleSpans] = {}

    def role_at(self, offset: int) -> Role:
        at = offset - self._start
        line = min(bisect_right(self._line_ends, at, lo=1), len(self._line_ends) - 1)
        start = self._line_ends[line - 1] - 1  # With the line break before it.
        if line not in self._by_line:
            self._by_line[line] = _spans_in(self._text[start : self._line_ends[line]], self._in_lines)
        roles = [role for role, spans in self._spans if covers(spans, at)]
        roles += [role for role, spans in self._by_line[line] if covers(spans, at - start)]
        return furthest(self._role, *roles)


def _spans_in(text: str, table: list[Markup] | list[LineMarkup]) -> RoleSpans:
    return [(one.role, one.spans(text)) for one in table if one.may_match(text)]


def of_message(document: Document, message: Message) -> Passage:
    from msglint.text.spans import strings  # A finding in a comment does not load the reader of calls.

    role, is_printed = strings.role_of(document, message)
    table = markup.IN_OUTPUT if is_printed else markup.IN_MESSAGES
    if role is MESSAGE and document.segments.form(message.first_segment) == TEXT:
        table = markup.IN_PAGES
    return Passage(message.text, message.start, role, table)


def of_comment(document: Document, index: int) -> Passage:
    segments, language = document.segments, document.segments.language_at(index)
    code = segments.tail(index - 1, DEEPEST_INDENT).rpartition("\n")[2]
    indent = "\t".join([" " * len(run) for run in code.split("\t")])
    text = indent + document.message_at(index).text
    if segments.head(index, 1) in "\"'":
        text = f"{indent}   {segments[index][3:-3]}"  # A docstring has no margin: its dashes underline.
    if segments.head(index, 3) in DOC_COMMENT_MARKS:
        table = markup.IN_DOC_COMMENTS
    else:
        table = markup.AMONG_BARE_CODE if language.has_bare_code else markup.IN_COMMENTS
    role = PROSE
    if _is_cgo_preamble(document, index):
        role = CODE
    elif language.is_generic and (code.strip() or language is not document.language):
        role = PINNED
    return Passage(text, segments.starts[index] - len(indent), role, table)


def _is_cgo_preamble(document: Document, index: int) -> bool:
    end = document.segments.starts[index + 1]
    return document.text.startswith('\nimport "C"', end)


def of_block(document: Document, block: Span, table: str) -> Passage:
    segments, texts = document.segments, []
    start, end = block
    for index in range(segments.index_at(start), segments.index_at(end - 1) + 1):
        text = document.text[max(segments.starts[index], start) : min(segments.starts[index + 1], end)]
        if index % 2 and segments.kind(index) != DOCUMENT:
            text = text.translate(PAIRING_MARKS)  # A mark in a code sample pairs with none outside it.
        texts.append(text)
    return Passage("".join(texts), start, _role_of_document(document), markup.IN_DOCUMENTS[table])


def _role_of_document(document: Document) -> Role:
    if document.language.exact_until == NEVER:
        return PINNED  # Any of it may be markup or code.
    is_data = document.language.markup == "text" and paths.is_among_data(document.path)
    is_input = is_data or paths.is_test(document.path)
    return DATA if is_input and not paths.is_for_people(document.path) else PROSE


def front_matter_end(text: str) -> int:
    found = FRONT_MATTER.match(text) if text.startswith(("---", "+++")) else None
    return found.end() if found else 0


def block_around(text: str, offset: int) -> Span:
    """A paragraph with all that is indented after it. A very long one is cut at fixed places."""
    earliest = max(offset // LONGEST_BLOCK - 1, 0) * LONGEST_BLOCK
    latest = min(earliest + 3 * LONGEST_BLOCK, len(text))
    start = text.rfind("\n\n", earliest, offset)
    while start >= 0 and not BETWEEN_BLOCKS.compiled.match(text, start):
        start = text.rfind("\n\n", earliest, start + 1)
    end = BETWEEN_BLOCKS.compiled.search(text, offset, latest)
    return earliest if start < 0 else start + 2, end.end() if end else latest
