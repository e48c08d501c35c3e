"""Choose the comment that silences a line, and a place where it leaves the file's meaning as it is."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from msglint.finding import Edit, Finding
from msglint.rules import ALL_RULES
from msglint.text.document import Document
from msglint.text.language import COMMENT, DOCUMENT, TEXT
from msglint.text.languages import language_named
from msglint.text.lexer import Segments, cut
from msglint.text.spans import exact_end
from msglint.text.spans.enclosures import enclosed_spans
from msglint.text.spans.passages import front_matter_end
from msglint.text.suppressions import Suppressions

MARKS_BY_EXTENSION = {"mdx": ("{/*",), "json": (), "jsonl": ()}
CLOSINGS = {"/*": " */", "{/*": " */}", "<!--": " -->", "(*": " *)"}
AMONG_TEXT = ("<!--", "{/*")
# In Markdown: a link's definition, a container's opening, and a line with attributes or a tag at its end.
MARKDOWN_SYNTAX = re.compile(r"[\s>]*(?:\[[^\]^]+\]:|:::|!!!|\?\?\?|=== |import |export )|.*\}\s*$")
UNDERLINE = re.compile(r"[\s|:]*[-=][-=\s|:]*$")  # Of a heading, or of a table's first row.
# What stands between these is raw text, in which a comment is none.
RAW_TEXT = [("<!--", "-->"), ("<![cdata[", "]]>"), ("<title", "</title")]
TEXT_ELEMENTS = ("string", "value", "source", "target")
IN_DATA_SCRIPT = re.compile(r"(?is)<script[^>]*(?:json|importmap)[^>]*>(?:(?!</script).)*\Z")


def ignoring_edit(document: Document, finding: Finding, read: Callable[[str], Document]) -> Edit | None:
    """None where no comment can stand, as in JSON or inside a long string."""
    for mark, edit in _candidates(document, finding.line):
        number, column, _, comment = edit
        at = document.offset_at(number, column)
        if at > exact_end(document) or _is_inside_a_value(document, at):
            continue
        if mark in AMONG_TEXT and not _may_stand_among_text(document, at):
            continue
        changed = read(document.source[:at] + comment + document.source[at:])
        line = finding.line + comment.count("\n")
        is_obeyed = Suppressions(changed, ALL_RULES).cover(-1, range(line, line + 1), [])
        if is_obeyed and _adds_only_a_comment(_segments_of(document), _segments_of(changed), at, comment):
            return edit
    return None


def _candidates(document: Document, number: int) -> Iterator[tuple[str, Edit]]:
    """At the end of the line, and then above it."""
    language = document.language
    previous, line, following = ["", *document.source.split("\n"), ""][number - 1 : number + 2]
    if language.markup == "markdown":
        fits_after, fits_above = _fits_in_markdown(previous, line, following)
    else:
        start = document.offset_at(number)
        ends_in_directive = _is_directive(document, start + len(line.rstrip()) - 1)
        fits_after = not (language.whole_line_comments or ends_in_directive or line.endswith("\\"))
        # A directive may have to be the first line, or the last before this one.
        is_header = number == 1 and line.startswith("#") and ends_in_directive
        follows_directive = is_header or _is_directive(document, start - 2)
        is_in_entry = language.mask == "gettext" and previous.startswith(("msg", '"'))
        fits_above = not (follows_directive or is_in_entry or previous.endswith("\\"))
    marks = language.ignore_marks or language.comment_marks[:1]
    for mark in MARKS_BY_EXTENSION.get(document.path.lower().rpartition(".")[2], marks):
        closing = CLOSINGS.get(mark, "")
        if fits_after:
            column = len(line.rstrip()) + 1
            gap = _gap(document, mark, document.offset_at(number, column))
            yield mark, (number, column, "", f"{gap}{mark} msglint: ignore{closing}")
        if fits_above and (mark != "{/*" or language.markup == "markdown"):
            margin = line[: len(line) - len(line.lstrip())]
            yield mark, (number, 1, "", f"{margin}{mark} msglint: ignore-next-line{closing}\n")


def _fits_in_markdown(previous: str, line: str, following: str) -> tuple[bool, bool]:
    if re.match(r"#+ ", line):
        return False, True  # A heading's text is its anchor.
    is_syntax = MARKDOWN_SYNTAX.match(line) or UNDERLINE.match(following) or line.endswith("\\")
    ends_definition = "]:" in previous and MARKDOWN_SYNTAX.match(previous)
    return not (is_syntax or ends_definition), False


def _is_directive(document: Document, offset: int) -> bool:
    """Whether a line of a comment may be for a tool, which would read the new words too."""
    if offset < 0 or document.segments.kind_at(offset) != COMMENT:
        return False
    line = "".join(document.line_around(offset, offset, 300))
    is_for_a_tool = line.lstrip("/#- \t").startswith(("!", "export ")) or "-line" in line
    return is_for_a_tool or document.role_at(offset).is_code


def _is_inside_a_value(document: Document, at: int) -> bool:
    """One that the lexer does not cut out: front matter, JSON in a page, or what open brackets hold."""
    language, before = document.language, document.text[:at]
    is_markdown, is_page = language.markup == "markdown", language.string_roles == "page"
    if (is_markdown or is_page) and at < front_matter_end(document.text):
        return True
    if is_markdown:
        return _has_open_bracket(before.rpartition("\n\n")[2]) or before.count("$$") % 2 == 1
    if language.scanner == "yaml":
        return _has_open_bracket("".join(_code_of(cut(before, language_named("locale-yaml")))))
    if language.nests_commands:
        return before.rfind("${") > before.rfind("}")
    return is_page and bool(IN_DATA_SCRIPT.match(before, max(before.lower().rfind("<script"), 0)))


def _code_of(segments: Segments) -> list[str]:
    return [segments[index] for index in range(0, len(segments), 2)]


def _has_open_bracket(text: str) -> bool:
    return any(text.count(opening) > text.count(closing) for opening, closing in ("[]", "{}", "()"))


def _gap(document: Document, mark: str, at: int) -> str:
    if mark == "{/*" and document.language.markup != "markdown":
        # JSX shows this space, but drops the line break after it.
        return " " if _is_inside_text(document.segments, at) else ""
    return "  " if mark == "#" else " "


def _may_stand_among_text(document: Document, at: int) -> bool:
    before, after = document.text[:at].lower(), document.text[at:]
    is_raw = any(before.rfind(opening) > before.rfind(closing) for opening, closing in RAW_TEXT)
    if is_raw or any(start < at <= end for start, end in enclosed_spans(document.text)):
        return False
    if document.language.is_for_data or document.language.text_elements:
        # Any text of XML is a value, so it goes between two tags.
        is_between = before.rstrip().endswith(">") and after.lstrip()[:1] in ("<", "")
        return is_between and all(
            before.rfind(f"<{tag}") <= before.rfind(f"</{tag}") for tag in TEXT_ELEMENTS
        )
    if document.language.markup == "markdown":
        edges = len(before.rstrip()) - 1, len(document.text) - len(after.lstrip())
        is_in_markup = after.strip() and all(document.role_at(edge).is_code for edge in edges)
        is_in_paragraph = not after.lstrip(" \t").startswith("\n\n") and not before.endswith("\n\n")
        return not (is_in_markup and is_in_paragraph)
    return True


def _is_inside_text(segments: Segments, at: int) -> bool:
    index = segments.index_at(at)
    return segments.form(index) == TEXT and segments.starts[index] < at < segments.starts[index + 1]


def _segments_of(document: Document) -> Segments:
    """Only as a catalogue does YAML have each of its scalars for a segment."""
    is_yaml = document.language.scanner == "yaml"
    return cut(document.text, language_named("locale-yaml")) if is_yaml else document.segments


def _adds_only_a_comment(old: Segments, new: Segments, at: int, added: str) -> bool:
    if old.language.scanner == "yaml" and _is_inside_text(old, at):
        return False
    index = new.index_at(at + added.index("msglint"))
    if new.kind(index) == DOCUMENT:
        return bool(new.language.ignore_marks)
    is_comment = new.kind(index) == COMMENT and not new[index].startswith(('"', "'"))  # No docstring.
    return is_comment and _words_by_form(old, at, at) == _words_by_form(new, at, at + len(added))


def _words_by_form(segments: Segments, start: int, end: int) -> list[tuple[str, str]]:
    """All but the comments, and the text from `start` to `end`."""
    words = []
    for index in range(len(segments)):
        first, last = segments.starts[index], segments.starts[index + 1]
        if segments.kind(index) != COMMENT:
            text = segments.text[first : min(last, start)] + segments.text[max(first, end) : last]
            words += [(segments.form(index), word) for word in text.split()]
    return words
