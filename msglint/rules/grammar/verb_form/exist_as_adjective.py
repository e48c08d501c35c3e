from msglint.rules.grammar.repairs import put
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import LIKELY, Problem


def judge(word: Token) -> Problem | None:
    adjective = "nonexistent" if word.text.lower().startswith("non") else "existing"
    return put(word, adjective, f"the adjective is `{adjective}`")


CONSTRUCTION = Construction(
    patterns=[
        "<preposition>|the|an [exist] <singular>|<plural>|<name>",
        "[non-exist|non-existed|non-exists] <singular>|<plural>|<name>",
    ],
    judge=judge,
    wrong={
        "it clashes with exist rules": "it clashes with existing rules",
        "skip the non-exist file": "skip the nonexistent file",
    },
    correct=["there exist rules for that"],
    certainty=LIKELY,
)
