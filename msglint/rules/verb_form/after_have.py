from msglint.dictionary.lexicon import PARTICIPLE
from msglint.grammar.parts import ADVERB, DO, MODAL, NOUN, PLURAL, PREPOSITION, PUNCTUATION, TO, VERB
from msglint.grammar.repairs import put
from msglint.grammar.rule import Construction
from msglint.grammar.sentence import Token
from msglint.grammar.verbs import is_negated
from msglint.rule import Problem


def judge(have: Token) -> Problem | None:
    verb = have.following_main
    if not verb.is_likely_verb or have.previous.is_a(TO, MODAL, DO):
        return None
    if is_negated(have, verb) or have.up_to(verb).has_word("already", "never"):
        is_verb = verb.is_a(VERB) or verb.following.is_a(PUNCTUATION, PREPOSITION, ADVERB)
    else:
        is_verb = verb.is_a(VERB) and not verb.can_be("singular") and not verb.following.is_a(NOUN, PLURAL)
    participle = verb.inflected(PARTICIPLE)
    return put(verb, participle, f"`{have.text}` takes `{participle}`", after=have) if is_verb else None


CONSTRUCTION = Construction(
    patterns=["[<have>] not|<adverb>* <bare-verb>"],
    judge=judge,
    wrong={"the pool has not initialize": "the pool has not initialized"},
    correct=["the user has write access"],
)
