"""Read the code around a string literal, and the brackets in which it stands."""

from __future__ import annotations

from msglint.startup.lazy import LazyPattern
from msglint.text.calls.callees import callee_before, trailing_name
from msglint.text.languages import STRING
from msglint.text.lexer import Segments
from msglint.text.literals import PREFIXES

REACH_BEFORE, REACH_AFTER = 800, 120
PUNCTUATION = LazyPattern(r"[()\[\]{},;]")


class Surroundings:
    """Gives code with `""` for each literal and a space for each comment."""

    def __init__(self, segments: Segments) -> None:
        self._segments = segments
        # The next literal goes on from the last one asked about, and reads only what is new.
        self._last_index, self._before_last = 0, ""

    def before(self, index: int) -> str:
        """The code up to a literal, without the literal's prefix."""
        code, first = "", index
        while first > 0 and len(code) < REACH_BEFORE and first != self._last_index:
            first -= 1
            segment = self._stand_in(first) if first % 2 else self._segments.tail(first, REACH_BEFORE)
            code = segment + code
        if first == self._last_index:
            code = self._before_last + code
        code = code[-REACH_BEFORE:]
        self._last_index, self._before_last = index, code
        name = trailing_name(code)
        return code.removesuffix(name) if name in PREFIXES else code.rstrip("@$")

    def after(self, index: int) -> str:
        """The code after a literal, at least to the end of the first line that has any."""
        code = ""
        for later in range(index + 1, len(self._segments)):
            code += self._stand_in(later) if later % 2 else self._segments.head(later, REACH_AFTER)
            if len(code) >= REACH_AFTER or "\n" in code.lstrip():
                break
        return code[:REACH_AFTER]

    def _stand_in(self, index: int) -> str:
        return '""' if self._segments.kind(index) == STRING else " "


class Argument:
    """Where a literal stands in one of the brackets around it."""

    def __init__(self, bracket: str, before: str, inside: str, commas: list[int]) -> None:
        self.bracket = bracket
        self.before = before  # The code before the bracket.
        self.inside = inside  # The code between the bracket and the literal.
        self.position = len(commas)
        start = max(commas, default=len(before)) - len(before)
        self.lead = inside[start:].lstrip()  # The argument's own code before the literal.
        self.receiver, self.name = callee_before(before)


def arguments_at_end(code: str) -> list[Argument]:
    """The brackets that are open at the end of the code, innermost first."""
    arguments: list[Argument] = []
    commas: list[int] = []
    depth, end = 0, len(code)
    # Backwards, so that nothing before the statement is read.
    for found in PUNCTUATION.compiled.finditer(code[::-1]):
        mark = found[0]
        if mark in ")]}":
            depth += 1
        elif depth:
            if mark in "([{":
                depth -= 1
        elif mark == ";":
            break
        elif mark == ",":
            commas.append(len(code) - found.end())
        else:
            at = len(code) - found.end()
            arguments.append(Argument(mark, code[:at], code[at + 1 : end], commas))
            commas, end = [], at
    return arguments
