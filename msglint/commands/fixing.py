"""Carry out `--fix`, `--unsafe-fixes` and `--diff` on the working files."""

from __future__ import annotations

import os
import sys

from msglint.commands.options import Options
from msglint.errors import UserError, describe
from msglint.finding import Finding
from msglint.fixes.text import fix_text
from msglint.reports import patch
from msglint.reports.terminal import inert, location, tell
from msglint.run.jobs import Job, Outcome, document_of, read_working_file
from msglint.sources.diff import runs
from msglint.sources.line_matching import match_lines
from msglint.storage.atomic import write_atomically
from msglint.syntax import encoding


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
    content = read_working_file(job, limit) if job.content is None else job.content
    text = encoding.decode(content)
    if text is None:
        return 0

    checked_line = _checked_lines(job, text, limit)
    if checked_line is not None and _out_of_reach(outcome.findings, checked_line):
        changes = "are not staged" if options.since is None else "are not committed"
        tell(f"msglint: note: {inert(job.path)} has changes that {changes}; those lines are left alone")
    lines = None if checked_line is None else runs(sorted(checked_line))
    result = fix_text(
        text, lambda new: document_of(job, new), job.settings, lines, old_names, options.fix_grades
    )
    if result.text == text:
        return 0

    if options.diff:
        _preview(job.path, content, text, result.text)
    else:
        fixed = encoding.encode(result.text, like=content)
        if job.content is None:
            write_atomically(
                job.path,
                encoding.to_working_tree(fixed, job.codec),
                encoding.to_working_tree(content, job.codec),
            )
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


def _preview(path: str, content: bytes, old: str, new: str) -> None:
    exact = patch.render(path, old, new)
    shown = patch.harmless(exact)
    is_utf16 = content[:2] in encoding.UTF16_BY_MARK
    sys.stdout.buffer.write(shown.encode(errors="replace" if is_utf16 else "surrogateescape"))
    if is_utf16 or shown != exact:
        cause = "the file is UTF-16" if is_utf16 else "it hides control characters or CI commands"
        tell(f"msglint: warning: the patch of {inert(path)} will not apply, as {cause}; use `--fix`")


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
    return left + _out_of_reach(before, checked_line)


def _out_of_reach(findings: list[Finding], checked_line: dict[int, int]) -> list[Finding]:
    """Those on lines that the working file no longer has."""
    reached = set(checked_line.values())
    return [finding for finding in findings if reached.isdisjoint(range(finding.line, finding.end_line + 1))]
