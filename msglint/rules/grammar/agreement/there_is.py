from msglint import lexicon
from msglint.rules.grammar import sounds
from msglint.rules.grammar.noun_phrases import last_noun
from msglint.rules.grammar.parts import (
    ADVERB,
    ARTICLE,
    COMMA,
    COORDINATOR,
    PUNCTUATION,
    RELATIVE,
    SUBORDINATOR,
)
from msglint.rules.grammar.repairs import rewrite
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.grammar.subjects import ONE, SEVERAL
from msglint.rules.grammar.verbs import TO_PLURAL, TO_SINGULAR
from msglint.rules.rule import Problem


def judge(there: Token) -> Problem | None:
    verb = there.following
    noun = last_noun(verb.following_main)
    if noun is None or not there.previous.is_a(PUNCTUATION, SUBORDINATOR, RELATIVE, COORDINATOR, ADVERB):
        return None
    is_plural = noun.can_be("plural")
    if noun.can_be("either-number", "unit", "quantity", "adjective") or is_plural == noun.can_be("singular"):
        return None
    repair = (TO_PLURAL if is_plural else TO_SINGULAR).get(verb.word)
    starts_list = noun.clause_after.has_a(COORDINATOR) or (not is_plural and noun.following.is_a(COMMA))
    if not repair or starts_list:
        return None
    message = f"`{noun.text}` is {SEVERAL if is_plural else ONE}, so write `there {repair}`"
    article = verb.following_main
    if article.is_a(ARTICLE):
        wanted = "an" if sounds.starts_with_vowel(article.following.word) else article.word
        return rewrite(there, noun, message, {verb: repair, article: wanted})
    return rewrite(there, noun, message, {verb: repair}, {noun: lexicon.other_number(noun.word)})


CONSTRUCTION = Construction(
    patterns=["[there] is|was !a|an|<only-singular>|nothing", "[there] are|were !<plural>"],
    judge=judge,
    wrong={
        "there is no items": "there are no items",
        "there are no owner": "there is no owner",
        "there are a problem in the file": "there is a problem in the file",
    },
    correct=["there are a lot of items", "there are a reader, a writer and a pool"],
)
