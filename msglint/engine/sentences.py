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


def judge_fit(document: Document, fit: Fit) -> list[Verdict]:
    piece, patterns, tokens, anchor = fit
    message = document.message_at(piece)
    sentence = Sentence(document, message, tokens, anchor)
    verdicts = []
    for rule, construction in map(_construction, patterns):
        if problem := construction.judge(sentence.anchor):
            verdicts.append((rule, problem))
    if verdicts:
        words = [token.text for token in sentence.tokens if token.text.islower()]
        if not message.reads_as_prose() or are_foreign(words):
            verdicts = []
    sentence.discard()
    return verdicts


@cache
def _construction(pattern: int) -> tuple[str, Construction]:
    rule, place = owner_of(pattern)
    return rule, load(rule, PhraseRule).patterns[place][1]
