from msglint.lexicon import BASE
from msglint.rules.grammar.parts import COORDINATOR, PUNCTUATION, SUBORDINATOR
from msglint.rules.grammar.repairs import put
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import Problem


def judge(please: Token) -> Problem | None:
    verb = please.following
    if not verb.is_likely_verb or not please.previous.is_a(PUNCTUATION, SUBORDINATOR, COORDINATOR):
        return None
    base = verb.inflected(BASE)
    return put(verb, base, f"`please` takes the plain verb, `{base}`", after=please)


CONSTRUCTION = Construction(
    patterns=["[please] <inflected>"],
    judge=judge,
    wrong={"please checking the path": "please check the path"},
    correct=["added to please linting tools"],
)
