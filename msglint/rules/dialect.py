from __future__ import annotations

from msglint.rule import Problem, Rule
from msglint.spelling.noise import is_noise
from msglint.spelling.repairs import respell
from msglint.spelling.spot import Spot


def judge(spot: Spot, spelling: str) -> Problem | None:
    is_name = spot.text.istitle() and spot.before.rstrip()[-1:].isalpha()
    if not spot.is_plain() or is_name or spot.is_quoted() or spot.is_name_in_code():
        return None
    if is_noise(spot, [spelling]):
        return None
    return respell(
        spot, f"`{spot.text}` is not how this project's `locale` spells it", [spelling], likely=True
    )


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
