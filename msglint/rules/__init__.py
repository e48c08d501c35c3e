"""The rules. Each is a module or a package with the rule's name, and holds one `RULE`.

They are listed by name so that a run imports only those that have a candidate to judge.
"""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from msglint.rule import Rule

    Kind = TypeVar("Kind", bound=Rule)

WORD_RULES = ("misspelling", "near-miss", "banned-word", "dialect")
PHRASE_RULES = (
    "wrong-word",
    "agreement",
    "verb-form",
    "missing-auxiliary",
    "article",
    "repeated-word",
    "punctuation",
)
CALL_RULES = ("missing-value", "missing-unit", "wrong-variable", "non-english")
UNUSED = "unused-suppression"

FILE_NAME = "file-name"
DEFAULT_RULES = (*WORD_RULES, *PHRASE_RULES, FILE_NAME)
ALL_RULES = (*DEFAULT_RULES, *CALL_RULES, UNUSED)
# These are slips of the fingers in any kind of text. The other phrase rules apply where `grammar-in` says.
IN_ALL_TEXT = ("wrong-word", "repeated-word")


def load(name: str, kind: type[Kind]) -> Kind:
    module = f"{__name__}.{name.replace('-', '_')}"
    if module not in sys.modules:
        __import__(module)
    rule = sys.modules[module].RULE
    assert isinstance(rule, kind)
    return rule
