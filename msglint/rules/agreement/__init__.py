from msglint.grammar.rule import PhraseRule
from msglint.rules.agreement import (
    after_it,
    bare_verb,
    counted_noun,
    event,
    missing_plural,
    named_subject,
    no_subject,
    plural_auxiliary,
    relative_clause,
    singular_verb,
    there_has,
    there_is,
    verb_with_object,
)

RULE = PhraseRule(
    summary="A verb that does not match its subject in number.",
    explanation="""
One thing "is", "has" and "contains"; several "are", "have" and "contain". If the plural is really the name
of one variable, put it in quotes: `'dims' is empty`.

The rule leaves alone nouns after a preposition, subjects joined by "and" or "or", clauses and -ing forms as
subjects, questions, amounts, nouns of either number, and anything shaped or quoted like a name.
""",
    constructions=[
        singular_verb.CONSTRUCTION,
        plural_auxiliary.CONSTRUCTION,
        event.CONSTRUCTION,
        bare_verb.CONSTRUCTION,
        verb_with_object.CONSTRUCTION,
        no_subject.CONSTRUCTION,
        after_it.CONSTRUCTION,
        relative_clause.CONSTRUCTION,
        there_is.CONSTRUCTION,
        there_has.CONSTRUCTION,
        counted_noun.CONSTRUCTION,
        missing_plural.CONSTRUCTION,
        named_subject.CONSTRUCTION,
    ],
)
