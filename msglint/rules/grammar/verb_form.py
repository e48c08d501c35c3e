from msglint.rules.grammar.rule import PhraseRule

RULE = PhraseRule(
    summary="A verb in the wrong form for the words before it.",
    explanation="""
After "does not", "must" or "failed to" comes the plain verb. After "is" or "has" comes the -ed form, and
after "when" or "before" the -ing form. Something that went wrong "failed".

The rule leaves alone words that are their own -ed form (read, set), adjectives (open, empty), nouns
("is not support code"), values ("the mode is append") and sentences such as "all it does is return".
""",
    wrong={
        "the graph does not contains an output": "the graph does not contain an output",
        "it must be initialize first": "it must be initialized first",
        "the file is not exist": "the file does not exist",
        "we must to reorder the axes": "we must reorder the axes",
        "failed when create pool": "failed when creating pool",
        "failed create the pool": "failed to create the pool",
        "the request is timeout": "the request timed out",
    },
    correct=["the flag is not set", "this is not support code", "the default action is ignore"],
)
