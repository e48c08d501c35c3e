"""The settings gathered so far, and what could not be carried over."""

from __future__ import annotations

import os
import posixpath
from collections.abc import Iterable
from typing import Any

from msglint.config.schema import check_table
from msglint.errors import UserError
from msglint.migration import globs
from msglint.migration.coverage import GLOBS, REGEXES, Choice, Exclusion, Paths


class Imported:
    def __init__(self) -> None:
        self.settings: dict[str, Any] = {}
        self.sources: dict[str, set[str]] = {}  # The checkers whose settings each file holds.
        self.left_out: list[str] = []


class Scope:
    """Where the settings that come from one place go: to the whole project, or to some of its paths."""

    def __init__(
        self,
        imported: Imported,
        origin: str,
        folder: str = "",
        paths: list[str] | None = None,
        choice: Choice | None = None,
    ) -> None:
        self.imported = imported
        self.origin = origin
        self.folder = folder  # The one that the settings govern, if it is not the whole project.
        if paths is None and folder:
            paths = [globs.rebased("/**", folder)]
        self._paths = paths
        self._choice = choice or Choice("")
        self._override: dict[str, Any] = {}

    @property
    def is_narrow(self) -> bool:
        return self._paths is not None

    def of(self, origin: str, choice: Choice | None = None) -> Scope:
        return Scope(self.imported, origin, self.folder, self._paths, choice)

    def narrowed(self, paths: Iterable[str]) -> Scope:
        return Scope(self.imported, self.origin, self.folder, self._as_written(paths), self._choice)

    def leave_out(self, what: str) -> None:
        if (line := f"{self.origin}: {what}") not in self.imported.left_out:
            self.imported.left_out.append(line)

    def add(self, key: str, value: Any) -> None:
        if value and self._is_valid(key, value):
            _merge(self._table(), key, value)

    def add_each(self, key: str, values: Iterable[str]) -> None:
        """One that is not valid does not take the others with it."""
        self.add(key, [value for value in values if self._is_valid(key, [value])])

    def exclude(self, patterns: Iterable[str]) -> None:
        self._exclude(GLOBS, self._as_written(patterns))

    def exclude_matching(self, regex: str) -> None:
        if self._is_valid(REGEXES, [regex]):
            self._exclude(REGEXES, [regex])

    def exclude_all(self) -> None:
        if self._paths is None:
            self.check_only([])
        else:
            self._exclude(GLOBS, self._paths)

    def check_only(self, patterns: Iterable[str]) -> None:
        if self.folder:
            self.exclude_first(self._as_written(["*", *(f"!{pattern}" for pattern in patterns)]))
        elif earlier := [paths for paths in self._choice.only if paths.key == GLOBS]:
            earlier[0].patterns += self._as_written(patterns)  # As from a file that cspell imports.
        else:
            self._choice.only.append(Paths(GLOBS, self._as_written(patterns)))

    def check_only_matching(self, regex: str) -> None:
        if self._is_valid(REGEXES, [regex]):
            self._choice.only.append(Paths(REGEXES, [regex]))

    def exclude_first(self, patterns: list[str]) -> None:
        """So that a negation among them takes back no other exclusion."""
        self.imported.settings[GLOBS] = [*patterns, *self.imported.settings.get(GLOBS, [])]

    def _exclude(self, key: str, patterns: list[str]) -> None:
        _merge(self.imported.settings, key, patterns)
        self._choice.excluded += [Exclusion(self.origin, Paths(key, [pattern])) for pattern in patterns]

    def has_file(self, path: str, key: str) -> bool:
        if not os.path.isfile(path):
            self.leave_out(f"{key} {path}, which is missing")
        return os.path.isfile(path)

    def beside_origin(self, path: str) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(self.origin), path))

    def _as_written(self, patterns: Iterable[str]) -> list[str]:
        rebased = (globs.rebased(pattern, self.folder) for pattern in patterns if pattern.strip())
        return [pattern for pattern in rebased if self._is_valid("exclude", [pattern])]

    def _is_valid(self, key: str, value: Any) -> bool:
        try:
            check_table({key: value}, self.origin)
        except UserError as error:
            self.imported.left_out.append(str(error))
            return False
        return True

    def _table(self) -> dict[str, Any]:
        if self._paths is None:
            return self.imported.settings
        if not self._override:
            self._override["paths"] = self._paths
            self.imported.settings.setdefault("overrides", []).append(self._override)
        return self._override


def _merge(table: dict[str, Any], key: str, value: Any) -> None:
    if isinstance(value, dict):
        table.setdefault(key, {}).update(value)
    elif isinstance(value, str):
        table[key] = value
    elif value:
        table[key] = list(dict.fromkeys([*table.get(key, []), *value]))


def strings(value: Any) -> list[str]:
    """A list of texts, which may be written as one text. YAML reads a word such as `404` as a number."""
    if isinstance(value, dict):
        raise TypeError
    return [value] if isinstance(value, str) else [str(item) for item in value or () if item is not None]
