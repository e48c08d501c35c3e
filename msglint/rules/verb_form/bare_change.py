from msglint.grammar.noun_phrases import names_one_thing
from msglint.grammar.parts import ADJECTIVE, DETERMINER, ED_FORM, FINITE_VERB
from msglint.grammar.reports import in_the_past
from msglint.grammar.rule import Construction
from msglint.grammar.sentence import Token
from msglint.rule import Problem


def judge(verb: Token) -> Problem | None:
    clause = verb.clause_before
    if (
        verb.decorated
        or verb.is_proper_name
        or verb.is_in_test
        or verb.clause_after.has_a(FINITE_VERB, ED_FORM)
    ):
        return None
    if (
        not names_one_thing(clause)
        or clause[0].can_be("verbal", "operation", "labelling", "causative")
        or clause.starts_with(DETERMINER, ADJECTIVE, ED_FORM)
    ):
        return None
    return in_the_past(verb, after=verb.previous)


CONSTRUCTION = Construction(
    patterns=[
        "<singular>|<name>|<value> [change|switch|update] from <value>|<figure>",
        "<value> [change|update|increase|decrease] to",
        "<singular>|<name>|<value> [expire|disappear|vanish] .",
    ],
    judge=judge,
    wrong={
        "size change from %d to %d": "size changed from %d to %d",
        "feature %s update to ready": "feature %s updated to ready",
        "lease expire": "lease expired",
    },
    correct=["unexpected size change from %d", "let the lease expire"],
)
