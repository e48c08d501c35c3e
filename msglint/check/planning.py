"""Make the job for a path: its settings, and whether its name or its attributes rule it out."""

from __future__ import annotations

import os

from msglint.check.jobs import Job
from msglint.config.attributes import ENCODING, GENERATED, VENDORED, Attributes
from msglint.config.resolver import Resolver
from msglint.text.skipped_names import reason_by_name
from msglint.text.skips import HEADER_CHARACTERS, is_generated
from msglint.text.source import SourceFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from msglint.git.diff import Change

SUPPRESSIONS = (b"msglint", b"spell")  # Each has one of these before its colon.


class Planner:
    def __init__(self, resolver: Resolver, attributes: Attributes | None = None) -> None:
        self.resolver = resolver
        self.attributes = attributes or Attributes()
        self.keeps_documents = False  # For a fix, which goes on from them.
        self._here = os.path.join(os.getcwd(), "").replace(os.sep, "/")

    def job(
        self, path: str, *, change: Change | None = None, whole: bool = False, is_named: bool = True
    ) -> Job:
        settings = self.resolver.settings_for(path)
        if settings is None:
            return Job(path, None, change=change, whole=whole, is_named=is_named)
        attributes = self.attributes.of(self._absolute(path))
        is_forced = self.resolver.is_always_checked(path)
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
            keeps_document=self.keeps_documents,
        )

    def jobs_for(self, changes: list[Change], *, whole: bool) -> list[Job]:
        """Without `whole`, a file whose mode alone has changed has none."""
        self.foresee(change.path for change in changes)
        return [
            self.job(change.path, change=change, whole=whole or self._may_expose_old_lines(change))
            for change in changes
            if whole or (change.old_path, change.old_blob) != (change.path, change.new_blob)
        ]

    def _may_expose_old_lines(self, change: Change) -> bool:
        """Whether a line that it does not add may have been hidden from the check before."""
        if any(map(self._may_expose_old_lines, change.twins.values())):
            return True
        if not change.old_blob:
            return False
        if change.old_path != change.path or change.hunk is None:
            return True
        settings = self.resolver.settings_for(change.path)
        if change.is_near_label(SUPPRESSIONS) or (settings and settings.ignore_patterns):
            return True
        if b"generated" not in change.hunk[: 2 * HEADER_CHARACTERS].lower():
            return False
        return is_generated(
            SourceFile(change.old_head(HEADER_CHARACTERS).decode(errors="replace"), change.path)
        )

    def foresee(self, paths: Iterable[str]) -> None:
        """Ask git about all of their attributes at once."""
        self.attributes.load(map(self._absolute, paths))

    def checked_among(self, paths: list[str]) -> set[str]:
        self.foresee(paths)
        return {job.path for job in map(self.job, paths) if job.settings and not job.skipped}

    def _absolute(self, path: str) -> str:
        is_plain = ".." not in path and ":" not in path and not path.startswith("/")
        return self._here + path if is_plain else os.path.abspath(path).replace(os.sep, "/")
