from msglint.dictionary.lexicon import PARTICIPLE
from msglint.grammar.noun_phrases import names_one_thing
from msglint.grammar.parts import ADVERB, MODAL, PREPOSITION, PUNCTUATION, STOP
from msglint.grammar.repairs import rewrite
from msglint.grammar.rule import Construction
from msglint.grammar.sentence import Token
from msglint.grammar.verbs import is_negated
from msglint.rule import Problem


def judge(verb: Token) -> Problem | None:
    """In "int8 does not support", int8 is what lacks support."""
    do, following = verb.previous_main, verb.following
    ends_here = (
        following.text in (".", "!")
        or following.is_a(PREPOSITION)
        or (following.text == "" and following.is_a(STOP) and do.is_a(MODAL))
        or (following.is_a(ADVERB) and following.following.is_a(PUNCTUATION))
    )
    if not (ends_here and is_negated(do, verb) and names_one_thing(do.clause_before)):
        return None
    repair = {do: "isn't" if verb is do.following else "is", verb: verb.inflected(PARTICIPLE)}
    if do.is_a(MODAL):
        repair = {verb: f"be {verb.inflected(PARTICIPLE)}"}
    return rewrite(do, verb, f"`{verb.text}` lacks an object", repair)


CONSTRUCTION = Construction(
    patterns=["<do>|may|can|cannot not? [support|implement] .|yet|now|currently|for|in|on"],
    judge=judge,
    wrong={
        "this layout does not support.": "this layout is not supported.",
        "this codec may not support": "this codec may not be supported",
    },
    correct=["a layout that it does not support."],
)
