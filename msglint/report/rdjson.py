"""reviewdog's format, from which it posts suggestions. Its columns count the bytes of UTF-8."""

from collections.abc import Iterator

from msglint.finding import Finding
from msglint.report.shared import describe, to_json
from msglint.text.encoding import utf8_size
from msglint.text.spans.roles import HEADING


def render(findings: list[Finding]) -> Iterator[str]:
    yield to_json({"source": {"name": "msglint"}, "diagnostics": list(map(_diagnostic, findings))})


def _diagnostic(finding: Finding) -> dict[str, object]:
    location: dict[str, object] = {"path": finding.path}
    if not finding.commit:
        location["range"] = _range(finding, finding.line, finding.column, finding.text)
    diagnostic: dict[str, object] = {
        "message": describe(finding),
        "location": location,
        "severity": finding.level.upper(),
        "code": {"value": finding.rule},
    }
    # Each suggestion is accepted by itself, while a name or a heading must change in several places.
    stands_alone = len(finding.edits) == 1 and not finding.identifier and finding.role != HEADING.name
    if stands_alone and finding.fix_with:
        line, column, old, new = finding.edits[0]
        diagnostic["suggestions"] = [{"range": _range(finding, line, column, old), "text": new}]
    return diagnostic


def _range(finding: Finding, line: int, column: int, text: str) -> dict[str, object]:
    """Of a text that starts within a finding, or at the space before it."""
    head = finding.text.split("\n")[line - finding.line]
    start = (
        finding.byte_column + column - finding.column
        if line == finding.line
        else utf8_size(head[: column - 1]) + 1
    )
    *earlier, last = text.split("\n")
    end = (1 if earlier else start) + utf8_size(last)
    if finding.end_line == finding.line and finding.end_column == finding.column:
        end = start  # It is about the name of the file.
    return {"start": {"line": line, "column": start}, "end": {"line": line + len(earlier), "column": end}}
