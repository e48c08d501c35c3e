"""Find a verb's subject, and its number."""

from __future__ import annotations

from msglint import lexicon
from msglint.rules.grammar.parts import (
    ADJECTIVE,
    ADVERB,
    ARTICLE,
    AUXILIARY,
    BE,
    COMMA,
    COORDINATOR,
    DETERMINER,
    DO,
    ED_FORM,
    HAVE,
    ING_FORM,
    NAME,
    NAME_OR_VALUE,
    NOT,
    NOUN,
    NUMBER,
    PLURAL,
    POINTER,
    PREPOSITION,
    PRONOUN,
    QUOTATION,
    RELATIVE,
    S_FORM,
    TO,
    VALUE,
    VERB,
)
from msglint.rules.grammar.repairs import rewrite
from msglint.rules.grammar.sentence import Run, Token
from msglint.rules.grammar.shapes import Shape
from msglint.rules.rule import GUESS, Problem
from msglint.text.words import word_pattern

ONE, SEVERAL = "singular", "plural"
# In a terse message, a word that is mostly a verb often names something: "commit log".
ONE_THING = NOUN | VERB | NAME_OR_VALUE
NOUN_PHRASE = "(?: DETERMINER ING_FORM? )? MODIFIER{0,6} HEAD"
SUBJECT = Shape(
    f"""
    (?: SYMBOL{{2,}} )? ADVERB*
    (?<phrase> {NOUN_PHRASE} | PRONOUN | POINTER )
    (?<modifiers> (?: PREPOSITION {NOUN_PHRASE} ){{0,2}} ) ADVERB*
    """,
    MODIFIER=ONE_THING | PLURAL | NUMBER | ADJECTIVE | ED_FORM | ADVERB,
    HEAD=ONE_THING | PLURAL | NUMBER | S_FORM,
)
# "x is null and dims is empty"
SECOND_CLAUSE = Shape(".* AUXILIARY .+ COORDINATOR (?<own> DETERMINER .* | PLURAL )")
COMMON_STEM = 50


def disagreement(verb: Token, wrong_number: str, repair: str, certainty: int = GUESS) -> Problem | None:
    """The problem, if the verb's subject is surely of `wrong_number`."""
    # Most clauses have no word of that number, and need no parsing.
    if not any(number_of(without_label(token), verb) == wrong_number for token in verb.clause_before):
        return None
    subject = find_subject(verb)
    if subject is None or number_of(subject, verb) != wrong_number:
        return None
    return mismatch(subject, verb, wrong_number, repair, certainty)


def mismatch(subject: Token, verb: Token, number: str, repair: str, certainty: int) -> Problem | None:
    if "'" in subject.word or subject.word == "t":
        return None  # A contraction that is misspelt, or that SQL, YAML or a shell cuts in two: `doesn''t`.
    message = f"`{subject.text}` is {number}, so it takes `{repair}`"
    if number == SEVERAL and not subject.is_a(PRONOUN):
        message += "; if it is a name, put it in quotes"
        return rewrite(
            subject, verb, message, {verb: repair}, {subject: f"'{subject.text}'"}, certainty=certainty
        )
    return rewrite(subject, verb, message, {verb: repair}, certainty=certainty)


def without_label(head: Token) -> Token:
    """The main word of "node %s" is "node"."""
    return head.previous if head.is_a(VALUE, QUOTATION) and head.previous.is_a(NOUN) else head


def find_subject(verb: Token) -> Token | None:
    """The main word of a verb's subject, if the clause before the verb is plainly a subject and no more."""
    clause = verb.clause_before
    if verb.is_in_question or (len(clause) == 1 and verb.clause_opener.text == ")"):
        return None  # The subject may start before the brackets.
    if second := SECOND_CLAUSE.match(clause):
        clause = Run(clause[second.start("own") :])
    subject = SUBJECT.match(clause)
    if not subject or Run(clause[:-1]).mentions("causative"):
        return None
    head = without_label(clause[subject.end("phrase") - 1])
    # "look at files is" and "range from a to b are" do not start with the subject.
    may_be_verb = head.can_be("quantity", "base", "third", "verbal") and head.following.word != "of"
    return None if subject["modifiers"] and may_be_verb else head


def find_lone_subject(verb: Token) -> Token | None:
    """Before a word that is surely a verb, any singular will do, if nothing else could govern the verb."""
    head, clause = without_label(verb.previous_main), verb.clause_before
    if _has_optional_plural(head):
        return None
    is_singular = not _may_be_plural(head.text) if head.is_a(NAME) else head.can_be("singular")
    if not is_singular or head.can_be("plural", "quantity") or verb.is_in_question:
        return None
    is_governed = clause.has_a(AUXILIARY, TO, COORDINATOR, RELATIVE, PRONOUN, NUMBER, NOT) or any(
        token.is_a(PLURAL) and token.following.is_a(PREPOSITION, ED_FORM, ING_FORM) for token in clause
    )
    opener = verb.clause_opener
    is_listed = opener.is_a(COMMA) and opener.previous.is_a(NOUN, NAME) and opener.previous.part == head.part
    is_listed &= head is verb.clause_start and head.following.is_a(ADVERB)
    is_counted = clause.mentions("several") or verb.clause_start.word == "no"
    return None if is_governed or is_listed or is_counted or clause.mentions("causative") else head


def number_of(head: Token, verb: Token) -> str | None:
    """ONE or SEVERAL, if the subject is surely that."""
    if head.is_a(PRONOUN, POINTER):
        return ONE if head.can_be("singular-pronoun") else SEVERAL if head.can_be("plural-pronoun") else None
    if head.can_be("either-number", "unit") or _has_optional_plural(head):
        return None
    if head.is_a(NAME) or head.is_proper_name or head.text.isupper():
        return ONE if _is_one_named_thing(head, verb) else None
    if head.can_be("plural") and not head.can_be("singular"):
        return SEVERAL if _is_several(head, verb) else None
    if head.can_be("singular") and not head.can_be("plural"):
        stands_for_many = head.can_be("adjective") and verb.is_a(BE, HAVE)  # "the latter are"
        return ONE if not stands_for_many and _is_one(head, verb) else None
    return None


def _has_optional_plural(head: Token) -> bool:
    return "(s)" in head.gap_after or "(es)" in head.gap_after


def _may_be_plural(name: str) -> bool:
    word = "".join(word_pattern().findall(name)[-1:]).lower()
    is_own_ending = (
        word.endswith(("ss", "us", "is", "os", "as")) and lexicon.frequency(word[:-1]) <= COMMON_STEM
    )
    return word[1:].endswith("s") and not is_own_ending and not name.isupper()


def _is_one_named_thing(head: Token, verb: Token) -> bool:
    """A name may stand for many things, but what "supports" or "requires" something is one component."""
    action = verb.following_main if verb.is_a(DO) else verb
    is_component = action.can_be("said-of-a-component") and not verb.is_a(HAVE)
    return is_component and not _may_be_plural(head.text) and _is_one(head, verb)


def _is_several(head: Token, verb: Token) -> bool:
    modifiers = head.clause_before
    is_amount = head.previous.is_a(VALUE, NUMBER) and verb.after(2).mentions("degree")  # "3 rows is enough"
    # "a function that maps keys is": a word that looks plural may be a verb.
    follows_verb = modifiers.starts_with(S_FORM) or Run(modifiers[1:]).mentions("third")
    may_be_order = len(modifiers) == 1 and not modifiers.has_a(ED_FORM)  # "Reset options is"
    follows_verb |= may_be_order and modifiers.mentions("verbal", "operation")
    if head.decorated or is_amount or follows_verb or modifiers.mentions("makes-one-thing"):
        return False
    return not _names_a_parameter(head, verb)


def _names_a_parameter(head: Token, verb: Token) -> bool:
    """A message may name a variable bare: "if weights is None". But "empty" speaks of the things in it."""
    document, complement = head.sentence.document, verb.following_main
    is_defined = verb.clause_opener.word == "where" and not head.clause_before and complement.is_a(ARTICLE)
    if is_defined or (head.is_in_test and complement.is_a(VALUE)):
        return True
    is_bare = not head.clause_before and not complement.is_a(VALUE)
    may_be_named = is_bare or complement.is_a(ARTICLE) or document.language.names_arguments
    holds_nothing = verb.is_a(BE) and complement.can_be("holding-nothing")
    return (head.is_in_test or (may_be_named and not holds_nothing)) and document.is_in_code(head.word)


def _is_one(head: Token, verb: Token) -> bool:
    modifiers, opener = head.clause_before, head.clause_opener
    ends_list = (
        opener.is_a(COMMA)
        and opener.previous.is_a(ONE_THING, PLURAL)
        and not modifiers.starts_with(DETERMINER)
    )
    is_the_count = [token.word for token in modifiers] == ["the"]  # "the number of files is"
    is_share = head.can_be("quantity") and head.following.word == "of" and not is_the_count
    is_counted = modifiers.mentions("several") or modifiers.has_a(NUMBER, PLURAL)
    return not ((ends_list and verb.is_a(BE)) or is_share or is_counted)
