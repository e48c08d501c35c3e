from msglint.rules.grammar.rule import PhraseRule

RULE = PhraseRule(
    summary='"A" where "an" belongs, the reverse, or either before a plural.',
    explanation="""
The sound decides, not the letter: "an empty tensor", "an hour", "a user". The rule leaves alone letters,
acronyms and names whose sound is unsure, and "a" as the name of a variable. It never asks for a missing
article, since terse messages are fine.
""",
    constructions=["article.wrong_sound", "article.before_plural"],
)
