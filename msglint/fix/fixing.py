"""Make every fix within reach, in memory."""

from __future__ import annotations

from msglint.finding import SAFE, Finding
from msglint.fix.edits import Edit
from msglint.fix.objections import Fixes
from msglint.fix.text import ALL, SURE, fixable
from msglint.fix.working_file import WorkingFile
from msglint.fix.workspace import Workspace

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
        if reach < ALL and any(wanted.values()):
            wanted = _without_objections(workspace, wanted)
        # Renames go in a pass of their own, so that no other edit can displace half of one.
        if renamed := _rename(workspace, [finding for some in wanted.values() for finding in some]):
            pending = list(dict.fromkeys(pending + renamed))
        else:
            pending = [file for file in pending if _mend_text(workspace, file, wanted[file], reach)]
        if not pending:
            return
    for file in pending:
        if file.changes:
            workspace.give_up(file.job.path, f"the fix of `{file.changes[-1].old}` never ends; {REMEDY}")


def _without_objections(workspace: Workspace, wanted: Fixes) -> Fixes:
    reasons = workspace.objections.to(wanted, doubts_names=True)
    for file, findings in wanted.items():
        file.held = {one: reasons[one] for one in findings if one in reasons}
    return {file: [one for one in findings if one not in reasons] for file, findings in wanted.items()}


def _rename(workspace: Workspace, findings: list[Finding]) -> list[WorkingFile]:
    """Returns the files that changed."""
    in_names = [one for one in findings if one.identifier and one.identifier not in workspace.names_left]
    return workspace.rename([(one, one.replacement) for one in in_names]) if in_names else []


def _mend_text(workspace: Workspace, file: WorkingFile, findings: list[Finding], reach: int) -> bool:
    """A sentence that speaks of a name of its file keeps it if the name stays."""
    in_text = [
        one
        for one in findings
        if not one.identifier
        and not (one.text in workspace.names_left and file.document.is_in_code(one.text))
    ]
    if reach == ALL:
        file.remember(in_text)
    return file.edit([Edit(one.line, one.column, one.text, one.replacement) for one in in_text])
