from msglint.rules.grammar.noun_phrases import names_one_thing
from msglint.rules.grammar.parts import NOUN
from msglint.rules.grammar.repairs import put
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Run, Token
from msglint.rules.rule import Problem


def judge(false: Token) -> Problem | None:
    clause = false.clause_before
    if (
        len(clause) < 2
        or not clause[0].can_be("operation", "only-verb")
        or clause[0].can_be("labelling", "before-a-state")
    ):
        return None
    if (
        false.text != "false"
        or not names_one_thing(Run(clause[1:]), NOUN)
        or false.previous.can_be("takes-a-value")
    ):
        return None
    return put(false, "failed", "to report what happened, write `failed`")


CONSTRUCTION = Construction(
    patterns=["<singular> [false] .|for"],
    judge=judge,
    wrong={"create the lock file false": "create the lock file failed"},
    correct=["set cache false", "get flag value false", "update the mode false"],
)
