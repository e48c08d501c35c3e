"""Carry out `--fix`, `--fix-prose`, `--unsafe-fixes` and `--diff` on the working files."""

from __future__ import annotations

import sys

from msglint.commands.options import Options
from msglint.commands.saving import finish
from msglint.commands.working_file import WorkingFile
from msglint.commands.workspace import Workspace
from msglint.finding import SAFE, Finding
from msglint.fixes.edits import Edit
from msglint.fixes.renames import new_names
from msglint.fixes.text import ALL, PROSE, SURE, fixable
from msglint.run.jobs import Job, Outcome

# One fix can uncover another, as in "teh the", so fixing goes on until nothing is left to do.
MOST_PASSES = 24
REMEDY = "check `corrections` and `banned` for a circle"


def fix_all(options: Options, workspace: Workspace, jobs: list[Job], outcomes: list[Outcome]) -> int:
    """Fix what may be fixed, leave the rest in each outcome, and count the changes."""
    reach = ALL if options.unsafe_fixes else PROSE if options.fix_prose else SURE
    for job, outcome in zip(jobs, outcomes, strict=True):
        if any(one.fix == SAFE or (one.fix and reach > SURE) for one in outcome.findings):
            workspace.open(job.path)
    _fix_in_memory(workspace, reach)
    count = finish(workspace, options, tells_echoes=reach > SURE)
    for job in jobs if not options.diff else ():
        sys.stdout.buffer.write(job.content or b"")
    return count


def _fix_in_memory(workspace: Workspace, reach: int) -> None:
    pending = list(workspace.files.values())
    for _ in range(MOST_PASSES):
        wanted = {file: fixable(file.document, file.findings, reach) for file in pending}
        # Renames go in a pass of their own, so that no other edit can displace half of one.
        if renamed := _rename(workspace, [finding for some in wanted.values() for finding in some]):
            pending = list(dict.fromkeys(pending + renamed))
        else:
            pending = [file for file in pending if file.edit(_edits_outside_names(wanted[file]))]
        if not pending:
            return
    for file in (file for file in pending if file.changes):
        file.outcome.error = f"not fixed: the fix of `{file.changes[-1].old}` never ends; {REMEDY}"


def _rename(workspace: Workspace, findings: list[Finding]) -> list[WorkingFile]:
    in_names = [one for one in findings if one.identifier and one.identifier not in workspace.names_left]
    if not in_names:
        return []
    return workspace.rename(
        workspace.names(in_names), new_names([(one, one.replacement) for one in in_names])
    )


def _edits_outside_names(findings: list[Finding]) -> list[Edit]:
    return [Edit(one.line, one.column, one.text, one.replacement) for one in findings if not one.identifier]
