from msglint.rules.grammar.noun_phrases import ONE_THING
from msglint.rules.grammar.parts import BE, DO, MODAL, PLURAL, VALUE
from msglint.rules.grammar.repairs import put, rewrite
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.grammar.subjects import has_plural_subject
from msglint.rules.rule import Problem


def judge(equal: Token) -> Problem | None:
    negation = equal.previous
    if negation.previous.is_a(BE) or negation.is_a(BE):
        if equal.following.is_a(VALUE) and negation.previous.word in ("are", "were"):
            return None  # The value only follows the sentence.
        return put(equal, "equal to", "write `equal to`", after=negation)
    if not negation.clause_before.ends_with(ONE_THING, PLURAL) or negation.clause_before.has_a(DO, MODAL):
        return None
    helper = "do" if has_plural_subject(negation) else "does"
    return rewrite(negation, equal, f"`not equal` needs `{helper}` before it", {negation: f"{helper} not"})


CONSTRUCTION = Construction(
    patterns=[
        "!<do>|<modal>|. not [equal] <singular>|<plural>|<name>|<figure>|<value>|the",
        "be [equal] <figure>|<value>|the",
    ],
    judge=judge,
    wrong={
        "the rank not equal 4": "the rank does not equal 4",
        "rank must be equal 4": "rank must be equal to 4",
    },
    correct=["the rank does not equal 4", "the sizes are not equal", "the sizes are not equal %d"],
)
