from msglint.grammar.rule import PhraseRule
from msglint.rules.missing_auxiliary import (
    bare_been,
    bare_not,
    maybe,
    modal_without_be,
    no_for_not,
    not_equal,
    not_found,
    passive_without_be,
)

RULE = PhraseRule(
    summary='A missing "does", "is" or "be".',
    explanation="""
"Not" cannot stand alone before a plain verb: write "does not support" or "is not supported". And "should"
or "must" needs "be" before an adjective: "should be less than".

Terse messages with an -ed form or an adjective, such as "file not found", are fine.
""",
    constructions=[
        bare_not.CONSTRUCTION,
        modal_without_be.CONSTRUCTION,
        maybe.CONSTRUCTION,
        bare_been.CONSTRUCTION,
        not_found.CONSTRUCTION,
        no_for_not.CONSTRUCTION,
        passive_without_be.CONSTRUCTION,
        not_equal.CONSTRUCTION,
    ],
)
