"""Recognise noun phrases."""

from __future__ import annotations

from msglint.rules.grammar.parts import (
    ADJECTIVE,
    DETERMINER,
    ED_FORM,
    NAME_OR_VALUE,
    NOUN,
    NUMBER,
    PLURAL,
    PREPOSITION,
    PUNCTUATION,
    QUOTATION,
    RELATIVE,
    SUBORDINATOR,
    TO,
    VALUE,
    VERB,
    Part,
)
from msglint.rules.grammar.sentence import Run, Token

# In a terse message, a word that is mostly a verb often names something: "commit log".
ONE_THING = NOUN | VERB | NAME_OR_VALUE
MOST_MODIFIERS = 3


def names_one_thing(run: Run, head: Part = ONE_THING) -> bool:
    """Whether it is a short noun phrase, with no plural before its last word."""
    modifiers = Run(run[run.starts_with(DETERMINER) : -1])
    return run.ends_with(head) and modifiers.has_only(ADJECTIVE, ED_FORM, ONE_THING)


def last_noun(start: Token) -> Token | None:
    """The noun that ends a plain noun phrase, if what follows cannot be more of that phrase."""
    token = start.following if start.is_a(DETERMINER, NUMBER) else start
    for _ in range(MOST_MODIFIERS + 1):
        if token.is_a(NOUN, PLURAL) and token.following.is_a(
            PUNCTUATION, PREPOSITION, TO, RELATIVE, SUBORDINATOR
        ):
            return None if token.decorated else token
        if not token.is_a(ADJECTIVE, ED_FORM, NOUN):
            break
        token = token.following
    return None


def without_label(head: Token) -> Token:
    """The main word of "node %s" is "node"."""
    return head.previous if head.is_a(VALUE, QUOTATION) and head.previous.is_a(NOUN) else head
