"""Ask each problem's role whether it counts, and whether its fix is still safe."""

from __future__ import annotations

from msglint.finding import SAFE, UNSAFE
from msglint.rule import Problem
from msglint.rules import DIALECT, IN_ALL_TEXT, PHRASE_RULES
from msglint.settings import IDENTIFIERS, PLACES
from msglint.syntax.document import Document
from msglint.syntax.languages import CODE, COMMIT_MESSAGE, DOCUMENT
from msglint.syntax.roles import Roles


def counts(roles: Roles, rule: str, problem: Problem, places: tuple[str, ...]) -> bool:
    """Whether a problem is reported where it stands. `places` are those of `check-in`."""
    if places != PLACES and _place_of(roles.document, problem) not in (*places, COMMIT_MESSAGE):
        return False
    is_grammar = rule == DIALECT or (rule in PHRASE_RULES and rule not in IN_ALL_TEXT)
    return roles.has_grammar(problem.start) if is_grammar else roles.is_ours(problem.start)


def fix_grade(roles: Roles, problem: Problem) -> str | None:
    """A certain repair is safe only in text that no program reads."""
    if problem.fix == SAFE and not roles.is_only_read_by_people(problem.start, problem.end):
        return UNSAFE
    return problem.fix


def _place_of(document: Document, problem: Problem) -> str:
    """Sentences outside all quotes, as YAML has them, count as a document."""
    kind = document.pieces.kind_at(problem.start)
    if kind != CODE:
        return kind
    return IDENTIFIERS if problem.identifier else DOCUMENT
