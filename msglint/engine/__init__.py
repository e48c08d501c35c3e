"""Content, path and settings in; findings out. No I/O."""

from __future__ import annotations

from msglint import reader
from msglint.engine import phrases, words
from msglint.rules import DIALECT, UNUSED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from msglint.finding import Finding
    from msglint.rule import Verdict
    from msglint.runs import Runs, Spans
    from msglint.settings import Settings
    from msglint.syntax.document import Document
    from msglint.syntax.source import SourceFile


class Result:
    __slots__ = ("findings", "needed")

    def __init__(self, findings: list[Finding], needed: set[str]) -> None:
        self.findings: Final = findings
        self.needed: Final = needed  # The allowed words and identifiers that silenced something.


def check(file: SourceFile, settings: Settings, lines: Runs | None = None) -> Result:
    """The findings that touch some lines, or else all."""
    reports_unused = UNUSED in settings.rules
    # Whether a suppression is needed depends on lines that did not change.
    spans = [(0, len(file.text))] if lines is None or reports_unused else _spans_of(file, lines)
    document = reader.read(file, spans, phrases.wanted_groups(settings.rules, settings.grammar_in))
    verdicts = _verdicts(document, spans, settings)
    if not (verdicts or reports_unused):
        return Result([], set())
    from msglint.engine.findings import findings_of

    return Result(*findings_of(document, verdicts, settings, lines))


def _spans_of(file: SourceFile, lines: Runs) -> Spans:
    spans = [(file.offset_at(first), min(file.offset_at(last + 1), len(file.text))) for first, last in lines]
    return [(start, end) for start, end in spans if start < end]


def _verdicts(document: Document, spans: Spans, settings: Settings) -> list[Verdict]:
    """A project's own words come first, so that they beat the dictionary's."""
    verdicts: list[Verdict] = []
    if settings.corrections or settings.banned:
        from msglint.engine import team_words

        verdicts += team_words.scan(document, spans, settings)
    verdicts += words.scan(document, spans, settings.rules)
    if document.reading.fits:
        verdicts += phrases.scan(document, spans)
    if settings.locale and DIALECT in settings.rules:
        from msglint.engine import dialects

        verdicts += dialects.scan(document, spans, settings.locale)
    if settings.judges_calls and spans:
        from msglint.engine import calls

        verdicts += calls.scan(document, spans, settings)
    return verdicts
