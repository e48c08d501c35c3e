"""Compare the index, or a commit, with what came before it."""

from __future__ import annotations

import os

from msglint.errors import UserError
from msglint.sources import diff, git

FETCH_MORE = "fetch more history, as with `git fetch --unshallow` or `fetch-depth: 0`"
ASK_FOR_PLACE = "rev-parse --is-bare-repository --git-path MERGE_HEAD --show-prefix".split()
USUAL_PLACE = "false\n.git/MERGE_HEAD\n"


class Comparison:
    def __init__(self, base: str, tip: str | None) -> None:
        self._tip = tip  # None for the index.
        self._call = self._start(base)
        self._place = None if _is_at_top_of_plain_repository() else git.Call(*ASK_FOR_PLACE)
        self.bases = [base]
        self.is_merge = False
        self.changed_paths: set[str] = set()

    @classmethod
    def staged(cls) -> Comparison:
        return cls("HEAD", None)

    @classmethod
    def between(cls, ref: str, tip: str) -> Comparison:
        """What `tip` adds to its merge base with `ref`."""
        commits = [_resolve(name) for name in (tip, ref)]
        if base := git.text("merge-base", *commits):
            return cls(base, commits[0])
        if _is_shallow():
            raise UserError(f"this shallow clone lacks the merge base of {ref} and {tip}; {FETCH_MORE}")
        raise UserError(f"{ref} and {tip} share no history; name a ref that {tip} grew from")

    def _start(self, base: str) -> git.Call:
        if self._tip:
            return git.Call(*diff.SETTINGS, "diff-tree", "-r", *diff.OPTIONS, base, self._tip, "--")
        return git.Call(
            *diff.SETTINGS, "diff-index", "--cached", "--ita-invisible-in-index", *diff.OPTIONS, base, "--"
        )

    def changes(self) -> list[diff.Change]:
        """The changed files, by their paths from the current folder."""
        answer = os.fsdecode(self._place.output())[:-1] if self._place else USUAL_PLACE
        is_bare, _, place = answer.partition("\n")
        if is_bare == "true" and not self._tip:
            raise UserError("a bare repository has nothing staged; check its commits with --since")
        git_folder, _, prefix = place.partition("MERGE_HEAD\n")
        changes, paths = diff.parse(self._first_diff())
        for parent in [] if self._tip else _merging(f"{git_folder}MERGE_HEAD"):
            self.is_merge = True
            self.bases.append(parent)
            twins = {twin.path: twin for twin in diff.parse(self._start(parent).output())[0]}
            changes = [change for change in changes if change.path in twins]
            for change in changes:
                change.twins.append(twins[change.path])
        if prefix:
            import posixpath

            moved = {path: posixpath.relpath(f"/{path}", f"/{prefix}") for path in paths}
            paths = set(moved.values())
            for change in changes:
                change.path = moved[change.path]
        self.changed_paths = paths
        return changes

    def _first_diff(self) -> bytes:
        try:
            return self._call.output()
        except git.GitError:
            if self._tip or git.text("rev-parse", "--quiet", "--verify", "HEAD"):
                raise
        self.bases = []  # The first commit is compared with the empty tree.
        return self._start(git.text("hash-object", "-t", "tree", "--stdin")).output()


def _is_at_top_of_plain_repository() -> bool:
    """Hooks nearly always run there, and a second git process would slow the first."""
    return os.path.isfile(".git/index") and not ("GIT_DIR" in os.environ or "GIT_WORK_TREE" in os.environ)


def _merging(merge_head: str) -> list[str]:
    """The other parents of the commit being made. An automatic merge names them only in variables."""
    if os.path.exists(merge_head):
        with open(merge_head, encoding="ascii") as file:
            return file.read().split()
    return [name.removeprefix("GITHEAD_") for name in os.environ if name.startswith("GITHEAD_")]


def _resolve(ref: str) -> str:
    try:
        commit = git.text("rev-parse", "--quiet", "--verify", "--end-of-options", f"{ref}^{{commit}}")
    except git.GitError:
        commit = ""  # Some bad refs are fatal to git. Any other cause fails the next call too.
    if commit.isalnum():  # A range or a negation gives more than one commit's name.
        return commit
    if _is_shallow():
        raise UserError(f"this shallow clone lacks `{ref}`; {FETCH_MORE}")
    if ref == "HEAD":
        raise UserError("this branch has no commits yet; check the first one with --staged")
    raise UserError(f"unknown ref `{ref}`; check its name, or run `git fetch`")


def _is_shallow() -> bool:
    return git.text("rev-parse", "--is-shallow-repository") == "true"
