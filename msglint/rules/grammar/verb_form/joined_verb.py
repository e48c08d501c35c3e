from msglint.rules.grammar.parts import BE
from msglint.rules.grammar.repairs import put
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.grammar.verbs import has_no_object
from msglint.rules.rule import Problem


def judge(word: Token) -> Problem | None:
    """Well-kept projects live with "to setup" and "to lookup", so those are left alone."""
    be = word.previous_main
    is_noun = be.is_a(BE) and (not has_no_object(word) or be.previous.can_be("takes-a-value"))
    return (
        None
        if is_noun or word.decorated or word.is_proper_name
        else put(word, "shut down", "the verb is two words")
    )


CONSTRUCTION = Construction(
    patterns=["fail|failed|unable to [shutdown]", "was|were|been|be|already|successfully not? [shutdown]"],
    judge=judge,
    wrong={
        "failed to shutdown the server": "failed to shut down the server",
        "the node was shutdown": "the node was shut down",
    },
    correct=["the last phase was shutdown", "it was shutdown code"],
)
