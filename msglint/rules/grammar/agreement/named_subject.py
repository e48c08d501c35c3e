from msglint.lexicon import THIRD
from msglint.rules.grammar.noun_phrases import names_one_thing, without_label
from msglint.rules.grammar.parts import ADVERB, COMMA, FINITE_VERB, HAVE
from msglint.rules.grammar.repairs import put
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token, is_plain_word
from msglint.rules.rule import LIKELY, Problem

LONGEST_SUBJECT = 3


def judge(verb: Token) -> Problem | None:
    """A message that starts with a component's name goes on to say what it does."""
    subject, clause = without_label(verb.previous_main), verb.clause_before.without_trailing(ADVERB)
    is_named = subject is not verb.previous_main or (
        subject.text.isidentifier() and not is_plain_word(subject.text)
    )
    if (
        not is_named
        or len(clause) > LONGEST_SUBJECT
        or not names_one_thing(clause)
        or clause[0].can_be("verbal", "operation")
    ):
        return None
    if verb.decorated or verb.is_proper_name or verb.is_in_test or verb.clause_opener.is_a(COMMA):
        return None
    if (
        subject.text.isupper()
        or subject.text.endswith("s")
        or subject.decorated
        or verb.clause_after.has_a(FINITE_VERB)
    ):
        return None
    if verb.clause_after.mentions("trouble") or verb.clause_after.has_word("success", "successfully", "done"):
        return None  # It names the operation that is reported on.
    repair = "has" if verb.is_a(HAVE) else verb.inflected(THIRD)
    return put(verb, repair, f"`{subject.text}` is singular, so it takes `{repair}`", after=subject)


CONSTRUCTION = Construction(
    patterns=[
        "<name>|<value> <adverb>? [find|use|have|meet|miss|hold] no|<singular>|<plural>|<adjective>|<name>",
        "<name>|<value> [start|begin|try|prepare] to <base>",
    ],
    judge=judge,
    wrong={
        "OrphanFilter find no key": "OrphanFilter finds no key",
        "node %s start to sync": "node %s starts to sync",
    },
    correct=["for %s use the default", "OrphanFilter find key failed"],
    certainty=LIKELY,
)
