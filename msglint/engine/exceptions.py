"""Drop the problems that the configuration allows, or that a comment switches off."""

from __future__ import annotations

from msglint.engine.runs import overlaps
from msglint.errors import UserError
from msglint.rule import Problem
from msglint.rules import ALL_RULES, CALL_RULES, UNUSED
from msglint.settings import Settings
from msglint.syntax.document import Document
from msglint.syntax.suppressions import Suppressions

PATTERN_SECONDS = 2  # For a file, and as much again for each megabyte of it.
SPELLING_RULES = ("misspelling", "near-miss", "dialect")

_endless: set[str] = set()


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
        elif not (
            overlaps(ignored, problem.start, problem.end - 1)
            or _is_allowed_by_regex(problem, document, settings)
        ):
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


def _is_allowed_by_regex(problem: Problem, document: Document, settings: Settings) -> bool:
    """These patterns describe words, so they say nothing about a phrase."""
    word = document.text[problem.start : problem.end]
    return problem.rule in SPELLING_RULES and (
        any(_matches(pattern, word, "allow-regex") for pattern in settings.allow_regex)
        or any(
            _matches(pattern, problem.identifier or word, "allow-identifiers-regex")
            for pattern in settings.allow_identifiers_regex
        )
    )


def _ignored_spans(text: str, patterns: tuple[str, ...]) -> list[tuple[int, int]]:
    """The runs of offsets that the patterns match, merged, with both ends included."""
    runs: list[tuple[int, int]] = []
    for start, end in sorted(
        span for pattern in patterns for span in _matches(pattern, text, "ignore-patterns")
    ):
        if runs and start <= runs[-1][1]:
            start, earlier_end = runs.pop()
            end = max(end, earlier_end + 1)
        runs.append((start, end - 1))
    return runs


def _matches(pattern: str, text: str, key: str) -> list[tuple[int, int]]:
    import regex  # Unlike `re`, it can give up.

    if pattern not in _endless:
        try:
            found = regex.finditer(
                pattern, text, regex.MULTILINE, timeout=PATTERN_SECONDS * (1 + len(text) / 1e6)
            )
            return [match.span() for match in found if match[0]]
        except TimeoutError:
            _endless.add(pattern)
    raise UserError(f"`{pattern}` in `{key}` takes too long to match; rewrite it without nested repeats")
