from msglint.lexicon import GERUND
from msglint.rules.grammar.parts import AUXILIARY, DETERMINER, PREPOSITION, TO
from msglint.rules.grammar.repairs import rewrite
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.grammar.verbs import is_mostly_action, starts_object
from msglint.rules.rule import Problem


def judge(to: Token) -> Problem | None:
    governor, verb = to.previous, to.following
    if governor.clause_before.has_a(AUXILIARY, TO, DETERMINER, PREPOSITION) or not is_mostly_action(verb):
        return None
    if governor.word.startswith("skip") and not starts_object(verb.following):
        return None  # "Skip to search" names a place.
    gerund = verb.inflected(GERUND)
    return rewrite(governor, verb, f"`{governor.text}` takes `{gerund}`", {to: "", verb: gerund})


CONSTRUCTION = Construction(
    patterns=[
        "finish|finished|finishes|skip|skipped|skipping|avoid [to] <base>",
        ". error|end|ignore [to] <verbal> !.",
    ],
    judge=judge,
    wrong={
        "finished to execute the hook": "finished executing the hook",
        "skip to flush the cache": "skip flushing the cache",
        "error to parse the option": "error parsing the option",
    },
    correct=["Skip to search", "wait until it is finished to start again"],
)
