"""Content, path and settings in; findings out. No I/O."""

from __future__ import annotations

import re
from bisect import bisect_right

from msglint.dictionary import automaton, lexicon
from msglint.finding import Finding
from msglint.rules import CALL_RULES, DEFAULT_RULES, UNUSED, Problem, load
from msglint.scans import Spans, phrases, words
from msglint.settings import Settings
from msglint.text.document import Document
from msglint.text.languages import CODE, STRING

Lines = list[tuple[int, int]] | None  # Sorted runs of lines, both ends included, or None for all.
EXCERPT_REACH = 200


class Result:
    def __init__(self, findings: list[Finding], needed: set[str]) -> None:
        self.findings = findings
        self.needed = needed  # The allowed words and identifiers that silenced something.


def prepare() -> None:
    """Load what nearly every check needs, while there is git to wait for and before workers fork."""
    automaton.load()
    lexicon.table()
    phrases.prepare(DEFAULT_RULES)


def check(document: Document, settings: Settings, lines: Lines = None) -> Result:
    # Whether a suppression is needed depends on lines that did not change.
    spans = None if lines is None or UNUSED in settings.rules else _spans(document, lines)
    problems = _scan(document, spans, settings) if spans != [] else []
    needed: set[str] = set()
    if problems or UNUSED in settings.rules:
        problems = _drop_exceptions(document, settings, problems, needed)
    findings = [_finding(document, problem) for problem in problems]
    if lines is not None:
        findings = [finding for finding in findings if _overlaps(lines, finding.line, finding.end_line)]
    return Result(findings, needed)


def _spans(document: Document, lines: list[tuple[int, int]]) -> Spans:
    spans = [(document.line_start(first), document.line_start(last + 1) - 1) for first, last in lines]
    return [(start, end) for start, end in spans if start <= end]


def _overlaps(runs: list[tuple[int, int]], first: int, last: int) -> bool:
    latest = bisect_right(runs, last, key=lambda run: run[0])
    return latest > 0 and runs[latest - 1][1] >= first


def _scan(document: Document, spans: Spans, settings: Settings) -> list[Problem]:
    problems: list[Problem] = []
    if settings.corrections or settings.banned:
        from msglint.scans import team_words

        problems += team_words.scan(document, spans, settings)
    problems += words.scan(document, spans, settings.rules)
    problems += phrases.scan(document, spans, settings)
    if settings.judges_calls:
        from msglint.scans import calls

        problems += calls.scan(document, spans, settings)
    if len(problems) < 2:
        return problems
    # Of two verdicts on the same words the earlier wins, so a project's own beats the dictionary's.
    distinct = {
        (problem.start, problem.end, problem.rule in CALL_RULES and problem.rule): problem
        for problem in problems[::-1]
    }
    return sorted(distinct.values(), key=lambda problem: (problem.start, problem.end, problem.rule))


def _drop_exceptions(
    document: Document, settings: Settings, problems: list[Problem], needed: set[str]
) -> list[Problem]:
    from msglint.suppressions import Suppressions

    suppressions = Suppressions(document)
    ignored = _ignored_spans(document.text, settings.ignore_patterns)
    kept = []
    for problem in problems:
        text = " ".join(document.text[problem.start : problem.end].lower().split())
        names = [text, *text.split()] if problem.rule not in CALL_RULES else []
        allowed = settings.allow.intersection([text, problem.identifier.lower()])
        if allowed := allowed | settings.allow_identifiers.intersection(
            [problem.identifier or document.text[problem.start : problem.end]]
        ):
            needed |= allowed
        elif not _overlaps(ignored, problem.start, problem.end - 1):
            lines = range(document.position(problem.start)[0], document.position(problem.end)[0] + 1)
            if not suppressions.cover(
                problem.start, lines, [problem.rule, problem.identifier.lower(), *names]
            ):
                kept.append(problem)
    if UNUSED in settings.rules:
        for problem in load(UNUSED).check(suppressions):
            problem.rule = UNUSED
            kept.append(problem)
        kept.sort(key=lambda problem: problem.start)
    return kept


def _ignored_spans(text: str, patterns: tuple[str, ...]) -> list[tuple[int, int]]:
    """The runs of offsets that the patterns match, merged, with both ends included."""
    runs: list[tuple[int, int]] = []
    for start, end in sorted(
        m.span() for pattern in patterns for m in re.finditer(pattern, text, re.MULTILINE) if m[0]
    ):
        if runs and start <= runs[-1][1]:
            start, earlier_end = runs.pop()
            end = max(end, earlier_end + 1)
        runs.append((start, end - 1))
    return runs


def _finding(document: Document, problem: Problem) -> Finding:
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
    kind, quote = pieces.kind(index), pieces.parts[index][:1]
    if kind == CODE:
        return None
    if pieces.parts[index].startswith(quote * 3) and suggestion[-1] != quote:
        quote = ""  # One quote does not end a triple-quoted string.
    if kind != STRING or (quote not in new_marks and "\\" not in new_marks):
        return suggestion
    is_raw = (
        pieces.parts[index - 1][-2:].lower().rstrip("fb").endswith(("r", "@"))
        or not document.language.escapes
    )
    return None if is_raw or "\\" in new_marks or quote in text else suggestion.replace(quote, "\\" + quote)
