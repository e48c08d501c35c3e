from msglint.rules.grammar.repairs import rewrite
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.grammar.verbs import without_be
from msglint.rules.rule import Problem


def judge(existing: Token) -> Problem | None:
    be = existing.previous_main
    return rewrite(be, existing, "`exist` has no -ing tense", *without_be(be, existing))


CONSTRUCTION = Construction(
    patterns=["is|are|was not|already? [existing] .|<preposition>"],
    judge=judge,
    wrong={"the topic is not existing": "the topic does not exist"},
    correct=["these are existing topics"],
)
