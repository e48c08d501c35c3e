"""Regular expressions that are loaded on first use."""

from __future__ import annotations

from msglint.startup.function_tools import cached_property
from msglint.startup.stored_patterns import stored_pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    import re
    from collections.abc import Sequence


class LazyPattern:
    """Every match must hold one of `needs`, if any are given. Other text is refused without compiling.

    With `any_case`, they are in lower case and stand for any.
    """

    def __init__(self, source: str, *, needs: Sequence[str] = (), any_case: bool = False) -> None:
        self._source = source
        self.needs = needs
        self.any_case = any_case

    @cached_property
    def compiled(self) -> re.Pattern[str]:
        return stored_pattern(self._source)

    def may_match(self, text: str) -> bool:
        if self.any_case:
            text = text.lower()
        for needed in self.needs:  # A third of the time that `any` takes.
            if needed in text:
                return True
        return not self.needs

    def search(self, text: str) -> re.Match[str] | None:
        return self.compiled.search(text) if self.may_match(text) else None

    def match(self, text: str) -> re.Match[str] | None:
        return self.compiled.match(text) if self.may_match(text) else None

    def fullmatch(self, text: str) -> re.Match[str] | None:
        return self.compiled.fullmatch(text) if self.may_match(text) else None

    def match_at(self, text: str, start: int) -> re.Match[str]:
        """For a pattern that matches everywhere, if only the empty text."""
        found = self.compiled.match(text, start)
        assert found
        return found
