"""A call that logs, raises or asserts, with all that it prints and the test that leads to it."""

from __future__ import annotations

import re
from typing import NamedTuple

from msglint.intervals import Span
from msglint.rules.calls.template import Template
from msglint.text.calls.outline import Outline
from msglint.text.paths import is_test

LONGEST_CONDITION = 300
IF = re.compile(r"\b(?:el)?if\b ?")


class Call(NamedTuple):
    outline: Outline
    kind: str
    name: str
    start: int
    end: int
    template: Template
    asserted: Span | None = None  # The condition, if this is an assertion or stands in one.
    shows_operands: bool = False  # CHECK_EQ prints both sides by itself.
    is_wrapped: bool = False  # Another call takes this one's result, along with other values.

    @property
    def message(self) -> str:
        return self.template.text[: self.template.message_end]

    @property
    def language(self) -> str:
        return self.outline.document.language.name

    @property
    def is_in_tests(self) -> bool:
        return is_test(self.outline.document.path)

    @property
    def folders(self) -> list[str]:
        return self.outline.document.path.lower().split("/")[:-1]

    def condition(self) -> Span | None:
        """What the assertion tests, or the `if` whose first statement holds the call."""
        if self.asserted:
            return self.asserted
        outline, code = self.outline, self.outline.code
        keywords = list(IF.finditer(code, max(self.start - LONGEST_CONDITION, 0), self.start))
        if not keywords:
            return None
        start = keywords[-1].end()
        closing = outline.document.language.conditions
        if closing == ":":
            end = outline.find((":",), start, self.start)
        elif closing == "{":
            end = outline.find((), start, self.start)
        else:
            start, end = start + 1, outline.closers.get(start, self.start)
        lead = code[end + 1 : self.start].lstrip().removeprefix("{").lstrip()
        return (start, end) if end < self.start and not re.search(r"[;{}\n]", lead) else None
