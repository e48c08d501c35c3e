"""Carry out `--fix`, `--fix-prose`, `--unsafe-fixes` and `--diff`, and say what was done and what was not."""

from __future__ import annotations

import sys

from msglint.commands.options import Options
from msglint.fixes.echoes import find_echoes, old_phrases
from msglint.fixes.fixing import fix_all
from msglint.fixes.text import ALL, PROSE, SURE
from msglint.fixes.working_file import WorkingFile
from msglint.fixes.workspace import Workspace
from msglint.reports import patch
from msglint.reports.terminal import inert, location, tell
from msglint.run.jobs import Outcome

ECHOES_SHOWN = 3


def fix(options: Options, workspace: Workspace) -> list[Outcome]:
    """Returns what there is still to report."""
    reach = _reach(options)
    fix_all(workspace, reach)
    outcomes = finish(options, workspace, tells_echoes=reach > SURE)
    if not options.diff:
        sys.stdout.buffer.write(workspace.piped_content())
    return outcomes


def _reach(options: Options) -> int:
    if options.unsafe_fixes:
        return ALL
    return PROSE if options.fix_prose else SURE


def finish(options: Options, workspace: Workspace, *, tells_echoes: bool) -> list[Outcome]:
    """Save or preview the fixes. Returns what there is still to report."""
    for file in workspace.files.values():
        if file.out_of_reach():
            changes = "are not staged" if options.since is None else "are not committed"
            tell(
                f"msglint: note: {inert(file.job.path)} has changes that {changes};"
                " those lines are left alone"
            )
    if options.diff:
        for file in workspace.changed():
            _preview(file)
    else:
        workspace.save()
    outcomes = workspace.outcomes()
    if not (options.diff or options.review):
        for file in workspace.changed():
            _tell_changes(file)
    for name, reason in sorted(workspace.names_left.items()):
        tell(inert(f"msglint: note: did not rename `{name}`: {reason}"))
    if tells_echoes:
        _tell_echoes(workspace)
    return outcomes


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


def _tell_echoes(workspace: Workspace) -> None:
    phrases = old_phrases(workspace.changed())
    if not phrases:
        return  # The tree need not be listed.
    for (path, line), places in find_echoes(workspace.tree, phrases).items():
        shown = ", ".join(f"{other}:{number}" for other, number in places[:ECHOES_SHOWN])
        if len(places) > ECHOES_SHOWN:
            shown += f" and {len(places) - ECHOES_SHOWN} more"
        tell(inert(f"msglint: note: the old words of {path}:{line} still stand at {shown}"))
