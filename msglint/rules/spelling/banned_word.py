from __future__ import annotations

from msglint.rules.rule import GUESS, LIKELY, Problem, Rule
from msglint.rules.spelling.repairs import phrase_of, respell
from msglint.text.tokens import Token


def judge(token: Token, suggestions: list[str]) -> Problem | None:
    return respell(
        token,
        f"`{phrase_of(token)}` is banned in this project",
        suggestions,
        GUESS if suggestions[1:] else LIKELY,
    )


RULE = Rule(
    summary="A word or phrase that your configuration lists under `banned`.",
    explanation="""
Nothing is banned until you say so, with `banned = ["whitelist"]` or, to suggest something else,
`banned = { whitelist = "allowlist" }`. The rule matches whole words in any letter case, also inside
identifiers. `--fix-prose` makes its repairs. A phrase that runs over two lines is mended only if its
replacement has as many words.
""",
    wrong={},
    correct=["// add it to the whitelist"],
)
