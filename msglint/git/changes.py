"""Compare the index, or a commit, with what came before it."""

from __future__ import annotations

import os
from itertools import accumulate

from msglint import git
from msglint.errors import UserError
from msglint.git import diff
from msglint.startup.function_tools import cached_property

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    Choice = Callable[[list[str]], set[str]]

FIND_RENAMES = ("-M", "-l1000", "--diff-filter=d")
FEW_UNCHECKED = 2  # So few small files cost less to diff than a second call does.
LONGEST_COMMAND, PATHSPEC_OVERHEAD = 30_000, 25  # The limit is that of Windows.
ASK_FOR_PLACE = "rev-parse --is-bare-repository --git-path MERGE_HEAD --show-prefix".split()
USUAL_PLACE = "false\n.git/MERGE_HEAD\n"


class Comparison:
    def __init__(self, base: str, tip: str | None, target: str = "") -> None:
        self.tip = tip  # None for the index.
        self.target = target  # The commit whose merge base with the tip is the base.
        self._call = self._start(base)
        self._place = None if _is_at_top_of_plain_repository() else git.Call(*ASK_FOR_PLACE)
        self.bases = [base]
        self._git_folder = ".git/"
        self._prefix = ""  # The current folder, from the top.
        self.is_merge = False
        self.is_bare = False
        self.changed_paths: set[str] = set()
        # For each base, all that differs from it, by paths from here. A rename counts as two.
        self.records: dict[str, list[diff.Record]] = {}

    @classmethod
    def staged(cls) -> Comparison:
        return cls("HEAD", None)

    @classmethod
    def between(cls, ref: str, tip: str) -> Comparison:
        """What `tip` adds to its merge base with `ref`."""
        commits = [resolve(name) for name in (tip, ref)]
        if base := git.text("merge-base", *commits):
            return cls(base, commits[0], commits[1])
        _refuse_if_shallow(f"the merge base of {ref} and {tip}")
        raise UserError(f"{ref} and {tip} share no history; name a ref that {tip} grew from")

    def _start(
        self, base: str, renames: Sequence[str] = ("--no-renames",), paths: Sequence[str] = ()
    ) -> git.Call:
        """Looking for renames reads every added and deleted file, so the first call does not."""
        command = ["diff-tree", "-r"] if self.tip else ["diff-index", "--cached", "--ita-invisible-in-index"]
        trees = [base, self.tip] if self.tip else [base]
        return git.Call(*diff.SETTINGS, *command, *diff.OPTIONS, *renames, *trees, "--", *paths)

    def locate(self) -> None:
        """Wait for git to say where this is. It comes before `changes`."""
        answer = git.decoded(self._place.output())[:-1] if self._place else USUAL_PLACE
        is_bare, _, place = answer.partition("\n")
        self.is_bare = is_bare == "true"
        if self.is_bare and not self.tip:
            raise UserError("a bare repository has nothing staged; check its commits with --since")
        self._git_folder, _, self._prefix = place.partition("MERGE_HEAD\n")

    def changes(self, checked_among: Choice = set) -> list[diff.Change]:
        """The changed files, by their paths from here. Those that are not checked may lack their lines."""
        base, records, patch = self._first_records()
        changes = self._finish(self._call, base, records, patch, checked_among)
        self.changed_paths = {record.path for record in self.records[base] if record.status != "D"}
        other_parents = [] if self.tip else _merging(f"{self._git_folder}MERGE_HEAD")
        for parent in other_parents:
            self.is_merge = True
            self.bases.append(parent)
            call = self._start(parent)
            wanted = checked_among([change.path for change in changes])
            found = self._finish(call, parent, *diff.read_records(call), wanted.intersection)
            twins = {twin.path: twin for twin in found}
            changes = [change for change in changes if change.path in twins]
            for change in changes:
                change.twins[parent] = twins[change.path]
        return changes

    @cached_property
    def by_folded_path(self) -> dict[str, str]:
        return {path.casefold(): path for path in self.changed_paths}

    def is_new(self, path: str) -> bool:
        """Whether no base has this file or folder."""
        return not any(
            git.text("--literal-pathspecs", "ls-tree", "--name-only", base, "--", path) for base in self.bases
        )

    def from_here(self, path: str) -> str:
        if not self._prefix:
            return path
        import posixpath

        return posixpath.relpath(f"/{path}", f"/{self._prefix}")

    def _first_records(self) -> tuple[str, list[diff.Record], bytes]:
        try:
            return self.bases[0], *diff.read_records(self._call)
        except git.GitError:
            if self.tip or git.text("rev-parse", "--quiet", "--verify", "HEAD"):
                raise
        self.bases = []  # The first commit is compared with the empty tree.
        empty = git.text("hash-object", "-t", "tree", "--stdin")
        self._call = self._start(empty)
        return empty, *diff.read_records(self._call)

    def _finish(
        self,
        call: git.Call,
        base: str,
        records: list[diff.Record],
        patch: bytes,
        checked_among: Choice,
    ) -> list[diff.Change]:
        """Read the rest of a diff, or ask for one that finds renames and leaves out unchecked files."""
        deleted = [record for record in records if record.status == "D"]
        paths = checked_among([self.from_here(record.path) for record in records if record.is_file])
        unchecked = {r.path: r for r in records if r.is_file and self.from_here(r.path) not in paths}
        checked = [record for record in records if record.is_file and record.path not in unchecked]
        may_be_renamed = bool(deleted) and any(record.status == "A" for record in checked)
        if len(unchecked) <= FEW_UNCHECKED and not may_be_renamed:
            changes = diff.parse(records, patch + call.output())
        else:
            call.abandon()
            changes = self._ask_again(base, checked + deleted if may_be_renamed else checked, unchecked)
        if self._prefix:
            for one in records:
                one.path = self.from_here(one.path)
            for change in changes:
                change.old_path, change.path = self.from_here(change.old_path), self.from_here(change.path)
        self.records[base] = records
        return changes

    def _ask_again(
        self, base: str, wanted: list[diff.Record], unchecked: dict[str, diff.Record]
    ) -> list[diff.Change]:
        changes = []
        if wanted:
            call = self._start(base, FIND_RENAMES, _pathspecs(wanted, list(unchecked)))
            records, patch = diff.read_records(call)
            changes = [c for c in diff.parse(records, patch + call.output()) if c.path not in unchecked]
        return changes + [diff.Change(record, None) for record in unchecked.values()]


def _pathspecs(wanted: list[diff.Record], unwanted: list[str]) -> list[str]:
    """Whichever list fits on a command line. If neither does, git shows every file."""
    if sum(len(record.path) + PATHSPEC_OVERHEAD for record in wanted) < LONGEST_COMMAND:
        return [f":(top,literal){record.path}" for record in wanted]
    # A whole folder of unchecked files takes one pathspec.
    needed = {folder for record in wanted for folder in with_folders(record.path)}
    outermost = {next((part for part in with_folders(path) if part not in needed), path) for path in unwanted}
    fits = sum(len(path) + PATHSPEC_OVERHEAD for path in outermost) < LONGEST_COMMAND
    return [":(top)", *(f":(top,literal,exclude){path}" for path in sorted(outermost))] if fits else []


def with_folders(path: str) -> Iterator[str]:
    return accumulate(path.split("/"), "{}/{}".format)


def _is_at_top_of_plain_repository() -> bool:
    """Hooks nearly always run there, and a second git process would slow the first."""
    return os.path.isfile(".git/index") and not ("GIT_DIR" in os.environ or "GIT_WORK_TREE" in os.environ)


def _merging(merge_head: str) -> list[str]:
    """The other parents of the commit being made. An automatic merge names them only in variables."""
    if os.path.exists(merge_head):
        with open(merge_head, encoding="ascii") as file:
            return file.read().split()
    return [name.removeprefix("GITHEAD_") for name in os.environ if name.startswith("GITHEAD_")]


def resolve(ref: str) -> str:
    try:
        commit = git.text("rev-parse", "--quiet", "--verify", "--end-of-options", f"{ref}^{{commit}}")
    except git.GitError:
        commit = ""  # Some bad refs are fatal to git. Any other cause fails the next call too.
    if commit.isalnum():  # A range or a negation gives more than one commit's name.
        return commit
    if (branch := ref.removeprefix("origin/")) != ref and _is_plain_name(branch):
        from msglint.git.shallow import is_shallow

        # A clone of a single branch gets no other from a plain fetch.
        kind, option = ("shallow clone", " --unshallow") if is_shallow() else ("clone", "")
        remedy = f"check its name, or run `git fetch{option} origin {branch}:refs/remotes/{ref}`"
        raise UserError(f"unknown ref `{ref}` in this {kind}; {remedy}")
    _refuse_if_shallow(f"`{ref}`")
    if ref == "HEAD":
        raise UserError("this branch has no commits yet; check the first one with --staged")
    raise UserError(f"unknown ref `{ref}`; check its name, or run `git fetch`")


def _is_plain_name(branch: str) -> bool:
    """Whether it can be pasted into a shell."""
    return branch[:1].isalnum() and all(letter.isalnum() or letter in "-_./" for letter in branch)


def _refuse_if_shallow(lacking: str) -> None:
    from msglint.git.shallow import FETCH_MORE, is_shallow

    if is_shallow():
        raise UserError(f"this shallow clone lacks {lacking}; {FETCH_MORE}")
