"""Regular expressions over parts of speech, for the phrases that are too varied for a pattern."""

from __future__ import annotations

from msglint.rules.grammar import parts
from msglint.rules.grammar.parts import Part
from msglint.rules.grammar.sentence import Run
from msglint.startup.function_tools import cached_property

TYPE_CHECKING = False
if TYPE_CHECKING:
    import regex

FIRST_CODE = 0x100  # Each part is matched as one character.


class Shape:
    """In its source, a name in capitals stands for a token of that part, and space means nothing."""

    def __init__(self, source: str, **groups: Part) -> None:
        self._source = source
        self._parts = vars(parts) | groups

    @cached_property
    def _compiled(self) -> regex.Pattern[str]:
        import regex  # It takes as long to import as a commit takes to check.

        source = regex.sub(r"\b[A-Z_]{2,}\b", lambda name: _any_of(self._parts[name[0]]), self._source)
        return regex.compile(source, regex.VERBOSE)

    def match(self, run: Run) -> regex.Match[str] | None:
        """Whether the whole run has this shape. The match's offsets are indexes in the run."""
        return self._compiled.fullmatch("".join([chr(FIRST_CODE + token.part.bit_length()) for token in run]))


def _any_of(group: Part) -> str:
    return f"[{''.join(chr(FIRST_CODE + bit + 1) for bit in range(group.bit_length()) if group >> bit & 1)}]"
