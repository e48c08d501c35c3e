"""The files of a run while they are being fixed. Nothing reaches the disk until `save`."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from msglint import git
from msglint.check.jobs import Outcomes
from msglint.config.resolver import Resolver
from msglint.errors import UserError, describe
from msglint.finding import Finding
from msglint.fix.journal import Journal
from msglint.fix.names import Names
from msglint.fix.objections import Objections
from msglint.fix.renames import Plan, new_names
from msglint.fix.transaction import Replacement, replace_all
from msglint.fix.tree import Tree, project_paths
from msglint.fix.working_file import WorkingFile
from msglint.text.document import Document
from msglint.text.skipped_names import CHECKERS, LEFT_OVER, reason_by_name


class Workspace:
    def __init__(self, outcomes: Outcomes, resolver: Resolver) -> None:
        self._resolver = resolver
        self.checked = {job.path: (job, outcome) for job, outcome in outcomes.items()}
        self.files: dict[str, WorkingFile] = {}
        self.names_left: dict[str, str] = {}  # Each with the reason.
        self.unfixable: set[Finding] = set()  # What a review has had to refuse.
        self._renames: dict[str, str] = {}
        self._renamed_in: set[str] = set()
        self._errors: dict[str, str] = {}  # Why each file was not fixed.

    def open(self, path: str) -> WorkingFile | None:
        """None if the file cannot be fixed."""
        job, outcome = self.checked[path]
        is_gone = job.change and (os.path.islink(path) or not os.path.isfile(path))
        has_failed = outcome.error or path in self._errors
        if path not in self.files and not (outcome.skipped or has_failed or is_gone):
            try:
                self.files[path] = WorkingFile(job, outcome)
            except (OSError, UserError) as error:
                self.give_up(path, describe(error))
        return self.files.get(path)

    def give_up(self, path: str, reason: str) -> None:
        self._errors[path] = f"not fixed: {reason}"
        self.files.pop(path, None)

    @cached_property
    def tree(self) -> Tree:
        """Standard input and a commit message stand alone."""
        jobs = [job for job, _ in self.checked.values()]
        on_disk = [job.path for job in jobs if job.content is None and not job.is_commit_message]
        paths = dict.fromkeys([*project_paths(on_disk), *self.files])
        return Tree(list(filter(self._is_searched, paths)), self._opened, self._languages_of)

    def list_again(self) -> None:
        """Files may have been added while the user was asked."""
        vars(self).pop("tree", None)

    def _is_searched(self, path: str) -> bool:
        """The baseline and the lists of allowed words hold misspellings, but are no uses of them."""
        is_list = self._resolver.is_configuration(path) or reason_by_name(path) in (CHECKERS, LEFT_OVER)
        return path in self.files or not is_list

    def _opened(self, path: str) -> Document | None:
        return self.files[path].document if path in self.files else None

    def _languages_of(self, path: str) -> dict[str, str]:
        settings = self.checked[path][0].settings if path in self.checked else None
        return settings.languages if settings else {}

    @cached_property
    def objections(self) -> Objections:
        return Objections(self.tree)

    def plan(self, findings: list[Finding]) -> Plan:
        """For the names of these findings, as the files are now."""
        words = {one.text.lower() for one in findings}
        names = Names(self.tree, words, self._why_unchecked, lambda path: self.files[path].document)
        return Plan(self.tree, names)

    def _why_unchecked(self, path: str) -> str:
        if path not in self.checked:
            return "this run does not check"
        job, outcome = self.checked[path]
        if outcome.skipped == "deleted":
            return "is not on disk"
        if outcome.skipped:
            return "is excluded" if outcome.skipped == "excluded" else f"is skipped ({outcome.skipped})"
        is_open = self.open(path) and (job.content is not None or os.access(path, os.W_OK))
        return "" if is_open else "cannot be changed"

    def rename(self, repairs: list[tuple[Finding, str]]) -> list[WorkingFile]:
        """Returns the files that changed."""
        plan, wanted = self.plan([finding for finding, _ in repairs]), new_names(repairs)
        self.names_left |= plan.refusals(wanted)
        granted = {old: new for old, new in wanted.items() if old not in self.names_left}
        edits = plan.edits(granted)
        self._renames |= granted
        self._renamed_in.update(edits)
        return [self.files[path] for path, some in edits.items() if self.files[path].edit(some)]

    def changed(self) -> list[WorkingFile]:
        return [file for _, file in sorted(self.files.items()) if file.text != file.original]

    def count_changes(self) -> int:
        return sum(len(file.changes) for file in self.changed())

    def save(self, make_again: Callable[[], None]) -> None:
        """Write all changes or none. Without the files that fail, the fixes are made again and saved."""
        while failures := self._write():
            for path, reason in failures.items():
                self.give_up(path, reason)
            if not self._renamed_in.isdisjoint(failures):
                self._renames, self._renamed_in = {}, set()
                for file in self.files.values():
                    file.restore()
                make_again()

    def _write(self) -> dict[str, str]:
        replacements, failures = [], {}
        for file in self.changed():
            try:
                if file.job.content is None:
                    replacements.append(Replacement(file.job.path, *file.on_disk()))
            except UserError as error:
                failures[file.job.path] = describe(error)
        top = git.current_top()
        real_top = Path(top).resolve()
        is_inside = all(Path(one.path).resolve().is_relative_to(real_top) for one in replacements)
        needs_journal = len(self._renamed_in) > 1 and is_inside  # One outside could not be trusted later.
        journal = Journal(top, self._renames, self._renamed_in) if needs_journal else None
        return failures or replace_all(replacements, journal)

    def outcomes(self) -> Outcomes:
        """What there is still to report."""
        outcomes = {}
        for path, (job, outcome) in self.checked.items():
            file = self.files.get(path)
            if path in self._errors:
                outcome = outcome.replace(error=self._errors[path])
            elif file and (file.changes or file.held or self.names_left):
                outcome = outcome.replace(findings=list(map(self._regraded, file.left())))
            outcomes[job] = outcome
        return outcomes

    def _regraded(self, finding: Finding) -> Finding:
        """What has been refused is not offered again."""
        is_refused = finding.identifier in self.names_left or finding in self.unfixable
        return finding.replace(fix=None) if is_refused else finding

    def piped_content(self) -> bytes:
        """What came from standard input, with its fixes."""
        contents = (
            self.files[path].encoded() if path in self.files and job.content else job.content
            for path, (job, _) in self.checked.items()
        )
        return b"".join(filter(None, contents))
