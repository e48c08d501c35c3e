from msglint.dictionary.lexicon import THIRD
from msglint.grammar.rule import Construction
from msglint.grammar.sentence import Token
from msglint.grammar.subjects import ONE, disagreement
from msglint.rule import Problem


def judge(verb: Token) -> Problem | None:
    if verb.decorated or verb.is_proper_name or verb.previous.word in ("try", "no"):
        return None
    return disagreement(verb, ONE, verb.inflected(THIRD))


CONSTRUCTION = Construction(
    patterns=[
        "<singular>|<name> [catch|throw|raise] a|an? <adjective>|<participle>? exception|error"
        " !<singular>|<plural>",
        "<singular>|<name> [receive|reach|get] a|an|the|max|maximum|limit|quota|threshold|stuck|<value>",
        "<singular>|<name>|<value> [mismatch] a|an|the",
        "<singular>|<name> [conflict] with",
    ],
    judge=judge,
    wrong={
        "the reader catch exception": "the reader catches exception",
        "the queue reach max size": "the queue reaches max size",
        "the shape mismatch the layout": "the shape mismatches the layout",
        "the port conflict with another": "the port conflicts with another",
    },
    correct=["hash mismatch %s", "try catch exception"],
)
