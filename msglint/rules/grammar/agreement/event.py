from msglint.lexicon import THIRD
from msglint.rules.grammar.parts import FINITE_VERB
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.grammar.subjects import ONE, disagreement
from msglint.rules.rule import Problem


def judge(verb: Token) -> Problem | None:
    if verb.decorated or verb.is_proper_name or verb.previous.word in ("try", "no"):
        return None
    if verb.can_be("befalling") and (
        verb.clause_after.has_a(FINITE_VERB) or verb.clause_after.mentions("trouble", "mishap")
    ):
        return None  # It names an operation: "socket receive buffer is full".
    if verb.can_be("befalling") and (
        verb.previous.can_be("adjective") or verb.clause_start.can_be("operation")
    ):
        return None
    return disagreement(verb, ONE, verb.inflected(THIRD))


CONSTRUCTION = Construction(
    patterns=[
        "<singular>|<name> [catch|throw|raise] a|an? <adjective>|<participle>? exception|error"
        " !<singular>|<plural>",
        "<singular>|<name> [receive|reach|get] a|an|the|max|maximum|limit|quota|threshold|stuck|<value>",
        "<singular>|<name>|<value> [mismatch] a|an|the",
        "<singular>|<name> [conflict] with",
        "<singular>|<name> <value>? [<befalling>] <singular>|<plural>|<name>|<adjective>|<verbal>|the|a|an",
    ],
    judge=judge,
    wrong={
        "the reader catch exception": "the reader catches exception",
        "the queue reach max size": "the queue reaches max size",
        "the shape mismatch the layout": "the shape mismatches the layout",
        "scheduler receive stop signal": "scheduler receives stop signal",
        "the port conflict with another": "the port conflicts with another",
    },
    correct=["hash mismatch %s", "try catch exception", "socket receive buffer is full"],
)
