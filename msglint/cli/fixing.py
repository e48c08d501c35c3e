"""Carry out `--fix`, `--fix-prose`, `--unsafe-fixes` and `--diff`, and say what was done and what was not."""

from __future__ import annotations

import sys
from collections import defaultdict

from msglint.check.jobs import Outcomes
from msglint.cli.options import Options
from msglint.fix.fixing import fix_all
from msglint.fix.quotations import Place, listed
from msglint.fix.working_file import WorkingFile
from msglint.fix.workspace import Workspace
from msglint.report import patch
from msglint.report.terminal import inert, location, tell
from msglint.startup.function_tools import partial


def fix(options: Options, workspace: Workspace) -> Outcomes:
    """Returns what there is still to report."""
    fix_all(workspace, options.fix_option)
    if options.diff:
        for file in workspace.changed():
            _preview(file)
    else:
        workspace.save(partial(fix_all, workspace, options.fix_option))
        sys.stdout.buffer.write(workspace.piped_content())
        for file in workspace.changed():
            _tell_changes(file)
    tell_what_is_left(options, workspace)
    if options.unsafe_fixes:
        tell_quotations(workspace)
    return workspace.outcomes()


def tell_what_is_left(options: Options, workspace: Workspace) -> None:
    held: defaultdict[str, list[Place]] = defaultdict(list)
    for path, file in sorted(workspace.files.items()):
        if file.out_of_reach():
            changes = "are not staged" if options.since is None else "are not committed"
            _note(f"{path} has changes that {changes}; those lines are left alone")
        for (line, _), reason in file.held.items():
            held[reason].append((path, line))
    for path, reason in sorted(workspace.vendored.items()):
        for finding in workspace.checked[path][1].findings:
            held[f"the file {reason}; exclude it, or list it under `always-check`"].append(
                (path, finding.line)
            )
    for reason, places in held.items():
        _note(f"did not fix {listed(places)}: {reason}")
    for name, reason in sorted(workspace.names_left.items()):
        _note(f"did not rename `{name}`: {reason}")


def tell_quotations(workspace: Workspace) -> None:
    """Lines whose old words stand in the same places share a note."""
    terms = {
        (file.job.path, line): some
        for file in workspace.changed()
        for line, some in file.old_words.items()
        if some
    }
    changed: defaultdict[str, list[Place]] = defaultdict(list)
    for place, quotations in workspace.fresh_objections().quotations_of(terms).items():
        changed[quotations].append(place)
    for quotations, places in changed.items():
        _note(f"the old words of {listed(places)} still stand at {quotations}")


def _note(text: str) -> None:
    tell(inert(f"msglint: note: {text}"))


def _preview(file: WorkingFile) -> None:
    exact = patch.render(file.job.path, file.original, file.text)
    shown = patch.harmless(exact)
    sys.stdout.buffer.write(shown.encode(errors="replace" if file.is_utf16 else "surrogateescape"))
    if file.is_utf16 or shown != exact:
        cause = "the file is UTF-16" if file.is_utf16 else "it hides control characters or CI commands"
        tell(f"msglint: warning: the patch of {inert(file.job.path)} will not apply, as {cause}; use `--fix`")


def _tell_changes(file: WorkingFile) -> None:
    notes = (
        f"{location(file.job.path, line, column)}: fixed {inert(f'`{old}` -> `{new}`')}"
        for line, column, old, new in sorted(file.changes)
    )
    tell("\n".join(notes))
