from msglint.rules.grammar.parts import ADJECTIVE, DETERMINER, FINITE_VERB, NAME, NOUN, PLURAL
from msglint.rules.grammar.repairs import put
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Run, Token
from msglint.rules.grammar.verbs import is_mostly_action
from msglint.rules.rule import LIKELY, Problem


def judge(whether: Token) -> Problem | None:
    verb = whether.following
    rest = verb.clause_after
    if not verb.is_likely_verb or not rest.starts_with(DETERMINER, ADJECTIVE, NOUN, PLURAL, NAME):
        return None
    if rest.has_a(FINITE_VERB) or not (
        rest.starts_with(DETERMINER) or verb.can_be("verbal") or _is_order(verb)
    ):
        return None
    return put(verb, f"to {verb.word}", "`whether` needs `to` before a verb", after=whether)


def _is_order(verb: Token) -> bool:
    """A word that can be a noun must be mostly an action, with nothing after it that could be its verb."""
    return is_mostly_action(verb) and not Run(verb.clause_after[1:]).mentions(
        "verbal", "third", "participle", "adjective"
    )


CONSTRUCTION = Construction(
    patterns=[". [whether] <base> !.|<be>"],
    judge=judge,
    wrong={
        "Whether ignore the cache": "Whether to ignore the cache",
        "Whether ignore cache": "Whether to ignore cache",
        "Whether drop cache": "Whether to drop cache",
    },
    correct=["Whether cache entries expire", "Whether merge mode is on"],
    certainty=LIKELY,
)
