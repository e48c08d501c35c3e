from msglint.lexicon import GERUND
from msglint.rules.grammar.parts import DETERMINER, FINITE_VERB, VERB
from msglint.rules.grammar.repairs import put
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.grammar.verbs import starts_object
from msglint.rules.rule import LIKELY, Problem


def judge(governor: Token) -> Problem | None:
    verb = governor.following
    is_verb = verb.can_be("only-verb", "operation") or (verb.is_a(VERB) and verb.following.is_a(DETERMINER))
    if not is_verb or verb.decorated or verb.is_proper_name or not _is_followed_by_object(verb):
        return None
    if (
        governor.word == verb.word
        or governor.previous.is_a(DETERMINER)
        or verb.clause_after.mentions("trouble")
    ):
        return None
    gerund = verb.inflected(GERUND)
    return put(verb, gerund, f"after `{governor.text}`, write `{gerund}`", after=governor)


def _is_followed_by_object(verb: Token) -> bool:
    """With a verb after it, it is part of the subject: "error load count is high"."""
    following = verb.following
    return (starts_object(following) or following.word in ("up", "to")) and not verb.clause_after.has_a(
        FINITE_VERB
    )


CONSTRUCTION = Construction(
    patterns=[
        ".|<value> [error|done|finished|retry] <bare-verb>|<operation> !.",
        ". [start|stop] <operation> <singular>|<plural>|<name>|<determiner>",
        "<do>|<modal> not? [support] <only-verb>|<operation> !.",
    ],
    judge=judge,
    wrong={
        "error fetch the file size": "error fetching the file size",
        "stop drop frames": "stop dropping frames",
        "done clean up the namespace": "done cleaning up the namespace",
        "it does not support update several tables": "it does not support updating several tables",
    },
    correct=["error load count is high", "error return code", "it does not support write"],
    certainty=LIKELY,
)
