"""Have the word rules judge each suspect in its place."""

from __future__ import annotations

from msglint.rule import Problem
from msglint.rules import load
from msglint.screens.suspects import Suspect
from msglint.spelling.noise import is_noise
from msglint.spelling.rule import WordRule
from msglint.spelling.spot import Spot
from msglint.syntax.document import Document


def judge_places(
    document: Document,
    places: list[tuple[int, list[Suspect]]],
    rules: tuple[str, ...],
    lookalikes: dict[str, dict[str, int]],
) -> list[Problem]:
    problems = []
    for start, suspects in places:
        for suspect in suspects:
            if suspect.rule in rules and (problem := _judge(document, start, suspect, lookalikes)):
                problems.append(problem)
                break
    return problems


def _judge(
    document: Document, word_start: int, suspect: Suspect, lookalikes: dict[str, dict[str, int]]
) -> Problem | None:
    spot = Spot(document, word_start + suspect.start, word_start + suspect.end)
    spot.lookalikes = lookalikes.get(spot.word, {})
    problem = load(suspect.rule, WordRule).judge(spot, suspect.corrections)
    if problem is None or is_noise(spot, suspect.corrections):
        return None
    problem.rule = suspect.rule
    return problem
