"""Work out the edits that write a repair in its place. None adds or removes a line."""

from __future__ import annotations

from msglint.finding import Edit
from msglint.text.document import Document
from msglint.text.language import CODE, COMMENT, STRING
from msglint.text.spans.roles import HEADING

LONGEST_COMMAND = 2000
LONGEST_TITLE = 500
RULES = "-=~^*+#\"'`"


def edits_for(document: Document, start: int, end: int, repair: str) -> tuple[Edit, ...]:
    """Empty if the repair cannot be written between those offsets."""
    text = document.source[document.in_source(start) : document.in_source(end, is_end=True)]
    written = _escaped(document, start, text, _with_markup(text, document.text[start:end], repair))
    if written is None:
        return ()
    gap = text[len(repair) : -len(repair)]
    if gap.strip(" ") and text == repair + gap + repair.lower():
        return _without_one_of_two(document, start, end, repair)
    line, column = document.position(start)
    old_lines, new_lines = text.split("\n"), written.split("\n")
    if len(old_lines) != len(new_lines):
        return ()
    edits = tuple(
        (line + index, 1 if index else column, old, new)
        for index, (old, new) in enumerate(zip(old_lines, new_lines, strict=True))
        if old != new
    )
    if len(edits) == 1 and len(text) != len(written):
        edits += _of_rules(document, start, edits[0])
    return edits


def _with_markup(text: str, checked: str, repair: str) -> str:
    """Rules see blanks in place of some markup, such as roff's escapes. That must stay."""
    if text == checked or len(text) != len(checked):
        return repair
    hidden = [at for at in range(len(text)) if text[at] != checked[at]]
    if repair.startswith(checked[: hidden[-1] + 1]):
        return text[: hidden[-1] + 1] + repair[hidden[-1] + 1 :]
    if repair.endswith(checked[hidden[0] :]):
        return repair.removesuffix(checked[hidden[0] :]) + text[hidden[0] :]
    return text  # That makes no edit.


def _without_one_of_two(document: Document, start: int, end: int, word: str) -> tuple[Edit, ...]:
    """The line break, the comment's mark or the quotes between them must stay."""
    if document.text.startswith(" ", end):
        return ((*document.position(end - len(word)), f"{word.lower()} ", ""),)
    if document.text[start - 2 : start - 1].isalnum() and document.text.startswith(" ", start - 1):
        return ((*document.position(start - 1), f" {word}", ""),)
    return ()


def is_in_heading(document: Document, offset: int) -> bool:
    """Also where it is code within one."""
    before, after = document.line_around(offset, offset, LONGEST_TITLE)
    line_start, line_end = offset - len(before), offset + len(after)
    is_underlined = document.text.startswith(tuple(mark * 3 for mark in RULES), line_end + 1)
    offsets = offset, line_start, line_end + 1 if is_underlined else offset
    return any(document.role_at(at) is HEADING for at in offsets)


def _of_rules(document: Document, offset: int, edit: Edit) -> tuple[Edit, ...]:
    """The lines that underline and overline a title must stay as long as it is."""
    line, column, old, new = edit
    at = document.in_source(offset)
    *earlier, head = document.source[max(at - 2 * LONGEST_TITLE, 0) : at].split("\n")
    tail, *later = document.source[at : at + 2 * LONGEST_TITLE].split("\n")
    underline = later[0].rstrip() if later else ""
    mark = underline[-1:]
    is_rule = mark in RULES and underline[column - 1 :].strip(mark) == ""
    if not is_rule or len(underline) < len(head + tail.rstrip()) or not is_in_heading(document, offset):
        return ()
    lines = [line - 1, line + 1] if earlier and earlier[-1].rstrip() == underline else [line + 1]
    return tuple((number, column, mark * len(old), mark * len(new)) for number in lines)


def _escaped(document: Document, start: int, text: str, suggestion: str) -> str | None:
    """A suggestion as it must be written in place of `text`, or None if a quote in it cannot be."""
    is_notebook = document.language.scanner == "notebook"
    new_marks = [mark for mark in "\\'\"`" if _count_bare(suggestion, mark) > _count_bare(text, mark)]
    if not new_marks and not is_notebook:
        return suggestion
    segments = document.segments
    index = segments.index_at(start)
    if is_notebook:
        # Its cells stand in JSON strings, which have escapes of their own.
        needs_escape = new_marks not in ([], ["'"]) or (new_marks and segments.kind(index) == STRING)
        if needs_escape or not document.text.startswith(text, start):
            return None
    if not new_marks:
        return suggestion
    form, language, quote = segments.form(index), segments.language_at(index), segments.head(index, 1)
    if form == CODE or language.quoting_varies:
        return None if form != COMMENT else suggestion
    if form != STRING:
        return suggestion
    if language.nests_commands and "'" in segments.head(index, LONGEST_COMMAND):
        return None
    if segments.head(index, 3) == quote * 3 and suggestion[-1] != quote:
        quote = ""  # One quote does not end a triple-quoted string.
    if quote not in new_marks and "\\" not in new_marks:
        return suggestion
    is_raw = segments.tail(index - 1, 2).lower().rstrip("fb").endswith(("r", "@")) or not language.escapes
    if is_raw or "\\" in new_marks or _count_bare(text, quote):
        return None
    escaped = "\\" + quote
    return suggestion.replace(escaped, quote).replace(quote, escaped)


def _count_bare(text: str, mark: str) -> int:
    """One that a backslash escapes does not count, since a repair may write it again without."""
    return text.count(mark) - text.count("\\" + mark)
