from msglint.rules.grammar.reports import in_the_past
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import LIKELY, Problem


def judge(verb: Token) -> Problem | None:
    if verb.decorated or verb.before(12).mentions("plural-pronoun") or verb.before(12).has_word("i"):
        return None
    return in_the_past(verb, after=verb.previous)


CONSTRUCTION = Construction(
    patterns=["but|yet now|actually|only? [get|receive] !<preposition>|<be>"],
    judge=judge,
    wrong={"expected 2 rows, but get %d": "expected 2 rows, but got %d"},
    correct=["you ask for two but get one"],
    certainty=LIKELY,
)
