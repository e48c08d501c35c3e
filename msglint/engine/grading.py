"""Ask each problem's role whether it counts, and whether its fix is still safe."""

from __future__ import annotations

from msglint.finding import SAFE, UNSAFE
from msglint.rule import Problem
from msglint.rules import IN_ALL_TEXT, PHRASE_RULES
from msglint.syntax.document import Document
from msglint.syntax.role import NOT_OURS
from msglint.syntax.roles import Roles


def graded(document: Document, problems: list[Problem]) -> list[Problem]:
    roles, kept = Roles(document), []
    for problem in problems:
        is_grammar = problem.rule in PHRASE_RULES and problem.rule not in IN_ALL_TEXT
        if roles.at(problem.start) == NOT_OURS or (is_grammar and not roles.has_grammar(problem.start)):
            continue
        if problem.fix == SAFE and not roles.is_only_read_by_people(problem.start, problem.end):
            problem.fix = UNSAFE
        kept.append(problem)
    return kept
