"""The contract of the rules that judge one word."""

from __future__ import annotations

from msglint.rule import Problem, Rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from msglint.spelling.spot import Spot


class WordRule(Rule):
    """`judge` gets a suspect word in its place, and its likely corrections. Examples are lines of C++."""

    def __init__(
        self,
        *,
        summary: str,
        explanation: str,
        judge: Callable[[Spot, list[str]], Problem | None],
        wrong: dict[str, str],
        correct: list[str],
    ) -> None:
        super().__init__(summary, explanation, wrong, correct)
        self.judge = judge
