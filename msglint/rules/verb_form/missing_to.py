from msglint.grammar.parts import BE, DETERMINER, MODAL, NAME_OR_VALUE, NOT, PREPOSITION, PUNCTUATION
from msglint.grammar.repairs import put
from msglint.grammar.rule import Construction
from msglint.grammar.sentence import Token
from msglint.rule import Problem


def judge(governor: Token) -> Problem | None:
    verb = governor.following
    following = verb.following
    if governor.previous.is_a(DETERMINER, PREPOSITION, NOT) or following.is_a(PUNCTUATION, BE, MODAL):
        return None
    is_only_verb = verb.can_be("verbal", "be") and not verb.can_be("singular")
    has_object = following.is_a(DETERMINER) or (
        verb.can_be("verbal") and governor.word in ("try", "failed") and following.is_a(NAME_OR_VALUE)
    )
    if not (verb.is_likely_verb and (is_only_verb or has_object)):
        return None
    return put(verb, f"to {verb.word}", f"`{governor.text}` needs `to` before a verb", after=governor)


CONSTRUCTION = Construction(
    patterns=["[failed|unable|need|needs|want|try] <bare-verb>|be"],
    judge=judge,
    wrong={"failed create the pool": "failed to create the pool"},
    correct=["it needs debug symbols"],
)
