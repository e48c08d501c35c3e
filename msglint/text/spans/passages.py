"""A comment, a message or some blocks of a document: the role of the whole, and the spans of its markup."""

from __future__ import annotations

from msglint.intervals import Span, covers
from msglint.startup.lazy import LazyPattern
from msglint.text import paths
from msglint.text.document import Document
from msglint.text.language import DOCUMENT, NEVER, TEXT
from msglint.text.messages import Message
from msglint.text.spans import markup
from msglint.text.spans.markup import Markup
from msglint.text.spans.roles import CODE, DATA, MESSAGE, PINNED, PROSE, Role, furthest

FRONT_MATTER = LazyPattern(r"(---|\+\+\+)[ \t]*\n[\s\S]*?\n(?:\1|\.\.\.)[ \t]*(?:\n|\Z)")
DOC_COMMENT_MARKS = ('"""', "'''", "/**", "/*!", "///", "//!")
DEEPEST_INDENT = 200
BLOCKS_CHARACTERS = 8192
BETWEEN_BLOCKS = LazyPattern(r"\n\n(?=[A-Za-z#])")
PAIRING_MARKS = str.maketrans(dict.fromkeys("`~\"'$<[{", "."))


class Passage:
    """A text that starts at `start` in its document."""

    def __init__(self, text: str, start: int, role: Role, table: list[Markup]) -> None:
        self._start, self._role = start - 1, role
        text = "\n" + text
        self.spans = [(one.role, one.spans(text)) for one in table if one.may_match(text)]

    def role_at(self, offset: int) -> Role:
        roles = [role for role, spans in self.spans if covers(spans, offset - self._start)]
        return furthest(self._role, *roles)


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


def of_blocks(document: Document, blocks: Span, table: str) -> Passage:
    segments, texts = document.segments, []
    start, end = blocks
    for index in range(segments.index_at(start), segments.index_at(end - 1) + 1):
        text = document.text[max(segments.starts[index], start) : min(segments.starts[index + 1], end)]
        if index % 2 and segments.kind(index) != DOCUMENT:
            text = text.translate(PAIRING_MARKS)  # A mark in a code sample pairs with none outside it.
        texts.append(text)
    passage = Passage("".join(texts), start, _role_of_document(document), markup.IN_DOCUMENTS[table])
    passage.spans.append((CODE, [(0, front_matter_end(document.text) - start)]))
    return passage


def _role_of_document(document: Document) -> Role:
    if document.language.exact_until == NEVER:
        return PINNED  # Any of it may be markup or code.
    is_data = document.language.markup == "text" and paths.is_among_data(document.path)
    is_input = is_data or paths.is_test(document.path)
    return DATA if is_input and not paths.is_for_people(document.path) else PROSE


def front_matter_end(text: str) -> int:
    found = FRONT_MATTER.match(text) if text.startswith(("---", "+++")) else None
    return found.end() if found else 0


def blocks_around(text: str, offset: int) -> Span:
    """Code spans cut a paragraph into segments, so a document is classified in runs of whole blocks."""
    number = offset // BLOCKS_CHARACTERS
    start = _start_of_run(text, number)
    if start > offset:
        return _start_of_run(text, number - 1), start
    return start, _start_of_run(text, number + 1)


def _start_of_run(text: str, number: int) -> int:
    earliest = min(number * BLOCKS_CHARACTERS, len(text))
    if not earliest:
        return 0
    found = BETWEEN_BLOCKS.compiled.search(text, earliest, earliest + BLOCKS_CHARACTERS)
    return found.end() if found else earliest
