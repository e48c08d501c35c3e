"""Have the constructions whose patterns fit judge a sentence."""

from __future__ import annotations

from msglint.intervals import Spans, touches
from msglint.rules import load
from msglint.rules.grammar.pattern_table import holds_in_prose, owner_of
from msglint.rules.grammar.rule import PhraseRule
from msglint.rules.grammar.sentence import Sentence, Token
from msglint.rules.rule import Problem, Verdict
from msglint.startup.function_tools import cache
from msglint.startup.lazy import LazyPattern
from msglint.text.document import Document
from msglint.text.foreign import are_foreign
from msglint.text.reading import Fit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.rules.grammar.rule import Judge

LONGEST_OPENING = 3  # Words.
DEFINITION = LazyPattern(r"(?:\((?:[\w.]+[-/])?def|\(ns |:doc\w*)[^\n]*\s+\Z")


def scan(document: Document, spans: Spans) -> list[Verdict]:
    fits = document.reading.fits
    if spans != [(0, len(document.text))]:
        fits = [fit for fit in fits if _touches(document, fit, spans)]
    verdicts: list[Verdict] = []
    waiting = fits[::-1]
    while waiting:
        sentence, found = Sentence(document, waiting[-1]), []
        own = [waiting.pop()]
        while waiting and sentence.holds(waiting[-1]):
            own.append(waiting.pop())
        is_docstring = _is_docstring_of_lisp(document, own[0][0])
        for pattern, fit in sorted((number, one) for one in own for number in one[1]):
            rule, is_sure, judge = construction_at(pattern)
            anchor = sentence.anchor_of(fit)
            is_judged = is_sure or (not is_docstring and _is_like_a_message(anchor))
            if is_judged and (problem := judge(anchor)):
                found.append((rule, problem))
        found = [verdict for verdict in found if not _cuts_a_name(document, verdict[1])]
        if found and _is_english_prose(sentence):
            verdicts += found
        sentence.discard()
    return verdicts


def _touches(document: Document, fit: Fit, spans: Spans) -> bool:
    """The reader also fits the messages next to a span."""
    message = document.message_at(fit[0])
    return touches(spans, message.start, message.start + len(message.text))


def _is_docstring_of_lisp(document: Document, segment: int) -> bool:
    """It is lexed as a string, but it is prose, as Python's is."""
    return document.language.is_lisp and bool(DEFINITION.search(document.segments.tail(segment - 1, 300)))


def _cuts_a_name(document: Document, problem: Problem) -> bool:
    """The tokens part the colon from a scheme, `file://`, and from a keyword, `:port`."""
    is_keyword = document.language.is_lisp and document.text.endswith(":", 0, problem.start)
    return is_keyword or document.text.startswith("://", problem.end)


def _is_like_a_message(anchor: Token) -> bool:
    """The guards know short clauses. In a document, only the opening of a sentence is surely one."""
    if not anchor.sentence.is_in_document:
        return True
    opening = anchor.clause_before
    first = opening[0] if opening else anchor
    is_start = first.text.istitle() and (first.index == 1 or first.previous.text in (".", "!", "?"))
    return is_start and len(opening) <= LONGEST_OPENING and not any(token.decorated for token in opening)


def _is_english_prose(sentence: Sentence) -> bool:
    words = [token.text for token in sentence.tokens if token.text.islower()]
    return sentence.message.reads_as_prose() and not are_foreign(words)


@cache
def construction_at(pattern: int) -> tuple[str, bool, Judge]:
    """Its rule, whether it holds in prose, and its judge."""
    rule, place, _, row = owner_of(pattern)
    if not row:
        return rule, holds_in_prose(pattern), load(rule, PhraseRule).constructions[place].judge
    from msglint.rules.grammar.rows import Row

    return rule, holds_in_prose(pattern), Row(rule, *row).judge
