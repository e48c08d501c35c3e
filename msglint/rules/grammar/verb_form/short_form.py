from msglint.lexicon import PARTICIPLE
from msglint.rules.grammar.noun_phrases import ONE_THING, names_one_thing
from msglint.rules.grammar.parts import BE, NOT, PLURAL
from msglint.rules.grammar.repairs import put
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.grammar.subjects import find_subject
from msglint.rules.grammar.verbs import has_no_object
from msglint.rules.rule import LIKELY, Problem


def judge(verb: Token) -> Problem | None:
    if verb.decorated or verb.is_proper_name or not has_no_object(verb):
        return None
    before = verb.previous
    if (
        before.is_a(NOT)
        and not find_subject(before)
        and not (before.previous.is_a(BE) or names_one_thing(before.clause_before, ONE_THING | PLURAL))
    ):
        return None
    participle = verb.inflected(PARTICIPLE)
    return put(verb, participle, f"write `{participle}`", after=before)


CONSTRUCTION = Construction(
    patterns=["not|already|been [init|config]"],
    judge=judge,
    wrong={"the pool not init yet": "the pool not initialized yet"},
    correct=["use setup, not init", "it has not init() yet"],
    certainty=LIKELY,
)
