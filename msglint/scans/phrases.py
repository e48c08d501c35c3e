"""Run the phrase rules. A rough screen picks the few messages that are worth tokenizing."""

from __future__ import annotations

from functools import cache

from msglint.dictionary import compiled
from msglint.rules import PHRASE_RULES, Problem, load
from msglint.scans import Spans
from msglint.settings import Settings
from msglint.text.document import Document
from msglint.text.languages import STRING
from msglint.text.messages import SHORT_MESSAGE, Message, join_literals, passage
from msglint.text.phrase_finder import Index, PhraseFinder, build_index

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# These are slips of the fingers in any kind of text. The others judge grammar, where `grammar-in` says.
EVERYWHERE = ("wrong-word", "repeated-word")
ABOUT_VERBS = ("agreement", "verb-form", "missing-auxiliary")
Numbers = list[tuple[str, int, int]]  # Each rule, with where its patterns start and end in the index.


@cache
def _index() -> tuple[Index, Numbers]:
    """It is stored, so a clean text imports no rule."""
    index, numbers = compiled.load("phrases", _build_index)
    return index, numbers


def _build_index() -> tuple[Index, Numbers]:
    patterns: list[str] = []
    numbers = []
    for rule in PHRASE_RULES:
        first = len(patterns)
        patterns += [phrase.pattern for phrase in load(rule).PHRASES]
        numbers.append((rule, first, len(patterns)))
    return build_index(patterns), numbers


@cache
def _finder(rules: tuple[str, ...], is_grammar_checked: bool, is_string: bool) -> PhraseFinder:
    index, numbers = _index()
    wanted = {rule for rule in rules if is_grammar_checked or rule in EVERYWHERE}
    bits = sum((1 << end) - (1 << first) for rule, first, end in numbers if rule in wanted)
    return PhraseFinder(index, bits, has_placeholders=is_string)


def prepare(rules: tuple[str, ...]) -> None:
    for is_string in False, True:
        _finder(rules, is_string, is_string)


def scan(document: Document, spans: Spans, settings: Settings) -> Iterator[Problem]:
    for kind, indexes in document.pieces.by_kind(spans).items():
        finder = _finder(settings.rules, kind in settings.grammar_in, kind == STRING)
        if kind == STRING:
            messages = join_literals(document, indexes)
            texts = [message.text for message in messages]
        else:
            texts = [document.pieces.parts[index] for index in indexes]

        def message_at(position: int) -> Message:
            return messages[position] if kind == STRING else passage(document, kind, indexes[position])  # noqa: B023

        for message in map(message_at, finder.screen(texts)):
            yield from _judge_phrases(message, finder)
        if kind in settings.grammar_in and "punctuation" in settings.rules:
            punctuation = load("punctuation")
            for message in filter(Message.reads_as_prose, map(message_at, punctuation.screen(texts))):
                for problem in punctuation.check(message):
                    problem.rule = "punctuation"
                    yield problem


def _judge_phrases(message: Message, finder: PhraseFinder) -> list[Problem]:
    sections = [message]
    if len(message.text) > SHORT_MESSAGE:
        sections = message.sections()
        sections = [sections[position] for position in finder.screen([one.text for one in sections])]
    problems = [problem for section in sections for problem in _judge_section(section, finder)]
    if problems and message.is_test_title():
        problems = [problem for problem in problems if problem.rule not in ABOUT_VERBS]
    if not problems or not message.reads_as_prose():
        return []
    return _one_for_each_slip(problems)


def _judge_section(section: Message, finder: PhraseFinder) -> list[Problem]:
    from msglint.text.sentence import Sentence

    sentence = Sentence(section)
    problems = []
    for anchor, number in finder.find(sentence.words):
        rule, first = next((rule, first) for rule, first, end in _index()[1] if number < end)
        if problem := load(rule).PHRASES[number - first].judge(sentence, anchor):
            problem.rule = rule
            problems.append(problem)
    return problems if problems and not sentence.is_foreign() else []


def _one_for_each_slip(problems: list[Problem]) -> list[Problem]:
    """A wrong word upsets the grammar after it, and one rule may see the same slip from two sides."""
    kept: list[Problem] = []
    for problem in sorted(problems, key=lambda problem: problem.start):
        last = kept[-1] if kept else None
        if last is None or problem.start > last.end + 1:
            kept.append(problem)
        elif last.rule == "wrong-word" != problem.rule or (
            last.rule == problem.rule and problem.start < last.end
        ):
            continue
        elif problem.rule == "wrong-word" and problem.start < last.end:
            kept[-1] = problem
        else:
            kept.append(problem)
    return kept
