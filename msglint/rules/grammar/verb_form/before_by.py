from msglint.lexicon import PARTICIPLE
from msglint.rules.grammar.noun_phrases import names_one_thing
from msglint.rules.grammar.parts import DETERMINER, ING_FORM, MODAL, NUMBER, TO
from msglint.rules.grammar.repairs import put
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import Problem


def judge(by: Token) -> Problem | None:
    verb = by.previous
    subject = verb.clause_before
    if not (names_one_thing(subject) or (verb.word == "cause" and not subject.has_a(DETERMINER, MODAL, TO))):
        return None
    if (
        verb.decorated
        or by.following.is_a(ING_FORM, NUMBER)
        or by.following.word in ("default", "name", "id", "key")
    ):
        return None
    participle = verb.inflected(PARTICIPLE)
    return put(verb, participle, f"before `by`, write `{participle}`")


CONSTRUCTION = Construction(
    patterns=[
        "cause|create|refuse|refuses|reject|rejects|occupy|generate|trigger|own|kill [by] !.",
        ". cause [by] .",
    ],
    judge=judge,
    wrong={
        "load failed, cause by a timeout": "load failed, caused by a timeout",
        "load failed, cause by: %s": "load failed, caused by: %s",
        "the lock create by a peer": "the lock created by a peer",
    },
    correct=["find the cause by reading the log", "sort or create by name", "the node create by name"],
)
