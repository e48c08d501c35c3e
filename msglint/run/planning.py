"""Make the job for a path: its settings, and whether its name or its attributes rule it out."""

from __future__ import annotations

import os

from msglint.config.attributes import ENCODING, GENERATED, VENDORED, attributes_of
from msglint.config.resolver import Resolver
from msglint.run.jobs import Job
from msglint.syntax.skips import reason_by_name


class Planner:
    def __init__(self, resolver: Resolver) -> None:
        self._resolver = resolver
        self._here = os.path.join(os.getcwd(), "")

    def job(self, path: str, *, is_named: bool = True) -> Job:
        job = Job(path, self._resolver.settings_for(path), is_named=is_named)
        if job.settings:
            attributes = attributes_of(
                os.path.normpath(os.path.join(self._here, path))
                if ".." in path or os.path.isabs(path)
                else self._here + path
            )
            job.is_forced = self._resolver.is_always_checked(path)
            job.codec = attributes.get(ENCODING, "")
            if not job.is_forced:
                job.skipped = reason_by_name(path) or next(
                    (name for name in (GENERATED, VENDORED) if name in attributes), ""
                )
        return job

    def is_checked(self, path: str) -> bool:
        job = self.job(path)
        return job.settings is not None and not job.skipped
