"""Drop the verdicts that the configuration allows, or that a comment switches off."""

from __future__ import annotations

from msglint.errors import SlowPatternError
from msglint.intervals import Spans, merged, touches
from msglint.rules import ALL_RULES, CALL_RULES, SPELLING_RULES, UNUSED
from msglint.rules.rule import Problem, Verdict
from msglint.settings import Settings
from msglint.text.document import Document
from msglint.text.suppressions import Suppressions

PATTERN_SECONDS = 2  # For a file, and as much again for each megabyte of it.
RULES_WITH_SUBJECTS = ("agreement", "missing-auxiliary")


def without_allowed(
    document: Document, settings: Settings, verdicts: list[Verdict]
) -> tuple[list[Verdict], set[str]]:
    """Also gives the allowed words and identifiers that were needed."""
    suppressions = Suppressions(document, ALL_RULES)
    ignored = _ignored_spans(document.text, settings, suppressions)
    kept = []
    needed: set[str] = set()
    for rule, problem in verdicts:
        source = document.text[problem.start : problem.end]
        text, identifier = " ".join(source.lower().split()), problem.identifier.lower()
        if settings.allow or settings.allow_identifiers:
            allowed = settings.allow.intersection([identifier, *allowable(rule, text)])
            allowed |= settings.allow_identifiers.intersection([problem.identifier or source])
            if allowed:
                needed.update(allowed)
                continue
        if ignored and touches(ignored, problem.start, problem.end):
            continue
        if rule in SPELLING_RULES and _is_allowed_by_regex(problem, source, settings):
            continue
        if suppressions.directives:
            lines = range(document.position(problem.start)[0], document.position(problem.end)[0] + 1)
            words = [] if rule in CALL_RULES else [text, *text.split()]
            if suppressions.cover(problem.start, lines, [rule, identifier, *words]):
                continue
        kept.append((rule, problem))
    if UNUSED in settings.rules:
        from msglint.rules import unused_suppression

        kept += [(UNUSED, problem) for problem in unused_suppression.judge(suppressions)]
        kept.sort(key=lambda verdict: verdict[1].start)
    return kept, needed


def allowable(rule: str, text: str) -> list[str]:
    """What allows a finding: its lower-case text, or the subject whose verb it objects to."""
    return [text, *text.split()[:-1]] if rule in RULES_WITH_SUBJECTS else [text]


def _is_allowed_by_regex(problem: Problem, word: str, settings: Settings) -> bool:
    for pattern in settings.allow_regex:
        if _matches(pattern, word, "allow-regex"):
            return True
    for pattern in settings.allow_identifiers_regex:
        if _matches(pattern, problem.identifier or word, "allow-identifiers-regex"):
            return True
    return False


def _ignored_spans(text: str, settings: Settings, suppressions: Suppressions) -> Spans:
    """What the patterns of the settings and of cspell's comments match, merged."""
    spans = []
    for pattern in settings.ignore_patterns:
        spans += _matches(pattern, text, "ignore-patterns")
    for pattern in settings.ignore_patterns_per_line:
        spans += _matches_per_line(pattern, text)
    for written in {directive.regex for directive in suppressions.directives if directive.regex}:
        spans += _matches_of_comment(written, text)
    return merged(spans)


def _matches_per_line(pattern: str, text: str) -> Spans:
    """As in codespell, each line has its line break."""
    spans, at = [], 0
    for line in text.split("\n"):
        found = _matches(pattern, f"{line}\n", "ignore-patterns-per-line")
        spans += [(at + start, at + min(end, len(line))) for start, end in found if start < len(line)]
        at += len(line) + 1
    return spans


def _matches_of_comment(written: str, text: str) -> Spans:
    """As in cspell, a pattern that makes no sense hides nothing."""
    import regex

    from msglint.config.foreign_regexes import from_javascript

    try:
        return _matches(from_javascript(written), text, "cspell:ignoreRegExp")
    except (regex.error, ValueError, OverflowError, RecursionError):
        return []


def _matches(pattern: str, text: str, key: str) -> Spans:
    import regex  # Unlike `re`, it can give up.

    try:
        found = regex.finditer(
            pattern, text, regex.MULTILINE, timeout=PATTERN_SECONDS * (1 + len(text) / 1e6)
        )
        return [match.span() for match in found if match[0]]
    except TimeoutError:
        problem = f"`{pattern}` in `{key}` takes too long to match; rewrite it without nested repeats"
        raise SlowPatternError(problem) from None
