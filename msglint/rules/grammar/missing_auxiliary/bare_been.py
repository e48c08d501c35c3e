from msglint.rules.grammar.noun_phrases import ONE_THING, names_one_thing
from msglint.rules.grammar.parts import PLURAL
from msglint.rules.grammar.repairs import rewrite
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import Problem


def judge(been: Token) -> Problem | None:
    subject = been.previous_main
    if (
        not names_one_thing(subject.clause_start.up_to(subject.following), ONE_THING | PLURAL)
        or been.is_in_question
    ):
        return None
    helper, first = "have" if subject.is_a(PLURAL) else "has", subject.following
    return rewrite(first, been, f"`been` needs `{helper}` before it", {first: f"{helper} {first.word}"})


CONSTRUCTION = Construction(
    patterns=["<singular>|<plural>|<name>|<value> not|already|never* [been] <participle>"],
    judge=judge,
    wrong={"the pool already been closed": "the pool has already been closed"},
    correct=["has the pool been closed?"],
)
