"""Tell a report of what happened, such as "load index failed", from other uses of its last word."""

from __future__ import annotations

from msglint import lexicon
from msglint.lexicon import BASE, PAST
from msglint.rules.grammar.noun_phrases import ONE_THING
from msglint.rules.grammar.parts import (
    ADJECTIVE,
    AUXILIARY,
    COORDINATOR,
    ED_FORM,
    NAME,
    NOT,
    NOUN,
    PLURAL,
    PREPOSITION,
    PRONOUN,
    RELATIVE,
    SUBORDINATOR,
    TO,
    VERB,
)
from msglint.rules.grammar.repairs import put
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import Problem


def ends_a_report(outcome: Token) -> bool:
    clause, first = outcome.clause_before, outcome.clause_start
    is_called = outcome.following.text == "(" and not outcome.gap_after
    is_constant = outcome.text.isupper() and outcome.previous.is_a(NAME)
    if outcome.is_in_test or is_called or is_constant or (outcome.decorated and ":" not in outcome.gap_after):
        return False
    if outcome.clause_opener.is_a(SUBORDINATOR) or outcome.previous.can_be("kind-of-outcome"):
        return False
    # "the server reports TLS fail", "expected the load success"
    if (
        any(token.can_be("third") and takes_an_outcome(token) for token in clause)
        or first.inflected(BASE) == "expect"
    ):
        return False
    if clause.mentions("causative") or (clause.mentions("in-time") and clause.ends_with(PLURAL)):
        return False  # "print totals after benchmarks finish"
    if clause.ends_with(ONE_THING):
        return not clause.has_a(AUXILIARY, PRONOUN, COORDINATOR, RELATIVE, NOT)
    # "tests fail" is a sentence, but "delete files fail" is not.
    return (
        clause.ends_with(PLURAL, ADJECTIVE)
        and clause.has_only(ONE_THING, PLURAL, ADJECTIVE, ED_FORM, PREPOSITION, TO)
        and first.is_a(VERB, NOUN)
        and is_action(first)
    )


def is_action(token: Token) -> bool:
    return token.can_be("base") and lexicon.is_often_verb(token.word)


def takes_an_outcome(token: Token) -> bool:
    """As in "report job success" and "node marked failed"."""
    return "labelling" in lexicon.classes(token.inflected(BASE))


def in_the_past(verb: Token, *, after: Token | None = None) -> Problem:
    past = verb.inflected(PAST)
    return put(verb, past, f"to report what happened, write `{past}`", after=after)
