"""Make every fix within reach, in memory."""

from __future__ import annotations

from msglint.finding import UNSAFE_FIXES, Finding
from msglint.fix.edits import apart
from msglint.fix.names import first_repair
from msglint.fix.objections import Fixes
from msglint.fix.working_file import WorkingFile
from msglint.fix.workspace import Workspace
from msglint.text.spans.roles import HEADING

# One fix can uncover another, as in "teh the", so fixing goes on until nothing is left to do.
MOST_PASSES = 24
REMEDY = "check `corrections` and `banned` for a circle"


def fix_all(workspace: Workspace, option: str) -> None:
    for path, (_, outcome) in workspace.checked.items():
        if any(one.is_fixed_by(option) or (one.edits and not one.fix_with) for one in outcome.findings):
            workspace.open(path)
    pending = list(workspace.files.values())
    for _ in range(MOST_PASSES):
        wanted = _wanted(workspace, pending, option)
        findings = [finding for some in wanted.values() for finding in some]
        # What changes several files goes in a pass of its own, so that no other edit displaces half of it.
        if changed := _rename(workspace, findings) or _mend_headings(workspace, findings):
            pending = list(dict.fromkeys(pending + changed))
        else:
            pending = _mend_texts(workspace, wanted, option)
        if not pending:
            return
    for file in pending:
        if file.changes:
            workspace.give_up(file.job.path, f"the fix of `{file.changes[-1][2]}` never ends; {REMEDY}")


def _wanted(workspace: Workspace, files: list[WorkingFile], option: str) -> Fixes:
    workspace.check_again(files)
    wanted = {
        file: [one for one in file.findings if one.is_fixed_by(option) and not file.is_held(one)]
        for file in files
    }
    reasons = {} if option == UNSAFE_FIXES else workspace.objections.to(wanted)
    for finding, reason in reasons.items():
        workspace.files[finding.path].hold(finding, reason)
    return {file: [one for one in findings if one not in reasons] for file, findings in wanted.items()}


def _rename(workspace: Workspace, findings: list[Finding]) -> list[WorkingFile]:
    """Returns the files that changed."""
    in_names = [one for one in findings if one.identifier and one.identifier not in workspace.names_left]
    return workspace.rename([(one, first_repair(one)) for one in in_names]) if in_names else []


def _mend_headings(workspace: Workspace, findings: list[Finding]) -> list[WorkingFile]:
    in_headings = [one for one in findings if one.role == HEADING.name and not one.identifier]
    links = workspace.links(in_headings)
    for finding, reason in links.obstacles.items():
        workspace.files[finding.path].hold(finding, reason)
    repairs = [(one, one.suggestions[0]) for one in in_headings if one not in links.obstacles]
    return workspace.mend(repairs, links)


def _mend_texts(workspace: Workspace, wanted: Fixes, option: str) -> list[WorkingFile]:
    """Returns the files that need another pass."""
    edited = {}
    for file, findings in wanted.items():
        in_text = [one for one in findings if _is_in_text(workspace, file, one)]
        if option == UNSAFE_FIXES:
            file.remember(in_text)
        if file.edit(edit for one in apart(in_text) for edit in one.edits):
            edited[file] = in_text
    workspace.check_again(list(edited))
    for file, findings in edited.items():
        _take_back_wrong_english(file, findings, option)
    return list(edited)


def _is_in_text(workspace: Workspace, file: WorkingFile, finding: Finding) -> bool:
    """A sentence that speaks of a name of its file keeps it if the name stays."""
    names_it = finding.text in workspace.names_left and file.document.is_in_code(finding.text)
    return not (finding.identifier or names_it or finding.role == HEADING.name)


def _take_back_wrong_english(file: WorkingFile, mended: list[Finding], option: str) -> None:
    """A repair must pass the rules, or lead to one that does, as "a environment" leads to "an"."""
    owners = {edit: finding for finding in mended for edit in finding.edits}
    wrong = [(edit, left) for edit, left in file.uncovered() if not left.is_fixed_by(option)]
    if not wrong:
        return
    file.undo()
    old = {(one.line, one.rule) for one in file.findings}
    for edit, left in wrong:
        if (left.line, left.rule) not in old:
            file.hold(owners[edit], f"its repair would leave `{' '.join(left.text.split())}`")
    file.edit(edit for edit in file.last_edits if not file.is_held(owners[edit]))
