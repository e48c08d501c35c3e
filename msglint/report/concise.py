"""One line a finding."""

from collections.abc import Iterator

from msglint.finding import Finding
from msglint.report.terminal import BOLD, GREEN, Paint, inert, location
from msglint.report.text import choices, label


def render(findings: list[Finding], paint: Paint) -> Iterator[str]:
    for finding in findings:
        place = paint(location(finding.path, finding.line, finding.column), BOLD)
        advice = f". Write {paint(choices(finding), GREEN)}." if finding.suggestions else ""
        yield f"{place}: {label(finding, paint)}: {inert(' '.join(finding.message.split()))}{advice}\n"
