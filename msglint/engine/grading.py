"""Ask each problem's role whether it counts, and whether its fix is still safe."""

from __future__ import annotations

from msglint.finding import SAFE, UNSAFE
from msglint.rule import Problem
from msglint.rules import IN_ALL_TEXT, PHRASE_RULES
from msglint.settings import IDENTIFIERS, PLACES
from msglint.syntax.document import Document
from msglint.syntax.languages import CODE, COMMIT_MESSAGE, DOCUMENT
from msglint.syntax.role import NOT_OURS
from msglint.syntax.roles import Roles


def graded(document: Document, problems: list[Problem], places: tuple[str, ...]) -> list[Problem]:
    roles, kept = Roles(document), []
    for problem in problems:
        if places != PLACES and _place_of(document, problem) not in (*places, COMMIT_MESSAGE):
            continue
        is_grammar = problem.rule == "dialect" or (
            problem.rule in PHRASE_RULES and problem.rule not in IN_ALL_TEXT
        )
        if roles.at(problem.start) == NOT_OURS or (is_grammar and not roles.has_grammar(problem.start)):
            continue
        if problem.fix == SAFE and not roles.is_only_read_by_people(problem.start, problem.end):
            problem.fix = UNSAFE
        kept.append(problem)
    return kept


def _place_of(document: Document, problem: Problem) -> str:
    """Sentences outside all quotes, as YAML has them, count as a document."""
    kind = document.pieces.kind(document.pieces.index_at(problem.start))
    return kind if kind != CODE else IDENTIFIERS if problem.identifier else DOCUMENT
