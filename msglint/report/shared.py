"""What the formats for programs have in common."""

from __future__ import annotations

import json
from collections import Counter
from hashlib import sha256

from msglint.finding import Finding
from msglint.report.terminal import inert
from msglint.report.text import choices


def to_json(value: object) -> str:
    """ASCII only, and with no `##[`, which a CI runner would obey. A parser gets the value back whole."""
    return json.dumps(value).replace("##", "#\\u0023").replace("\x7f", "\\u007f") + "\n"


def describe(finding: Finding) -> str:
    # A service has no file to show for a commit's message, so the text says where it is.
    place = f"In the message of {finding.path}, line {finding.line}: " if finding.commit else ""
    advice = f" Write {choices(finding)}." if finding.suggestions else ""
    return f"{place}{inert(finding.message)}.{advice}"


def fingerprints(findings: list[Finding]) -> list[str]:
    """They leave out line numbers, so they survive moved lines. Twins are told apart by their order."""
    seen: Counter[tuple[str, ...]] = Counter()
    prints = []
    for finding in findings:
        key = finding.path, finding.rule, " ".join(finding.text.split()), " ".join(finding.excerpt.split())
        seen[key] += 1
        prints.append(sha256(ascii((key, seen[key])).encode()).hexdigest()[:32])
    return prints
