from msglint.rules.grammar.noun_phrases import without_label
from msglint.rules.grammar.parts import DO, POINTER, PRONOUN, STOP, VALUE
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.grammar.subjects import ONE, disagreement
from msglint.rules.grammar.verbs import TO_SINGULAR
from msglint.rules.rule import Problem


def judge(verb: Token) -> Problem | None:
    if verb.word.startswith("were") and not verb.clause_opener.is_a(STOP):
        return None
    if verb.is_a(DO) and (
        _may_be_an_order(verb) or verb.following.is_a(VALUE, STOP) or verb.clause_start.word == "no"
    ):
        return None
    return disagreement(verb, ONE, TO_SINGULAR[verb.word])


def _may_be_an_order(do: Token) -> bool:
    is_fact = do.following_main.can_be("state-verb", "state-verb-s", "have", "never-an-order")
    has_subject = (
        do.clause_before.starts_with(POINTER, PRONOUN) or without_label(do.previous) is not do.previous
    )
    return do.previous.can_be("label") or not (is_fact or has_subject)


CONSTRUCTION = Construction(
    patterns=[
        "!<preposition> <singular>|<singular-pronoun> <value>* <adverb>? [<plural-auxiliary>]",
        "<singular> <preposition> !<ends-modifier>|.* [<plural-auxiliary>]",
        "<name> <value>* <adverb>? [do|don't|dont] not? <state-verb>|have|implement",
    ],
    judge=judge,
    wrong={
        "the buffer are full": "the buffer is full",
        "the node do not have a name": "the node does not have a name",
        "the shape of inputs are unknown": "the shape of inputs is unknown",
        "conv2d do not support int8": "conv2d does not support int8",
    },
    correct=[
        "key and value are required",
        "the data are stale",
        "does the node have a name?",
        "if the file were missing",
        "a number of files are locked",
        "warning do not edit",
    ],
)
