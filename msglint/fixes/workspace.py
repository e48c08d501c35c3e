"""The files of a run while they are being fixed. Nothing reaches the disk until `save`."""

from __future__ import annotations

import os
from functools import cached_property
from itertools import filterfalse

from msglint.config.resolver import Resolver
from msglint.errors import UserError, describe
from msglint.finding import Finding
from msglint.fixes.renames import Names
from msglint.fixes.tree import Tree
from msglint.fixes.working_file import WorkingFile
from msglint.run.jobs import Job, Outcome


class Workspace:
    def __init__(
        self, jobs: list[Job], outcomes: list[Outcome], old_names: set[str], resolver: Resolver
    ) -> None:
        self._resolver = resolver
        self.checked = {job.path: (job, outcome) for job, outcome in zip(jobs, outcomes, strict=True)}
        self._old_names = old_names
        self.files: dict[str, WorkingFile] = {}
        self.names_left: dict[str, str] = {}  # Each with the reason.
        self._renamed_in: set[str] = set()
        self._errors: dict[str, str] = {}  # Why each file was not fixed.

    def open(self, path: str) -> WorkingFile | None:
        """None if the file cannot be fixed."""
        job, outcome = self.checked[path]
        is_gone = job.change and (os.path.islink(path) or not os.path.isfile(path))
        has_failed = outcome.error or path in self._errors
        if path not in self.files and not (outcome.skipped or has_failed or is_gone):
            try:
                self.files[path] = WorkingFile(job, outcome, self._old_names)
            except (OSError, UserError) as error:
                self.give_up(path, describe(error))
        return self.files.get(path)

    def give_up(self, path: str, reason: str) -> None:
        self._errors[path] = f"not fixed: {reason}"

    @cached_property
    def tree(self) -> Tree:
        # Standard input and a commit message stand alone.
        alone = [
            path
            for path, (job, _) in self.checked.items()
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
        if path not in self.checked:
            return "this run does not check"
        job, outcome = self.checked[path]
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

    def changed(self) -> list[WorkingFile]:
        """The files with fixes, but for those that have failed."""
        return [
            file
            for path, file in sorted(self.files.items())
            if file.text != file.original and path not in self._errors
        ]

    def count_changes(self) -> int:
        return sum(len(file.changes) for file in self.changed())

    def save(self) -> None:
        self._write_all_or_none(sorted(self._renamed_in))
        for file in self.changed():
            if file.job.path not in self._renamed_in:
                self._write_all_or_none([file.job.path])

    def _write_all_or_none(self, paths: list[str]) -> None:
        """Half a rename is worse than none."""
        written: list[WorkingFile] = []
        try:
            if not any(path in self._errors for path in paths):
                for path in paths:
                    file = self.files[path]
                    file.write(file.text, file.original)
                    written.append(file)
        except (OSError, UserError) as error:
            self.give_up(paths[len(written)], describe(error))
        finally:
            if len(written) < len(paths):
                for file in written:
                    file.write(file.original, file.text)
                for path in paths:
                    self._errors.setdefault(path, "not fixed, since another file with renames was not")

    def outcomes(self) -> list[Outcome]:
        """What there is still to report, in the order of the jobs."""
        left = {file.job.path: file.left() for file in self.changed()}
        outcomes = []
        for path, (_, outcome) in self.checked.items():
            if path in self._errors:
                outcome = outcome.replace(error=self._errors[path])
            elif path in left:
                outcome = outcome.replace(findings=left[path])
            outcomes.append(outcome)
        return outcomes

    def piped_content(self) -> bytes:
        """What came from standard input, with the fixes that were saved."""
        contents = (
            self.files[path].piped_content if path in self.files else job.content
            for path, (job, _) in self.checked.items()
        )
        return b"".join(filter(None, contents))
