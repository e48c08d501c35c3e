from msglint.lexicon import BASE
from msglint.rules.grammar.parts import BE, COORDINATOR, ED_FORM, NAME, PREPOSITION, PUNCTUATION
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.grammar.subjects import SEVERAL, disagreement
from msglint.rules.grammar.verbs import TO_PLURAL
from msglint.rules.rule import Problem


def judge(verb: Token) -> Problem | None:
    if verb.word in TO_PLURAL:
        return disagreement(verb, SEVERAL, TO_PLURAL[verb.word])
    following = verb.following
    is_synopsis = following.is_a(NAME) and following.text.startswith("<")
    is_noun = verb.can_be("plural") and following.is_a(PUNCTUATION, PREPOSITION, COORDINATOR, BE, ED_FORM)
    return None if is_synopsis or is_noun else disagreement(verb, SEVERAL, verb.inflected(BASE))


CONSTRUCTION = Construction(
    patterns=[
        "!<preposition> <plural>|<plural-pronoun> <adverb>? [<singular-auxiliary>|<state-verb-s>]",
        "<plural> <preposition> !<ends-modifier>|.* [<singular-auxiliary>|<state-verb-s>]",
    ],
    judge=judge,
    wrong={
        "dims is empty": "dims are empty",
        "the inputs of MatMul is invalid": "the inputs of MatMul are invalid",
        "the labels contains a gap": "the labels contain a gap",
    },
    correct=[
        "number of dims is 3",
        "mixing types is not allowed",
        "8 bytes is enough",
        "max_workers is negative",
        "'dims' is empty",
        "no options matches",
        "tool refs exists <ref>",
    ],
)
