from msglint.rules.grammar.parts import (
    BE,
    DETERMINER,
    FINITE_VERB,
    MODAL,
    NAME_OR_VALUE,
    NOT,
    PREPOSITION,
    PUNCTUATION,
)
from msglint.rules.grammar.repairs import rewrite
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.grammar.verbs import is_mostly_action, starts_object
from msglint.rules.rule import LIKELY, Problem


def judge(governor: Token) -> Problem | None:
    verb = governor.following
    if not verb.is_likely_verb or verb.following.is_a(BE, MODAL) or not _is_verb(governor, verb):
        return None
    governs = "failed" if governor.word == "fail" else governor.word
    repair = {verb: f"to {verb.word}"} | ({governor: governs} if governor.word == "fail" else {})
    return rewrite(governor, verb, f"`{governs}` needs `to` before a verb", repair)


def _is_verb(governor: Token, verb: Token) -> bool:
    previous, following = governor.previous, verb.following
    if (previous.word, governor.word) == ("no", "need"):
        return is_mostly_action(verb)
    if previous.is_a(DETERMINER, PREPOSITION, NOT) or (previous.word == "if" and verb.is_a(BE)):
        return False
    if following.is_a(PUNCTUATION):
        return governor.word == "try" and verb.can_be("only-verb")
    if following.is_a(DETERMINER) or (verb.can_be("verbal", "be") and not verb.can_be("singular")):
        return True
    if verb.can_be("verbal") and governor.word in ("try", "failed") and following.is_a(NAME_OR_VALUE):
        return True
    # With a verb further on, it describes a noun: "failed load count is 3".
    is_attempt = (
        governor.word in ("try", "unable")
        or (governor.word == "need" and not governor.clause_before)
        or (governor.can_be("trouble") and not governor.clause_before)
    )
    has_object = starts_object(following) and not verb.clause_after.has_a(FINITE_VERB)
    return is_attempt and verb.can_be("operation") and has_object


CONSTRUCTION = Construction(
    patterns=[
        "[failed|unable|need|needs|want|try] <bare-verb>|be|<operation>",
        ". [fail] <only-verb>|<operation> !.",
    ],
    judge=judge,
    wrong={
        "failed create the pool": "failed to create the pool",
        "no need adjust": "no need to adjust",
        "fail get the state": "failed to get the state",
        "failed process %s": "failed to process %s",
    },
    correct=["it needs debug symbols", "update it if need be", "failed load count is 3"],
    certainty=LIKELY,
)
