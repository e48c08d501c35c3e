"""Drop the problems that the configuration allows, or that a comment switches off."""

from __future__ import annotations

import re

from msglint.engine.runs import overlaps
from msglint.rule import Problem
from msglint.rules import ALL_RULES, CALL_RULES, UNUSED
from msglint.settings import Settings
from msglint.syntax.document import Document
from msglint.syntax.suppressions import Suppressions


def drop_exceptions(
    document: Document, settings: Settings, problems: list[Problem], needed: set[str]
) -> list[Problem]:
    suppressions = Suppressions(document, ALL_RULES)
    ignored = _ignored_spans(document.text, settings.ignore_patterns)
    kept = []
    for problem in problems:
        text = " ".join(document.text[problem.start : problem.end].lower().split())
        names = [text, *text.split()] if problem.rule not in CALL_RULES else []
        allowed = settings.allow.intersection([text, problem.identifier.lower()])
        if allowed := allowed | settings.allow_identifiers.intersection(
            [problem.identifier or document.text[problem.start : problem.end]]
        ):
            needed |= allowed
        elif not overlaps(ignored, problem.start, problem.end - 1):
            lines = range(document.position(problem.start)[0], document.position(problem.end)[0] + 1)
            if not suppressions.cover(
                problem.start, lines, [problem.rule, problem.identifier.lower(), *names]
            ):
                kept.append(problem)
    if UNUSED in settings.rules:
        from msglint.rules import unused_suppression

        for problem in unused_suppression.judge(suppressions):
            problem.rule = UNUSED
            kept.append(problem)
        kept.sort(key=lambda problem: problem.start)
    return kept


def _ignored_spans(text: str, patterns: tuple[str, ...]) -> list[tuple[int, int]]:
    """The runs of offsets that the patterns match, merged, with both ends included."""
    runs: list[tuple[int, int]] = []
    for start, end in sorted(
        m.span() for pattern in patterns for m in re.finditer(pattern, text, re.MULTILINE) if m[0]
    ):
        if runs and start <= runs[-1][1]:
            start, earlier_end = runs.pop()
            end = max(end, earlier_end + 1)
        runs.append((start, end - 1))
    return runs
