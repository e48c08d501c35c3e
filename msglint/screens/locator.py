"""Find where a suspect word stands."""

from __future__ import annotations

from msglint.syntax.words import LETTERS, fold, stands_alone, word_pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

LONGEST_TOKEN = 200
SEPARATORS = bytes(range(256)).translate(None, LETTERS + b"'\\")


class Locator:
    """Finds where a lower-case word stands in a text, in any case."""

    def __init__(self, content: bytes) -> None:
        self._content = content
        self._lowered = content.lower()

    def everywhere(self, word: str) -> Iterator[int]:
        """Inside names too."""
        wanted, at = word.encode(), -1
        while (at := self._lowered.find(wanted, at + 1)) >= 0:
            if self._is_word(at, at + len(word)):
                yield at

    def alone(self, word: str) -> Iterator[int]:
        """Where no other letter touches it."""
        wanted, at = word.encode(), -1
        while (at := self._lowered.find(wanted, at + 1)) >= 0:
            if stands_alone(self._content, at, at + len(word)) and self._is_word(at, at + len(word)):
                yield at

    def touches_name(self, start: int, end: int) -> bool:
        """Whether a digit, or an underscore and more of a name, is joined to a word that stands alone."""
        before, after = self._content[max(start - 2, 0) : start], self._content[end : end + 2]
        return (before[-1:].isdigit() or (before[:1].isalnum() and before[1:] == b"_")) or after.removeprefix(
            b"_"
        )[:1].isalnum()

    def _is_word(self, start: int, end: int) -> bool:
        content = self._content
        around = content[max(start - 1, 0) : start] + content[end : end + 1]
        if not around.translate(None, SEPARATORS) and (
            content[start + 1 : end].islower() or content[start:end].isupper()
        ):
            return True
        first = max(start - LONGEST_TOKEN, 0)
        nearby = fold(content[first : end + 4]).decode()
        matches = word_pattern().finditer(nearby, nearby.rfind(" ", 0, start - first) + 1)
        return any(match.span() == (start - first, end - first) for match in matches)
