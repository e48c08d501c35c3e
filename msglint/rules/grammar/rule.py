"""The contract of the rules that judge phrases."""

from __future__ import annotations

from msglint.rules.rule import Problem, Rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from msglint.rules.grammar.sentence import Token

    Judge = Callable[[Token], Problem | None]


class Construction:
    """One way to get a phrase wrong. Most are made from rows, and the few that need a parse are Python.

    Wherever one of the `patterns` fits and none of the `excuses`, `judge` gets the anchor and decides. The
    examples are messages: `wrong` maps each to its first repair, and must make every pattern fire. One that
    `holds_in_prose` runs in comments, documents and commit messages too.
    """

    def __init__(
        self,
        *,
        patterns: list[str],
        judge: Judge,
        wrong: dict[str, str],
        correct: list[str],
        holds_in_prose: bool = False,
        excuses: Sequence[str] = (),
        row: Sequence[str] = (),
    ) -> None:
        self.patterns = patterns
        self.judge = judge
        self.wrong = wrong
        self.correct = correct
        self.holds_in_prose = holds_in_prose
        self.excuses = excuses
        self.row = row  # What the compiled table keeps, to make a row's judge again.


class PhraseRule(Rule):
    """Its `constructions` are those in Python. Its rows are in dictionaries/grammar/rules."""

    def __init__(
        self,
        *,
        summary: str,
        explanation: str,
        wrong: dict[str, str],
        correct: list[str],
        constructions: Sequence[Construction] = (),
    ) -> None:
        super().__init__(summary, explanation, wrong, correct)
        self.constructions = constructions
