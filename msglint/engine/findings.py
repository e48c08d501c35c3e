"""Turn a rule's problem into the finding that users get."""

from __future__ import annotations

from msglint.finding import Finding
from msglint.rule import Problem
from msglint.syntax.document import Document
from msglint.syntax.languages import CODE, STRING

EXCERPT_REACH = 200


def finding_of(document: Document, problem: Problem) -> Finding:
    line, column = document.position(problem.start)
    end_line, end_column = document.position(problem.end)
    text = document.source[problem.start : problem.end]
    replacement = _escaped(document, problem, text) if problem.fix and line == end_line else None
    excerpt_start = max(problem.start - EXCERPT_REACH, problem.start - column + 1)
    excerpt = document.source[excerpt_start : problem.start + 2 * EXCERPT_REACH].partition("\n")[0]
    return Finding(
        document.path,
        line,
        column,
        end_line,
        end_column,
        problem.rule,
        text,
        problem.suggestions,
        None if replacement is None else problem.fix,
        problem.message,
        replacement or "",
        problem.identifier,
        excerpt,
        column - (problem.start - excerpt_start),
    )


def _escaped(document: Document, problem: Problem, text: str) -> str | None:
    """The first suggestion as it must be written in its place, or None if a quote in it cannot be."""
    suggestion = problem.suggestions[0]
    new_marks = [mark for mark in "\\'\"`" if suggestion.count(mark) > text.count(mark)]
    if not new_marks:
        return suggestion
    pieces = document.pieces
    index = pieces.index_at(problem.start)
    kind, quote = pieces.kind(index), pieces.head(index, 1)
    if kind == CODE:
        return None
    if pieces.head(index, 3) == quote * 3 and suggestion[-1] != quote:
        quote = ""  # One quote does not end a triple-quoted string.
    if kind != STRING or (quote not in new_marks and "\\" not in new_marks):
        return suggestion
    is_raw = (
        pieces.tail(index - 1, 2).lower().rstrip("fb").endswith(("r", "@")) or not document.language.escapes
    )
    return None if is_raw or "\\" in new_marks or quote in text else suggestion.replace(quote, "\\" + quote)
