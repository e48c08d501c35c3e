"""Choose the comment that silences a line, and a place where it leaves the file's meaning as it is."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from msglint.finding import Finding
from msglint.fixes.edits import Edit
from msglint.rules import ALL_RULES
from msglint.syntax.document import Document
from msglint.syntax.enclosures import enclosed_spans
from msglint.syntax.exactness import exact_end
from msglint.syntax.languages import COMMENT, DOCUMENT, LANGUAGES, TEXT
from msglint.syntax.lexer import Pieces, cut
from msglint.syntax.prose import front_matter_end
from msglint.syntax.role import SAMPLE
from msglint.syntax.roles import Roles
from msglint.syntax.suppressions import Suppressions

# For the languages whose own table does not say. A page may hold scripts and styles.
MARKS = {
    **dict.fromkeys(["javascript", "typescript"], ("//", "{/*")),
    **dict.fromkeys(["ruby", "elixir", "properties", "locale-yaml"], ("#",)),
    **dict.fromkeys(["html", "php"], ("//", "/*", "<!--")),
    **dict.fromkeys(["markdown", "android"], ("<!--",)),
    "asciidoc": ("//",),
}
MARKS_BY_EXTENSION = {"mdx": ("{/*",), "json": (), "jsonl": ()}
CLOSINGS = {"/*": " */", "{/*": " */}", "<!--": " -->"}
AMONG_TEXT = ("<!--", "{/*")
WHOLE_LINE_COMMENTS = ("script", "properties", "gettext", "asciidoc", "latex")
READ_TO_ITS_END = re.compile(r"#!|\s*//\w+:|.*\\$")  # A shebang, a directive of Go, a continued line.
# In Markdown: a link's definition, a container's opening, and a line with attributes or a tag at its end.
MARKDOWN_SYNTAX = re.compile(r"[\s>]*(?:\[[^\]^]+\]:|:::|!!!|import |export )|.*\}\s*$")
UNDERLINE = re.compile(r"[\s|:]*[-=][-=\s|:]*$")  # Of a heading, or of a table's first row.
# What stands between these is raw text, in which a comment is none.
RAW_TEXT = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<title", "</title")]


def ignoring_edit(document: Document, finding: Finding, read: Callable[[str], Document]) -> Edit | None:
    """None where no comment can stand, as in JSON or inside a long string."""
    for mark, edit in _candidates(document, finding.line):
        at = document.offset_at(edit.line, edit.column)
        if at > exact_end(document) or (mark in AMONG_TEXT and not _may_stand_among_text(document, at)):
            continue
        changed = read(document.source[:at] + edit.new + document.source[at:])
        line = finding.line + edit.new.count("\n")
        is_obeyed = Suppressions(changed, ALL_RULES).cover(-1, range(line, line + 1), [])
        if is_obeyed and _adds_only_a_comment(_pieces_of(document), _pieces_of(changed), at, edit.new):
            return edit
    return None


def _candidates(document: Document, number: int) -> Iterator[tuple[str, Edit]]:
    """At the end of the line, and then above it."""
    language = document.language
    previous, line, following = ["", *document.source.split("\n"), ""][number - 1 : number + 2]
    fits_after = language.name not in WHOLE_LINE_COMMENTS and not READ_TO_ITS_END.match(line)
    fits_above = not (previous.endswith("\\") or line.startswith("#!") or "next-line" in previous)
    if language.name == "markdown":
        is_syntax = MARKDOWN_SYNTAX.match(line) or previous.rstrip().endswith("]:")
        fits_above = line.startswith("#")  # A heading's text is its anchor.
        fits_after = fits_after and not (fits_above or is_syntax or UNDERLINE.match(following))
        fits_after = fits_after and not (MARKDOWN_SYNTAX.match(previous) and line.lstrip()[:1] in "\"'(")
    elif language.name == "gettext":
        fits_above = not previous.startswith(("msg", '"'))  # Only between entries.
    marks = MARKS.get(language.name, language.comment_marks[:1])
    for mark in MARKS_BY_EXTENSION.get(document.path.lower().rpartition(".")[2], marks):
        closing = CLOSINGS.get(mark, "")
        if fits_after:
            column = len(line.rstrip()) + 1
            gap = _gap(document, mark, document.offset_at(number, column))
            yield mark, Edit(number, column, "", f"{gap}{mark} msglint: ignore{closing}")
        if fits_above and (mark != "{/*" or language.name == "markdown"):
            margin = line[: len(line) - len(line.lstrip())]
            yield mark, Edit(number, 1, "", f"{margin}{mark} msglint: ignore-next-line{closing}\n")


def _gap(document: Document, mark: str, at: int) -> str:
    if mark == "{/*" and document.language.name != "markdown":
        # JSX shows this space, but drops the line break after it.
        return " " if _is_inside_text(document.pieces, at) else ""
    return "  " if mark == "#" else " "


def _may_stand_among_text(document: Document, at: int) -> bool:
    before, after = document.text[:at], document.text[at:]
    is_raw = any(before.rfind(opening) > before.rfind(closing) for opening, closing in RAW_TEXT)
    if is_raw or any(start < at <= end for start, end in enclosed_spans(document.text)):
        return False
    if document.language.name in ("markup", "android"):
        # Any text of XML is a value, so it goes between two tags.
        is_between = before.rstrip().endswith(">") and after.lstrip()[:1] in ("<", "")
        return is_between and before.rfind("<string ") <= before.rfind("</string>")
    if document.language.name == "markdown":
        edges = len(before.rstrip()) - 1, len(document.text) - len(after.lstrip())
        is_in_markup = after.strip() and all(Roles(document).reaches(edge, SAMPLE) for edge in edges)
        is_in_paragraph = not after.lstrip(" \t").startswith("\n\n") and not before.endswith("\n\n")
        is_front_matter = at < front_matter_end(document.text)
        return not (is_front_matter or (is_in_markup and is_in_paragraph) or before.count("$$") % 2)
    return True


def _is_inside_text(pieces: Pieces, at: int) -> bool:
    index = pieces.index_at(at)
    return pieces.form(index) == TEXT and pieces.starts[index] < at < pieces.starts[index + 1]


def _pieces_of(document: Document) -> Pieces:
    """Only as a catalogue does YAML have each of its scalars for a piece."""
    is_yaml = document.language.name == "yaml"
    return cut(document.text, LANGUAGES["locale-yaml"]) if is_yaml else document.pieces


def _adds_only_a_comment(old: Pieces, new: Pieces, at: int, added: str) -> bool:
    if old.language.name == "locale-yaml" and _is_inside_text(old, at):
        return False
    index = new.index_at(at + added.index("msglint"))
    if new.kind(index) == DOCUMENT:
        return new.language.name in MARKS
    is_comment = new.kind(index) == COMMENT and not new[index].startswith(('"', "'"))  # No docstring.
    return is_comment and _words_by_form(old, at, at) == _words_by_form(new, at, at + len(added))


def _words_by_form(pieces: Pieces, start: int, end: int) -> list[tuple[str, str]]:
    """All but the comments, and the text from `start` to `end`."""
    words = []
    for index in range(len(pieces)):
        first, last = pieces.starts[index], pieces.starts[index + 1]
        if pieces.kind(index) != COMMENT:
            text = pieces.text[first : min(last, start)] + pieces.text[max(first, end) : last]
            words += [(pieces.form(index), word) for word in text.split()]
    return words
