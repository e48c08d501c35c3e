"""Run the phrase rules. A rough screen picks the few messages that are worth tokenizing."""

from __future__ import annotations

from functools import cache

from msglint.rules import PHRASE_RULES, Problem, load
from msglint.scans import Spans
from msglint.settings import Settings
from msglint.text.document import Document
from msglint.text.languages import STRING
from msglint.text.messages import Message, join_literals, passage
from msglint.text.phrases import Phrase, PhraseFinder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# These are slips of the fingers in any kind of text. The others judge grammar, where `grammar-in` says.
EVERYWHERE = ("wrong-word", "repeated-word")
ABOUT_VERBS = ("agreement", "verb-form", "missing-auxiliary")


@cache
def _finder(rules: tuple[str, ...]) -> tuple[PhraseFinder, dict[Phrase, str]]:
    rule_of = {phrase: rule for rule in PHRASE_RULES if rule in rules for phrase in load(rule).PHRASES}
    return PhraseFinder(rule_of), rule_of


def scan(document: Document, spans: Spans, settings: Settings) -> Iterator[Problem]:
    for kind, indexes in document.pieces.by_kind(spans).items():
        rules = tuple(rule for rule in settings.rules if kind in settings.grammar_in or rule in EVERYWHERE)
        finder, rule_of = _finder(rules)
        if kind == STRING:
            messages = join_literals(document, indexes)
            texts = [message.text for message in messages]
        else:
            texts = [document.pieces.parts[index] for index in indexes]

        def message_at(position: int) -> Message:
            return messages[position] if kind == STRING else passage(document, kind, indexes[position])  # noqa: B023

        for message in map(message_at, finder.screen(texts)):
            yield from _judge_phrases(message, finder, rule_of)
        if "punctuation" in rules:
            punctuation = load("punctuation")
            for message in filter(Message.reads_as_prose, map(message_at, punctuation.screen(texts))):
                for problem in punctuation.check(message):
                    problem.rule = "punctuation"
                    yield problem


def _judge_phrases(message: Message, finder: PhraseFinder, rule_of: dict[Phrase, str]) -> list[Problem]:
    from msglint.text.sentence import Sentence

    sentence = Sentence(message)
    problems = []
    for index, phrase in finder.find(sentence.words):
        if problem := phrase.judge(sentence, index):
            problem.rule = rule_of[phrase]
            problems.append(problem)
    if problems and message.is_test_title():
        problems = [problem for problem in problems if problem.rule not in ABOUT_VERBS]
    return problems if problems and message.reads_as_prose() else []
