"""Import the settings of cspell."""

from __future__ import annotations

import os
import re
from pathlib import PurePosixPath
from typing import Any

from msglint import git
from msglint.config import foreign_regexes as regexes
from msglint.config.schema import LOCALES
from msglint.migration import globs
from msglint.migration.documents import text_of
from msglint.migration.imported import Scope, strings
from msglint.migration.options import read_options

FILE_NAME = re.compile(r"(?i)\.?cspell(?:\.config)?\.(?:jsonc?|ya?ml|toml|[cm]?[jt]s)")
BY_PRECEDENCE = (
    "package.json .cspell.json cspell.json .cSpell.json cSpell.json .cspell.jsonc cspell.jsonc"
    " .cspell.config.json .cspell.config.jsonc .cspell.config.yaml .cspell.config.yml"
    " cspell.config.json cspell.config.jsonc cspell.config.yaml cspell.config.yml"
    " .cspell.yaml .cspell.yml cspell.yaml cspell.yml"
).split()
# They are read along with another key, only set how cspell prints, or ask for what msglint does anyway.
NEEDLESS = frozenset(
    "$schema version name id description cache reporters showStatus numSuggestions maxNumberOfProblems"
    " maxDuplicateProblems suggestionsTimeout readonly failFast gitignoreRoot enableGlobDot"
    " enableFiletypes enabledLanguageIds allowCompoundWords"
    " import filename dictionaryDefinitions patterns".split()
)
NEEDLESS_FLAGS = (
    "lint --no-summary --no-progress --no-must-find-files --no-color --color --relative --no-cache --cache"
    " --dot --quiet --silent --unique -u --show-context --show-suggestions -v --verbose".split()
)
# cspell's own patterns for what msglint passes over too.
KNOWN_PATTERNS = frozenset(
    "urls href email base64 base64singleline base64multiline commithash commithashlink cstylehexvalue"
    " csshexvalue hexvalues hexdigits escapecharacters publickey rsacert sshrsa sha hashstrings uuid"
    " unicoderef spellcheckerdisable spellcheckerignoreindocsetting".split()
)
FORBIDDEN = re.compile(r"!?(.+?)\s*(?:(?:->|:)\s*(.*))?")
WORD_MARKS = "~*+"  # They say how a word may be capitalized or compounded.


# The dictionaries and the patterns that may be named, by their kind's key and their name.
Definitions = dict[tuple[str, str], dict[str, Any]]


def definitions_in(table: dict[str, Any], scope: Scope) -> Definitions:
    definitions = {}
    for key in "dictionaryDefinitions", "patterns":
        for one in table.get(key) or ():
            place = {"path": scope.beside_origin(one["path"])} if "path" in one else {}
            definitions[key, one.get("name")] = {**one, **place}
    return definitions


def read_settings(table: dict[str, Any], scope: Scope, outer: Definitions | None = None) -> None:
    """`outer` is what the table around an override defines, or the files that `import` joins to this one."""
    definitions = (outer or {}) | definitions_in(table, scope)
    for key, value in table.items():
        if key in ("words", "userWords", "ignoreWords"):
            _words(strings(value), scope)
        elif key == "flagWords":
            _words([f"!{word}" for word in strings(value) if not word.startswith("!")], scope)
        elif key == "ignorePaths":
            scope.exclude(_globs(value, scope))
        elif key == "files" and not scope.folder:
            scope.check_only(_from_top(glob) for glob in _globs(value, scope) if glob[:1] != "!")
            scope.exclude(_from_top(glob[1:]) for glob in _globs(value, scope) if glob[:1] == "!")
        elif key == "ignoreRegExpList":
            _patterns(strings(value), _by_name(definitions, "patterns"), scope)
        elif key == "dictionaries":
            _dictionaries(strings(value), _by_name(definitions, "dictionaryDefinitions"), scope)
        elif key == "overrides":
            for override in value:
                read_settings(override, scope.narrowed(_globs(override.get("filename"), scope)), definitions)
        elif key == "enabled":
            if not value:
                scope.exclude_all()
        elif key == "useGitignore":
            scope.exclude(_tracked_but_ignored(scope.folder) if value else ())
        elif key == "minWordLength":
            scope.add("allow-regex", [f"^.{{0,{max(value - 1, 0)}}}$"])
        elif key == "language":
            _language(value, scope, may_undo=bool(scope.is_narrow or table.get("import")))
        elif key not in NEEDLESS and value:
            scope.leave_out(key)


def read_arguments(arguments: list[str], scope: Scope) -> list[str]:
    """Returns the files of settings that they name."""
    options = read_options(
        arguments, "-c/--config -e/--exclude --locale", [*NEEDLESS_FLAGS, "--gitignore"], scope
    )
    read_settings({"useGitignore": "--gitignore" in arguments}, scope)
    scope.exclude(_globs(options.get("exclude"), scope))
    for locale in options.get("locale", []):
        _language(locale, scope)
    return options.get("config", [])


def _tracked_but_ignored(folder: str) -> list[str]:
    """msglint would check these. A folder that holds no other file stands for them all."""
    try:
        tracked, ignored = (
            set(git.decoded(git.Call("ls-files", "-zc", *more, folder=folder).output()).split("\0")[:-1])
            for more in ((), ("--ignored", "--exclude-standard"))
        )
    except git.GitError:  # Outside a repository, nothing is tracked.
        return []
    in_use = {parent for path in tracked - ignored for parent in PurePosixPath(path).parents}
    tops = {
        next(one for one in (*path.parents[-2::-1], path) if one not in in_use)
        for path in map(PurePosixPath, ignored)
    }
    return sorted(f"/{globs.escaped(str(top))}" for top in tops)


def _language(written: str, scope: Scope, *, may_undo: bool = False) -> None:
    """Plain English is the default, so it is written only where it `may_undo` a dialect."""
    names = written.lower().replace("_", "-").replace(",", " ").split()
    if others := [name for name in names if name not in LOCALES]:
        scope.leave_out(f"language {', '.join(others)}")
    locales = {LOCALES.get(name, "") for name in names}
    if len(locales) == 1 and "" not in locales:
        scope.add("locale", locales.pop())
    elif may_undo:
        scope.add("locale", "en")


def _words(entries: list[str], scope: Scope) -> None:
    scope.add_each("allow", (word.strip(WORD_MARKS) for word in entries if not word.startswith("!")))
    for entry in entries:
        if entry.startswith("!") and (forbidden := FORBIDDEN.fullmatch(entry)):
            instead = [word.strip() for word in (forbidden[2] or "").split(",")]
            scope.add("banned", {forbidden[1]: instead if len(instead) > 1 else instead[0]})


def _by_name(definitions: Definitions, key: str) -> dict[str, dict[str, Any]]:
    return {name: one for (kind, name), one in definitions.items() if kind == key}


def _patterns(names: list[str], defined: dict[str, dict[str, Any]], scope: Scope) -> None:
    for name in names:
        patterns = strings(defined[name].get("pattern")) if name in defined else [name]
        for pattern in patterns:
            if pattern == "Everything":
                scope.exclude_all()
            elif pattern in ("CStyleComment", "string", "PhpHereDoc") or (
                pattern != name and pattern in defined
            ):
                scope.leave_out(f"the pattern {pattern}")
            elif pattern.lower() not in KNOWN_PATTERNS:
                scope.add("ignore-patterns", [regexes.from_javascript(pattern)])


def _dictionaries(names: list[str], defined: dict[str, dict[str, Any]], scope: Scope) -> None:
    for definition in (defined[name] for name in names if name in defined):
        read_settings({key: definition.get(key) for key in ("words", "ignoreWords", "flagWords")}, scope)
        if "path" in definition and scope.has_file(definition["path"], "dictionary"):
            _dictionary_file(definition["path"], scope)
    if built_in := [name for name in names if name not in defined and not re.match(r"(?i)!|en\b|en_", name)]:
        scope.leave_out(f"cspell's own dictionaries {', '.join(built_in)}")


def _dictionary_file(path: str, scope: Scope) -> None:
    if path.endswith((".gz", ".trie")):
        scope.leave_out(f"dictionary {path}, which is compiled")
        return
    lines = [line.partition("#")[0].strip() for line in text_of(path).split("\n")]
    entries = list(filter(None, lines))
    if any(re.search(rf"[\s!>{WORD_MARKS}]", entry) for entry in entries):
        words = []
        for entry in entries:
            words += [entry] if entry.startswith("!") else entry.split()
        _words(words, scope)
        Scope(scope.imported, scope.origin).exclude([f"/{globs.escaped(path)}"])
    else:
        scope.add("dictionaries", [path])


def _globs(value: Any, scope: Scope) -> list[str]:
    if not value:
        return []
    listed = value if isinstance(value, list) else [value]
    patterns = []
    for glob in globs.expanded(one["glob"] if isinstance(one, dict) else one for one in listed):
        if re.search(r"[!?*+]\(", glob):
            scope.leave_out(f"the path pattern {glob}")
        else:
            patterns.append(glob.replace("${cwd}", ""))
    return patterns


def _from_top(glob: str) -> str:
    """Unlike `ignorePaths`, `files` does not look for a name in every folder."""
    glob = glob.removeprefix("./").strip("/")
    return f"/{glob}/**" if os.path.isdir(glob) else f"/{glob}"
