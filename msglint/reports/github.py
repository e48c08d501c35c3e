"""GitHub Actions annotations."""

from collections.abc import Iterator

from msglint.finding import Finding
from msglint.reports.shared import describe
from msglint.reports.terminal import inert

IN_MESSAGE = {ord("%"): "%25", ord("\r"): "%0D", ord("\n"): "%0A"}
IN_PROPERTY = IN_MESSAGE | {ord(":"): "%3A", ord(","): "%2C"}


def render(findings: list[Finding]) -> Iterator[str]:
    for finding in findings:
        place = f"file={inert(finding.path.translate(IN_PROPERTY))},line={finding.line}"
        # GitHub takes columns only within one line.
        if finding.end_line == finding.line:
            place += f",col={finding.column},endColumn={finding.end_column}"
        else:
            place += f",endLine={finding.end_line}"
        yield f"::error {place},title=msglint ({finding.rule})::{describe(finding).translate(IN_MESSAGE)}\n"
