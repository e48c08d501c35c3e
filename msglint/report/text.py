"""The report for people: each finding with its line, and the span marked."""

from __future__ import annotations

from msglint.finding import WARNING, Finding
from msglint.report.terminal import BLUE, BOLD, GREEN, RED, YELLOW, Paint, inert, location

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

CONTEXT = 60  # Characters shown on each side of the span.


def render(findings: list[Finding], paint: Paint) -> Iterator[str]:
    for finding in findings:
        before, span, after = excerpt(finding, CONTEXT)
        place = paint(location(finding.path, finding.line, finding.column), BOLD)
        gutter = f"  {finding.line} |"
        empty_gutter = f"  {' ' * len(str(finding.line))} |"
        marks = " " * _width(before) + paint("^" * max(_width(span), 1), colour_of(finding))
        advice = paint(f" write {choices(finding)}", GREEN) if finding.suggestions else ""
        yield (
            f"{place}: {label(finding, paint)}: {inert(finding.message)}\n"
            f"{paint(gutter, BLUE)} {inert(before + span + after)}\n"
            f"{paint(empty_gutter, BLUE)} {marks}{advice}\n\n"
        )


def colour_of(finding: Finding) -> str:
    return YELLOW if finding.level == WARNING else RED


def label(finding: Finding, paint: Paint) -> str:
    rule = paint(finding.rule, colour_of(finding))
    return f"{paint(WARNING, YELLOW)}: {rule}" if finding.level == WARNING else rule


def choices(finding: Finding) -> str:
    return inert(" or ".join(f"`{' '.join(suggestion.split())}`" for suggestion in finding.suggestions))


def excerpt(finding: Finding, context: int) -> tuple[str, str, str]:
    start = finding.column - finding.excerpt_column
    end = start + len(finding.text.partition("\n")[0])
    line = finding.excerpt
    before, span, after = line[:start].lstrip(), line[start:end], line[end:].rstrip()
    return (
        before if len(before) <= context else "..." + before[-context:],
        span,
        after if len(after) <= context else after[:context] + "...",
    )


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    from unicodedata import category, east_asian_width

    width = 0
    for character in inert(text):
        if category(character) not in ("Mn", "Me"):
            width += 2 if east_asian_width(character) in "WF" else 1
    return width
