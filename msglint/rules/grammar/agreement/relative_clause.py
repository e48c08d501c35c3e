from msglint.rules.grammar.parts import (
    COORDINATOR,
    ED_FORM,
    ING_FORM,
    NAME_OR_VALUE,
    NOUN,
    PLURAL,
    PREPOSITION,
    TO,
)
from msglint.rules.grammar.repairs import put
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.grammar.verbs import TO_PLURAL
from msglint.rules.rule import Problem


def judge(relative: Token) -> Problem | None:
    noun, verb = relative.previous, relative.following
    clause = noun.clause_before
    has_other_noun = clause.has_a(COORDINATOR) or clause.has_in_order(
        NOUN | PLURAL | NAME_OR_VALUE, PREPOSITION | TO | ING_FORM | ED_FORM
    )
    if has_other_noun or noun.can_be("unit") or noun.decorated or noun.is_proper_name:
        return None
    repair = TO_PLURAL[verb.word]
    return put(verb, repair, f"`{noun.text}` is plural, so it takes `{repair}`", after=noun)


CONSTRUCTION = Construction(
    patterns=["<only-plural> [which|that] is|was|has|does"],
    judge=judge,
    wrong={"needs parameters which is missing": "needs parameters which are missing"},
    correct=["a list of nodes that is empty"],
)
