"""Parts of speech. A word can be in many classes of the dictionary, but a token is taken for one part."""

from __future__ import annotations

from msglint.startup.function_tools import cache

Part = int  # One bit each, so that `|` makes a group.

STOP = 1 << 0  # Any punctuation but a comma, or an end of the message.
COMMA = 1 << 1
SYMBOL = 1 << 2
VALUE = 1 << 3  # A placeholder, or something in square brackets.
QUOTATION = 1 << 4
NAME = 1 << 5  # An identifier, or a word that the tables lack.
NUMBER = 1 << 6
ARTICLE = 1 << 7  # a, an
POINTER = 1 << 8  # the, this, some, my
PRONOUN = 1 << 9
PREPOSITION = 1 << 10
TO = 1 << 11
COORDINATOR = 1 << 12  # and, or
SUBORDINATOR = 1 << 13  # if, when, but
RELATIVE = 1 << 14  # that, which
BE = 1 << 15
HAVE = 1 << 16
DO = 1 << 17
MODAL = 1 << 18
NOT = 1 << 19
ADVERB = 1 << 20
ADJECTIVE = 1 << 21
NOUN = 1 << 22  # A singular one.
PLURAL = 1 << 23
VERB = 1 << 24  # Its plain form.
S_FORM = 1 << 25
ED_FORM = 1 << 26
ING_FORM = 1 << 27

PUNCTUATION = STOP | COMMA
DETERMINER = ARTICLE | POINTER
AUXILIARY = BE | HAVE | DO | MODAL
NAME_OR_VALUE = NAME | VALUE | QUOTATION

# The first class that a word has decides.
BY_SMALL_CLASS = {
    "not": NOT,
    "be": BE,
    "have": HAVE,
    "do": DO,
    "modal": MODAL,
    "article": ARTICLE,
    "to": TO,
    "coordinator": COORDINATOR,
    "subordinator": SUBORDINATOR,
    "relative": RELATIVE,
    "determiner": POINTER,
    "preposition": PREPOSITION,
    "pronoun": PRONOUN,
    "number": NUMBER,
    "adverb": ADVERB,
    "gerund": ING_FORM,
}
BY_LARGE_CLASS = {"plural": PLURAL, "singular": NOUN, "adjective": ADJECTIVE, "base": VERB, "third": S_FORM}


@cache
def likeliest_part(classes: frozenset[str]) -> Part:
    if part := next((part for name, part in BY_SMALL_CLASS.items() if name in classes), None):
        return part
    if "verbal" in classes and not classes.isdisjoint(("base", "third")):
        return VERB if "base" in classes else S_FORM
    if "base" not in classes and not classes.isdisjoint(("past", "participle")):
        return ED_FORM
    return next((part for name, part in BY_LARGE_CLASS.items() if name in classes), NAME)
