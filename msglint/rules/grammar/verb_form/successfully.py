from msglint.lexicon import PAST
from msglint.rules.grammar.parts import ADVERB, FINITE_VERB
from msglint.rules.grammar.repairs import rewrite
from msglint.rules.grammar.reports import is_action
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import Problem


def judge(success: Token) -> Problem | None:
    verb = success.following
    is_verb = verb.can_be("verbal") or (success.is_a(ADVERB) and (is_action(verb) or verb.word == "init"))
    if not success.is_a(ADVERB) and verb.following.can_be("third"):
        return None  # "a successful draw increments it"
    if not is_verb or verb.decorated or success.clause_after.has_a(FINITE_VERB):
        return None
    past = verb.inflected(PAST)
    return rewrite(
        success, verb, f"to report what happened, write `{past}`", {success: "successfully", verb: past}
    )


CONSTRUCTION = Construction(
    patterns=[".|<value> [success|successful|successfully] <bare-verb>|init !.|<preposition>"],
    judge=judge,
    wrong={"Successfully register the task": "Successfully registered the task"},
    correct=["successful call count is 3", "successful draw increments the count"],
)
