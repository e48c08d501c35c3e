from msglint.rules.grammar.rule import PhraseRule

RULE = PhraseRule(
    summary="A real word that its phrase proves wrong.",
    explanation="""
A spell checker passes "larger thank" and "error massage", since each word exists. This rule knows the
words that people confuse, and the neighbours that give each confusion away. It checks messages, comments,
documents and commit messages.
`--fix` mends the confusions with the best record, and `--fix-prose` most others.
""",
    wrong={
        "pass no more then two flags": "pass no more than two flags",
        "sort the list by it's first column": "sort the list by its first column",
        "some pages where loaded twice": "some pages were loaded twice",
        "the change takes affect after a restart": "the change takes effect after a restart",
        "print an error massage": "print an error message",
    },
    correct=["if it is older, then we drop it", "we massage the data into shape"],
)
