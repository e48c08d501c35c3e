"""The contract of the rules that judge phrases."""

from __future__ import annotations

from msglint.rule import Problem, Rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from msglint.grammar.sentence import Token


class Construction:
    """One way to get a phrase wrong.

    Wherever one of the `patterns` fits, `judge` gets the anchor and decides. The examples are messages:
    `wrong` maps each to its first repair, and must make every pattern fire.

    One that `holds_in_prose` is right nineteen times in twenty in the comments and documents of well-kept
    projects, by benchmarks/constructions.tsv, and runs there by default.
    """

    def __init__(
        self,
        *,
        patterns: list[str],
        judge: Callable[[Token], Problem | None],
        wrong: dict[str, str],
        correct: list[str],
        holds_in_prose: bool = False,
    ) -> None:
        self.holds_in_prose = holds_in_prose
        self.patterns = patterns
        self.judge = judge
        self.wrong = wrong
        self.correct = correct


class PhraseRule(Rule):
    """Its page shows the first examples of each construction in `shown`, which is all of them by default."""

    def __init__(
        self,
        *,
        summary: str,
        explanation: str,
        constructions: Sequence[Construction],
        shown: Sequence[Construction] = (),
    ) -> None:
        shown = shown or constructions
        few = 1 if len(shown) > 1 else None
        wrong = dict(pair for one in shown for pair in list(one.wrong.items())[:few])
        super().__init__(summary, explanation, wrong, [text for one in shown for text in one.correct[:few]])
        self.constructions = constructions
        self.patterns = [(pattern, one) for one in constructions for pattern in one.patterns]
