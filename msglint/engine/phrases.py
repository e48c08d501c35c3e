"""Run the phrase rules at the places that the gate lets through."""

from __future__ import annotations

from collections import defaultdict
from functools import cache

from msglint.rules import IN_ALL_TEXT, load
from msglint.screens import gate_table
from msglint.screens.phrase_gate import Place, phrase_places
from msglint.settings import Settings
from msglint.syntax.document import Document, Spans
from msglint.syntax.languages import CODE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from msglint.rule import Problem
    from msglint.syntax.messages import Message

ABOUT_VERBS = ("agreement", "verb-form", "missing-auxiliary")
Patterns = dict[int, list[tuple[str, int]]]  # By an anchor's offset: each rule, and the place of its pattern.


@cache
def wanted(rules: tuple[str, ...], with_grammar: bool) -> int:
    """The mask of the patterns to look for."""
    masks = gate_table.load().masks
    return sum(masks.get(rule, 0) for rule in rules if with_grammar or rule in IN_ALL_TEXT)


def scan(document: Document, spans: Spans, settings: Settings) -> Iterator[Problem]:
    kinds = document.language.kinds
    shapes = wanted(settings.rules, not kinds.isdisjoint(settings.grammar_in)) if kinds else 0
    mask = shapes.to_bytes(gate_table.load().mask_bytes, "little")
    if places := [place for span in spans if shapes for place in phrase_places(document.ascii, *span, mask)]:
        for message, patterns in _in_messages(document, sorted(places), settings):
            yield from _judge_message(message, patterns)


def _in_messages(
    document: Document, places: list[Place], settings: Settings
) -> Iterator[tuple[Message, Patterns]]:
    """The places by the message that holds them, without those in code or where their rule does not apply."""
    from msglint.syntax.messages import message_at

    pieces = document.pieces
    message = None
    patterns: Patterns = defaultdict(list)
    for offset, bit in places:
        index = pieces.index_at(offset)
        kind = pieces.kind(index)
        if kind == CODE or not wanted(settings.rules, kind in settings.grammar_in) >> bit & 1:
            continue
        if message is None or index > message.last_piece:
            if message:
                yield message, patterns
            message, patterns = message_at(document, index), defaultdict(list)
        if (pattern := gate_table.pattern_of(bit)) not in patterns[offset]:
            patterns[offset].append(pattern)
    if message:
        yield message, patterns


def _judge_message(message: Message, patterns: Patterns) -> list[Problem]:
    problems = [
        p for section in message.sections_around(list(patterns)) for p in _judge_section(section, patterns)
    ]
    if problems and message.is_test_title():
        problems = [problem for problem in problems if problem.rule not in ABOUT_VERBS]
    return _one_for_each_slip(problems) if problems and message.reads_as_prose() else []


def _judge_section(section: Message, patterns: Patterns) -> list[Problem]:
    from msglint.grammar.patterns import parse
    from msglint.grammar.rule import PhraseRule
    from msglint.grammar.tokenizer import tokenize
    from msglint.spelling.foreign import are_foreign

    sentence, offset = tokenize(section), section.offset()
    # Next to a cut in the middle of a sentence, the stop is not really there.
    margin = gate_table.REACH + 1
    anchors = sentence.tokens[
        margin if section.is_cut_before else 1 : -margin if section.is_cut_after else -1
    ]
    problems = []
    for token in anchors:
        for name, place in patterns.get(offset + token.start, ()) if token.text else ():
            pattern, construction = load(name, PhraseRule).patterns[place]
            if parse(pattern).fits(token) and (problem := construction.judge(token)):
                problem.rule = name
                problems.append(problem)
    if problems and are_foreign([token.text for token in sentence.tokens if token.text.islower()]):
        problems = []
    sentence.discard()
    return problems


def _one_for_each_slip(problems: list[Problem]) -> list[Problem]:
    """A wrong word upsets the grammar after it, and one rule may see the same slip from two sides."""
    kept: list[Problem] = []
    for problem in sorted(problems, key=lambda problem: problem.start):
        last = kept[-1] if kept else None
        if last is None or problem.start > last.end + 1:
            kept.append(problem)
        elif last.rule == "wrong-word" != problem.rule != "punctuation" or (
            last.rule == problem.rule and problem.start < last.end
        ):
            continue
        elif problem.rule == "wrong-word" and problem.start < last.end and last.rule != "punctuation":
            kept[-1] = problem
        else:
            kept.append(problem)
    return kept
