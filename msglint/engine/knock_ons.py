"""Drop the grammar findings that are only the effect of a misspelling."""

from __future__ import annotations

from msglint.dictionary import lexicon
from msglint.rule import Problem

HELPING_VERBS = ("be", "have", "do", "modal")
VERB_RULES = ("agreement", "missing-auxiliary", "verb-form")


def without_knock_ons(phrases: list[Problem], words: list[Problem]) -> list[Problem]:
    """The grammar takes a misspelt helping verb for the subject, and then misses that verb after it."""
    upset = {word.end + 1 for word in words if _is_helping_verb(word)}
    return [phrase for phrase in phrases if phrase.start not in upset or phrase.rule not in VERB_RULES]


def _is_helping_verb(word: Problem) -> bool:
    meant = "".join(word.suggestions[:1]).partition(" ")[0].lower()
    return not lexicon.classes(meant).isdisjoint(HELPING_VERBS)
