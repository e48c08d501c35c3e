"""Content, path and settings in; findings out. No I/O."""

from __future__ import annotations

from msglint.rules import DIALECT, UNKNOWN_WORD, UNUSED, WRONG_NAME
from msglint.rules.grammar import pattern_table
from msglint.rules.spelling import scan as words
from msglint.text import reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from msglint.finding import Finding
    from msglint.intervals import Runs, Spans
    from msglint.rules.rule import Verdict
    from msglint.settings import Settings
    from msglint.text.document import Document
    from msglint.text.source import SourceFile


class Result:
    __slots__ = ("document", "findings", "needed")

    def __init__(self, document: Document, findings: list[Finding], needed: set[str]) -> None:
        self.document: Final = document
        self.findings: Final = findings
        self.needed: Final = needed  # The allowed words and identifiers that silenced something.


def read(file: SourceFile, spans: Spans | None = None, wanted: tuple[int, ...] = ()) -> Document:
    return reader.read(file, pattern_table.table(), spans or [], wanted)


def check(file: SourceFile, settings: Settings, lines: Runs | None = None) -> Result:
    """The findings that touch some lines, or else all."""
    reports_unused = UNUSED in settings.rules
    # Whether a suppression is needed depends on lines that did not change.
    spans = [(0, len(file.text))] if lines is None or reports_unused else _spans_of(file, lines)
    document = read(file, spans, pattern_table.wanted_groups(settings.rules, settings.grammar_in))
    verdicts = _verdicts(document, spans, settings)
    if not (verdicts or reports_unused):
        return Result(document, [], set())
    from msglint.check.findings import findings_of

    return Result(document, *findings_of(document, verdicts, settings, lines))


def _spans_of(file: SourceFile, lines: Runs) -> Spans:
    spans = [(file.offset_at(first), min(file.offset_at(last + 1), len(file.text))) for first, last in lines]
    return [(start, end) for start, end in spans if start < end]


def _verdicts(document: Document, spans: Spans, settings: Settings) -> list[Verdict]:
    """A project's own words come first, so that they beat the dictionary's."""
    verdicts: list[Verdict] = []
    if settings.corrections or settings.banned:
        from msglint.rules.spelling import team_words

        verdicts += team_words.scan(document, spans, settings)
    if document.reading.suspects or document.reading.lookalikes or UNKNOWN_WORD in settings.rules:
        verdicts += words.scan(document, spans, settings.rules)
    if document.reading.stray_names and WRONG_NAME in settings.rules:
        from msglint.rules.spelling import wrong_name

        verdicts += wrong_name.scan(document)
    if document.reading.fits:
        from msglint.rules.grammar import scan as phrases

        verdicts += phrases.scan(document, spans)
    if settings.locale and DIALECT in settings.rules:
        from msglint.rules.spelling import dialects

        verdicts += dialects.scan(document, spans, settings.locale)
    if settings.judges_calls and spans:
        from msglint.rules.calls import scan as calls

        verdicts += calls.scan(document, spans, settings)
    return verdicts
