from msglint.rules.grammar.rule import PhraseRule

RULE = PhraseRule(
    summary='A missing "does", "is" or "be".',
    explanation="""
"Not" cannot stand alone before a plain verb: write "does not support" or "is not supported". And "should"
or "must" needs "be" before an adjective: "should be less than".

Terse messages with an -ed form or an adjective, such as "file not found", are fine.
""",
    wrong={
        "format not support": "format is not supported",
        "size not match": "size does not match",
        "rank should less than 8": "rank should be less than 8",
        "not found the route": "did not find the route",
    },
    correct=["file not found", "IPv6 not supported", "it may or may not exist"],
)
