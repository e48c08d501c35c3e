from msglint.lexicon import PAST, THIRD
from msglint.rules.grammar.parts import (
    ADJECTIVE,
    AUXILIARY,
    BE,
    COMMA,
    DETERMINER,
    NAME,
    NOUN,
    NUMBER,
    PLURAL,
    PUNCTUATION,
    QUOTATION,
    STOP,
    TO,
    VALUE,
    VERB,
)
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Run, Token
from msglint.rules.grammar.subjects import ONE, disagreement, find_lone_subject, mismatch
from msglint.rules.rule import LIKELY, Problem


def judge(verb: Token) -> Problem | None:
    following = verb.following
    is_focused = (
        verb.previous.can_be("focus-adverb")
        or verb.clause_start.word == "only"
        or (following.word == "only" and not following.following.is_a(STOP))
    )
    if verb.decorated or following.is_a(AUXILIARY) or (verb.is_proper_name and not is_focused):
        return None
    if verb.can_be("intransitive") and following.is_a(ADJECTIVE, NOUN, PLURAL) and _follows_an_order(verb):
        return None  # It takes no object, so it is meant as an adjective.
    # "IPv6 support" is a noun phrase, until an adverb or an object shows a verb.
    is_verb = (is_focused or _has_object(verb)) and (not following.is_a(PUNCTUATION) or following.text == "(")
    if not (is_verb or verb.can_be("never-a-command")):
        return None
    if verb.can_be("singular") and len(verb.clause_before) == 1 and following.text == "":
        return None  # A title: "Transfer encounter".
    if following.can_be("mishap") and verb.word == "exist":
        return None  # It names the error.
    if verb.previous.decorated and verb.clause_opener.is_a(COMMA) and verb.clause_opener.previous.decorated:
        return None  # "values for id={}, column={} contain"
    if verb.word in ("occur", "meet") and Run([following, following.following]).mentions("mishap"):
        return None  # It is the wrong verb too.
    third = _repair(verb)
    if problem := disagreement(verb, ONE, third):
        return problem
    subject = find_lone_subject(verb) if is_focused or verb.word in ("exist", "exceed") else None
    return mismatch(subject, verb, ONE, third) if subject else None


def _follows_an_order(verb: Token) -> bool:
    return len(verb.clause_before) == 1 and verb.previous.can_be("base")


def _repair(verb: Token) -> str:
    if verb.word in ("occur", "happen") and verb.previous_main.can_be("trouble"):
        return verb.inflected(PAST)
    lacks_to = verb.word == "need" and (
        verb.following.is_a(BE) or verb.following.can_be("only-verb", "operation", "verbal")
    )
    if lacks_to and verb.following.can_be("base", "be"):
        return f"{verb.inflected(THIRD)} to"
    return verb.inflected(THIRD)


def _has_object(verb: Token) -> bool:
    following = verb.following
    if (
        verb.word == "need"
        and verb.previous.is_a(NOUN, NAME, VALUE)
        and following.is_a(ADJECTIVE, NOUN, PLURAL, NAME, QUOTATION)
    ):
        return True
    return following.is_a(DETERMINER) or (
        verb.word in ("need", "expect") and following.is_a(TO, VERB, BE, NUMBER, VALUE)
    )


CONSTRUCTION = Construction(
    patterns=[
        "<singular>|<name>|<singular-pronoun> <value>* <adverb>* [<state-verb>] !of|for|<be>",
        "<singular>|<name>|<singular-pronoun> <value>* <adverb>* [exist|occur|happen] for",
        "<singular> <preposition> !<ends-modifier>|.* [exceed|contain|exist|require|need|depend|support]",
    ],
    judge=judge,
    wrong={
        "resize_image require two sizes": "resize_image requires two sizes",
        "make sure the folder exist": "make sure the folder exists",
        "conv bias only support int8": "conv bias only supports int8",
        "data node already exist for id 3": "data node already exists for id 3",
        "retry count exceed the limit": "retry count exceeds the limit",
        "the size of inputs exceed the limit": "the size of inputs exceeds the limit",
    },
    correct=[
        "built with IPv6 support",
        "make the output match the input",
        "substring match only",
        "expected config exist error",
        "compare_files expect actual",
        "the list contain() the node",
        "Transfer encounter",
        "no values for id={}, column={} contain a space",
    ],
    certainty=LIKELY,
)
