"""Fix a text, until nothing is left that may be fixed."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection
from typing import NamedTuple

from msglint.engine import Lines, check
from msglint.errors import UserError
from msglint.finding import Finding
from msglint.fixes.edits import Edit, apply
from msglint.fixes.renames import renames
from msglint.settings import Settings
from msglint.syntax.document import Document

# One fix can uncover another, as in "teh the", so fixing goes on until nothing is left to do.
MOST_PASSES = 24


class Fixed(NamedTuple):
    text: str
    changes: list[Edit]
    findings: list[Finding]  # Those that are left.


def fix_text(
    text: str,
    read: Callable[[str], Document],
    settings: Settings,
    lines: Lines,
    old_names: set[str],
    grades: Collection[str],
) -> Fixed:
    changes: list[Edit] = []
    # Bytes that are not UTF-8 are of an unknown encoding, in which only ASCII can be written safely.
    takes_only_ascii = bool(re.search("[\udc80-\udcff]", text))
    for _ in range(MOST_PASSES):
        document = read(text)
        findings = [f for f in check(document, settings, lines).findings if f._identifier not in old_names]
        fixable = [finding for finding in findings if finding.fix in grades]
        if takes_only_ascii:
            fixable = [finding for finding in fixable if finding._replacement.isascii()]
        # Renames go in a pass of their own, so that no other edit can displace half of one.
        edits = renames(document, [finding for finding in fixable if finding._identifier]) or [
            Edit(f.line, f.column, f.text, f._replacement) for f in fixable if not f._identifier
        ]
        if not edits:
            return Fixed(text, sorted(changes), findings)
        text, applied = apply(text, edits)
        changes += applied
    raise UserError(f"the fix of `{edits[0].old}` never ends; check `corrections` and `banned` for a circle")
