"""GitLab's Code Quality report."""

from collections.abc import Iterator

from msglint.finding import ERROR, WARNING, Finding
from msglint.report.shared import describe, fingerprints, to_json

SEVERITIES = {ERROR: "minor", WARNING: "info"}


def render(findings: list[Finding]) -> Iterator[str]:
    yield to_json(
        [
            {
                "description": describe(finding),
                "check_name": finding.rule,
                "fingerprint": fingerprint,
                "severity": SEVERITIES[finding.level],
                "location": {"path": finding.path, "lines": {"begin": finding.line, "end": finding.end_line}},
            }
            for finding, fingerprint in zip(findings, fingerprints(findings), strict=True)
        ]
    )
