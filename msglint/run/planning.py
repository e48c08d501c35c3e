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
        self.passed_over: dict[str, str] = {}  # The paths that `is_checked` has turned down, and why.

    def job(self, path: str, *, is_named: bool = True) -> Job:
        job = Job(path, self._resolver.settings_for(path), is_named=is_named)
        if job.settings:
            is_plain = ".." not in path and not os.path.isabs(path)
            attributes = attributes_of(self._here + path if is_plain else os.path.abspath(path))
            job.is_forced = self._resolver.is_always_checked(path)
            job.codec = attributes.get(ENCODING, "")
            if not job.is_forced:
                marked = next((name for name in (GENERATED, VENDORED) if name in attributes), "")
                job.skipped, job.is_ours = reason_by_name(path) or marked, not marked
        return job

    def is_checked(self, path: str) -> bool:
        job = self.job(path)
        if reason := "excluded" if job.settings is None else job.skipped:
            self.passed_over[path] = reason
        return not reason
