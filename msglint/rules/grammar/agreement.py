"""The subjects that take a parse. The shapes that a row can say are in dictionaries/grammar/rules."""

from msglint.lexicon import BASE, PAST, THIRD
from msglint.rules.grammar.inflection import TO_PLURAL, TO_SINGULAR
from msglint.rules.grammar.parts import (
    AUXILIARY,
    BE,
    COORDINATOR,
    DETERMINER,
    DO,
    ED_FORM,
    NAME,
    POINTER,
    PREPOSITION,
    PRONOUN,
    PUNCTUATION,
    STOP,
    TO,
    VALUE,
)
from msglint.rules.grammar.rule import Construction, PhraseRule
from msglint.rules.grammar.sentence import Token
from msglint.rules.grammar.subjects import (
    ONE,
    SEVERAL,
    disagreement,
    find_lone_subject,
    mismatch,
    without_label,
)
from msglint.rules.rule import LIKELY, Problem


def judge_singular_verb(verb: Token) -> Problem | None:
    if verb.word in TO_PLURAL:
        return disagreement(verb, SEVERAL, TO_PLURAL[verb.word])
    following = verb.following
    is_synopsis = following.is_a(NAME) and following.text.startswith("<")
    is_noun = verb.can_be("plural") and following.is_a(PUNCTUATION, PREPOSITION, COORDINATOR, BE, ED_FORM)
    return None if is_synopsis or is_noun else disagreement(verb, SEVERAL, verb.inflected(BASE))


def judge_plural_auxiliary(verb: Token) -> Problem | None:
    if verb.word.startswith("were") and not verb.clause_opener.is_a(STOP):
        return None
    if verb.is_a(DO) and (
        _may_be_an_order(verb) or verb.following.is_a(VALUE, STOP) or verb.clause_start.word == "no"
    ):
        return None
    return disagreement(verb, ONE, TO_SINGULAR[verb.word])


def _may_be_an_order(do: Token) -> bool:
    is_fact = do.following_main.can_be("state-verb", "state-verb-s", "have", "never-an-order")
    has_subject = (
        do.clause_before.starts_with(POINTER, PRONOUN) or without_label(do.previous) is not do.previous
    )
    return do.previous.can_be("label") or not (is_fact or has_subject)


def judge_bare_verb(verb: Token) -> Problem | None:
    following = verb.following
    is_focused = (
        verb.previous.can_be("focus-adverb")
        or verb.clause_start.word == "only"
        or (following.word == "only" and not following.following.is_a(STOP))
    )
    if verb.decorated or following.is_a(AUXILIARY) or (verb.is_proper_name and not is_focused):
        return None
    # "IPv6 support" is a noun phrase, until an adverb or an object shows a verb.
    has_object = following.is_a(DETERMINER) or (verb.word in ("need", "expect") and following.is_a(TO))
    is_verb = (is_focused or has_object) and (not following.is_a(PUNCTUATION) or following.text == "(")
    if not (is_verb or verb.can_be("never-a-command")):
        return None
    if verb.can_be("singular") and len(verb.clause_before) == 1 and following.text == "":
        return None  # A title: "Transfer encounter".
    if verb.previous.decorated and verb.clause_opener.previous.decorated:
        return None  # "values for id={}, column={} contain"
    is_event = verb.word in ("occur", "happen") and verb.previous_main.can_be("trouble")
    repair = verb.inflected(PAST if is_event else THIRD)
    if problem := disagreement(verb, ONE, repair, LIKELY):
        return problem
    subject = find_lone_subject(verb) if is_focused or verb.word in ("exist", "exceed") else None
    return mismatch(subject, verb, ONE, repair, LIKELY) if subject else None


RULE = PhraseRule(
    summary="A verb or a noun that does not match its neighbour in number.",
    explanation="""
One thing "is", "has" and "contains"; several "are", "have" and "contain". "This" and "each" take one thing,
and "these" and "several" take more. If the plural is really the name of one variable, put it in quotes:
`'dims' is empty`.

The rule leaves alone nouns after a preposition, subjects joined by "and" or "or", clauses and -ing forms as
subjects, questions, amounts, nouns of either number, and anything shaped or quoted like a name.
""",
    wrong={
        "dims is empty": "dims are empty",
        "the node do not have a name": "the node does not have a name",
        "make sure the folder exist": "make sure the folder exists",
        "there is many options": "there are many options",
        "one pass for each columns of the table": "one pass for each column of the table",
    },
    correct=["number of dims is 3", "key and value are required", "built with IPv6 support"],
    constructions=[
        Construction(
            patterns=[
                "!<preposition> <plural>|<plural-pronoun> <adverb>? [<singular-auxiliary>|<state-verb-s>]",
                "<plural> <preposition> !<ends-modifier>|.* [<singular-auxiliary>|<state-verb-s>]",
            ],
            judge=judge_singular_verb,
            wrong={
                "dims is empty": "dims are empty",
                "the inputs of MatMul is invalid": "the inputs of MatMul are invalid",
                "the labels contains a gap": "the labels contain a gap",
            },
            correct=[
                "mixing types is not allowed",
                "8 bytes is enough",
                "max_workers is negative",
                "'dims' is empty",
                "no options matches",
                "tool refs exists <ref>",
                "Reset options is only possible at the start",
            ],
        ),
        Construction(
            patterns=[
                "!<preposition> <singular>|<singular-pronoun> <value>* <adverb>? [<plural-auxiliary>]",
                "<singular> <preposition> !<ends-modifier>|.* [<plural-auxiliary>]",
                "<name> <value>* <adverb>? [do|don't|dont] not? <state-verb>|have|implement",
            ],
            judge=judge_plural_auxiliary,
            wrong={
                "the buffer are full": "the buffer is full",
                "the shape of inputs are unknown": "the shape of inputs is unknown",
                "conv2d do not support int8": "conv2d does not support int8",
            },
            correct=[
                "the data are stale",
                "does the node have a name?",
                "if the file were missing",
                "a number of files are locked",
                "warning do not edit",
            ],
        ),
        Construction(
            patterns=[
                "<singular>|<name>|<singular-pronoun> <value>* <adverb>* [<state-verb>]"
                " !of|for|<be>|<mishap>",
                "<singular>|<name>|<singular-pronoun> <value>* <adverb>* [exist|occur|happen] for",
                "<singular> <preposition> !<ends-modifier>|.*"
                " [exceed|contain|exist|require|need|depend|support]",
            ],
            judge=judge_bare_verb,
            wrong={
                "resize_image require two sizes": "resize_image requires two sizes",
                "conv bias only support int8": "conv bias only supports int8",
                "data node already exist for id 3": "data node already exists for id 3",
                "the size of inputs exceed the limit": "the size of inputs exceeds the limit",
            },
            correct=[
                "make the output match the input",
                "substring match only",
                "expected config exist error",
                "Transfer encounter",
                "no values for id={}, column={} contain a space",
            ],
        ),
    ],
)
