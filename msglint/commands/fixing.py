"""Carry out `--fix`, `--unsafe-fixes` and `--diff` on the working files."""

from __future__ import annotations

import os
import sys

from msglint import storage
from msglint.commands.options import Options
from msglint.errors import UserError
from msglint.finding import Finding
from msglint.fix import fix_text
from msglint.jobs import Job, Outcome, describe, document_of, read_content
from msglint.reports import patch
from msglint.reports.terminal import inert, location, tell
from msglint.sources.diff import runs
from msglint.sources.line_matching import match_lines
from msglint.text import encoding


def fix_all(options: Options, jobs: list[Job], outcomes: list[Outcome], old_names: set[str]) -> int:
    """Fix what may be fixed, leave the rest in each outcome, and count the changes."""
    count = 0
    for job, outcome in zip(jobs, outcomes, strict=True):
        if any(finding.fix in options.fix_grades for finding in outcome.findings):
            try:
                count += _fix_one(options, job, outcome, old_names)
            except (OSError, UserError) as error:
                outcome.error = f"not fixed: {describe(error)}"
        if job.content is not None and not options.diff:
            sys.stdout.buffer.write(job.content)
    return count


def _fix_one(options: Options, job: Job, outcome: Outcome, old_names: set[str]) -> int:
    assert job.settings
    if job.change and (os.path.islink(job.path) or not os.path.isfile(job.path)):
        return 0
    limit = job.settings.max_file_size
    content = read_content(job.path, limit) if job.content is None else job.content
    text = encoding.decode(content)
    if text is None:
        return 0

    checked_line = _checked_lines(job, text, limit)
    lines = None if checked_line is None else runs(sorted(checked_line))
    result = fix_text(
        text, lambda new: document_of(job, new), job.settings, lines, old_names, options.fix_grades
    )
    if result.text == text:
        return 0

    if options.diff:
        sys.stdout.buffer.write(patch.render(job.path, text, result.text).encode())
    else:
        fixed = encoding.encode(result.text, like=content)
        if job.content is None:
            storage.write_atomically(job.path, fixed)
        else:
            job.content = fixed
        notes = (
            f"{location(job.path, line, column)}: fixed {inert(f'`{old}` -> `{new}`')}"
            for line, column, old, new in result.changes
        )
        tell("\n".join(notes))
    if checked_line is None:
        outcome.findings = result.findings
    else:
        outcome.findings = _left_in_checked_text(outcome.findings, result.findings, checked_line)
    return len(result.changes)


def _checked_lines(job: Job, working_text: str, limit: int) -> dict[int, int] | None:
    """For each checked line that the working file still has: its number there, and in git's version."""
    if job.change is None:
        return None
    content, added = job.change.load(limit)
    matches = match_lines(_lines(encoding.decode(content) or ""), _lines(working_text))
    checked = matches if job.whole else [line for first, last in added for line in range(first, last + 1)]
    return {matches[line]: line for line in checked if line in matches}


def _lines(text: str) -> list[str]:
    return encoding.normalize(text).removesuffix("\n").split("\n")


def _left_in_checked_text(
    before: list[Finding], left: list[Finding], checked_line: dict[int, int]
) -> list[Finding]:
    """What the fixes left in the working file, and what they could not reach there, by git's line numbers."""
    for finding in left:
        line = next(line for line in range(finding.line, finding.end_line + 1) if line in checked_line)
        finding.line += checked_line[line] - line
        finding.end_line += checked_line[line] - line
    reached = set(checked_line.values())
    return left + [f for f in before if reached.isdisjoint(range(f.line, f.end_line + 1))]
