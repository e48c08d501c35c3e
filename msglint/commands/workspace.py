"""The files of a run while they are being fixed. Nothing reaches the disk until `save`."""

from __future__ import annotations

import os
from functools import cached_property
from itertools import filterfalse

from msglint.commands.working_file import WorkingFile
from msglint.config.resolver import Resolver
from msglint.errors import UserError, describe
from msglint.finding import Finding
from msglint.fixes.renames import Names
from msglint.fixes.tree import Tree
from msglint.run.jobs import Job, Outcome


class Workspace:
    def __init__(
        self, jobs: list[Job], outcomes: list[Outcome], old_names: set[str], resolver: Resolver
    ) -> None:
        self._resolver = resolver
        self._results = {job.path: (job, outcome) for job, outcome in zip(jobs, outcomes, strict=True)}
        self._old_names = old_names
        self.files: dict[str, WorkingFile] = {}
        self.names_left: dict[str, str] = {}  # Each with the reason.
        self._renamed_in: set[str] = set()

    def open(self, path: str) -> WorkingFile | None:
        """None if the file cannot be fixed."""
        job, outcome = self._results[path]
        is_gone = job.change and (os.path.islink(path) or not os.path.isfile(path))
        if path not in self.files and not (outcome.skipped or outcome.error or is_gone):
            try:
                self.files[path] = WorkingFile(job, outcome, self._old_names)
            except (OSError, UserError) as error:
                outcome.error = f"not fixed: {describe(error)}"
        return self.files.get(path)

    @cached_property
    def tree(self) -> Tree:
        # Standard input and a commit message stand alone.
        alone = [
            path
            for path, (job, _) in self._results.items()
            if job.content is not None or job.is_commit_message
        ]
        tree = Tree(lambda path: self.files[path].text if path in self.files else None, alone or None)
        # The baseline and the lists of allowed words hold misspellings, but are no uses of them.
        tree.paths = list(dict.fromkeys([*filterfalse(self._resolver.is_own_file, tree.paths), *self.files]))
        return tree

    def names(self, findings: list[Finding]) -> Names:
        return Names(
            self.tree,
            {one.text.lower() for one in findings},
            self._why_unchecked,
            lambda path: self.files[path].document,
        )

    def _why_unchecked(self, path: str) -> str:
        if path not in self._results:
            return "this run does not check"
        job, outcome = self._results[path]
        if outcome.skipped:
            return "is excluded" if outcome.skipped == "excluded" else f"is skipped ({outcome.skipped})"
        is_open = self.open(path) and (job.content is not None or os.access(path, os.W_OK))
        return "" if is_open else "cannot be changed"

    def rename(self, names: Names, wanted: dict[str, str]) -> list[WorkingFile]:
        """Returns the files that changed."""
        edits, left = names.plan(wanted)
        self.names_left |= left
        self._renamed_in.update(edits)
        return [self.files[path] for path, some in edits.items() if self.files[path].edit(some)]

    def save(self, *, is_preview: bool) -> list[WorkingFile]:
        """Write the changed files, leave what remains in their outcomes, and return them."""
        changed = [
            file
            for _, file in sorted(self.files.items())
            if file.text != file.original and not file.outcome.error
        ]
        if is_preview:
            for file in changed:
                file.preview()
        else:
            together = [self.files[path] for path in sorted(self._renamed_in)]
            for files in together, *([file] for file in changed if file.job.path not in self._renamed_in):
                _write_all_or_none(files)
        saved = [file for file in changed if not file.outcome.error]
        for file in saved:
            file.outcome.findings = file.left()
        return saved


def _write_all_or_none(files: list[WorkingFile]) -> None:
    """Half a rename is worse than none."""
    written: list[WorkingFile] = []
    try:
        for file in () if any(one.outcome.error for one in files) else files:
            file.write(file.text, file.original)
            written.append(file)
    except (OSError, UserError) as error:
        files[len(written)].outcome.error = f"not fixed: {describe(error)}"
    finally:
        if len(written) < len(files):
            for file in written:
                file.write(file.original, file.text)
            for file in files:
                file.outcome.error = (
                    file.outcome.error or "not fixed, since another file with renames was not"
                )
