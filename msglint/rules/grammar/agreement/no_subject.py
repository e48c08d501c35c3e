from msglint.lexicon import THIRD
from msglint.rules.grammar.parts import ADVERB, BE, MODAL, PREPOSITION, PUNCTUATION, VALUE
from msglint.rules.grammar.repairs import put
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Run, Token
from msglint.rules.rule import LIKELY, Problem


def judge(verb: Token) -> Problem | None:
    """With no subject in sight, one thing is meant, such as the program itself."""
    is_noun = verb.can_be("singular") and verb.following.is_a(PUNCTUATION, PREPOSITION, BE, MODAL)
    clause = verb.clause_before
    if is_noun or not Run(clause[clause.starts_with(VALUE) :]).has_only(ADVERB):
        return None
    third = verb.inflected(THIRD)
    return put(verb, third, f"with one thing as its subject, write `{third}`", after=verb.previous)


CONSTRUCTION = Construction(
    patterns=[
        ". already [exist] .|<preposition>|<singular>|<name>",
        "<value> already [exist] .|<preposition>",
        "<value>|. <adverb>? only|just [support]",
    ],
    judge=judge,
    wrong={
        "only support int8": "only supports int8",
        "name: %s already exist": "name: %s already exists",
        "already exist in the table": "already exists in the table",
    },
    correct=["only support for IPv6 is missing"],
    certainty=LIKELY,
)
