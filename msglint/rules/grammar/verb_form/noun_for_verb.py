from msglint import lexicon
from msglint.rules.grammar.repairs import rewrite
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import LIKELY, Problem


def judge(opener: Token) -> Problem | None:
    noun = opener.following_main
    verb = _verb_of(noun.word)
    if lexicon.is_known(noun.word + "ed") or opener.is_in_question or noun.is_proper_name:
        return None
    if not (noun.word.endswith(lexicon.members("noun-ending")) or verb):
        return None
    repairs = [{noun: verb}] if verb else []
    return rewrite(opener, noun, f"`{noun.text}` is a noun, and a verb belongs here", *repairs)


def _verb_of(noun: str) -> str:
    """The commonest verb that the noun is made from, or ""."""
    swaps = (pair.split("=") for pair in lexicon.members("noun-to-verb"))
    stems = [noun.removesuffix(ending) + new for ending, new in swaps if noun.endswith(ending)]
    stems += [stem[:-1] for stem in stems if stem[-1:] == stem[-2:-1]]
    return max((stem for stem in stems if "base" in lexicon.classes(stem)), key=lexicon.frequency, default="")


CONSTRUCTION = Construction(
    patterns=["fail|failed|unable [to] <only-noun>", "[cannot|can't|could|can] not? <only-noun>"],
    judge=judge,
    wrong={
        "failed to initialization the pool": "failed to initialize the pool",
        "cannot recovery the log": "cannot recover the log",
        "failed to executor monitor": "failed to execute monitor",
    },
    correct=["failed to transition to leader"],
    certainty=LIKELY,
)
