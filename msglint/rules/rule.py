"""What every rule is, and what it gives back."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

# How often a first suggestion is right, by the record of its kind: 98 times in 100, 92 times, or less.
SURE, LIKELY, GUESS = range(3)


class Problem:
    """What a rule objects to: the text between two offsets of a document."""

    __slots__ = ("certainty", "end", "identifier", "message", "start", "suggestions")

    def __init__(
        self,
        start: int,
        end: int,
        message: str,
        suggestions: list[str] | None = None,
        certainty: int | None = None,
        identifier: str = "",
    ) -> None:
        self.start: Final = start
        self.end: Final = end
        self.message: Final = message
        self.suggestions: Final = suggestions or []
        self.certainty: Final = certainty  # None if only a person can make the repair.
        self.identifier: Final = identifier


Verdict = tuple[str, Problem]  # With the name of its rule.


class Rule:
    """A rule's page in the manual. The tests run the examples, and `wrong` maps each to its repair."""

    def __init__(self, summary: str, explanation: str, wrong: dict[str, str], correct: list[str]) -> None:
        self.summary = summary
        self.explanation = explanation.strip()
        self._examples = wrong, correct

    def examples(self) -> tuple[dict[str, str], list[str]]:
        """The wrong ones and the correct ones."""
        return self._examples
