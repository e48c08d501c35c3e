from msglint.rules.grammar.parts import DO, ED_FORM, HAVE, MODAL, PUNCTUATION, RELATIVE
from msglint.rules.grammar.repairs import rewrite
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import Problem


def judge(last: Token) -> Problem | None:
    before = last.previous_main
    first = before.previous if before.previous.is_a(HAVE) else before
    if first.clause_before.has_a(RELATIVE, DO) or last.following.is_a(PUNCTUATION):
        return None
    repair = {last: "been" if before.is_a(HAVE) else ""}
    if last.is_a(MODAL):
        repair = dict.fromkeys(first.up_to(last.following), "")
        repair[first] = f"{last.word} be" if last.following.is_a(ED_FORM) else last.word
    return rewrite(first, last, f"`{last.text}` cannot follow `{before.text}`", repair)


CONSTRUCTION = Construction(
    patterns=["is|are|be|been [can|cannot|must|should]", "is|are|was|has|have not|already? [be]"],
    judge=judge,
    wrong={
        "it has been can used": "it can be used",
        "the lock is not be released": "the lock is not released",
    },
    correct=["what it is should be clear"],
)
