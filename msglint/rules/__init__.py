"""The rules, one file each, named after the rule.

Every rule file has a SUMMARY and an EXPLANATION, and examples that the tests run: WRONG maps a text to its
repair, CORRECT lists texts that must pass, and FRAME, if present, is the C++ line that they stand in.
"""

from __future__ import annotations

import sys
from functools import cache

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

WORD_RULES = ("misspelling", "near-miss", "banned-word")
PHRASE_RULES = ("wrong-word", "agreement", "verb-form", "missing-auxiliary", "article", "repeated-word")
CALL_RULES = ("missing-value", "missing-unit", "wrong-variable", "non-english")
UNUSED = "unused-suppression"

DEFAULT_RULES = (*WORD_RULES, *PHRASE_RULES, "punctuation")
ALL_RULES = (*DEFAULT_RULES, *CALL_RULES, UNUSED)


@cache
def load(rule: str) -> ModuleType:
    name = f"{__name__}.{rule.replace('-', '_')}"
    __import__(name)
    return sys.modules[name]


class Problem:
    """What a rule objects to: the text between two offsets of a document."""

    __slots__ = ("end", "fix", "identifier", "message", "rule", "start", "suggestions")

    def __init__(
        self,
        start: int,
        end: int,
        message: str,
        suggestions: list[str] | None = None,
        fix: str | None = None,
        identifier: str = "",
    ) -> None:
        self.start, self.end = start, end
        self.message = message
        self.suggestions = suggestions or []
        self.fix = fix
        self.identifier = identifier
        self.rule = ""  # Set by the scan that ran the rule.
