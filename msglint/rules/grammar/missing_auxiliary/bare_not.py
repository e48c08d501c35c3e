from msglint import lexicon
from msglint.lexicon import PARTICIPLE
from msglint.rules.grammar.noun_phrases import names_one_thing
from msglint.rules.grammar.parts import (
    ADVERB,
    ARTICLE,
    AUXILIARY,
    BE,
    COMMA,
    COORDINATOR,
    DETERMINER,
    DO,
    HAVE,
    MODAL,
    NAME,
    PREPOSITION,
    PUNCTUATION,
    RELATIVE,
    SUBORDINATOR,
    TO,
)
from msglint.rules.grammar.repairs import rewrite
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Run, Token
from msglint.rules.grammar.subjects import has_plural_subject
from msglint.rules.grammar.verbs import plain_form, starts_object
from msglint.rules.rule import Problem
from msglint.text.words import word_pattern


def judge(negation: Token) -> Problem | None:
    verb, subject = negation.following_main, negation.previous_main
    if negation.following.word == "only":
        return None  # "Not only has it".
    if _has_auxiliary(negation) or verb.is_in_question or not _is_verb(negation, verb):
        return None
    base = plain_form(verb)
    classes = lexicon.classes(base)
    is_plural = has_plural_subject(negation)
    helper = "did" if "past-event" in classes else "do" if is_plural else "does"
    repairs = [{negation: f"{helper} not", verb: base}]
    if classes.isdisjoint(("intransitive", "have")):
        is_terse = subject.is_a(PUNCTUATION, SUBORDINATOR, COORDINATOR) or base == "find"
        be = "" if is_terse else "are " if is_plural else "is "
        is_passive = verb.following.is_a(PUNCTUATION, PREPOSITION, ADVERB) and (
            "usually-passive" in classes or not verb.can_be("state-verb", "state-verb-s")
        )
        if is_passive or "past-event" not in classes:
            repairs.insert(0 if is_passive else 1, {negation: f"{be}not", verb: verb.inflected(PARTICIPLE)})
    return rewrite(negation, verb, f"`not {verb.text}` needs a helping verb, such as `{helper}`", *repairs)


def _has_auxiliary(negation: Token) -> bool:
    """Or needs none. It may stand before the subject, as in "why does it not work"."""
    previous, clause = negation.previous_main, negation.clause_before
    if previous.is_a(AUXILIARY, TO, ARTICLE) or Run([previous, negation.previous]).mentions("takes-bare-not"):
        return True
    if (previous.is_a(NAME) and not previous.text[0].isalpha()) or "::" in previous.text:
        # Marks may be glued to it: "...could not".
        last = "".join(word_pattern().findall(previous.text)[-1:]).lower()
        if not lexicon.classes(last).isdisjoint(("do", "modal")):
            return True
    is_inverted = clause.starts_with(AUXILIARY) and not Run(clause[1:]).has_a(AUXILIARY)
    follows_modal = clause.split(BE, HAVE, DO, COORDINATOR)[-1].has_a(MODAL)
    return is_inverted or follows_modal or clause.has_in_order(RELATIVE, DO | MODAL)


def _is_verb(negation: Token, verb: Token) -> bool:
    previous, clause, following = negation.previous_main, negation.clause_before, verb.following
    is_state = verb.can_be("state-verb", "state-verb-s", "have")
    if previous.is_a(COORDINATOR):
        # "may or may not" and "do X and not Y" share an auxiliary. "is invalid or not support" does not.
        return is_state and clause.has_a(BE) and not clause.has_a(DO, MODAL, TO)
    if is_state:
        return not (verb.word == "equals" and following.is_a(PUNCTUATION))  # The name of an operator.
    is_label = not clause and following.text == "" and not verb.can_be("past-event", "usually-passive")
    if not verb.is_likely_verb or verb.is_in_test or is_label:
        return False
    if previous.word == "if":
        return verb.can_be("verbal") and following.text in ("", ".", ",")
    if Run(negation.before(len(clause) + 3)[:-1]).mentions("causative"):
        return False
    if previous.is_a(COMMA, SUBORDINATOR) and not verb.can_be("past-event"):
        return False
    has_object = (
        verb.can_be("operation", "labelling") and starts_object(following) and names_one_thing(clause)
    )
    return verb.can_be("verbal") or following.is_a(DETERMINER) or has_object


CONSTRUCTION = Construction(
    patterns=[
        "!<be>|<do>|<modal>|<have>|to <adverb>? [not] <adverb>*"
        " <bare-verb>|<state-verb-s>|<only-third>|have|has"
    ],
    judge=judge,
    wrong={
        "format not support": "format is not supported",
        "Not find node %s": "Did not find node %s",
        "size not match": "size does not match",
        "shapes not match": "shapes do not match",
        "number of edges not match": "number of edges does not match",
        "the file not exists": "the file does not exist",
        "the child not disappears": "the child does not disappear",
        "-size not match": "-size does not match",
        "it is missing or not exist": "it is missing or does not exist",
    },
    correct=[
        "file not found",
        "IPv6 not supported",
        "why does it not work",
        "use merge, not rebase",
        "it may or may not exist",
        "you need not wait",
        "the selection not only has to be valid",
        "if not retry it",
        "...could not remove it",
        "it requires that it not block the reader",
        "use a copy, not rename the file",
    ],
)
