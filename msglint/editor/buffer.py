"""A text that is open in an editor, checked as the command line would check its file."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msglint.commands.baselines import Baselines
from msglint.config import attributes, content_of, editor, resolver
from msglint.errors import UserError
from msglint.finding import Finding
from msglint.run.jobs import Job, document_of, run
from msglint.run.names import check_names
from msglint.run.planning import Planner
from msglint.sources import files, git
from msglint.syntax.document import Document

MESSAGE_FILES = ("COMMIT_EDITMSG", "MERGE_MSG")


class Buffer:
    def __init__(self, path: str, workspace_folders: list[str]) -> None:
        folder = Path(os.path.realpath(os.path.dirname(path)))
        holders = [one for one in map(os.path.realpath, workspace_folders) if folder.is_relative_to(one)]
        existing = next(one for one in (folder, *folder.parents) if one.is_dir())
        self._top = git.top_of_project(str(folder)) or max(holders, key=len, default=str(existing))
        self._path = str(folder / os.path.basename(path))
        self._job = Job(path, None)
        self._baselines = Baselines()
        self._configuration: object = None
        self.text = ""  # Its lines end in LF.
        self.findings: list[Finding] = []

    @contextmanager
    def _at_top(self) -> Iterator[None]:
        """A file's path bears on its findings, so it must start where it would on the command line."""
        before = os.getcwd()
        os.chdir(self._top)
        try:
            yield
        finally:
            os.chdir(before)

    def configure(self) -> bool:
        """Read the configuration again, and tell whether it has changed for this file."""
        resolver.forget_files()
        attributes.forget_files()
        before = self._configuration
        self._configuration = None
        with self._at_top():
            settings = resolver.Resolver(None, False, {})
            path = files.relative(self._path)
            if os.path.basename(path) in MESSAGE_FILES:
                job = Job(path, settings.settings_here(), is_commit_message=True)
            else:
                job = Planner(settings).job(path)
        now = job.settings and (
            vars(job.settings),
            content_of(job.settings.baseline),
            job.skipped,
            job.is_forced,
        )
        self._job, self._configuration = job, [now]
        if before != self._configuration:
            self._baselines = Baselines()
        return before != self._configuration

    def check(self) -> None:
        job = self._job.replace(content=self.text.encode(errors="replace"))
        with self._at_top():
            outcome = run(job)
            if outcome.error:
                raise UserError(f"{job.path}: {outcome.error}")
            if not job.is_commit_message:
                for of_name in check_names([job], bool).values():
                    outcome = outcome.joined_with(of_name)
            self.findings = list(self._baselines.excuse(job, outcome).findings)

    def document(self, text: str | None = None) -> Document:
        return document_of(self._job, self.text if text is None else text)

    def allow(self, word: str) -> None:
        with self._at_top():
            editor.add_to_list(editor.nearest_config(os.path.dirname(self._path)), "allow", [word])
