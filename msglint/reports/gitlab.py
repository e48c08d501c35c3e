"""GitLab's Code Quality report."""

from collections.abc import Iterator

from msglint.finding import Finding
from msglint.reports.shared import describe, fingerprints, to_json


def render(findings: list[Finding]) -> Iterator[str]:
    yield to_json(
        [
            {
                "description": describe(finding),
                "check_name": finding.rule,
                "fingerprint": fingerprint,
                "severity": "minor",
                "location": {"path": finding.path, "lines": {"begin": finding.line, "end": finding.end_line}},
            }
            for finding, fingerprint in zip(findings, fingerprints(findings), strict=True)
        ]
    )
