"""Turn the rules' verdicts into the findings that users get."""

from __future__ import annotations

from msglint.check.allowing import without_allowed
from msglint.check.edits import edits_for
from msglint.check.grading import counts
from msglint.check.safety import option_for_place
from msglint.finding import FIX_OPTIONS, UNSAFE_FIXES, Finding
from msglint.intervals import Runs, overlaps
from msglint.rules.overlaps import settled
from msglint.rules.rule import GUESS, Problem, Verdict
from msglint.settings import Settings
from msglint.text.document import Document

EXCERPT_REACH = 200


def findings_of(
    document: Document, verdicts: list[Verdict], settings: Settings, lines: Runs | None
) -> tuple[list[Finding], set[str]]:
    """Also gives the allowed words and identifiers that were needed."""
    counted = [verdict for verdict in settled(verdicts) if counts(document, *verdict, settings.check_in)]
    kept, needed = without_allowed(document, settings, counted)
    findings = [_finding(document, rule, problem, settings.level_of(rule)) for rule, problem in kept]
    if lines is not None:
        findings = [finding for finding in findings if overlaps(lines, finding.line, finding.end_line)]
    return findings, needed


def _mildest_option(document: Document, problem: Problem) -> str | None:
    """One that is bold enough for both the doubt about the repair and the harm that it may do."""
    if problem.certainty is None:
        return None
    if problem.certainty == GUESS:  # Only for speed.
        return UNSAFE_FIXES
    for_place = option_for_place(document, problem.start, problem.end, problem.suggestions[0])
    return max(FIX_OPTIONS[problem.certainty], for_place, key=FIX_OPTIONS.index)


def _finding(document: Document, rule: str, problem: Problem, level: str) -> Finding:
    line, column = document.position(problem.start)
    start = document.in_source(problem.start)
    text = document.source[start : document.in_source(problem.end, is_end=True)]
    end_line, end_column = line, column + len(text)
    if "\n" in text:
        end_line, end_column = document.position(problem.end, is_end=True)
    edits = (
        edits_for(document, problem.start, problem.end, problem.suggestions[0]) if problem.suggestions else ()
    )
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
        _mildest_option(document, problem) if edits else None,
        problem.message,
        document.role_at(problem.start).name,
        edits,
        problem.identifier,
        excerpt,
        column - (start - excerpt_start),
        document.byte_column(start, column),
        level=level,
        start=problem.start,
        end=problem.end,
    )
