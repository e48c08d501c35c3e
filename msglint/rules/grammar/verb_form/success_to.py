from msglint.lexicon import GERUND, PAST
from msglint.rules.grammar.repairs import rewrite
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import Problem


def judge(success: Token) -> Problem | None:
    to = success.following
    verb = to.following
    return rewrite(
        success,
        verb,
        f"to report what happened, write `successfully {verb.inflected(PAST)}`",
        {success: "successfully", to: "", verb: verb.inflected(PAST)},
        {success: "succeeded", to: "in", verb: verb.inflected(GERUND)},
    )


CONSTRUCTION = Construction(
    patterns=[".|<value> [success|succeed|succeeded|successful|successfully] to <base>"],
    judge=judge,
    wrong={"success to load the index": "successfully loaded the index"},
    correct=["it must succeed to go on"],
)
