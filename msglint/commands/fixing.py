"""Carry out `--fix`, `--fix-prose`, `--unsafe-fixes` and `--diff` on the working files."""

from __future__ import annotations

import sys
from collections import defaultdict

from msglint.commands.options import Options
from msglint.commands.working_file import WorkingFile
from msglint.commands.workspace import Workspace
from msglint.finding import SAFE
from msglint.fixes.echoes import find_echoes, phrases_around
from msglint.fixes.edits import Edit
from msglint.fixes.renames import new_names
from msglint.fixes.text import ALL, PROSE, SURE, fixable
from msglint.reports.terminal import inert, location, tell
from msglint.run.jobs import Job, Outcome
from msglint.syntax.languages import STRING
from msglint.syntax.paths import is_test

# One fix can uncover another, as in "teh the", so fixing goes on until nothing is left to do.
MOST_PASSES = 24
REMEDY = "check `corrections` and `banned` for a circle"
ECHOES_SHOWN = 3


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
    for passes in range(MOST_PASSES + 1):
        before = {path: file.text for path, file in workspace.files.items()}
        wanted = {file: fixable(file.document, file.findings, reach) for file in pending}
        if passes == MOST_PASSES:
            for file in pending:
                word = file.changes[-1].old
                file.outcome.error = f"not fixed: the fix of `{word}` never ends; {REMEDY}"
            return
        in_names = [
            one
            for some in wanted.values()
            for one in some
            if one._identifier not in ("", *workspace.names_left)
        ]
        # Renames go in a pass of their own, so that no other edit can displace half of one.
        if in_names and workspace.rename(
            workspace.names(in_names), new_names([(one, one._replacement) for one in in_names])
        ):
            pending = [
                file
                for path, file in workspace.files.items()
                if file in wanted or file.text != before.get(path, file.original)
            ]
            continue
        pending = [
            file
            for file, some in wanted.items()
            if file.edit(
                [
                    Edit(one.line, one.column, one.text, one._replacement)
                    for one in some
                    if not one._identifier
                ]
            )
        ]
        if not pending:
            return


def finish(workspace: Workspace, options: Options, *, tells_echoes: bool) -> int:
    """Save or preview, say what was done and what was not, and count the changes."""
    for file in workspace.files.values():
        if file.out_of_reach():
            changes = "are not staged" if options.since is None else "are not committed"
            tell(
                f"msglint: note: {inert(file.job.path)} has changes that {changes};"
                " those lines are left alone"
            )
    saved = workspace.save(is_preview=options.diff)
    for file in saved if not (options.diff or options.review) else ():
        notes = (
            f"{location(file.job.path, line, column)}: fixed {inert(f'`{old}` -> `{new}`')}"
            for line, column, old, new in sorted(file.changes)
        )
        tell("\n".join(notes))
    for name, reason in sorted(workspace.names_left.items()):
        tell(inert(f"msglint: note: did not rename `{name}`: {reason}"))
    if tells_echoes:
        _tell_echoes(workspace, saved)
    return sum(len(file.changes) for file in saved)


def _tests_first(place: tuple[str, int]) -> tuple[bool, str, int]:
    return not is_test(place[0]), *place


def _tell_echoes(workspace: Workspace, saved: list[WorkingFile]) -> None:
    phrases: defaultdict[tuple[str, int], list[str]] = defaultdict(list)
    for file in saved:
        document, old_lines = (
            file.document,
            file.original.splitlines() if "\n" not in file.original else file.original.split("\n"),
        )
        for line, column, old, _ in file.changes:
            piece = document.pieces.index_at(min(document.offset_at(line, column), len(document.text) - 1))
            old_line = old_lines[line - 1]
            # An earlier edit of the line may have moved this one.
            at = column - 1 if old_line.startswith(old, column - 1) else old_line.find(old)
            if document.pieces.kind(piece) == STRING and at >= 0:
                phrases[file.job.path, line] += phrases_around(old_line[:at], old, old_line[at + len(old) :])
    if not phrases:
        return
    echoes = find_echoes(workspace.tree, {phrase for some in phrases.values() for phrase in some})
    for (path, line), some in phrases.items():
        places = sorted(
            {place for phrase in some for place in echoes.get(phrase, ())} - {(path, line)}, key=_tests_first
        )
        if places:
            shown = ", ".join(f"{other}:{number}" for other, number in places[:ECHOES_SHOWN])
            more = f" and {len(places) - ECHOES_SHOWN} more" * (len(places) > ECHOES_SHOWN)
            tell(inert(f"msglint: note: the old words of {path}:{line} still stand at {shown}{more}"))
