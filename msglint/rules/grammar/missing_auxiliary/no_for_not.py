from msglint.rules.grammar.parts import PREPOSITION, PUNCTUATION
from msglint.rules.grammar.repairs import rewrite
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import LIKELY, Problem


def judge(no: Token) -> Problem | None:
    verb = no.following
    if verb.word != "found":
        repair = {no: "does not", verb: "exist"}
    elif verb.following.is_a(PUNCTUATION, PREPOSITION):
        repair = {no: "not"}
    else:
        repair = {no: "did not", verb: "find"}
    return rewrite(no, verb, "a verb is negated with `not`", repair)


CONSTRUCTION = Construction(
    patterns=["!<be>|<have>|<do> [no] found|exist|exists"],
    judge=judge,
    wrong={
        "no found route for %s": "did not find route for %s",
        "route no found": "route not found",
        "route no exist": "route does not exist",
    },
    correct=["there is no found item"],
    certainty=LIKELY,
)
