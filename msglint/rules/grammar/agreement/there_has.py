from msglint.rules.grammar.noun_phrases import last_noun
from msglint.rules.grammar.parts import COORDINATOR, PLURAL, PUNCTUATION, RELATIVE, SUBORDINATOR
from msglint.rules.grammar.repairs import put
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import Problem


def judge(there: Token) -> Problem | None:
    if not there.previous.is_a(PUNCTUATION, SUBORDINATOR, RELATIVE, COORDINATOR):
        return None
    noun = last_noun(there.following.following)
    be = "are" if noun and noun.is_a(PLURAL) else "is"
    return put(there.following, be, f"write `there {be}`", after=there)


CONSTRUCTION = Construction(
    patterns=["[there] has|have no|a|an|some"],
    judge=judge,
    wrong={"there has no owner": "there is no owner", "there have no items": "there are no items"},
    correct=["the file there has no owner"],
)
