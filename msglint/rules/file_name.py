from msglint.rule import Rule

RULE = Rule(
    summary="A misspelt word in the name of a file or a folder.",
    explanation="""
Finds what `misspelling` would find in an identifier, and reports it at line 1, column 1 of the file. A folder
is reported once, with its first file. With `--staged`, `--since` or a hook, only a new file or folder counts.

It has no fix, since msglint never renames a file. Use `git mv`, or allow the word.
""",
    wrong={},
    correct=[],
)
