from msglint.grammar.parts import ADVERB, PRONOUN, SUBORDINATOR
from msglint.grammar.repairs import put
from msglint.grammar.rule import Construction
from msglint.grammar.sentence import Token
from msglint.rule import Problem


def judge(verb: Token) -> Problem | None:
    if (
        verb.previous.can_be("trouble")
        or verb.clause_opener.is_a(SUBORDINATOR)
        or verb.previous.is_a(PRONOUN, ADVERB)
    ):
        return None
    return put(verb, "encountered", "an error occurs, and a program meets it")


CONSTRUCTION = Construction(
    patterns=[
        "!<be>|<have>|<modal>|to|not|. [occur|occurs|occurred|meet]"
        " a|an|some? <mishap> .|when|while|<preposition>|<value>"
    ],
    judge=judge,
    wrong={"the sender occurred an exception": "the sender encountered an exception"},
    correct=["if that occurs an error of this kind is logged"],
)
