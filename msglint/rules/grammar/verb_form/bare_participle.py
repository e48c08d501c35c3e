from msglint.lexicon import GERUND, PARTICIPLE
from msglint.rules.grammar.repairs import put
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import Problem


def judge(verb: Token) -> Problem | None:
    """In "the expire key", the word describes a thing, and so takes its -ed or -ing form."""
    noun = verb.following
    if (
        verb.decorated
        or verb.is_proper_name
        or noun.can_be("takes-a-value", "unit")
        or noun.word in ("time", "date", "flag")
    ):
        return None
    form = verb.inflected(GERUND if verb.word.startswith("exist") else PARTICIPLE)
    return put(verb, form, f"before a noun, write `{form}`")


CONSTRUCTION = Construction(
    patterns=[
        "clean|delete|remove|skip|drop|clear [expire|disable|exist|existed] <singular>|<plural>|<name>",
        "all|any|no [exist] <plural>",
        "the|an|to|with [existed] <singular>|<plural>|<name>",
    ],
    judge=judge,
    wrong={
        "clean expire sessions": "clean expired sessions",
        "check all exist jobs": "check all existing jobs",
        "drop the existed lock": "drop the existing lock",
    },
    correct=["clear expire time"],
)
