"""One JSON object a line."""

from collections.abc import Iterator

from msglint.finding import PUBLIC_FIELDS, Finding
from msglint.report.shared import to_json


def render(findings: list[Finding]) -> Iterator[str]:
    for finding in findings:
        fields = {name: getattr(finding, name) for name in PUBLIC_FIELDS}
        if finding.commit:
            fields["commit"] = finding.commit
        yield to_json(fields)
