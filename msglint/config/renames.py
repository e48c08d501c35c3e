"""Find the entry that a baseline has for a file under its old name."""

from __future__ import annotations

import os
from collections import defaultdict

from msglint import git
from msglint.config import beside
from msglint.config.baseline import Entries, Key, absolute, mark_of
from msglint.finding import Finding
from msglint.git.blobs import not_checked_out
from msglint.git.search import PARTIAL_CLONE
from msglint.git.shallow import FETCH_MORE
from msglint.report.terminal import tell
from msglint.startup.function_tools import cached_property

LIST_RENAMES = ("-l1000", "--diff-filter=ADR", "--name-status", "-z", "--no-relative")
# These only override a setting that a user may have changed.
LOG = ("-c", "log.follow=false", "log", "--no-show-signature", "--encoding=UTF-8")
OldNames = dict[str, list[str]]


class Renames:
    def __init__(self, baseline: str, entries: Entries) -> None:
        self._baseline, self._entries = baseline, entries
        self._top = git.top_of_project(os.path.dirname(baseline)) or ""
        self._has_warned = False
        self._by_text = defaultdict(list)
        for path, text in entries:
            self._by_text[text].append(path)

    def old_key(self, key: Key, findings: list[Finding]) -> Key | None:
        """Git is asked only if a file with the same text is gone, or had one of the same lines."""
        path, text = key
        marks = set(map(mark_of, findings))
        candidates = {}
        for old in self._by_text[text]:
            # The entry of a name ends in a slash, and that of the content does not.
            if (old, text) in self._entries and old.endswith("/") == path.endswith("/"):
                name, entry = absolute(self._baseline, old), self._entries[old, text]
                if not (marks.isdisjoint(entry.marks) and os.path.lexists(name)):
                    candidates[name] = old, text
        if not (self._top and candidates):
            return None
        new = absolute(self._baseline, path)
        sure, possible = self._old_names
        names = [name for name in sure.get(new, []) if name in candidates]
        if not names and self._gap:
            # The file that was renamed is then known by its lines.
            names = [name for name in possible.get(new, []) if name in candidates]
            names = [name for name in names if marks.intersection(self._entries[candidates[name]].marks)]
            if not names and self._is_shallow:
                gone = [name for name in candidates if not os.path.lexists(name) and name not in self._absent]
                names = [name for name in gone if marks.issuperset(self._entries[candidates[name]].marks)]
            if not names and (self._is_shallow or not candidates.keys().isdisjoint(possible.get(new, []))):
                self._warn()
        return candidates[names[0]] if names else None

    def _warn(self) -> None:
        if not self._has_warned:
            tell(f"msglint: warning: the baseline may have missed a renamed file, since {self._gap}")
        self._has_warned = True

    @cached_property
    def _old_names(self) -> tuple[OldNames, OldNames]:
        """By each file's name, those that it has had since the baseline was first committed.

        Then the recorded ones that it may have had, if a commit that added it deleted them.
        """
        sure: OldNames = {}
        possible: OldNames = {}
        recorded = {absolute(self._baseline, path) for path, _ in self._entries}
        for changes in self._changes_by_commit():
            deleted: list[str] = []
            for old, new in changes:
                if old and new:
                    sure[new], possible[new] = [old, *sure.pop(old, [])], possible.pop(old, [])
                elif old:
                    deleted += recorded.intersection([old, *sure.get(old, []), *possible.get(old, [])])
            if self._is_partial:
                possible |= {new: deleted for old, new in changes if not old}
        return sure, possible

    def _changes_by_commit(self) -> list[list[tuple[str, str]]]:
        """The old and the new name of each file, of which one may be "". The index comes last."""
        # To compare files that differ, a partial clone would fetch them, once for each commit.
        likeness = "-M100%" if self._is_partial else "-M"
        first = ("-1", "--follow", likeness, "--format=%H", "--diff-filter=A")
        start = self._git(*LOG, *first, "--", f":(literal){self._baseline}")
        since = ["--not", f"{start.strip()}^@"] if start else []
        order = ("--reverse", "--topo-order", "--format=tformat:commit")
        committed = self._git(*LOG, *order, likeness, *LIST_RENAMES, "HEAD", *since, "--")
        staged = self._git("diff-index", "--cached", "-M", *LIST_RENAMES, "HEAD", "--")
        commits: list[list[tuple[str, str]]] = []
        fields = iter(f"{committed}commit\0{staged}".split("\0")[:-1])
        for status in map(str.strip, fields):
            if status == "commit":
                commits.append([])
                continue
            old = "" if status == "A" else beside(self._top, f"./{next(fields)}")
            new = "" if status == "D" else beside(self._top, f"./{next(fields)}")
            commits[-1].append((old, new))
        return commits

    @cached_property
    def _is_shallow(self) -> bool:
        return self._git("rev-parse", "--is-shallow-repository").strip() == "true"

    @cached_property
    def _absent(self) -> set[str]:
        return not_checked_out()

    @cached_property
    def _is_partial(self) -> bool:
        return bool(self._git("config", "--get-regexp", PARTIAL_CLONE))

    @cached_property
    def _gap(self) -> str:
        """Why git may not know of a rename, or ""."""
        if self._is_shallow:
            return f"this clone is shallow; {FETCH_MORE}"
        return "this partial clone lacks old files; write the baseline again" if self._is_partial else ""

    def _git(self, *arguments: str) -> str:
        # A hook's variables name the index of the commit, and hold only in its own repository.
        folder = "" if self._top == git.current_top() else self._top
        try:
            return git.decoded(git.Call(*arguments, folder=folder).output(1))
        except git.GitError:  # There is no commit yet, or no git.
            return ""
