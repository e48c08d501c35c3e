from __future__ import annotations

from msglint.rules.rule import LIKELY, Problem, Rule
from msglint.rules.spelling.noise import is_noise
from msglint.rules.spelling.repairs import respell
from msglint.text.tokens import Token


def judge(token: Token, spelling: str) -> Problem | None:
    is_name = token.text.istitle() and token.before.rstrip()[-1:].isalpha()
    if not token.is_plain() or is_name or token.is_quoted() or token.is_name_in_code():
        return None
    if is_noise(token, [spelling]):
        return None
    return respell(token, f"`{token.text}` is not how this project's `locale` spells it", [spelling], LIKELY)


RULE = Rule(
    summary='A British spelling under `locale = "en-US"`, or an American one under `locale = "en-GB"`.',
    explanation="""
Without `locale`, both are accepted. The rule checks messages and prose, and never names, code or data. It
also leaves a word that is quoted, has a capital in the middle of a sentence, or is a name in the file's code.
`en-GB` asks for "-ise". `--fix-prose` makes its repairs.
""",
    wrong={},
    correct=["// the colour and the color"],
)
