"""Make every fix within reach, in memory."""

from __future__ import annotations

from msglint.finding import SAFE, Finding
from msglint.fixes.edits import Edit
from msglint.fixes.renames import new_names
from msglint.fixes.text import SURE, fixable
from msglint.fixes.working_file import WorkingFile
from msglint.fixes.workspace import Workspace

# One fix can uncover another, as in "teh the", so fixing goes on until nothing is left to do.
MOST_PASSES = 24
REMEDY = "check `corrections` and `banned` for a circle"


def fix_all(workspace: Workspace, reach: int) -> None:
    for path, (_, outcome) in workspace.checked.items():
        if any(one.fix == SAFE or (one.fix and reach > SURE) for one in outcome.findings):
            workspace.open(path)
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
    for file in pending:
        if file.changes:
            workspace.give_up(file.job.path, f"the fix of `{file.changes[-1].old}` never ends; {REMEDY}")


def _rename(workspace: Workspace, findings: list[Finding]) -> list[WorkingFile]:
    in_names = [one for one in findings if one.identifier and one.identifier not in workspace.names_left]
    if not in_names:
        return []
    names = workspace.names(in_names)
    return workspace.rename(names, new_names([(one, one.replacement) for one in in_names]))


def _edits_outside_names(findings: list[Finding]) -> list[Edit]:
    return [Edit(one.line, one.column, one.text, one.replacement) for one in findings if not one.identifier]
