"""Join the choices of files that several checkers made. What any of them was pointed at stays checked."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from msglint.config.schema import check_table

GLOBS, REGEXES = "exclude", "exclude-regex"


@dataclass
class Paths:
    """The paths that any of some patterns match."""

    key: str  # The setting that takes such patterns.
    patterns: list[str]

    @cached_property
    def _regexes(self) -> list[re.Pattern[str]]:
        sources = self.patterns
        if self.key == GLOBS:
            sources = [regex for regex, matches in check_table({GLOBS: self.patterns}, "")[GLOBS] if matches]
        return [re.compile(source, re.DOTALL) for source in sources]

    def has(self, path: str) -> bool:
        return any(regex.search(path) for regex in self._regexes)

    def as_lookahead(self) -> str:
        choices = "|".join(_joinable(regex.pattern) for regex in self._regexes)
        return f"(?=.*(?:{choices}))" if choices else "(?!)"


class Exclusion(NamedTuple):
    origin: str
    paths: Paths


@dataclass
class Choice:
    """The files that a checker's settings choose, or one hook or step that runs it."""

    tool: str
    only: list[Paths] = field(default_factory=list)  # A file must be in each.
    excluded: list[Exclusion] = field(default_factory=list)

    def within(self, other: Choice) -> Choice:
        return Choice(self.tool, self.only + other.only, self.excluded + other.excluded)

    def names(self, path: str) -> bool:
        """Whether it is pointed at the file, which is more than not excluding it."""
        is_wanted = bool(self.only) and all(paths.has(path) for paths in self.only)
        return is_wanted and not any(one.paths.has(path) for one in self.excluded)


def outside_all(choices: list[Choice]) -> Paths | None:
    """What to exclude, so that only the files that no checker was pointed at go unchecked."""
    if not choices or not all(choice.only for choice in choices):
        return None
    if all([paths.key for paths in choice.only] == [GLOBS] for choice in choices):
        kept = (f"!{glob}" for choice in choices for glob in choice.only[0].patterns)
        return Paths(GLOBS, ["*", *dict.fromkeys(kept)])
    wanted = dict.fromkeys("".join(paths.as_lookahead() for paths in choice.only) for choice in choices)
    return Paths(REGEXES, [f"^(?!{'|'.join(wanted)})"])


def overruled(choices: list[Choice], tree: list[str]) -> Iterator[tuple[Exclusion, str]]:
    """Each exclusion that hides a file which another checker was pointed at, with the reason to drop it."""
    exclusions = [one for choice in choices for one in choice.excluded]
    for choice in choices:
        others = [one for one in exclusions if one not in choice.excluded]
        named = list(filter(choice.names, tree)) if others else []
        for exclusion in others:
            if hidden := next(filter(exclusion.paths.has, named), ""):
                yield exclusion, f"{choice.tool} checks {hidden}"


def _joinable(pattern: str) -> str:
    """Its flags must govern no other pattern, and the group that pathspec names must not stand twice."""
    pattern = pattern.replace("(?P<ps_d>", "(?:")
    flags, body = re.findall(r"(?s)^\s*(?:\(\?([a-z]+)\))?(.*)", pattern)[0]
    line_end = "\n" if "x" in flags else ""  # The last line may be a comment.
    return f"(?{flags}:{body}{line_end})" if flags else body
