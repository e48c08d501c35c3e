from __future__ import annotations

from msglint.rules import Problem
from msglint.rules.repairs import respell
from msglint.text.spot import Spot

SUMMARY = "A word or phrase that your configuration lists under `banned`."
EXPLANATION = """
Nothing is banned until you say so, with `banned = ["whitelist"]` or, to suggest something else,
`banned = { whitelist = "allowlist" }`. The rule matches whole words in any letter case, also inside
identifiers. Its fix is never safe.
"""
WRONG: dict[str, str] = {}
CORRECT = ["// add it to the whitelist"]


def judge(spot: Spot, suggestions: list[str]) -> Problem | None:
    return respell(spot, f"`{spot.text}` is banned in this project", suggestions, sure=False)
