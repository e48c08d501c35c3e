"""Carry out `--fix`, `--unsafe-fixes` and `--diff` on the working files."""

from __future__ import annotations

import os
import sys

from msglint import fix, storage
from msglint.commands.options import Options
from msglint.errors import UserError
from msglint.finding import SAFE
from msglint.jobs import Job, Outcome, describe, document_of, read_content
from msglint.reports import patch, terminal
from msglint.sources.diff import runs
from msglint.text import encoding


def fix_all(options: Options, jobs: list[Job], outcomes: list[Outcome], old_names: set[str]) -> int:
    """Fix what may be fixed, leave the rest in each outcome, and count the changes."""
    count = 0
    for job, outcome in zip(jobs, outcomes, strict=True):
        is_filter = job.content is not None and not options.diff
        output = job.content
        if any(finding.fix == SAFE or (finding.fix and options.unsafe_fixes) for finding in outcome.findings):
            try:
                output, changes = _fix_one(options, job, outcome, old_names)
                count += changes
            except (OSError, UserError) as error:
                outcome.error = f"not fixed: {describe(error)}"
        if is_filter and output:
            sys.stdout.buffer.write(output)
    return count


def _fix_one(options: Options, job: Job, outcome: Outcome, old_names: set[str]) -> tuple[bytes, int]:
    assert job.settings
    if job.change and (os.path.islink(job.path) or not os.path.isfile(job.path)):
        return b"", 0
    content = job.content if job.content is not None else read_content(job.path, job.settings.max_file_size)
    text = encoding.decode(content)
    if text is None:
        return content, 0

    # The checked lines that the working file still has, by their numbers there and in the checked text.
    checked_line = _matching_lines(job, text)
    lines = None if checked_line is None else runs(sorted(checked_line))
    result = fix.fix_text(
        text, lambda new: document_of(job, new), job.settings, lines, old_names, options.unsafe_fixes
    )
    if not result.changes:
        return content, 0

    fixed = encoding.encode(result.text, like=content)
    if options.diff:
        patch.write(job.path, text, result.text)
    else:
        if job.content is None:
            if not os.access(job.path, os.W_OK):
                raise UserError("it is read-only; make it writable, or fix it by hand")
            storage.write_atomically(job.path, fixed)
        for line, column, old, new in result.changes:
            terminal.tell(
                f"{terminal.location(job.path, line, column)}: fixed {terminal.inert(f'`{old}` -> `{new}`')}"
            )

    remaining = result.findings
    if checked_line is not None:
        for finding in remaining:
            shift = checked_line.get(finding.line, finding.line) - finding.line
            finding.line, finding.end_line = finding.line + shift, finding.end_line + shift
        reached = set(checked_line.values())
        remaining += [f for f in outcome.findings if reached.isdisjoint(range(f.line, f.end_line + 1))]
    outcome.findings = remaining
    return fixed, len(result.changes)


def _matching_lines(job: Job, working_text: str) -> dict[int, int] | None:
    if job.change is None or job.settings is None:
        return None
    content, added = job.change.load(job.settings.max_file_size)
    matches = fix.match_lines(
        encoding.normalize(encoding.decode(content) or ""), encoding.normalize(working_text)
    )
    if job.whole or added is None:
        return {working: checked for checked, working in matches.items()}
    return {
        matches[line]: line for first, last in added for line in range(first, last + 1) if line in matches
    }
