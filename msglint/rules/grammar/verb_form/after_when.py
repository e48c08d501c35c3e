from msglint.lexicon import GERUND
from msglint.rules.grammar.noun_phrases import ONE_THING
from msglint.rules.grammar.parts import (
    ADJECTIVE,
    ADVERB,
    AUXILIARY,
    COORDINATOR,
    DETERMINER,
    DO,
    ED_FORM,
    FINITE_VERB,
    NAME_OR_VALUE,
    NOT,
    PLURAL,
    PREPOSITION,
    PRONOUN,
    RELATIVE,
    TO,
    VERB,
)
from msglint.rules.grammar.repairs import put
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Run, Token
from msglint.rules.rule import LIKELY, Problem


def judge(when: Token) -> Problem | None:
    verb = when.following
    if not verb.is_likely_verb or when.is_in_question or when.text.isupper() or not _is_verb(when, verb):
        return None
    gerund = verb.inflected(GERUND)
    return put(verb, gerund, f"`{when.text}` takes `{gerund}`", after=when)


def _is_verb(when: Token, verb: Token) -> bool:
    """A word that can be a noun needs an object, and no verb after it, to show that it is not the subject."""
    rest, follows_trouble = verb.clause_after, when.previous.can_be("trouble")
    is_operation = verb.can_be("operation", "verbal") and not verb.can_be("adjective", "participle")
    if not rest:
        return is_operation and (follows_trouble or (when.word == "when" and bool(when.clause_before)))
    is_attempt = (
        is_operation and (follows_trouble or verb.word == "try") and not rest.has_a(AUXILIARY, ED_FORM)
    )
    if is_attempt and (
        rest.starts_with(TO, PREPOSITION)
        or (rest[0].can_be("plural") and not rest[0].can_be("state-verb-s", "takes-infinitive"))
    ):
        return True
    if rest.has_a(FINITE_VERB, ED_FORM) or rest.starts_with(PREPOSITION, COORDINATOR, RELATIVE, PRONOUN, NOT):
        return False
    if rest.starts_with(DETERMINER) or verb.is_a(DO) or (verb.is_a(VERB) and not verb.can_be("singular")):
        return True
    if verb.can_be("verbal", "operation") and rest.is_just(NAME_OR_VALUE):
        return True
    is_likely = follows_trouble or when.word == "when" or (when.word == "while" and verb.can_be("verbal"))
    words = rest.split(PREPOSITION, TO)[0].without_trailing(ADVERB)
    is_object = words.ends_with(ADJECTIVE, ONE_THING, PLURAL) and Run(words[:-1]).has_only(
        ADJECTIVE, ONE_THING
    )
    return is_likely and is_object and (rest.is_just(PLURAL) or follows_trouble or not words.is_just(PLURAL))


CONSTRUCTION = Construction(
    patterns=[
        "[when|while|before|after|without] <bare-verb>|do",
        "<trouble>|interrupted|null [when|while] <plain-action>",
        "[when|while|before|after] <plain-action> a|an|the !.",
        "[when] init|flush|open|close|clean|clear",
    ],
    judge=judge,
    wrong={
        "failed when create the pool": "failed when creating the pool",
        "crashed when try to mount": "crashed when trying to mount",
        "no id when do get": "no id when doing get",
        "error while read header": "error while reading header",
        "lock it before close the file": "lock it before closing the file",
        "no path when init reader": "no path when initializing reader",
        "error when process %s": "error when processing %s",
    },
    correct=["when merge is enabled"],
    certainty=LIKELY,
)
