"""Check files as git has them in some commit, with the settings and the attributes that they had there."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress

from msglint.check.jobs import Job, Outcome, run
from msglint.check.planning import Planner
from msglint.config import content_of
from msglint.config.attributes import Attributes
from msglint.errors import UserError
from msglint.git.blobs import read_blobs
from msglint.git.changes import Comparison
from msglint.lexicon.terms import Terms
from msglint.settings import DEFAULT_MAX_FILE_SIZE
from msglint.text import encoding

Version = tuple[str, str]  # Of a file: its path and its blob.


class Versions:
    def __init__(self, planner: Planner, stand_in: Planner | None = None) -> None:
        self._planner, self._stand_in = planner, stand_in

    @classmethod
    def before(cls, comparison: Comparison, commit: str, planner: Planner) -> Versions:
        """Those of a base. If its configuration is broken, today's stands in for it."""
        old_blobs = {os.path.abspath(one.path): one.old_blob for one in comparison.records[commit]}

        def old_content_of(path: str) -> bytes | None:
            if path not in old_blobs:
                return content_of(path)
            return next(read_blobs([old_blobs[path]], DEFAULT_MAX_FILE_SIZE)) if old_blobs[path] else None

        has_own_attributes = any(os.path.basename(path) == ".gitattributes" for path in old_blobs)
        # A bare repository has no configuration on disk, so its base must have none either.
        has_own_settings = not comparison.is_bare and planner.resolver.may_depend_on(old_blobs)
        if has_own_attributes or has_own_settings:
            attributes = Attributes(commit) if has_own_attributes else planner.attributes
            with suppress(UserError):
                resolver = (
                    planner.resolver.reading_with(old_content_of) if has_own_settings else planner.resolver
                )
                return cls(Planner(resolver, attributes), planner)
        return cls(planner)

    def check(
        self, versions: list[Version], texts: set[str], *, may_fetch: bool = True
    ) -> Iterator[tuple[Version, Outcome]]:
        """Only those that have one of the texts, since no other can have such a finding."""
        return ((version, run(job)) for version, job in self.jobs_with(versions, texts, may_fetch=may_fetch))

    def jobs_with(
        self, versions: list[Version], texts: set[str], *, may_fetch: bool = True
    ) -> Iterator[tuple[Version, Job]]:
        if not (versions and texts):
            return
        jobs = self._jobs([path for path, _ in versions])
        wanted = [(path, blob) for path, blob in versions if path in jobs]
        limit = max((job.settings.max_file_size for job in jobs.values() if job.settings), default=0)
        contents = read_blobs([blob for _, blob in wanted], limit, may_fetch=may_fetch)
        terms = Terms({text.partition("\n")[0].lower() for text in texts})
        for (path, blob), content in zip(wanted, contents, strict=True):
            if content and terms.is_in(encoding.decode_anything(content)):
                yield (path, blob), jobs[path].replace(content=content, keeps_document=True)

    def _jobs(self, paths: list[str]) -> dict[str, Job]:
        """For those of the paths that are checked."""
        try:
            return {path: self._planner.job(path) for path in self._planner.checked_among(paths)}
        except UserError:
            if not self._stand_in:
                raise
            return Versions(self._stand_in)._jobs(paths)
