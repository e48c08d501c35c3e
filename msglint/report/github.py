"""GitHub Actions annotations."""

from collections.abc import Iterator

from msglint.finding import Finding
from msglint.report.shared import describe
from msglint.report.terminal import inert

IN_MESSAGE = {ord("%"): "%25", ord("\r"): "%0D", ord("\n"): "%0A"}
IN_PROPERTY = IN_MESSAGE | {ord(":"): "%3A", ord(","): "%2C"}


def render(findings: list[Finding]) -> Iterator[str]:
    for finding in findings:
        properties = ",".join([*_place(finding), f"title=msglint ({finding.rule})"])
        yield f"::{finding.level} {properties}::{describe(finding).translate(IN_MESSAGE)}\n"


def _place(finding: Finding) -> list[str]:
    if finding.commit:
        return []
    place = [f"file={inert(finding.path.translate(IN_PROPERTY))}", f"line={finding.line}"]
    # GitHub takes columns only within one line.
    if finding.end_line == finding.line:
        return [*place, f"col={finding.column}", f"endColumn={finding.end_column}"]
    return [*place, f"endLine={finding.end_line}"]
