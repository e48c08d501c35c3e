"""SARIF 2.1.0, for code scanning."""

import os
from collections.abc import Iterator
from urllib.parse import quote

from msglint import __version__, rules
from msglint.finding import Finding
from msglint.report.shared import describe, fingerprints, to_json
from msglint.report.terminal import inert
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
    region = _region(finding.line, finding.column, finding.end_line, finding.end_column)
    artifact = {"uri": quote(os.fsencode(finding.path))}
    result: dict[str, object] = {
        "ruleId": finding.rule,
        "ruleIndex": rule_index,
        "level": finding.level,
        "message": {"text": describe(finding).translate(MESSAGE_ESCAPES)},
        "locations": [{"physicalLocation": {"artifactLocation": artifact, "region": region}}],
        # GitHub's upload adds a fingerprint of its own, and warns of any that is there already.
        "partialFingerprints": {"msglint/v1": fingerprint},
    }
    if finding.edits:
        replacements = [
            {
                "deletedRegion": _region(line, column, line, column + len(old)),
                "insertedContent": {"text": new},
            }
            for line, column, old, new in finding.edits
        ]
        description = f"Write `{inert(' '.join(finding.suggestions[0].split()))}`."
        result["fixes"] = [
            {
                "description": {"text": description.translate(MESSAGE_ESCAPES)},
                "artifactChanges": [{"artifactLocation": artifact, "replacements": replacements}],
            }
        ]
    return result


def _region(line: int, column: int, end_line: int, end_column: int) -> dict[str, int]:
    return {"startLine": line, "startColumn": column, "endLine": end_line, "endColumn": end_column}
