"""The contract of the rules that judge a whole call."""

from __future__ import annotations

from collections.abc import Callable

from msglint.rules.calls.call import Call
from msglint.rules.rule import Problem, Rule


class CallRule(Rule):
    """`judge` gets every call that logs, raises or asserts. Examples are lines of C++."""

    def __init__(
        self,
        *,
        summary: str,
        explanation: str,
        judge: Callable[[Call], Problem | None],
        wrong: dict[str, str],
        correct: list[str],
    ) -> None:
        super().__init__(summary, explanation, wrong, correct)
        self.judge = judge
