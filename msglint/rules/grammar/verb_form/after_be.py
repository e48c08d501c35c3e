from msglint import lexicon
from msglint.lexicon import BASE, PARTICIPLE
from msglint.rules.grammar.parts import (
    ADVERB,
    ARTICLE,
    BE,
    COMMA,
    DO,
    HAVE,
    MODAL,
    NAME_OR_VALUE,
    NOUN,
    PLURAL,
    PREPOSITION,
    PUNCTUATION,
    SUBORDINATOR,
    TO,
)
from msglint.rules.grammar.repairs import rewrite
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.grammar.verbs import DO_FOR_BE, has_no_object, is_negated, starts_object, without_be
from msglint.rules.rule import GUESS, LIKELY, Problem


def judge(be: Token) -> Problem | None:
    verb = be.following_main
    if not verb.is_likely_verb or be.is_in_question or _names_a_thing(be, verb):
        return None
    if be.word in DO_FOR_BE and be.clause_before.has_a(DO):
        return None
    is_state = verb.can_be("state-verb", "state-verb-s", "intransitive", "intransitive-ed")
    if (not is_state and _may_be_a_value(be, verb)) or _may_be_a_noun(be, verb, is_state):
        return None
    passive, active = [{verb: verb.inflected(PARTICIPLE)}], without_be(be, verb)
    if verb.word == "fail" and verb is be.following and be.word in DO_FOR_BE:
        repairs = [{be: "failed", verb: ""}]
    elif "intransitive" in lexicon.classes(verb.inflected(BASE)) or verb.word == "conflict":
        repairs = active
    elif (verb.word in ("start", "end") and verb.following.word == "with") or (
        is_state and (not verb.can_be("usually-passive") or verb.following.is_a(NAME_OR_VALUE))
    ):
        repairs = active + passive
    else:
        repairs = passive + (active if is_state or is_negated(be, verb) else [])
    message = f"`{verb.text}` cannot follow `{be.text}` in this form"
    # Before an object, it may as well be "be" that is wrong: "it will be cover the rest".
    is_passive = repairs[:1] == passive and not starts_object(verb.following)
    is_likely = repairs == active or (is_passive and (len(repairs) == 1 or verb.can_be("usually-passive")))
    return rewrite(be, verb, message, *repairs, certainty=LIKELY if is_likely else GUESS)


def _names_a_thing(be: Token, verb: Token) -> bool:
    """As in "it should be start of a line", "they may be matches" and "it can be start, stop or a name"."""
    following = verb.following
    is_listed = following.word in ("or", "and") or (
        following.is_a(COMMA) and following.following.can_be("bare-verb")
    )
    has_alternative = following.is_a(COMMA) and verb.after(6).has_word("or")
    is_one_choice = is_listed and (has_alternative or be.before(2).has_word("either", "can", "may"))
    is_noun = verb.can_be("singular") and following.word == "of"
    is_plural = (
        be.word == "be"
        and verb.can_be("plural")
        and not verb.can_be("intransitive")
        and following.word == "for"
    )
    return is_one_choice or is_noun or is_plural or be.before(3).has_word("there")


def _may_be_a_value(be: Token, verb: Token) -> bool:
    is_plural = (
        verb.can_be("third")
        and not verb.can_be("state-verb-s")
        and "singular" in lexicon.classes(verb.inflected(BASE))
    )
    is_noun = is_plural or verb.is_a(NOUN, PLURAL) or not lexicon.is_often_verb(verb.word, (PARTICIPLE,))
    if is_noun and not _is_happening(verb):
        return True
    return be.previous_main.can_be("takes-a-value") or verb.following.is_a(BE, MODAL, HAVE)


def _is_happening(verb: Token) -> bool:
    return verb.can_be("happening") and has_no_object(verb) and verb.following.word != "of"


def _may_be_a_noun(be: Token, verb: Token, is_state: bool) -> bool:
    following = verb.following
    if following.is_a(PLURAL) and following.following.is_a(PUNCTUATION) and not is_state:
        return True  # "cannot be render targets"
    if not verb.can_be("singular", "plural") or _is_happening(verb) or following.word == "by":
        return False
    is_compound = following.is_a(NOUN, PLURAL) and following.following.is_a(PUNCTUATION, PREPOSITION)
    looks_passive = verb is not be.following or is_negated(be, verb) or be.word in ("be", "been")
    if is_state:
        return is_compound or not (looks_passive or following.word in ("to", "with", "the"))
    return not (looks_passive and following.is_a(PUNCTUATION, PREPOSITION, ADVERB, TO, SUBORDINATOR, ARTICLE))


FINITE_BE = "|".join(form for form in lexicon.members("be") if not form.startswith("be"))
WRONG_FORMS = "not|<adverb>* <bare-verb>|<state-verb-s>|<intransitive-ed>|<only-third>"
INFINITIVE = Construction(
    patterns=[f"[be|been|being] {WRONG_FORMS}"],
    judge=judge,
    wrong={
        "it must be initialize first": "it must be initialized first",
        "an error has been occurred": "an error has occurred",
    },
    correct=[
        "the value must be string",
        "the type must be float.",
        "it can be start, stop or a name",
        "it must be accept, reject, or all",
    ],
    holds_in_prose=True,
    certainty=LIKELY,
)
FINITE = Construction(
    patterns=[f"[{FINITE_BE}] {WRONG_FORMS}"],
    judge=judge,
    wrong={
        "dtype is not support": "dtype is not supported",
        "the file is not exist": "the file does not exist",
        "the volume is disappeared": "the volume disappeared",
        "the upload was fail": "the upload failed",
    },
    correct=[
        "this is not support code",
        "the flag is not set",
        "the socket is not open",
        "all it does is return",
        "the default action is ignore",
        "they cannot be render targets",
    ],
    certainty=LIKELY,
)
