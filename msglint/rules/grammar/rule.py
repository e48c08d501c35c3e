"""The contract of the rules that judge phrases."""

from __future__ import annotations

from msglint.rules.rule import GUESS, Problem, Rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from msglint.rules.grammar.sentence import Token


class Construction:
    """One way to get a phrase wrong.

    Wherever one of the `patterns` fits, `judge` gets the anchor and decides. The examples are messages:
    `wrong` maps each to its first repair, and must make every pattern fire.

    One that `holds_in_prose` is right nineteen times in twenty in the comments and documents of well-kept
    projects, by benchmarks/constructions.tsv, and runs there by default. No repair of its judge's is surer
    than its `certainty`, which goes by what `benchmarks.repairs` shows.
    """

    def __init__(
        self,
        *,
        patterns: list[str],
        judge: Callable[[Token], Problem | None],
        wrong: dict[str, str],
        correct: list[str],
        holds_in_prose: bool = False,
        certainty: int = GUESS,
    ) -> None:
        self.holds_in_prose = holds_in_prose
        self.certainty = certainty
        self.patterns = patterns
        self.judge = judge
        self.wrong = wrong
        self.correct = correct


def imported(name: str) -> Construction:
    """From its file below rules/grammar/, as in `article.wrong_sound`. One of several is `file:NAME`."""
    module, _, variable = name.partition(":")
    file = __import__(f"msglint.rules.grammar.{module}", fromlist=["*"])
    construction: Construction = getattr(file, variable or "CONSTRUCTION")
    return construction


class PhraseRule(Rule):
    """A construction may be given as a text, which `make` turns into one when its pattern first fits.

    The rule's page shows the first examples of one construction in every `shown_every`.
    """

    def __init__(
        self,
        *,
        summary: str,
        explanation: str,
        constructions: Sequence[Construction | str],
        make: Callable[[str], Construction] = imported,
        shown_every: int = 1,
    ) -> None:
        super().__init__(summary, explanation, {}, [])
        self._entries = list(constructions)
        self._make = make
        self._shown_every = shown_every

    def construction(self, place: int) -> Construction:
        entry = self._entries[place]
        if isinstance(entry, str):
            entry = self._entries[place] = self._make(entry)
        return entry

    @property
    def constructions(self) -> list[Construction]:
        return [self.construction(place) for place in range(len(self._entries))]

    def examples(self) -> tuple[dict[str, str], list[str]]:
        shown = self.constructions[:: self._shown_every]
        most = 1 if len(shown) > 1 else None
        wrong = dict(pair for one in shown for pair in list(one.wrong.items())[:most])
        return wrong, [text for one in shown for text in one.correct[:most]]
