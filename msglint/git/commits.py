"""List the commits that a branch adds, with their messages."""

from __future__ import annotations

from typing import NamedTuple

from msglint import git
from msglint.errors import UserError
from msglint.git.changes import resolve
from msglint.git.shallow import FETCH_MORE, parents_of

# The last three only override a setting that a user may have changed.
LOG = "log -z --reverse --topo-order --encoding=UTF-8 --no-notes --no-show-signature".split()


class Commit(NamedTuple):
    name: str  # The full hash.
    is_merge: bool
    message: bytes


def commits_since(ref: str) -> list[Commit]:
    """Those of HEAD that `ref` lacks, oldest first."""
    log = git.Call(*LOG, "--format=%H %P%n%B", f"{resolve(ref)}..HEAD", "--").output()
    commits = []
    for record in log.split(b"\0")[:-1]:
        header, _, message = record.partition(b"\n")
        name, *parents = header.decode().split()
        if not parents and parents_of(name):
            raise UserError(f"this shallow clone lacks some of the commits since {ref}; {FETCH_MORE}")
        commits.append(Commit(name, len(parents) > 1, message))
    return commits
