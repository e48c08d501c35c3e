"""Content, path and settings in; findings out. No I/O."""

from __future__ import annotations

from msglint.dictionary import automaton
from msglint.engine import phrases, words
from msglint.finding import Finding
from msglint.rules import CALL_RULES, UNUSED
from msglint.settings import Settings
from msglint.syntax.document import Document, Spans

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.rule import Problem

Lines = list[tuple[int, int]] | None  # Sorted runs of lines, both ends included, or None for all.
PHRASE_LINES = 2  # A phrase that touches a checked line may have its anchor this many lines away.


class Result:
    def __init__(self, findings: list[Finding], needed: set[str]) -> None:
        self.findings = findings
        self.needed = needed  # The allowed words and identifiers that silenced something.


def prepare() -> None:
    """Load what nearly every check needs, while there is git to wait for and before workers fork."""
    automaton.load()


def check(document: Document, settings: Settings, lines: Lines = None) -> Result:
    # Whether a suppression is needed depends on lines that did not change.
    problems = _scan(document, None if UNUSED in settings.rules else lines, settings)
    needed: set[str] = set()
    if not problems and UNUSED not in settings.rules:
        return Result([], needed)
    from msglint.engine.exceptions import drop_exceptions
    from msglint.engine.findings import finding_of
    from msglint.engine.runs import overlaps

    findings = [finding_of(document, one) for one in drop_exceptions(document, settings, problems, needed)]
    if lines is not None:
        findings = [finding for finding in findings if overlaps(lines, finding.line, finding.end_line)]
    return Result(findings, needed)


def _spans(document: Document, lines: Lines, margin: int = 0) -> Spans:
    if lines is None:
        return [(0, len(document.text))]
    spans: Spans = []
    for first, last in lines:
        start, end = (
            document.offset_at(max(first - margin, 1)),
            min(document.offset_at(last + 1 + margin), len(document.text)),
        )
        if spans and start <= spans[-1][1]:
            start = spans.pop()[0]
        if start <= end:
            spans.append((start, end))
    return spans


def _scan(document: Document, lines: Lines, settings: Settings) -> list[Problem]:
    spans = _spans(document, lines)
    problems: list[Problem] = []
    if settings.corrections or settings.banned:
        from msglint.engine import team_words

        problems += team_words.scan(document, spans, settings)
    in_words = words.scan(document, spans, settings.rules)
    in_phrases = phrases.scan(document, _spans(document, lines, PHRASE_LINES), settings)
    if in_words and in_phrases:
        from msglint.engine.knock_ons import without_knock_ons

        in_phrases = without_knock_ons(in_phrases, in_words)
    problems += in_words + in_phrases
    if settings.locale and "dialect" in settings.rules:
        from msglint.engine import dialects

        problems += dialects.scan(document, spans, settings.locale)
    if settings.judges_calls and spans:
        from msglint.engine import calls

        problems += calls.scan(document, spans, settings)
    if problems:
        from msglint.engine.grading import graded

        problems = graded(document, problems, settings.check_in)
    if len(problems) < 2:
        return problems
    # Of two verdicts on the same words the earlier wins, so a project's own beats the dictionary's.
    distinct = {
        (problem.start, problem.end, problem.rule in CALL_RULES and problem.rule): problem
        for problem in problems[::-1]
    }
    return sorted(distinct.values(), key=lambda problem: (problem.start, problem.end, problem.rule))
