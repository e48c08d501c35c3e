"""Have the constructions whose patterns fit judge a sentence."""

from __future__ import annotations

from functools import cache

from msglint.grammar.rule import Construction, PhraseRule
from msglint.grammar.sentence import Sentence
from msglint.reader.patterns import owner_of
from msglint.rule import Verdict
from msglint.rules import load
from msglint.spelling.foreign import are_foreign
from msglint.syntax.document import Document
from msglint.syntax.reading import Fit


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
                if problem := construction.judge(sentence.anchor_of(fit)):
                    found.append((rule, problem))
        if found and _is_english_prose(sentence):
            verdicts += found
        sentence.discard()
    return verdicts


def _is_english_prose(sentence: Sentence) -> bool:
    words = [token.text for token in sentence.tokens if token.text.islower()]
    return sentence.message.reads_as_prose() and not are_foreign(words)


@cache
def _construction(pattern: int) -> tuple[str, Construction]:
    rule, place = owner_of(pattern)
    return rule, load(rule, PhraseRule).patterns[place][1]
