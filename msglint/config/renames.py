"""Find the entry that a baseline has for a file under its old name."""

from __future__ import annotations

import os
from collections import defaultdict
from functools import cached_property

from msglint.config import beside
from msglint.config.baseline import Entries, Key, mark_of
from msglint.finding import Finding
from msglint.sources import git

LIST_RENAMES = ("-M", "-l1000", "--diff-filter=R", "--name-status", "-z", "--no-relative")


class Renames:
    def __init__(self, baseline: str, entries: Entries) -> None:
        self._baseline, self._entries = baseline, entries
        self._top = git.top_of_project(os.path.dirname(baseline)) or ""
        self._by_text = defaultdict(list)
        for path, text in entries:
            self._by_text[text].append(path)
        self._gone: dict[str, dict[str, Key]] = {}

    def old_key(self, key: Key, findings: list[Finding]) -> Key | None:
        """Git is asked only if a file that is gone had the same text."""
        path, text = key
        if not (self._top and (gone := self._gone_with(text))):
            return None
        try:
            old_names = self._old_names.get(self._absolute(path), [])
            if not old_names and self._is_shallow:
                # It may lack the commit that renamed the file, which is then known by its lines.
                marks = set(map(mark_of, findings))
                old_names = [name for name, old in gone.items() if marks >= {*self._entries[old].marks}]
        except git.GitError:
            return None
        return next((gone.pop(name) for name in old_names if name in gone), None)

    def _gone_with(self, text: str) -> dict[str, Key]:
        if text not in self._gone:
            keys = {self._absolute(path): (path, text) for path in self._by_text[text]}
            self._gone[text] = {name: key for name, key in keys.items() if not os.path.lexists(name)}
        return self._gone[text]

    def _absolute(self, stored: str) -> str:
        return os.path.normpath(os.path.join(os.path.dirname(self._baseline), stored))

    @cached_property
    def _old_names(self) -> dict[str, list[str]]:
        """By each file's name, those that it has had since the baseline was first committed."""
        start = self._git("log", "-1", "--format=%H", "--diff-filter=A", "--", f":(literal){self._baseline}")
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
