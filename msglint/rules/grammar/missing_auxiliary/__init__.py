from msglint.rules.grammar.rule import PhraseRule

RULE = PhraseRule(
    summary='A missing "does", "is" or "be".',
    explanation="""
"Not" cannot stand alone before a plain verb: write "does not support" or "is not supported". And "should"
or "must" needs "be" before an adjective: "should be less than".

Terse messages with an -ed form or an adjective, such as "file not found", are fine.
""",
    constructions=[
        "missing_auxiliary.bare_not",
        "missing_auxiliary.modal_without_be",
        "missing_auxiliary.maybe",
        "missing_auxiliary.bare_been",
        "missing_auxiliary.not_found",
        "missing_auxiliary.no_for_not",
        "missing_auxiliary.passive_without_be",
        "missing_auxiliary.not_equal",
    ],
)
