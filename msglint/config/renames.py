"""Find the entry that a baseline has for a file under its old name."""

from __future__ import annotations

import os
from collections import defaultdict

from msglint import git
from msglint.config import beside
from msglint.config.baseline import Entries, Key, absolute, mark_of
from msglint.finding import Finding
from msglint.startup.function_tools import cached_property

LIST_RENAMES = ("-M", "-l1000", "--diff-filter=R", "--name-status", "-z", "--no-relative")


class Renames:
    def __init__(self, baseline: str, entries: Entries) -> None:
        self._baseline, self._entries = baseline, entries
        self._top = git.top_of_project(os.path.dirname(baseline)) or ""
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
        try:
            names = self._old_names.get(absolute(self._baseline, path), [])
            if not names and self._is_shallow:
                # It may lack the commit that renamed the file, which is then known by its lines.
                gone = [name for name in candidates if not os.path.lexists(name)]
                names = [name for name in gone if marks.issuperset(self._entries[candidates[name]].marks)]
        except git.GitError:
            return None
        return next((candidates[name] for name in names if name in candidates), None)

    @cached_property
    def _old_names(self) -> dict[str, list[str]]:
        """By each file's name, those that it has had since the baseline was first committed."""
        first = ("-1", "--follow", "--format=%H", "--diff-filter=A")
        start = self._git("log", *first, "--", f":(literal){self._baseline}")
        since = ["--not", f"{start.strip()}^@"] if start else []
        committed = self._git(
            "log", "--reverse", "--topo-order", "--format=", *LIST_RENAMES, "HEAD", *since, "--"
        )
        fields = (committed + self._git("diff-index", "--cached", *LIST_RENAMES, "HEAD", "--")).split("\0")
        names: dict[str, list[str]] = {}
        for old, new in zip(fields[1::3], fields[2::3], strict=True):
            old, new = beside(self._top, f"./{old}"), beside(self._top, f"./{new}")
            names[new] = [old, *names.pop(old, [])]
        return names

    @cached_property
    def _is_shallow(self) -> bool:
        return self._git("rev-parse", "--is-shallow-repository").strip() == "true"

    def _git(self, *arguments: str) -> str:
        # A hook's variables name the index of the commit, and hold only in its own repository.
        folder = "" if self._top == git.current_top() else self._top
        settings = ("-c", "log.showSignature=false", "-c", "log.follow=false")
        return git.decoded(git.Call(*settings, *arguments, folder=folder).output())
