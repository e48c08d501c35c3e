from msglint.dictionary.lexicon import GERUND
from msglint.grammar.repairs import rewrite
from msglint.grammar.rule import Construction
from msglint.grammar.sentence import Token
from msglint.rule import Problem


def judge(success: Token) -> Problem | None:
    to = success.following
    repair = {success: "succeeded", to: "in", to.following: to.following.inflected(GERUND)}
    return rewrite(success, to.following, "one `succeeded in` doing something", repair)


CONSTRUCTION = Construction(
    patterns=[". [success|succeed|successful] to <base>"],
    judge=judge,
    wrong={"success to load the index": "succeeded in loading the index"},
    correct=["it must succeed to go on"],
)
