from msglint.lexicon import THIRD
from msglint.rules.grammar.parts import FINITE_VERB
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.grammar.subjects import ONE, mismatch
from msglint.rules.rule import LIKELY, Problem


def judge(it: Token) -> Problem | None:
    verb = it.following_main
    if verb.can_be("state-verb") or it.text == "IT" or not verb.is_likely_verb:
        return None
    if it.before(4).mentions("causative") or verb.following.is_a(FINITE_VERB):
        return None
    if verb.decorated or verb.is_proper_name or verb.is_in_question:
        return None
    return mismatch(it, verb, ONE, verb.inflected(THIRD))


CONSTRUCTION = Construction(
    patterns=[".|<subordinator>|that [it] <adverb>? <bare-verb> !."],
    judge=judge,
    wrong={"it lead to a partial write": "it leads to a partial write"},
    correct=["we require that it return early", "it delete() the node"],
    holds_in_prose=True,
    certainty=LIKELY,
)
