from msglint.rules.grammar.parts import (
    BE,
    DETERMINER,
    HAVE,
    NOT,
    NOUN,
    PLURAL,
    PREPOSITION,
    PUNCTUATION,
    SUBORDINATOR,
    VERB,
)
from msglint.rules.grammar.repairs import rewrite
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import Problem


def judge(modal: Token) -> Problem | None:
    word = modal.following_main
    if modal.previous.is_a(DETERMINER, PREPOSITION) or modal.is_in_question or word.following.is_a(BE, HAVE):
        return None
    if word.decorated or (word.is_proper_name and word.word != "null") or not _needs_be(modal, word):
        return None
    message = f"`{modal.text}` needs `be` before `{word.text}`"
    return rewrite(modal, word, message, {word.previous: f"{word.previous.word} be"})


def _needs_be(modal: Token, word: Token) -> bool:
    has_subject, following = bool(modal.clause_before), word.following
    if word.can_be("comparative"):
        return following.word in ("than", "or", "then") and not (
            word.word == "more" and following.following.is_a(VERB)
        )
    if word.can_be("comparison"):
        return has_subject or not following.is_a(NOUN, PLURAL)
    if word.word == "equal" or word.is_a(PREPOSITION, DETERMINER):
        return (
            has_subject or word.word in ("equal", "between") or word.previous.is_a(NOT)
        ) and not word.clause_after.has_a(BE)
    if word.can_be("base"):  # With an object, "empty" is a verb.
        return following.is_a(PUNCTUATION, SUBORDINATOR, PREPOSITION)
    if following.is_a(DETERMINER):
        return False  # It is a verb that the tables lack.
    return not following.can_be("base", "adverb") and (has_subject or not following.is_a(NOUN, PLURAL))


CONSTRUCTION = Construction(
    patterns=[
        "[<modal>] not|<adverb>* <only-adjective>|<comparative>|<comparison>|empty|between",
        "[should|must] not|<adverb>* equal to|with",
        "[should|must] not|<adverb>* in the? range|.|<singular>",
        "[should|must] the same",
        "<singular>|. [should|must|may] not? a|an",
    ],
    judge=judge,
    wrong={
        "rank should less than 8": "rank should be less than 8",
        "name must not empty": "name must not be empty",
        "rank must equal to 4": "rank must be equal to 4",
        "axis should in the range": "axis should be in the range",
        "the sizes must the same": "the sizes must be the same",
        "the input must a tensor": "the input must be a tensor",
        "the size must > 3": "the size must be > 3",
    },
    correct=[
        "you must empty the queue",
        "it should no longer block",
        "a user cannot own both forks",
        "cannot lazy fetch the blob",
        "should invalid input arrive",
    ],
)
