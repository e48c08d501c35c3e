from msglint.rules.grammar.noun_phrases import names_one_thing
from msglint.rules.grammar.parts import NAME_OR_VALUE, NOUN
from msglint.rules.grammar.reports import in_the_past, is_action
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import LIKELY, Problem


def judge(already: Token) -> Problem | None:
    verb, clause = already.following, already.clause_before
    if (
        not names_one_thing(clause, NOUN | NAME_OR_VALUE)
        or clause.mentions("causative")
        or already.is_in_question
    ):
        return None
    if verb.can_be("state-verb") or verb.decorated or not is_action(verb):
        return None
    return in_the_past(verb, after=already)


CONSTRUCTION = Construction(
    patterns=["<singular>|<name>|<value> [already] <bare-verb> .|<preposition>|<value>"],
    judge=judge,
    wrong={"the consumer already start.": "the consumer already started."},
    correct=["did the consumer already start?"],
    certainty=LIKELY,
)
