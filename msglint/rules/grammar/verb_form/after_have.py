from msglint.lexicon import PARTICIPLE
from msglint.rules.grammar.parts import (
    ADVERB,
    DO,
    MODAL,
    NOUN,
    PLURAL,
    PREPOSITION,
    PUNCTUATION,
    S_FORM,
    TO,
    VERB,
)
from msglint.rules.grammar.repairs import put, rewrite
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.grammar.verbs import has_no_object, is_negated
from msglint.rules.rule import Problem


def judge(have: Token) -> Problem | None:
    verb = have.following_main
    if not verb.is_likely_verb or have.previous_main.is_a(TO, MODAL, DO):
        return None
    if is_negated(have, verb) or have.up_to(verb).has_word("already", "never"):
        is_verb = verb.is_a(VERB) or verb.following.is_a(PUNCTUATION, PREPOSITION, ADVERB)
    else:
        is_verb = (
            verb.is_a(VERB, S_FORM) and not verb.can_be("singular") and not verb.following.is_a(NOUN, PLURAL)
        )
        is_verb |= (
            verb.can_be("happening")
            and (has_no_object(verb) or verb.following.is_a(TO))
            and verb.following.word != "of"
        )
    if is_verb and verb.word in ("exist", "exists"):
        dropped = {have: "", verb: "exists" if have.word == "has" else "exist"}
        return rewrite(
            have,
            verb,
            "what is there `exists`",
            {have: "does", verb: "exist"} if is_negated(have, verb) else dropped,
        )
    participle = verb.inflected(PARTICIPLE)
    return put(verb, participle, f"`{have.text}` takes `{participle}`", after=have) if is_verb else None


CONSTRUCTION = Construction(
    patterns=["[<have>] not|<adverb>* <bare-verb>|exists"],
    judge=judge,
    wrong={
        "the pool has not initialize": "the pool has not initialized",
        "the pool has start!": "the pool has started!",
        "the index has already exist": "the index already exists",
    },
    correct=["the user has write access"],
)
