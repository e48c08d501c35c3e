"""Save or preview what was fixed, and say what was done and what was not."""

from __future__ import annotations

from collections import defaultdict

from msglint.commands.options import Options
from msglint.commands.working_file import WorkingFile
from msglint.commands.workspace import Workspace
from msglint.fixes.echoes import find_echoes, phrases_around
from msglint.reports.terminal import inert, location, tell
from msglint.syntax.encoding import normalize
from msglint.syntax.languages import STRING
from msglint.syntax.paths import is_test

ECHOES_SHOWN = 3


def finish(workspace: Workspace, options: Options, *, tells_echoes: bool) -> int:
    """Returns the number of changes."""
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
        document, old_lines = file.document, normalize(file.original).split("\n")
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
