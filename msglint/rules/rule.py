"""What every rule is, and what it gives back."""

from __future__ import annotations

from msglint.finding import SAFE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final


class Problem:
    """What a rule objects to: the text between two offsets of a document."""

    __slots__ = ("end", "fix", "identifier", "is_likely", "message", "start", "suggestions")

    def __init__(
        self,
        start: int,
        end: int,
        message: str,
        suggestions: list[str] | None = None,
        fix: str | None = None,
        identifier: str = "",
        *,
        is_likely: bool = False,
    ) -> None:
        self.start: Final = start
        self.end: Final = end
        self.message: Final = message
        self.suggestions: Final = suggestions or []
        self.fix: Final = fix
        self.identifier: Final = identifier
        self.is_likely: Final = is_likely or fix == SAFE  # Whether the first suggestion is very likely right.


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
