"""Choose the comment that silences a line, and a place where it changes nothing else."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from msglint.finding import Finding
from msglint.fixes.edits import Edit
from msglint.rules import ALL_RULES
from msglint.syntax.document import Document
from msglint.syntax.languages import COMMENT, DOCUMENT, Language
from msglint.syntax.suppressions import Suppressions

# For the languages whose own table does not say. A page may hold scripts and styles.
MARKS = {
    **dict.fromkeys(["javascript", "typescript"], ("//", "{/*")),
    **dict.fromkeys(["ruby", "elixir", "properties", "locale-yaml"], ("#",)),
    **dict.fromkeys(["html", "php"], ("//", "/*", "<!--")),
    **dict.fromkeys(["markdown", "android"], ("<!--",)),
    **dict.fromkeys(["text", "prose"], ("(",)),
    "asciidoc": ("//",),
}
CLOSINGS = {"/*": " */", "{/*": " */}", "<!--": " -->", "(": " )"}
WHOLE_LINE_COMMENTS = ("script", "properties", "gettext", "asciidoc", "latex")
BLOCK_SCALAR = re.compile(r"[:-]\s+[|>][-+\d]*\s*(?:#.*)?$")


def ignoring_edit(document: Document, finding: Finding, read: Callable[[str], Document]) -> Edit | None:
    """None where no comment can stand, as in JSON or inside a long string."""
    lines = document.source.split("\n")
    index = finding.line - 1
    if document.path.lower().endswith((".json", ".jsonl")) or _is_in_block_scalar(
        document.language, lines, index
    ):
        return None
    line_start = sum(map(len, lines[:index])) + index
    for edit in _candidates(document.language, lines, index):
        at = line_start + edit.column - 1
        changed = read(document.source[:at] + edit.new + document.source[at:])
        kind = changed.pieces.kind(changed.pieces.index_at(at + edit.new.index("msglint")))
        line = finding.line + edit.new.count("\n")
        is_comment = kind == COMMENT or (kind == DOCUMENT and document.language.name in MARKS)
        if is_comment and Suppressions(changed, ALL_RULES).cover(-1, range(line, line + 1), []):
            return edit
    return None


def _candidates(language: Language, lines: list[str], index: int) -> Iterator[Edit]:
    line = lines[index]
    for mark in MARKS.get(language.name, language.comment_marks[:1]):
        closing = CLOSINGS.get(mark, "")
        if language.name not in WHOLE_LINE_COMMENTS and not line.endswith("\\"):
            gap = "  " if mark == "#" else " "
            yield Edit(index + 1, len(line.rstrip()) + 1, "", f"{gap}{mark} msglint: ignore{closing}")
        if not (index and lines[index - 1].endswith("\\")):
            margin = line[: len(line) - len(line.lstrip())]
            yield Edit(index + 1, 1, "", f"{margin}{mark} msglint: ignore-next-line{closing}\n")


def _is_in_block_scalar(language: Language, lines: list[str], index: int) -> bool:
    """In YAML, what follows `key: |` is all text, even if it looks like a comment."""
    if not language.name.endswith("yaml"):
        return False
    margin = len(lines[index]) - len(lines[index].lstrip())
    for line in filter(str.strip, reversed(lines[:index])):
        if len(line) - len(line.lstrip()) < margin:
            if BLOCK_SCALAR.search(line):
                return True
            margin = len(line) - len(line.lstrip())
    return False
