from msglint.rules.grammar.rule import PhraseRule

RULE = PhraseRule(
    summary="A verb in the wrong form for the words before it.",
    explanation="""
After "does not", "must" or "failed to" comes the plain verb. After "is" or "has" comes the -ed form, and
after "when" or "before" the -ing form. Something that went wrong "failed".

The rule leaves alone words that are their own -ed form (read, set), adjectives (open, empty), nouns
("is not support code"), values ("the mode is append") and sentences such as "all it does is return".
""",
    constructions=[
        "verb_form.after_modal",
        "verb_form.after_be:FINITE",
        "verb_form.after_be:INFINITIVE",
        "verb_form.after_have",
        "verb_form.be_existing",
        "verb_form.stacked_auxiliaries",
        "verb_form.bare_outcome",
        "verb_form.successfully",
        "verb_form.success_to",
        "verb_form.already",
        "verb_form.but_get",
        "verb_form.done_failed",
        "verb_form.after_to",
        "verb_form.after_please",
        "verb_form.missing_to",
        "verb_form.after_when",
        "verb_form.after_whether",
        "verb_form.after_preposition",
        "verb_form.noun_for_verb",
        "verb_form.exist_as_adjective",
        "verb_form.gerund_for_to",
        "verb_form.bare_for_gerund",
        "verb_form.short_form",
        "verb_form.before_by",
        "verb_form.bare_participle",
        "verb_form.bare_be",
        "verb_form.false_for_failed",
        "verb_form.joined_verb",
    ],
)
