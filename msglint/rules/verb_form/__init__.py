from msglint.grammar.rule import PhraseRule
from msglint.rules.verb_form import (
    after_be,
    after_have,
    after_modal,
    after_please,
    after_preposition,
    after_to,
    after_when,
    after_whether,
    already,
    bare_outcome,
    be_existing,
    but_get,
    done_failed,
    exist_as_adjective,
    missing_to,
    no_object,
    noun_for_verb,
    occur_with_object,
    stacked_auxiliaries,
    success,
    success_to,
    successfully,
)

RULE = PhraseRule(
    summary="A verb in the wrong form for the words before it.",
    explanation="""
After "does not", "must" or "failed to" comes the plain verb. After "is" or "has" comes the -ed form, and
after "when" or "before" the -ing form. Something that went wrong "failed".

The rule leaves alone words that are their own -ed form (read, set), adjectives (open, empty), nouns
("is not support code"), values ("the mode is append") and sentences such as "all it does is return".
""",
    constructions=[
        after_modal.CONSTRUCTION,
        after_be.CONSTRUCTION,
        after_have.CONSTRUCTION,
        be_existing.CONSTRUCTION,
        stacked_auxiliaries.CONSTRUCTION,
        no_object.CONSTRUCTION,
        bare_outcome.CONSTRUCTION,
        successfully.CONSTRUCTION,
        success.CONSTRUCTION,
        success_to.CONSTRUCTION,
        already.CONSTRUCTION,
        occur_with_object.CONSTRUCTION,
        but_get.CONSTRUCTION,
        done_failed.CONSTRUCTION,
        after_to.CONSTRUCTION,
        after_please.CONSTRUCTION,
        missing_to.CONSTRUCTION,
        after_when.CONSTRUCTION,
        after_whether.CONSTRUCTION,
        after_preposition.CONSTRUCTION,
        noun_for_verb.CONSTRUCTION,
        exist_as_adjective.CONSTRUCTION,
    ],
)
