"""Make the job for a path: its settings, and whether its name or its attributes rule it out."""

from __future__ import annotations

import os

from msglint.check.jobs import Job
from msglint.config.attributes import ENCODING, GENERATED, VENDORED, Attributes
from msglint.config.resolver import Resolver
from msglint.text.skipped_names import reason_by_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from msglint.git.diff import Change


class Planner:
    def __init__(self, resolver: Resolver) -> None:
        self._resolver = resolver
        self._here = os.path.join(os.getcwd(), "").replace(os.sep, "/")
        self._attributes = Attributes()
        self.passed_over: dict[str, str] = {}  # The paths that `checked_among` has turned down, and why.

    def job(
        self, path: str, *, change: Change | None = None, whole: bool = False, is_named: bool = True
    ) -> Job:
        settings = self._resolver.settings_for(path)
        if settings is None:
            return Job(path, None, change=change, whole=whole, is_named=is_named)
        attributes = self._attributes.of(self._absolute(path))
        is_forced = self._resolver.is_always_checked(path)
        marked = skipped = ""
        if not is_forced:
            if attributes:
                marked = next((name for name in (GENERATED, VENDORED) if name in attributes), "")
            skipped = reason_by_name(path) or marked
        return Job(
            path,
            settings,
            change=change,
            whole=whole,
            is_named=is_named,
            skipped=skipped,
            is_ours=not marked,
            is_forced=is_forced,
            codec=attributes.get(ENCODING, ""),
        )

    def foresee(self, paths: Iterable[str]) -> None:
        """Ask git about all of their attributes at once."""
        self._attributes.load(map(self._absolute, paths))

    def checked_among(self, paths: list[str]) -> set[str]:
        self.foresee(paths)
        for job in map(self.job, paths):
            if reason := "excluded" if job.settings is None else job.skipped:
                self.passed_over[job.path] = reason
        return {path for path in paths if path not in self.passed_over}

    def _absolute(self, path: str) -> str:
        is_plain = ".." not in path and ":" not in path and not path.startswith("/")
        return self._here + path if is_plain else os.path.abspath(path).replace(os.sep, "/")
