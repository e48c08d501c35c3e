"""Tell of the renames that a killed run has left half done, and finish them if this run may rename."""

from __future__ import annotations

from msglint.cli.options import Options
from msglint.errors import UserError
from msglint.fix.journal import Unfinished
from msglint.report.terminal import counted, first_of, inert, tell


def settle(top: str, options: Options) -> bool:
    """Returns whether it changed any of the user's files."""
    unfinished = Unfinished(top)
    if unfinished.is_at_work:
        return False
    renames = first_of([f"`{old}` to `{new}`" for old, new in unfinished.renames.items()])
    waiting = [entry.path for entry in unfinished.waiting] + unfinished.lost
    must_finish = unfinished.is_half_done and bool(waiting)
    if options.review or (options.unsafe_fixes and not options.diff and not options.reads_stdin):
        if left := unfinished.finish():
            problem = f"{first_of(left)} changed since a run was killed, or lost the temporary file"
            raise UserError(f"{problem}; there, rename {renames} by hand")
        if must_finish:
            tell(inert(f"msglint: note: finished renaming {renames} in {counted(len(waiting), 'file')}"))
        return must_finish
    if must_finish:
        problem = f"a killed run has not finished renaming {renames} in {first_of(waiting)}"
        tell(inert(f"msglint: warning: {problem}; run `msglint --unsafe-fixes` to finish"))
    else:
        tell("msglint: warning: a killed run has left temporary files; `msglint --unsafe-fixes` removes them")
    return False
