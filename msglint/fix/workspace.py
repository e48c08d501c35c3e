"""The files of a run while they are being fixed. Nothing reaches the disk until `save`."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property

from msglint import git
from msglint.check.edits import edits_for, is_in_heading
from msglint.check.jobs import Outcomes
from msglint.check.scheduling import check_all
from msglint.config.resolver import Resolver
from msglint.errors import UserError, describe
from msglint.finding import Edit, Finding
from msglint.fix.edits import Repairs
from msglint.fix.links import Links
from msglint.fix.names import Names
from msglint.fix.objections import Objections
from msglint.fix.ownership import Ownership
from msglint.fix.renames import Plan, new_names
from msglint.fix.tree import Tree, project_paths
from msglint.fix.working_file import WorkingFile
from msglint.text.document import Document
from msglint.text.skipped_names import CHECKERS, LEFT_OVER, reason_by_name
from msglint.text.spans.roles import CODE, HEADING
from msglint.text.tokens import Token


class Workspace:
    def __init__(self, outcomes: Outcomes, resolver: Resolver, workers: int = 0) -> None:
        self._resolver, self._workers = resolver, workers
        self.checked = {job.path: (job, outcome) for job, outcome in outcomes.items()}
        self.files: dict[str, WorkingFile] = {}
        self.names_left: dict[str, str] = {}  # Each with the reason.
        self.unfixable: set[Finding] = set()  # What a review has had to refuse.
        self.vendored: dict[str, str] = {}  # The files that were left for that, each with the evidence.
        self._ownership = Ownership()
        self.objections = self.fresh_objections()
        self._renames: dict[str, str] = {}
        self._renamed_in: set[str] = set()  # The files that must change together.
        self._errors: dict[str, str] = {}  # Why each file was not fixed.

    def open(self, path: str) -> WorkingFile | None:
        """None if the file cannot be fixed."""
        job, outcome = self.checked[path]
        is_gone = job.change and (os.path.islink(path) or not os.path.isfile(path))
        has_failed = outcome.error or path in self._errors
        if path in self.files or outcome.skipped or has_failed or is_gone:
            return self.files.get(path)
        if not (job.is_forced or job.is_commit_message) and (reason := self._ownership.why_vendored(path)):
            self.vendored[path] = reason
            return None
        try:
            self.files[path] = WorkingFile(job, outcome)
        except (OSError, UserError) as error:
            self.give_up(path, describe(error))
        return self.files.get(path)

    def check_again(self, files: list[WorkingFile]) -> None:
        """Those that have changed, on every core."""
        stale = [file for file in files if not file.outcome]
        outcomes = check_all([file.next_job() for file in stale], self._workers)
        for file, outcome in zip(stale, outcomes, strict=True):
            file.outcome = outcome

    def give_up(self, path: str, reason: str) -> None:
        self._errors[path] = f"not fixed: {reason}"
        self.files.pop(path, None)

    @cached_property
    def tree(self) -> Tree:
        """Standard input and a commit message stand alone."""
        jobs = [job for job, _ in self.checked.values()]
        on_disk = [job.path for job in jobs if job.content is None and not job.is_commit_message]
        paths = dict.fromkeys([*project_paths(on_disk), *self.files])
        return Tree(list(filter(self._is_searched, paths)), self.files, self._languages_of, self._workers)

    def list_again(self) -> None:
        """Files may have been added while the user was asked."""
        vars(self).pop("tree", None)

    def _is_searched(self, path: str) -> bool:
        """The baseline and the lists of allowed words hold misspellings, but are no uses of them."""
        is_list = self._resolver.is_configuration(path) or reason_by_name(path) in (CHECKERS, LEFT_OVER)
        return path in self.files or not is_list

    def _languages_of(self, path: str) -> dict[str, str]:
        settings = self.checked[path][0].settings if path in self.checked else None
        return settings.languages if settings else {}

    def fresh_objections(self) -> Objections:
        return Objections(lambda: self.tree, self._ownership)

    def _read(self, path: str) -> Document:
        return self.files[path].document

    def links(self, findings: list[Finding]) -> Links:
        """To the headings that some of these findings are in, as the files are now."""
        in_headings = [one for one in findings if one.role == HEADING.name]
        return Links(lambda: self.tree, in_headings, self._read, self._why_unchecked)

    def mend(self, repairs: Repairs, links: Links) -> list[WorkingFile]:
        """Write repairs, and the links to their headings. Returns the files that changed."""
        edits: defaultdict[str, list[Edit]] = defaultdict(list)
        for finding, repair in repairs:
            edits[finding.path] += edits_for(self._read(finding.path), finding.start, finding.end, repair)
            for path, edit in links.edits(finding, repair):
                edits[path].append(edit)
                self._renames[edit[2]] = edit[3]
                self._renamed_in |= {finding.path, path}
        return [self.files[path] for path, some in edits.items() if self.files[path].edit(some)]

    def plan(self, findings: list[Finding]) -> Plan:
        """For the names of these findings, as the files are now."""
        words = {one.text.lower() for one in findings}
        names = Names(self.tree, words, self._why_unchecked, self._read)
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
        return "" if is_open else self.vendored.get(path, "cannot be changed")

    def rename(self, repairs: Repairs) -> list[WorkingFile]:
        """Returns the files that changed."""
        plan, wanted = self.plan([finding for finding, _ in repairs]), new_names(repairs)
        self.names_left |= plan.refusals(wanted)
        granted = {old: new for old, new in wanted.items() if old not in self.names_left}
        places = [(_place_of(token), new) for old, new in granted.items() for token in plan.places(old)]
        self._renames |= granted
        self._renamed_in.update(place.path for place, _ in places)
        return self.mend(places, self.links([place for place, _ in places]))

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
        # A run that only shows or counts its fixes loads none of these.
        from pathlib import Path

        from msglint.fix.journal import Journal
        from msglint.fix.transaction import Replacement, replace_all

        replacements, failures = [], {}
        for file in self.changed():
            try:
                if file.job.content is None:
                    replacements.append(Replacement(file.job.path, *file.on_disk()))
            except UserError as error:
                failures[file.job.path] = describe(error)
        top = git.current_top()
        real_top = Path(top).resolve()
        # A file outside the project could not be trusted later.
        needs_journal = len(self._renamed_in) > 1 and all(
            Path(one.path).resolve().is_relative_to(real_top) for one in replacements
        )
        journal = Journal(top, self._renames, self._renamed_in) if needs_journal else None
        return failures or replace_all(replacements, journal)

    def outcomes(self) -> Outcomes:
        """What there is still to report."""
        self.check_again(list(self.files.values()))
        outcomes = {}
        for path, (job, outcome) in self.checked.items():
            file = self.files.get(path)
            if path in self._errors:
                outcome = outcome.replace(error=self._errors[path])
            elif path in self.vendored:
                outcome = outcome.replace(findings=[one.replace(fix_with=None) for one in outcome.findings])
            elif file and (file.changes or file.held or self.names_left or file.out_of_reach()):
                outcome = outcome.replace(findings=list(map(self._regraded, file.left())))
            outcomes[job] = outcome
        return outcomes

    def _regraded(self, finding: Finding) -> Finding:
        """What has been refused is not offered again."""
        is_refused = finding.identifier in self.names_left or finding in self.unfixable
        return finding.replace(fix_with=None) if is_refused else finding

    def piped_content(self) -> bytes:
        """What came from standard input, with its fixes."""
        contents = (
            self.files[path].encoded() if path in self.files and job.content else job.content
            for path, (job, _) in self.checked.items()
        )
        return b"".join(filter(None, contents))


def _place_of(token: Token) -> Finding:
    """One place of a name that is being renamed, which need not have been reported."""
    line, column = token.document.position(token.start)
    role = HEADING if is_in_heading(token.document, token.start) else CODE
    span = line, column, line, column + len(token.text)
    return Finding(
        token.document.path, *span, "", token.text, [], None, "", role.name, start=token.start, end=token.end
    )
