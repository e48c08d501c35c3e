from msglint.rules.grammar.parts import AUXILIARY, SUBORDINATOR
from msglint.rules.grammar.repairs import rewrite
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Run, Token
from msglint.rules.rule import LIKELY, Problem


def judge(negation: Token) -> Problem | None:
    found = negation.following
    if found.following.can_be("after-a-status") or Run(negation.clause_before + negation.clause_after).has_a(
        AUXILIARY
    ):
        return None
    if negation.clause_opener.is_a(SUBORDINATOR) and negation.previous.word != "but":
        return None
    return rewrite(negation, found, "`not found` takes no object", {negation: "did not", found: "find"})


CONSTRUCTION = Construction(
    patterns=[
        "!<be>|<have>|<do>|<modal> [not] found the|a|an|any",
        ". [not] found <singular>|<plural>|<name> !.",
    ],
    judge=judge,
    wrong={
        "not found the route": "did not find the route",
        "not found route for %s": "did not find route for %s",
    },
    correct=["if not found the default is used", "not found error for %s", "stop if not found the file"],
    certainty=LIKELY,
)
