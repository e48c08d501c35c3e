"""The forms of the helping verbs, and what kind of word a verb mostly is."""

from __future__ import annotations

from msglint import lexicon
from msglint.lexicon import BASE, GERUND, PARTICIPLE, PAST, THIRD
from msglint.rules.grammar.parts import (
    ADJECTIVE,
    BE,
    DETERMINER,
    DO,
    ED_FORM,
    HAVE,
    NAME_OR_VALUE,
    NOT,
    NOUN,
    NUMBER,
    PLURAL,
    PREPOSITION,
    PUNCTUATION,
    SUBORDINATOR,
    VERB,
)
from msglint.rules.grammar.repairs import Repair
from msglint.rules.grammar.sentence import Token


def _with_negatives(forms: dict[str, str]) -> dict[str, str]:
    return forms | {f"{old}n't": f"{new}n't" for old, new in forms.items()}


TO_PLURAL = _with_negatives({"is": "are", "was": "were", "has": "have", "does": "do"})
TO_SINGULAR = {plural: singular for singular, plural in TO_PLURAL.items()} | {"dont": "doesn't"}
DO_FOR_BE = _with_negatives({"is": "does", "are": "do", "was": "did", "were": "did"})
PLAIN_AUXILIARIES = {BE: "be", HAVE: "have", DO: "do"}


def plain_form(verb: Token) -> str:
    return PLAIN_AUXILIARIES.get(verb.part) or verb.inflected(BASE)


def is_negated(auxiliary: Token, verb: Token) -> bool:
    return auxiliary.can_be("negative") or auxiliary.up_to(verb).has_a(NOT)


def is_mostly_action(token: Token) -> bool:
    """Whether programmers use it more as a verb than as a noun: "drop" and "delete", but not "block"."""
    forms = {token.inflected(PARTICIPLE), token.inflected(GERUND)} - {token.word}
    return token.can_be("verbal", "plain-action") or 3 * sum(
        map(lexicon.frequency, forms)
    ) > lexicon.frequency(token.word)


def without_be(be: Token, verb: Token) -> list[Repair]:
    """The repair, if there is one, that drops "be" for "does", or for the verb's own ending."""
    if be.word in DO_FOR_BE and is_negated(be, verb):
        return [{be: DO_FOR_BE[be.word], verb: verb.inflected(BASE)}]
    if verb is not be.following or "'" in be.word:
        return []
    if be.word == "been":
        return [{be: verb.inflected(PARTICIPLE), verb: ""}]
    is_event = verb.can_be("past") and not verb.can_be("base") and verb.inflected(BASE) != "exist"
    form = (
        PAST if is_event and be.word != "be" else {"is": THIRD, "was": PAST, "were": PAST}.get(be.word, BASE)
    )
    return [{be: verb.inflected(form), verb: ""}]


def starts_object(token: Token) -> bool:
    return token.is_a(DETERMINER, ADJECTIVE, NOUN, PLURAL, NAME_OR_VALUE, NUMBER, VERB, ED_FORM)


def has_no_object(verb: Token) -> bool:
    """Whether its clause ends with it, or goes on with a preposition or an adverb."""
    following = verb.following.following if verb.following.word in ("yet", "first") else verb.following
    is_cut_off = following.text in (":", "(") or verb.decorated
    return following.is_a(PUNCTUATION, PREPOSITION, SUBORDINATOR) and not is_cut_off
