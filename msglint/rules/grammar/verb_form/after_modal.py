from msglint.rules.grammar.parts import (
    ADJECTIVE,
    BE,
    DETERMINER,
    DO,
    ED_FORM,
    HAVE,
    ING_FORM,
    MODAL,
    NAME_OR_VALUE,
    NOUN,
    PLURAL,
    PREPOSITION,
    PRONOUN,
    RELATIVE,
    VERB,
)
from msglint.rules.grammar.repairs import rewrite
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.grammar.verbs import is_negated, plain_form
from msglint.rules.rule import LIKELY, SURE, Problem


def judge(modal: Token) -> Problem | None:
    verb = modal.following_main
    following = verb.following
    if not verb.is_likely_verb or modal.previous.is_a(DETERMINER, PREPOSITION) or modal.is_in_question:
        return None
    if (
        modal.previous.word in ("as", "so", "nor", "neither")
        or [token.word for token in modal.before(2)] == ["not", "only"]
        or modal.is_proper_name
        or modal.word[-2:] == "'d"
    ):
        return None  # The subject follows, as in "so will entering it"; or it is a name, or stands for "had".
    if verb.is_a(ING_FORM) and modal.before(4).has_word("as", "than", "like"):
        return None  # "as you would using a browser"
    if not is_negated(modal, verb) and _may_govern_no_verb(modal, verb):
        return None
    may_be_subject = verb.is_a(NOUN, PLURAL, ADJECTIVE, BE) and not verb.can_be("third")
    if may_be_subject and (following.is_a(VERB, BE) or modal.is_a(DO)):
        return None
    base = plain_form(verb)
    repairs = [{verb: base}]
    is_intransitive = verb.can_be("intransitive-ed", "have") or verb.word == "failed"
    if verb.can_be("participle") and modal.is_a(MODAL) and not is_intransitive:
        has_object = following.is_a(DETERMINER, PRONOUN, NOUN, PLURAL, NAME_OR_VALUE)
        is_active = has_object or modal.previous.word in ("we", "you", "i")
        repairs.insert(is_active, {verb: f"be {verb.word}"})
    message = f"`{modal.text}` takes the plain verb, `{base}`"
    # As in "the trash can needs" and "free will exists".
    may_be_noun = (
        modal.word in ("can", "will", "might")
        and verb is modal.following
        and not modal.previous.is_a(PRONOUN)
    )
    is_sure = (verb.can_be("third") or verb.is_a(HAVE)) and not may_be_noun
    return rewrite(modal, verb, message, *repairs, certainty=SURE if is_sure else LIKELY)


def _may_govern_no_verb(modal: Token, word: Token) -> bool:
    """As in "Should tests run", "does checks" and "what you can is"."""
    is_subject = word.can_be("plural") or (word.is_a(ED_FORM, ING_FORM) and word.following.is_a(NOUN, PLURAL))
    is_inverted = is_subject and not modal.clause_before and not word.can_be("state-verb-s")
    is_done = (
        modal.word == "did"
        and word.is_a(ED_FORM)
        and bool(modal.clause_before)
        and not modal.clause_before.has_a(RELATIVE, PRONOUN)
    )
    return (
        is_inverted
        or (modal.is_a(DO) and not is_done)
        or (word.is_a(BE) and modal.word not in ("must", "should"))
    )


CONSTRUCTION = Construction(
    patterns=["[<modal>|<do>] not|<adverb>* <inflected>|has|is|are|does"],
    judge=judge,
    wrong={
        "the graph does not contains an output": "the graph does not contain an output",
        "can not found the file": "can not find the file",
        "a node must has a name": "a node must have a name",
        "the path cannot resolved": "the path cannot be resolved",
    },
    correct=[
        "should tests run in parallel?",
        "it does checks first",
        "it fails, as will loading it",
        "not only would creating it fail",
    ],
    holds_in_prose=True,
    certainty=SURE,
)
