"""A file that is open in an editor, checked as the command line would check it."""

from __future__ import annotations

import copy
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msglint import git
from msglint.check.jobs import Job, document_of
from msglint.check.pipeline import Pipeline
from msglint.config import content_of, editor, resolver
from msglint.editor.notebooks import Notebook
from msglint.editor.texts import Text
from msglint.errors import UserError
from msglint.finding import Finding
from msglint.git import files
from msglint.text.document import Document
from msglint.text.languages.ids import language_of

MESSAGE_FILES = ("COMMIT_EDITMSG", "MERGE_MSG")


def _in_language(job: Job, language: str | None) -> Job:
    if not (language and job.settings):
        return job
    settings = copy.copy(job.settings)
    settings.languages = {os.path.basename(job.path).lower(): language}
    return job.replace(settings=settings)


class Buffer:
    def __init__(self, path: str, workspace_folders: list[str], language: str | None) -> None:
        """Without a `language`, the path and the configuration choose one."""
        folder = Path(os.path.realpath(os.path.dirname(path)))
        holders = [one for one in map(os.path.realpath, workspace_folders) if folder.is_relative_to(one)]
        existing = next(one for one in (folder, *folder.parents) if one.is_dir())
        self._top = git.top_of_project(str(folder)) or max(holders, key=len, default=str(existing))
        self._path = str(folder / os.path.basename(path))
        self._job = Job(path, None)
        self._pipeline = Pipeline(resolver.Resolver(None, True, {}))
        self._configuration: object = None
        self._language = language
        self.is_notebook = language == "notebook"
        self.texts: dict[str, Text] = {}  # By their URIs. Only a notebook has several.
        self.has_been_checked = False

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
        before = self._configuration
        self._configuration = None
        with self._at_top():
            settings = resolver.Resolver(None, False, {})
            path = files.relative(self._path)
            is_message = os.path.basename(path) in MESSAGE_FILES or self._language == "commit-message"
            pipeline = Pipeline(settings, checks_names=not is_message)
            if is_message:
                job = Job(path, settings.settings_here(), is_commit_message=True)
            else:
                job = _in_language(pipeline.planner.job(path), self._language)
        now = job.settings and (
            job.settings.identity,
            job.settings.max_file_size,
            job.settings.baseline,
            job.settings.languages,
            content_of(job.settings.baseline),
            job.skipped,
            job.is_forced,
        )
        self._job, self._configuration = job, [now]
        if before != self._configuration:
            self._pipeline = pipeline
        return before != self._configuration

    def forget_other_files(self) -> None:
        self._pipeline.forget_working_tree()

    def check(self) -> None:
        texts = list(self.texts.values())
        if not self.is_notebook:
            texts[0].findings = self._findings_in(texts[0].source)
        elif texts:
            notebook = Notebook(texts)
            notebook.share_out(self._findings_in(notebook.source))
        self.has_been_checked = any(text.source for text in texts)

    def _findings_in(self, source: str) -> list[Finding]:
        job = self._job.replace(content=source.encode(errors="replace"))
        with self._at_top():
            outcome = self._pipeline.check([job])[job]
        if outcome.error:
            raise UserError(f"{job.path}: {outcome.error}")
        return list(outcome.findings)

    def read(self, text: Text, source: str) -> Document:
        """As if that were the text's source. A cell is edited in its own language, and not as JSON."""
        language = (language_of(text.language_id) or "unknown") if self.is_notebook else None
        return document_of(_in_language(self._job, language), source)

    def allow(self, word: str) -> None:
        with self._at_top():
            editor.add_to_list(editor.nearest_config(os.path.dirname(self._path)), "allow", [word])
