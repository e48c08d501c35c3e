"""SARIF 2.1.0, for code scanning."""

import os
from collections.abc import Iterator
from urllib.parse import quote

from msglint import __version__, rules
from msglint.finding import Finding
from msglint.report.shared import describe, fingerprints, to_json
from msglint.rules.rule import Rule

SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
# In a message, braces are placeholders and brackets may start a link.
MESSAGE_ESCAPES = str.maketrans({"{": "{{", "}": "}}", "[": "\\[", "]": "\\]"})


def render(findings: list[Finding]) -> Iterator[str]:
    names = sorted({finding.rule for finding in findings})
    run = {
        "tool": {"driver": {"name": "msglint", "version": __version__, "rules": list(map(_rule, names))}},
        "columnKind": "unicodeCodePoints",
        "results": [
            _result(finding, names.index(finding.rule), fingerprint)
            for finding, fingerprint in zip(findings, fingerprints(findings), strict=True)
        ],
    }
    yield to_json({"$schema": SCHEMA, "version": "2.1.0", "runs": [run]})


def _rule(name: str) -> dict[str, object]:
    rule = rules.load(name, Rule)
    explanation = {"text": rule.explanation}
    return {
        "id": name,
        "shortDescription": {"text": rule.summary},
        "fullDescription": explanation,
        "help": explanation,
    }


def _result(finding: Finding, rule_index: int, fingerprint: str) -> dict[str, object]:
    region = {
        "startLine": finding.line,
        "startColumn": finding.column,
        "endLine": finding.end_line,
        "endColumn": finding.end_column,
    }
    artifact = {"uri": quote(os.fsencode(finding.path))}
    return {
        "ruleId": finding.rule,
        "ruleIndex": rule_index,
        "level": finding.level,
        "message": {"text": describe(finding).translate(MESSAGE_ESCAPES)},
        "locations": [{"physicalLocation": {"artifactLocation": artifact, "region": region}}],
        # GitHub's upload adds a fingerprint of its own, and warns of any that is there already.
        "partialFingerprints": {"msglint/v1": fingerprint},
    }
