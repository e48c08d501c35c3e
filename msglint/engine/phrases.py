"""Tell the reader which patterns to fit where, and hand on the fits that bear on the checked lines."""

from __future__ import annotations

from msglint.function_tools import cache
from msglint.reader.patterns import group_of
from msglint.rules import IN_ALL_TEXT, PHRASE_RULES
from msglint.runs import touches
from msglint.syntax.languages import CODE, COMMENT, DOCUMENT, STRING
from msglint.syntax.lexer import KINDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.rule import Verdict
    from msglint.runs import Spans
    from msglint.syntax.document import Document


@cache
def wanted_groups(rules: tuple[str, ...], grammar_in: tuple[str, ...] | None) -> tuple[int, ...]:
    """For each form of text."""
    chosen = [rule for rule in rules if rule in PHRASE_RULES]
    with_grammar = sum(group_of(rule, holds) for rule in chosen for holds in (False, True))
    without = sum(group_of(rule, False) for rule in chosen if rule in IN_ALL_TEXT)
    if grammar_in is None:
        in_prose = without + sum(group_of(rule, True) for rule in chosen)
        by_kind = {CODE: 0, STRING: with_grammar, COMMENT: in_prose, DOCUMENT: in_prose}
    else:
        by_kind = {CODE: 0} | dict.fromkeys(grammar_in, with_grammar)
    return tuple(by_kind.get(kind, without) for kind in KINDS)


def scan(document: Document, spans: Spans) -> list[Verdict]:
    fits = document.reading.fits
    if spans != [(0, len(document.text))]:
        fits = [fit for fit in fits if _touches(document, fit[0], spans)]
    if not fits:
        return []
    from msglint.engine.sentences import judge_fits

    return judge_fits(document, fits)


def _touches(document: Document, piece: int, spans: Spans) -> bool:
    """The reader also fits the messages next to a span."""
    message = document.message_at(piece)
    return touches(spans, message.start, message.start + len(message.text))
