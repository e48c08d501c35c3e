"""Tokenize the sentences that the gate let through, and have each construction that fits judge them."""

from __future__ import annotations

from functools import cache

from msglint.grammar.patterns import parse
from msglint.grammar.rule import Construction, PhraseRule
from msglint.grammar.tokenizer import tokenize
from msglint.rule import Problem
from msglint.rules import load
from msglint.screens.gate_table import REACH
from msglint.spelling.foreign import are_foreign
from msglint.syntax.document import Document
from msglint.syntax.languages import STRING
from msglint.syntax.messages import Message, message_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.engine.phrases import Patterns


def judge_pieces(document: Document, by_piece: list[tuple[int, Patterns]]) -> list[Problem]:
    messages: list[tuple[Message, Patterns]] = []
    # A comment may stand between the literals of one message.
    for index, patterns in sorted(by_piece, key=lambda piece: document.pieces.kind(piece[0]) == STRING):
        if messages and messages[-1][0].first_piece < index <= messages[-1][0].last_piece:
            messages[-1][1].update(patterns)
        else:
            messages.append((message_at(document, index), patterns))
    return [problem for message, patterns in messages for problem in _judge_message(message, patterns)]


def _judge_message(message: Message, patterns: Patterns) -> list[Problem]:
    problems = []
    for section in message.sections_around(list(patterns)):
        problems += _judge_section(section, patterns)
    return _one_for_each_slip(problems) if problems and message.reads_as_prose() else []


def _judge_section(section: Message, patterns: Patterns) -> list[Problem]:
    sentence, offset = tokenize(section), section.offset()
    # Next to a cut in the middle of a sentence, the stop is not really there.
    first, last = REACH + 1 if section.is_cut_before else 1, -REACH - 1 if section.is_cut_after else -1
    problems = []
    for index, (start, text, _, _) in enumerate(sentence.entries[first:last], first):
        for rule, place, source in patterns.get(offset + start, ()):
            is_fit = text and parse(source).fits(sentence, index)
            if is_fit and (problem := _construction(rule, place).judge(sentence.tokens[index])):
                problem.rule = rule
                problems.append(problem)
    if problems and are_foreign([token.text for token in sentence.tokens if token.text.islower()]):
        problems = []
    sentence.discard()
    return problems


@cache
def _construction(rule: str, place: int) -> Construction:
    return load(rule, PhraseRule).patterns[place][1]


def _one_for_each_slip(problems: list[Problem]) -> list[Problem]:
    """A wrong word upsets the grammar after it, and one rule may see the same slip from two sides."""
    kept = [problem for problem in problems if problem.rule == "punctuation"]
    last = None
    for problem in sorted(problems, key=lambda problem: problem.start):
        if problem.rule == "punctuation":
            continue
        if last and problem.start <= last.end + 1:
            is_overlap = problem.start < last.end
            if last.rule == "wrong-word" != problem.rule or (is_overlap and last.rule == problem.rule):
                continue
            if is_overlap and problem.rule == "wrong-word":
                kept.pop()
        kept.append(last := problem)
    return kept
