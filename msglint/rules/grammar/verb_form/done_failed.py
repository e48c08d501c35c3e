from msglint.lexicon import GERUND
from msglint.rules.grammar.parts import ED_FORM, NAME, NOUN, VALUE, VERB
from msglint.rules.grammar.repairs import rewrite
from msglint.rules.grammar.reports import takes_an_outcome
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import Problem


def judge(failed: Token) -> Problem | None:
    verb = failed.previous
    if (
        not verb.is_a(ED_FORM)
        or takes_an_outcome(verb)
        or not verb.clause_before.has_only(NOUN, VERB, NAME, VALUE)
    ):
        return None
    gerund = verb.inflected(GERUND)
    return rewrite(verb, failed, f"what failed is `{gerund}`", {verb: gerund})


CONSTRUCTION = Construction(
    patterns=["<singular>|<name> <participle> [failed] ."],
    judge=judge,
    wrong={"index loaded failed.": "index loading failed."},
    correct=["node marked failed."],
)
