from msglint.grammar.parts import SUBORDINATOR
from msglint.grammar.repairs import put
from msglint.grammar.rule import Construction
from msglint.grammar.sentence import Token
from msglint.rule import Problem


def judge(verb: Token) -> Problem | None:
    if verb.previous.can_be("trouble") or verb.clause_opener.is_a(SUBORDINATOR):
        return None
    return put(verb, "encountered", "an error occurs, and a program meets it")


CONSTRUCTION = Construction(
    patterns=["!<be>|<have> [occurs|occurred] a|an? error|exception .|when|while|<preposition>"],
    judge=judge,
    wrong={"the sender occurred an exception": "the sender encountered an exception"},
    correct=["if that occurs an error of this kind is logged"],
)
