from msglint import lexicon
from msglint.rules.grammar.noun_phrases import last_noun
from msglint.rules.grammar.parts import ADVERB, COMMA, HAVE, NOUN, STOP, TO, VERB
from msglint.rules.grammar.repairs import put
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import Problem

COUNTABLE = 4


def judge(counter: Token) -> Problem | None:
    noun = last_noun(counter.following)
    if counter.word == "many" and counter.following.following.word in ("are", "were", "have"):
        noun = counter.following
    if noun is None or noun.is_proper_name or noun.can_be("mass-noun", "either-number", "adjective"):
        return None
    if counter.following is not noun and noun.following.is_a(COMMA):
        return None  # "all upper case, no spaces"
    other = lexicon.other_number(noun.word)
    if counter.word == "one":
        is_wrong = (
            noun is counter.following
            and noun.can_be("only-plural")
            and (counter.previous.is_a(VERB, HAVE, ADVERB) or counter.previous.can_be("third"))
        )
    else:
        # What is seldom plural may not be countable.
        is_wrong = noun.can_be("only-singular") and COUNTABLE * lexicon.frequency(other) > lexicon.frequency(
            noun.word
        )
        is_wrong &= counter.previous.is_a(VERB, NOUN, TO, STOP, ADVERB) and not counter.previous.can_be(
            "causative"
        )
    if not is_wrong or noun.following.text in (":", "(") or noun.following.word == "of":
        return None
    return put(noun, other, f"`{counter.text}` and `{noun.text}` differ in number", after=counter)


CONSTRUCTION = Construction(
    patterns=[
        "!at|<be> [all|many|multiple|several] <only-singular> .|<preposition>|to|are|were",
        "!at|<be> [all|many|multiple|several] <singular>|<adjective> <only-singular> .|<preposition>|to",
        "[one] <only-plural> .|<preposition>",
    ],
    judge=judge,
    wrong={
        "delete all topic by id": "delete all topics by id",
        "gather all backup file": "gather all backup files",
        "expect one arguments": "expect one argument",
        "too many worker are idle": "too many workers are idle",
    },
    correct=["discard all input", "it is all gravy", "write all upper case, to be safe"],
)
