from msglint.lexicon import GERUND
from msglint.rules.grammar.parts import AUXILIARY, PREPOSITION, SUBORDINATOR
from msglint.rules.grammar.repairs import put
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.grammar.verbs import is_mostly_action
from msglint.rules.rule import LIKELY, Problem


def judge(opener: Token) -> Problem | None:
    verb = opener.following
    if not verb.is_likely_verb or opener.clause_after.has_a(AUXILIARY):
        return None
    if not opener.is_a(PREPOSITION, SUBORDINATOR) and verb.can_be("singular") and not is_mostly_action(verb):
        return None
    gerund = verb.inflected(GERUND)
    return put(verb, gerund, f"after `{opener.text}`, write `{gerund}`", after=opener)


CONSTRUCTION = Construction(
    patterns=[
        "[for|by|of|from] <only-verb>|get|find|create a|an|the|this",
        ". [start|begin|finish|end|stop|skip] <only-verb> <singular>|<plural>|<article>|the|this|old|new",
        ". [begin|finish] <bare-verb>|read <singular>|<plural>|<name>",
        "[during] <only-verb> <singular>|<plural>|<name>",
        ". [if] use !<be>|.",
    ],
    judge=judge,
    wrong={
        "no room for allocate the keys": "no room for allocating the keys",
        "start migrate the table": "start migrating the table",
        "begin delete files": "begin deleting files",
        "begin remove files": "begin removing files",
        "it crashed during migrate tables": "it crashed during migrating tables",
        "if use int8, set a scale": "if using int8, set a scale",
    },
    correct=["begin block comment", "stop merge mode"],
    certainty=LIKELY,
)
