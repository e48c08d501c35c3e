from msglint.dictionary import lexicon
from msglint.grammar.repairs import rewrite
from msglint.grammar.rule import Construction
from msglint.grammar.sentence import Token
from msglint.rule import Problem


def judge(opener: Token) -> Problem | None:
    noun = opener.following_main
    is_also_verb = lexicon.is_known(noun.word + "ed")
    if is_also_verb or not noun.word.endswith(lexicon.members("noun-ending")) or opener.is_in_question:
        return None
    return rewrite(opener, noun, f"`{noun.text}` is a noun, and a verb belongs here")


CONSTRUCTION = Construction(
    patterns=["failed|unable [to] <only-noun>", "[cannot|can't|could|can] not? <only-noun>"],
    judge=judge,
    wrong={"failed to initialization the pool": "", "cannot recovery the log": ""},
    correct=["failed to transition to leader"],
)
