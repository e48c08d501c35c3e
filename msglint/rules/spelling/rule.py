"""The contract of the rules that find a misspelt word."""

from __future__ import annotations

from msglint.lexicon import keys, slips
from msglint.rules.rule import Problem, Rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Final

    from msglint.lexicon.automaton import Hit
    from msglint.text.document import Document


class Candidate:
    """A lower-case word that the lexicon lacks, or that is one slip from some which its file keeps using."""

    __slots__ = ("_neighbours", "hits", "listed", "lookalikes", "stem", "word")

    def __init__(self, word: str, hits: list[Hit], neighbours: str, lookalikes: tuple[str, ...]) -> None:
        self.word: Final = word
        self.stem: Final = word.removesuffix("'s")
        self.hits: Final = hits  # The listed misspellings in it,
        whole = [hit for hit in hits if hit[0] == 0 and hit[1] >= len(self.stem)]
        self.listed: Final = whole[-1] if whole else None  # and the one that is all of it.
        self.lookalikes: Final = lookalikes
        self._neighbours: Final = neighbours

    def neighbours(self) -> set[str]:
        return set(self._neighbours.partition(keys.SOUND)[0].split())

    def sound_alikes(self) -> list[str]:
        return self._neighbours.split(keys.SOUND)[1:]

    def nearest_words(self) -> list[str]:
        """What it is likeliest to be a slip for, or else to be spelt by the sound of."""
        near = slips.suggest(self.stem, self.neighbours())
        return near or slips.suggest_by_sound(self.stem, self.sound_alikes())


class Suspect:
    """The part of a candidate that may be wrong, and its likely corrections."""

    __slots__ = ("corrections", "end", "is_by_sound", "lookalikes", "start")

    def __init__(
        self,
        start: int,
        end: int,
        corrections: list[str],
        lookalikes: tuple[str, ...] = (),
        is_by_sound: bool = False,
    ) -> None:
        self.start: Final = start
        self.end: Final = end
        self.corrections: Final = corrections
        self.lookalikes: Final = lookalikes
        self.is_by_sound: Final = is_by_sound  # Whether its corrections only sound like it.


def everywhere(document: Document, word: str, _: Suspect) -> list[int]:
    return document.places(word)


class WordRule(Rule):
    """`weigh` gets each distinct candidate once. If it suspects one, `judge` gets each of its `places`.

    Examples are lines of C++.
    """

    def __init__(
        self,
        *,
        summary: str,
        explanation: str,
        weigh: Callable[[Candidate], Suspect | None],
        places: Callable[[Document, str, Suspect], list[int]] = everywhere,
        judge: Callable[[Document, int, Suspect], Problem | None],
        wrong: dict[str, str],
        correct: list[str],
    ) -> None:
        super().__init__(summary, explanation, wrong, correct)
        self.weigh, self.places, self.judge = weigh, places, judge
