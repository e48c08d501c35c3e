"""Import the settings of codespell."""

from __future__ import annotations

import re
from typing import Any

from msglint.config import foreign_regexes as regexes
from msglint.migration import globs
from msglint.migration.documents import text_of
from msglint.migration.imported import Scope
from msglint.migration.options import read_options

FILES = (".codespellrc",)
# They only set how codespell prints, or ask for what msglint does anyway.
NEEDLESS = frozenset(
    "quiet-level count summary check-hidden check-filenames enable-colors disable-colors context"
    " after-context before-context hard-encoding-detection uri-ignore-words-list".split()
)
WITH_VALUES = (
    "-L/--ignore-words-list -I/--ignore-words -D/--dictionary -S/--skip -x/--exclude-file -r/--regex"
    " --ignore-regex --ignore-multiline-regex --uri-ignore-words-list --uri-regex --builtin --config --toml"
    " -q/--quiet-level -C/--context -A/--after-context -B/--before-context"
)
NEEDLESS_FLAGS = ("-c", "-d", "-e", "-f", "-s", "-H", *(f"--{name}" for name in NEEDLESS))


def read_settings(table: dict[str, Any], scope: Scope) -> None:
    for key, value in table.items():
        if key == "ignore-words-list":
            scope.add_each("allow", " ".join(_items(value)).split())
        elif key == "skip":
            scope.exclude(glob for item in _items(value) for glob in globs.from_fnmatch(item))
        elif key in ("ignore-words", "dictionary"):
            scope.add("dictionaries", _files(key, value, scope))
        elif key == "exclude-file":
            lines = [
                line.rstrip() for file in _files(key, value, scope) for line in text_of(file).split("\n")
            ]
            scope.add_each("ignore-patterns", (rf"^{re.escape(line)}[ \t]*$" for line in lines if line))
            scope.exclude(f"/{globs.escaped(file)}" for file in _files(key, value, scope))
        elif key == "ignore-regex":
            scope.add("ignore-patterns-per-line", [regexes.anchored(value)])
        elif key == "ignore-multiline-regex":
            scope.add("ignore-patterns", [f"(?s){regexes.with_text_anchors(value)}"])
        elif key not in NEEDLESS and value is not False:
            advice = "; give the hook `args: [--fix]` instead" if key == "write-changes" else ""
            scope.leave_out(key + advice)


def read_arguments(arguments: list[str], scope: Scope) -> list[str]:
    """Returns the files of settings that they name."""
    options = read_options(arguments, WITH_VALUES, NEEDLESS_FLAGS, scope)
    named = [*options.pop("config", []), *options.pop("toml", [])]
    for key, values in options.items():
        for value in values:
            read_settings({key: value}, scope)
    return named


def _items(value: Any) -> list[str]:
    written = ",".join(value) if isinstance(value, list) else str(value)
    listed = re.split("[,\n]", re.sub(r"\s#.*", "", written))
    return list(filter(None, (item.strip().strip('"') for item in listed)))


def _files(key: str, value: Any, scope: Scope) -> list[str]:
    return [item.removeprefix("./") for item in _items(value) if item != "-" and scope.has_file(item, key)]
