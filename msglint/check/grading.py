"""Ask each problem's role whether it counts."""

from __future__ import annotations

from msglint.rules import DIALECT, IN_ALL_TEXT, PHRASE_RULES
from msglint.rules.rule import Problem
from msglint.settings import IDENTIFIERS, PLACES
from msglint.text.document import Document
from msglint.text.language import CODE, COMMIT_MESSAGE, DOCUMENT


def counts(document: Document, rule: str, problem: Problem, places: tuple[str, ...]) -> bool:
    """Whether a problem is reported where it stands. `places` are those of `check-in`."""
    if places != PLACES and _place_of(document, problem) not in (*places, COMMIT_MESSAGE):
        return False
    is_grammar = rule == DIALECT or (rule in PHRASE_RULES and rule not in IN_ALL_TEXT)
    role = document.role_at(problem.start)
    return role.has_grammar if is_grammar else role.is_ours


def _place_of(document: Document, problem: Problem) -> str:
    """Sentences outside all quotes, as YAML has them, count as a document."""
    kind = document.segments.kind_at(problem.start)
    if kind != CODE:
        return kind
    return IDENTIFIERS if problem.identifier else DOCUMENT
