from msglint.rules.grammar.rule import PhraseRule

RULE = PhraseRule(
    summary="A verb that does not match its subject in number.",
    explanation="""
One thing "is", "has" and "contains"; several "are", "have" and "contain". If the plural is really the name
of one variable, put it in quotes: `'dims' is empty`.

The rule leaves alone nouns after a preposition, subjects joined by "and" or "or", clauses and -ing forms as
subjects, questions, amounts, nouns of either number, and anything shaped or quoted like a name.
""",
    constructions=[
        "agreement.singular_verb",
        "agreement.plural_auxiliary",
        "agreement.event",
        "agreement.bare_verb",
        "agreement.verb_with_object",
        "agreement.no_subject",
        "agreement.after_it",
        "agreement.relative_clause",
        "agreement.there_is",
        "agreement.there_has",
        "agreement.counted_noun",
        "agreement.missing_plural",
        "agreement.named_subject",
    ],
)
