"""Check and normalize the keys of one configuration table."""

from __future__ import annotations

import re
import warnings
from collections.abc import Callable, Collection, Iterable
from typing import TYPE_CHECKING, Any

from msglint.config.word_lists import folded, in_own_case
from msglint.errors import UserError
from msglint.rules import ALL_RULES, UNKNOWN_WORD
from msglint.settings import PLACES
from msglint.text import languages
from msglint.text.language import COMMENT, COMMIT_MESSAGE, DOCUMENT, STRING

if TYPE_CHECKING:
    from msglint.config import Layer

TEXT_KINDS = (STRING, COMMENT, DOCUMENT, COMMIT_MESSAGE)
LOCALES = {"en-us": "en-US", "en-gb": "en-GB", "en-uk": "en-GB", "en": ""}
SIZE_UNITS = {"": 1, "b": 1, "kb": 10**3, "mb": 10**6, "gb": 10**9, "kib": 2**10, "mib": 2**20, "gib": 2**30}
LARGEST_SIZE = 2**31
NOT_IN_OVERRIDES = ("extend", "overrides", "exclude", "exclude-regex", "always-check", "baseline")


def normal(name: str) -> str:
    return name.strip().lower().replace("_", "-")


def find_key(table: Iterable[str], wanted: str) -> str:
    """The key as the table spells it, or `wanted` if it is absent."""
    return next((key for key in table if normal(key) == wanted), wanted)


def check_table(table: object, where: str) -> Layer:
    try:
        return _table(table, [key for key in KEYS if key != "paths"])
    except UserError as error:
        raise UserError(f"{where}: {error}") from None


def _table(table: object, keys: list[str]) -> Layer:
    if not isinstance(table, dict):
        raise UserError("expected a table of settings")
    layer: Layer = {}
    for written, value in table.items():
        if normal(written) in NOT_IN_OVERRIDES and normal(written) not in keys:
            raise UserError(f"`{written}` cannot be set in an override; move it above the first one")
        key = _one_of(written, keys, "key")
        if key in layer:
            raise UserError(f"`{key}` is set twice; keep one")
        try:
            layer[key] = KEYS[key](value)
        except UserError as error:
            raise UserError(f"in `{key}`, {error}") from None
        if KEYS[key] is _globs:
            layer[f"{key}, as written"] = _strings(value)
    return layer


def _one_of(name: str, known: Collection[str], what: str) -> str:
    if normal(name) in known:
        return normal(name)
    from difflib import get_close_matches

    close = get_close_matches(normal(name), known, 1)
    remedy = f"did you mean `{close[0]}`?" if close else f"choose from {', '.join(known)}"
    raise UserError(f"unknown {what} `{name}`; {remedy}")


def rule_name(name: str) -> str:
    return _one_of(name, ALL_RULES, "rule")


def _string(value: object) -> str:
    if not isinstance(value, str) or not value.strip() or "\0" in value:
        raise UserError("expected some text in quotes")
    return value


def _strings(value: object) -> tuple[str, ...]:
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise UserError('expected a list of strings, such as ["one", "two"]')
    return tuple(_string(item) for item in value if item.strip())


def _rules(value: object, left_out: str = UNKNOWN_WORD) -> tuple[str, ...]:
    names = _strings(value)
    named = tuple(rule_name(name) for name in names if normal(name) != "all")
    if len(named) == len(names):
        return named
    return tuple(rule for rule in ALL_RULES if rule != left_out or rule in named)


def _rules_with_every_one_in_all(value: object) -> tuple[str, ...]:
    return _rules(value, left_out="")


def _mapping(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise UserError('expected a table, such as { key = "value" }')
    return {_string(key).strip(): item for key, item in value.items()}


def _replacements(value: object) -> dict[str, tuple[str, ...]]:
    replacements = {}
    for wrong, right in _mapping(value).items():
        words = _strings([right] if isinstance(right, str) else right)
        if not all(map(str.isprintable, [wrong, *words])):
            raise UserError(
                f"`{wrong}` or its replacement has a line break or a control character; remove it"
            )
        replacements[folded(wrong)] = tuple(in_own_case(word, wrong) for word in words)
    return replacements


def _banned(value: object) -> dict[str, tuple[str, ...]]:
    return _replacements(dict.fromkeys(_strings(value), "") if isinstance(value, list) else value)


def _languages(value: object) -> dict[str, str]:
    known = [*languages.all_languages(), *languages.ALIASES]
    chosen = {}
    for files, written in _mapping(value).items():
        name = _one_of(_string(written), known, "language")
        ending = files.lower().removeprefix("*")
        if not ending.strip(".") or re.search(r"[/*?]", ending):
            raise UserError(f"`{files}` is not an extension or a file name; for a path, use an override")
        # Without a dot, it may be an extension or a whole name.
        for key in ending, "." + ending.lstrip("."):
            chosen[key] = languages.ALIASES.get(name, name)
    return chosen


def _globs(value: object) -> list[tuple[str, bool]]:
    from pathspec import GitIgnoreSpec

    globs = [glob[1:] if glob.startswith("./") else glob for glob in _strings(value)]
    try:
        patterns = GitIgnoreSpec.from_lines(globs).patterns
    except (ValueError, re.error) as error:
        raise UserError(f"{error}; write patterns as in .gitignore") from None
    return [(pattern.regex.pattern, bool(pattern.include)) for pattern in patterns if pattern.regex]


def _regexes(value: object) -> tuple[str, ...]:
    import regex

    return _compiled_by(regex.compile, regex.error, value)


def _path_regexes(value: object) -> tuple[str, ...]:
    """Every commit tries these, and `re` loads faster than `regex`."""
    return _compiled_by(re.compile, re.error, value)


def _compiled_by(
    compile: Callable[[str], object], failure: type[Exception], value: object
) -> tuple[str, ...]:
    for pattern in _strings(value):
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("error")
                compile(pattern)
        except (failure, Warning, OverflowError, RecursionError) as error:
            raise UserError(f"`{pattern}` is not a Python regular expression: {error}; correct it") from None
    return _strings(value)


def _callees(value: object) -> tuple[str, ...]:
    """As `receiver.name` or `name`, in lower case, however a program would call them."""
    callees = []
    for written in _strings(value):
        callee = re.sub(r"::|->", ".", written.strip().removesuffix("()").removesuffix("!")).lower()
        if not re.fullmatch(r"[\w*]+(?:\.[\w*]+)*", callee):
            raise UserError(f"`{written}` is not the name of a function; write one such as `ui.show_*`")
        callees.append(".".join(callee.split(".")[-2:]))
    return tuple(callees)


def _size(value: object) -> int:
    match = re.fullmatch(r"(\d+(?:\.\d+)?) ?([a-z]*)", str(value).lower().strip())
    size = float(match[1]) * SIZE_UNITS.get(match[2], 0) if match else 0
    if not 1 <= size <= LARGEST_SIZE:
        raise UserError('expected a number of bytes, or a size such as "100 MB", up to 2 GB')
    return min(int(size), LARGEST_SIZE - 1)  # The reader counts offsets in 31 bits.


def _locale(value: object) -> str:
    return LOCALES[_one_of(_string(value), LOCALES, "locale")]


def _places(value: object) -> tuple[str, ...]:
    if places := {_one_of(place, PLACES, "kind of text") for place in _strings(value)}:
        return tuple(place for place in PLACES if place in places)
    raise UserError(f"nothing would be checked; choose from {', '.join(PLACES)}")


def _overrides(value: object) -> list[Layer]:
    if not isinstance(value, list):
        raise UserError("expected a list of tables; start each with [[overrides]]")
    layers = [_table(table, [key for key in KEYS if key not in NOT_IN_OVERRIDES]) for table in value]
    if not all("paths" in layer for layer in layers):
        raise UserError("each table needs `paths`, the files that it applies to")
    return layers


KEYS: dict[str, Callable[[object], object]] = {
    "allow": lambda value: tuple(map(folded, _strings(value))),
    "allow-identifiers": _strings,
    "allow-identifiers-regex": _regexes,
    "allow-regex": _regexes,
    "always-check": _globs,
    "banned": _banned,
    "baseline": _string,
    "check-in": _places,
    "corrections": _replacements,
    "dictionaries": _strings,
    "exclude": _globs,
    "exclude-regex": _path_regexes,
    "extend": _string,
    "extend-select": _rules,
    "grammar-in": lambda value: tuple(_one_of(kind, TEXT_KINDS, "kind of text") for kind in _strings(value)),
    "ignore": _rules_with_every_one_in_all,
    "ignore-patterns": _regexes,
    "ignore-patterns-per-line": _regexes,
    "languages": _languages,
    "locale": _locale,
    "max-file-size": _size,
    "message-calls": _callees,
    "overrides": _overrides,
    "paths": _globs,
    "select": _rules,
    "warn": _rules_with_every_one_in_all,
}
