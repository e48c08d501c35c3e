"""Turn the rules' verdicts into the findings that users get."""

from __future__ import annotations

from msglint.check.allowing import without_allowed
from msglint.check.grading import counts
from msglint.check.safety import is_harmless
from msglint.finding import SAFE, UNSAFE, Finding
from msglint.intervals import Runs, overlaps
from msglint.rules.overlaps import settled
from msglint.rules.rule import Problem, Verdict
from msglint.settings import Settings
from msglint.text.document import Document
from msglint.text.language import CODE, COMMENT, STRING

EXCERPT_REACH = 200


def findings_of(
    document: Document, verdicts: list[Verdict], settings: Settings, lines: Runs | None
) -> tuple[list[Finding], set[str]]:
    """Also gives the allowed words and identifiers that were needed."""
    counted = [verdict for verdict in settled(verdicts) if counts(document, *verdict, settings.check_in)]
    kept, needed = without_allowed(document, settings, counted)
    findings = [
        _finding(document, rule, problem, _grade(document, problem), settings.level_of(rule))
        for rule, problem in kept
    ]
    if lines is not None:
        findings = [finding for finding in findings if overlaps(lines, finding.line, finding.end_line)]
    return findings, needed


def _grade(document: Document, problem: Problem) -> str | None:
    """A certain repair is safe only in text that no program reads."""
    if problem.fix == SAFE and not is_harmless(document, problem.start, problem.end, problem.suggestions[0]):
        return UNSAFE
    return problem.fix


def _finding(document: Document, rule: str, problem: Problem, fix: str | None, level: str) -> Finding:
    line, column = document.position(problem.start)
    start = document.in_source(problem.start)
    text = document.source[start : document.in_source(problem.end, is_end=True)]
    end_line, end_column = line, column + len(text)
    if "\n" in text:
        end_line, end_column = document.position(problem.end, is_end=True)
    is_fixable = fix and line == end_line
    replacement = escaped(document, problem.start, text, problem.suggestions[0]) if is_fixable else None
    excerpt_start = max(start - EXCERPT_REACH, start - column + 1)
    excerpt = document.source[excerpt_start : start + 2 * EXCERPT_REACH].partition("\n")[0]
    return Finding(
        document.path,
        line,
        column,
        end_line,
        end_column,
        rule,
        text,
        problem.suggestions,
        None if replacement is None else fix,
        problem.message,
        replacement or "",
        problem.identifier,
        excerpt,
        column - (start - excerpt_start),
        problem.is_likely,
        level=level,
        start=problem.start,
        end=problem.end,
    )


def escaped(document: Document, start: int, text: str, suggestion: str) -> str | None:
    """A suggestion as it must be written in place of `text`, or None if a quote in it cannot be."""
    is_notebook = document.language.scanner == "notebook"
    new_marks = [
        mark for mark in "\\'\"`" if mark in suggestion and suggestion.count(mark) > text.count(mark)
    ]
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
    if language.nests_commands and "'" in segments.head(index, EXCERPT_REACH * 10):
        return None
    if segments.head(index, 3) == quote * 3 and suggestion[-1] != quote:
        quote = ""  # One quote does not end a triple-quoted string.
    if quote not in new_marks and "\\" not in new_marks:
        return suggestion
    is_raw = segments.tail(index - 1, 2).lower().rstrip("fb").endswith(("r", "@")) or not language.escapes
    return None if is_raw or "\\" in new_marks or quote in text else suggestion.replace(quote, "\\" + quote)
