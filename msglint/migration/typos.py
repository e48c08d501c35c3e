"""Import the settings of typos."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from typing import Any

from msglint.config import foreign_regexes as regexes
from msglint.config.schema import LOCALES
from msglint.migration import globs
from msglint.migration.imported import Scope, strings
from msglint.migration.options import read_options

BY_PRECEDENCE = ("typos.toml", "_typos.toml", ".typos.toml", "Cargo.toml", "pyproject.toml")
NO_IGNORE_FILES = ("--no-ignore", "--no-ignore-dot")
NEEDLESS_FLAGS = "--force-exclude --hidden --sort --diff -q --quiet -v --verbose --no-check-filenames".split()
PLAIN_LIST = r"\^(?:(\w+)|\((?:\?:)?([\w|]+)\))\$"


def read_settings(document: dict[str, Any], scope: Scope) -> None:
    for key, value in document.items():
        if key == "default":
            _engine(value, scope)
        elif key == "files":
            _files(value, scope)
        elif key == "type":
            for kind, table in value.items():
                of_type = scope.narrowed(_globs_of_type(kind, table))
                _engine(table, of_type)
                if table.get("check-file") is False:
                    of_type.exclude_all()
        else:
            scope.leave_out(key)
    if document.get("default", {}).get("check-file") is False:
        checked = [item for item in document.get("type", {}).items() if item[1].get("check-file")]
        scope.check_only(glob for item in checked for glob in _globs_of_type(*item))


def read_arguments(arguments: list[str], scope: Scope) -> list[str]:
    """Returns the files of settings that they name."""
    with_values = "-c/--config --exclude --locale --format --color -j/--threads"
    options = read_options(arguments, with_values, [*NEEDLESS_FLAGS, *NO_IGNORE_FILES], scope)
    scope.exclude(globs.expanded(options.get("exclude", [])))
    for locale in options.get("locale", []):
        _engine({"locale": locale}, scope)
    if "--no-check-filenames" in arguments:
        _engine({"check-filename": False}, scope)
    return options.get("config", [])


def reads_ignore_files(document: dict[str, Any]) -> bool:
    files = document.get("files", {})
    return bool(files.get("ignore-dot", files.get("ignore-files", True)))


def _files(table: dict[str, Any], scope: Scope) -> None:
    if table.get("ignore-hidden"):
        scope.exclude([".*"])
    scope.exclude(globs.expanded(strings(table.get("extend-exclude"))))
    for key, value in table.items():
        # msglint always honours git's ignore files.
        if key not in ("extend-exclude", "ignore-hidden", "ignore-dot") and value is not True:
            scope.leave_out(f"files.{key}")


def _engine(table: dict[str, Any], scope: Scope) -> None:
    for key, value in table.items():
        allow = "allow" if "words" in key else "allow-identifiers"
        if key in ("extend-words", "extend-identifiers"):
            same = str.lower if allow == "allow" else str
            changed = {word: right for word, right in value.items() if same(word) != same(right)}
            scope.add_each(allow, (word for word in value if word not in changed))
            for word, right in changed.items():
                scope.add("corrections" if right else "banned", {word: right})
        elif key in ("extend-ignore-identifiers-re", "extend-ignore-words-re"):
            for pattern in strings(value):
                if names := re.fullmatch(PLAIN_LIST, pattern):
                    scope.add(allow, (names[1] or names[2]).split("|"))
                else:
                    scope.add(f"{allow}-regex", [regexes.from_rust(pattern)])
        elif key == "extend-ignore-re":
            patterns = (regexes.with_text_anchors(regexes.from_rust(one)) for one in strings(value))
            scope.add_each("ignore-patterns", map(regexes.anchored, patterns))
        elif key == "locale" and value.lower() in LOCALES:
            scope.add("locale", LOCALES[value.lower()] or "en")
        elif key == "check-filename":
            scope.add("ignore", [] if value else ["file-name"])
        elif key not in ("check-file", "extend-glob"):
            scope.leave_out(key)


def _globs_of_type(kind: str, table: dict[str, Any]) -> list[str]:
    return [*_types().get(kind, ()), *globs.expanded(strings(table.get("extend-glob")))] or [f"*.{kind}"]


@cache
def _types() -> dict[str, list[str]]:
    lines = Path(__file__).with_name("typos_types.txt").read_text(encoding="utf-8").splitlines()
    rows = [line.split() for line in lines if not line.startswith("#")]
    return {
        kind: [f"*.{name[1:]}" if name.startswith("+") else name for name in names or [f"+{kind}"]]
        for kind, *names in rows
    }
