"""Have the constructions whose patterns fit judge a sentence."""

from __future__ import annotations

from functools import cache

from msglint.grammar.rule import Construction, PhraseRule
from msglint.grammar.sentence import Sentence, Token
from msglint.reader.patterns import owner_of
from msglint.rule import Verdict
from msglint.rules import IN_ALL_TEXT, load
from msglint.spelling.foreign import are_foreign
from msglint.syntax.document import Document
from msglint.syntax.reading import Fit

LONGEST_OPENING = 3  # Words.


def judge_fits(document: Document, fits: list[Fit]) -> list[Verdict]:
    verdicts: list[Verdict] = []
    waiting = fits[::-1]
    while waiting:
        sentence, found = Sentence(document, waiting[-1]), []
        own = [waiting.pop()]
        while waiting and sentence.holds(waiting[-1]):
            own.append(waiting.pop())
        for fit in own:
            for rule, construction in map(_construction, fit[1]):
                anchor = sentence.anchor_of(fit)
                is_judged = rule in IN_ALL_TEXT or construction.holds_in_prose or _is_like_a_message(anchor)
                if is_judged and (problem := construction.judge(anchor)):
                    found.append((rule, problem))
        # The scheme of an address, as in `file://`, is no word of the sentence.
        found = [verdict for verdict in found if not document.text.startswith("://", verdict[1].end)]
        if found and _is_english_prose(sentence):
            verdicts += found
        sentence.discard()
    return verdicts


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
def _construction(pattern: int) -> tuple[str, Construction]:
    rule, place, _ = owner_of(pattern)
    return rule, load(rule, PhraseRule).construction(place)
