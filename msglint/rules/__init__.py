"""The rules. Each is a module or a package with the rule's name, and holds one `RULE`.

They are listed by name so that a run imports only those that have a candidate to judge.
"""

from __future__ import annotations

import sys

from msglint.startup.function_tools import cache

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from msglint.rules.rule import Rule

    Kind = TypeVar("Kind", bound=Rule)

MISSPELLING, NEAR_MISS, BANNED_WORD, DIALECT = "misspelling", "near-miss", "banned-word", "dialect"
WRONG_NAME = "wrong-name"
WORD_RULES = (MISSPELLING, NEAR_MISS, WRONG_NAME, BANNED_WORD, DIALECT)
PHRASE_RULES = (
    "wrong-word",
    "agreement",
    "verb-form",
    "missing-auxiliary",
    "article",
    "repeated-word",
    "punctuation",
)
VERB_RULES = ("agreement", "missing-auxiliary", "verb-form")
CALL_RULES = ("missing-value", "missing-unit", "wrong-variable", "non-english")
UNKNOWN_WORD = "unknown-word"
UNUSED = "unused-suppression"

FILE_NAME = "file-name"
DEFAULT_RULES = (*WORD_RULES, *PHRASE_RULES, FILE_NAME)
ALL_RULES = (*DEFAULT_RULES, *CALL_RULES, UNUSED, UNKNOWN_WORD)
# These are slips of the fingers in any kind of text. The other phrase rules apply where `grammar-in` says.
IN_ALL_TEXT = ("wrong-word", "repeated-word")
# These say that a word is spelt wrong, so `allow-regex` and `allow-identifiers-regex` apply to them.
SPELLING_RULES = (MISSPELLING, NEAR_MISS, WRONG_NAME, DIALECT, UNKNOWN_WORD)
# These guess, so what the rest of the project uses may excuse them.
GUESSING_RULES = (NEAR_MISS, UNKNOWN_WORD, WRONG_NAME)
PACKAGES = {
    **dict.fromkeys([*WORD_RULES, UNKNOWN_WORD, FILE_NAME], "spelling."),
    **dict.fromkeys(PHRASE_RULES, "grammar."),
    **dict.fromkeys(CALL_RULES, "calls."),
}


def group_of(rule: str, holds_in_prose: bool) -> int:
    """The bit by which the reader knows some of a phrase rule's patterns."""
    return 1 << (2 * PHRASE_RULES.index(rule) + holds_in_prose)


def load(name: str, kind: type[Kind]) -> Kind:
    rule = _imported(name)
    assert isinstance(rule, kind)
    return rule


@cache
def _imported(name: str) -> object:
    package = PACKAGES.get(name, "")
    module = f"{__name__}.{package}{name.replace('-', '_')}"
    __import__(module)  # `importlib` would be one more module for a commit to load.
    return sys.modules[module].RULE
