"""The rules. Each is a module or a package with the rule's name, and holds one `RULE`.

They are listed by name so that a run imports only those that have a candidate to judge.
"""

from __future__ import annotations

import sys

from msglint.function_tools import cache

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from msglint.rule import Rule

    Kind = TypeVar("Kind", bound=Rule)

MISSPELLING, NEAR_MISS, BANNED_WORD, DIALECT = "misspelling", "near-miss", "banned-word", "dialect"
WORD_RULES = (MISSPELLING, NEAR_MISS, BANNED_WORD, DIALECT)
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
UNKNOWN_WORD = "unknown-word"
UNUSED = "unused-suppression"

FILE_NAME = "file-name"
DEFAULT_RULES = (*WORD_RULES, *PHRASE_RULES, FILE_NAME)
ALL_RULES = (*DEFAULT_RULES, *CALL_RULES, UNUSED, UNKNOWN_WORD)
# These are slips of the fingers in any kind of text. The other phrase rules apply where `grammar-in` says.
IN_ALL_TEXT = ("wrong-word", "repeated-word")
# These say that a word is spelt wrong, so `allow-regex` and `allow-identifiers-regex` apply to them.
SPELLING_RULES = (MISSPELLING, NEAR_MISS, DIALECT, UNKNOWN_WORD)


def load(name: str, kind: type[Kind]) -> Kind:
    rule = _imported(name)
    assert isinstance(rule, kind)
    return rule


@cache
def _imported(name: str) -> object:
    module = f"{__name__}.{name.replace('-', '_')}"
    __import__(module)  # `importlib` would be one more module for a commit to load.
    return sys.modules[module].RULE
