from msglint.grammar.parts import DETERMINER, PREPOSITION
from msglint.grammar.repairs import put
from msglint.grammar.rule import Construction
from msglint.grammar.sentence import Token
from msglint.grammar.verbs import has_no_object
from msglint.rule import Problem


def judge(need: Token) -> Problem | None:
    participle = need.following
    if (
        participle.can_be("base")
        or not has_no_object(participle)
        or need.previous.is_a(DETERMINER, PREPOSITION)
    ):
        return None
    return put(participle, f"to be {participle.word}", f"`{need.text}` takes `to be` before it", after=need)


CONSTRUCTION = Construction(
    patterns=["[need|needs] <participle> .|<preposition>"],
    judge=judge,
    wrong={"the index needs rebuilt": "the index needs to be rebuilt"},
    correct=["it needs sorted input", "there is no need indicated"],
)
