"""Choose the edits for one text."""

from __future__ import annotations

from msglint.check.findings import escaped
from msglint.check.safety import is_harmless
from msglint.finding import SAFE, UNSAFE, Finding
from msglint.fix.edits import Edit
from msglint.fix.names import is_used_as_name
from msglint.rules import WORD_RULES
from msglint.text.document import Document
from msglint.text.language import CODE
from msglint.text.words import spell_in_name

# How far fixing goes. Each includes those before it.
SURE, LIKELY, ALL = range(1, 4)


def fixable(document: Document, findings: list[Finding], reach: int) -> list[Finding]:
    def is_wanted(finding: Finding) -> bool:
        if finding.fix == SAFE or reach == ALL:
            return True
        if reach == SURE or finding.identifier or not finding.is_likely:
            return False
        return is_harmless(document, finding.start, finding.end, finding.suggestions[0])

    return [finding for finding in findings if finding.fix and is_wanted(finding)]


def with_names_marked(document: Document, findings: list[Finding]) -> list[Finding]:
    """A plain word is a name too in a code sample or as a key, and changes only as names do."""
    marked = []
    for finding in findings:
        if _is_word_used_as_name(document, finding):
            replacement = spell_in_name(finding.suggestions[0], finding.text, finding.text)
            finding = finding.replace(identifier=finding.text, replacement=replacement)
        marked.append(finding)
    return marked


def _is_word_used_as_name(document: Document, finding: Finding) -> bool:
    is_plain_word = finding.rule in WORD_RULES and finding.text.isalpha() and not finding.identifier
    if not is_plain_word or finding.fix != UNSAFE:
        return False
    token = document.token_at(finding.start, finding.end)
    return token.segment_kind != CODE and is_used_as_name(token)


def edits_for(document: Document, finding: Finding, repair: str) -> list[Edit]:
    """Empty if the repair cannot be written in its place. No edit adds or removes a line."""
    written = escaped(document, finding.start, finding.text, repair)
    old_lines, new_lines = finding.text.split("\n"), (written or "").split("\n")
    if written is None or len(old_lines) != len(new_lines):
        return []
    return [
        Edit(finding.line + index, 1 if index else finding.column, old, new)
        for index, (old, new) in enumerate(zip(old_lines, new_lines, strict=True))
        if old != new
    ]
