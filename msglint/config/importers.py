"""Carry a typos or codespell set-up over into msglint's settings."""

from __future__ import annotations

import configparser
import os
import re
from typing import Any

from msglint.config import content_of, read_bytes
from msglint.config.reader import as_text, parse_toml
from msglint.config.schema import LOCALES, check_table
from msglint.errors import UserError
from msglint.syntax.languages import LANGUAGES

TYPOS_FILES = ("typos.toml", "_typos.toml", ".typos.toml")
SHARED_FILES = ("pyproject.toml", "Cargo.toml", "setup.cfg", ".codespellrc")
# They only set how the other tool prints, or ask for what msglint does anyway.
NEEDLESS = frozenset(
    "quiet-level count summary check-hidden enable-colors disable-colors context ignore-hidden"
    " uri-ignore-words-list".split()
)
INSTEAD = {"write-changes": "; give the hook `args: [--fix]` instead"}
# The file types of typos that are more than one extension, and are not a whole language of msglint's.
TYPOS_TYPES = {
    "c": "*.c *.h",
    "cpp": "*.cpp *.cc *.cxx *.hpp *.hh *.hxx *.inl",
    "js": "*.js *.jsx *.mjs *.cjs",
    "lock": "*.lock package-lock.json",
    "make": "*.mk *.mak Makefile makefile GNUmakefile",
    "md": "*.md *.markdown *.mdx",
    "py": "*.py *.pyi",
    "sh": "*.sh *.bash *.zsh *.ksh",
    "ts": "*.ts *.tsx *.mts *.cts",
}
# The other tool's hook, up to the next item of the list that it is in.
HOOK = r"""(?m)^( *)- +id: *["']?(typos|codespell)\b.*((?:\n(?:\1 .*|\s*$))*)"""


class Import:
    def __init__(self) -> None:
        self.settings: dict[str, Any] = {}
        self.sources: list[str] = []
        self.left_out: list[str] = []

    def read(self, path: str) -> None:
        try:
            typos, codespell = _tables(path)
            self._typos(typos, path)
            self._codespell(codespell, path)
        except (AttributeError, TypeError):
            raise UserError(f"{path} has a value of the wrong type; correct it, or move it away") from None
        if typos or codespell:
            self.sources.append(path)

    def note_hooks(self, path: str) -> None:
        """Settings may also hide in the arguments of the other tool's hook."""
        for _, tool, hook in re.findall(HOOK, as_text(content_of(path) or b"", path)):
            for key in re.findall(r"(?m)^ *(args|exclude|files):", hook):
                self.left_out.append(f"{path}: the `{key}` of the {tool} hook")

    def _add(self, table: dict[str, Any], key: str, value: Any, origin: str) -> None:
        try:
            check_table({key: value}, origin)
        except UserError as error:
            self.left_out.append(str(error))
            return
        if isinstance(value, dict):
            table.setdefault(key, {}).update(value)
        elif value:
            table[key] = list(dict.fromkeys([*table.get(key, []), *value]))

    def _typos(self, document: dict[str, Any], path: str) -> None:
        for key, value in document.items():
            if key == "default":
                self._typos_engine(value, self.settings, path)
            elif key == "files":
                self._add(self.settings, "exclude", value.pop("extend-exclude", []), path)
                self.left_out += [f"{path}: files.{other}" for other in value if other not in NEEDLESS]
            elif key == "type":
                for kind, table in value.items():
                    self._typos_type(kind, table, path)
            else:
                self.left_out.append(f"{path}: {key}")

    def _typos_type(self, kind: str, table: dict[str, Any], path: str) -> None:
        globs = _globs_of_type(kind) + table.pop("extend-glob", []) or [f"*.{kind}"]
        if table.pop("check-file", True) is False:
            self._add(self.settings, "exclude", globs, path)
            return
        override = {"paths": globs}
        self._typos_engine(table, override, path)
        if len(override) > 1:
            self.settings.setdefault("overrides", []).append(override)

    def _typos_engine(self, table: dict[str, Any], target: dict[str, Any], path: str) -> None:
        for key, value in table.items():
            allow = "allow" if "words" in key else "allow-identifiers"
            if key in ("extend-words", "extend-identifiers"):
                for word, right in value.items():
                    if word == right or (allow == "allow" and word.lower() == right.lower()):
                        self._add(target, allow, [word], path)
                    else:
                        self._add(target, "corrections" if right else "banned", {word: right}, path)
            elif key == "locale" and value.lower() in LOCALES:
                target["locale"] = LOCALES[value.lower()] or "en"
            elif key == "extend-ignore-re":
                for pattern in value:
                    self._add(target, "ignore-patterns", [_anchored(_from_rust(pattern))], path)
            elif key in ("extend-ignore-identifiers-re", "extend-ignore-words-re"):
                for pattern in value:
                    if names := re.fullmatch(r"\^(?:(\w+)|\((?:\?:)?([\w|]+)\))\$", pattern):
                        self._add(target, allow, (names[1] or names[2]).split("|"), path)
                    else:
                        letter = "[A-Za-z]" if allow == "allow" else r"\w"
                        self._add(target, "ignore-patterns", [_in_text(_from_rust(pattern), letter)], path)
            else:
                self.left_out.append(f"{path}: {key}")

    def _codespell(self, table: dict[str, Any], path: str) -> None:
        for key, value in table.items():
            written = ",".join(value) if isinstance(value, list) else str(value)
            listed = re.split("[,\n]", re.sub(r"\s#.*", "", written))
            items = list(filter(None, (item.strip().strip('"') for item in listed)))
            if key == "ignore-words-list":
                self._add(self.settings, "allow", items, path)
            elif key == "skip":
                self._add(self.settings, "exclude", [_from_fnmatch(item) for item in items], path)
            elif key in ("ignore-words", "dictionary"):
                files = [item for item in items if item != "-"]
                self._add(self.settings, "dictionaries", list(filter(os.path.isfile, files)), path)
                self.left_out += [
                    f"{path}: {key} {file}, which is missing" for file in files if not os.path.isfile(file)
                ]
            elif key in ("ignore-regex", "ignore-multiline-regex"):
                pattern = f"(?s){value}" if "multiline" in key else _anchored(value)
                self._add(self.settings, "ignore-patterns", [pattern], path)
            elif key not in NEEDLESS:
                self.left_out.append(f"{path}: {key}{INSTEAD.get(key, '')}")


def _tables(path: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """The settings of typos and of codespell in a file."""
    text = as_text(read_bytes(path), path)
    if os.path.basename(path) in SHARED_FILES and not re.search("(?i)typos|codespell", text):
        return {}, {}
    if not path.lower().endswith(".toml"):
        return {}, _ini_section(text, path)
    document = parse_toml(text, path)
    tools = document.get("tool", {})
    for cargo_table in "package", "workspace":
        tools |= document.get(cargo_table, {}).get("metadata", {})
    if tools or os.path.basename(path) in SHARED_FILES:
        return tools.get("typos", {}), tools.get("codespell", {})
    return document, {}


def _ini_section(text: str, path: str) -> dict[str, str]:
    parser = configparser.ConfigParser(interpolation=None, strict=False, allow_no_value=True)
    try:
        parser.read_string(text)
    except configparser.Error as error:
        raise UserError(f"{path} cannot be read: {str(error).splitlines()[0]}; correct it") from None
    return {
        key: value or ""
        for name in parser
        if name.lower() == "codespell"
        for key, value in parser[name].items()
    }


def _globs_of_type(kind: str) -> list[str]:
    if kind in TYPOS_TYPES:
        return TYPOS_TYPES[kind].split()
    return [f"*{name}" for name in LANGUAGES[kind].files if name[0] == "."] if kind in LANGUAGES else []


def _from_rust(pattern: str) -> str:
    """Python has no R flag, and needs none, as msglint makes every line end in LF."""
    return re.sub(r"^\(\?([a-z]*)R([a-z]*)\)", r"(?\1\2)", pattern).removeprefix("(?)").replace("\\z", "\\Z")


def _anchored(pattern: str) -> str:
    """Python would try a leading `.*` from every character, which is quadratic in the length of a line."""
    return f"^{pattern}" if pattern.startswith(".*") else pattern


def _in_text(pattern: str, letter: str) -> str:
    """A pattern that was matched against one word or name, made to match all of that in a text."""
    flags, body = re.findall(r"(?s)^(\(\?[a-z]+\))?(.*)", pattern)[0]
    start, end = (r"\b", r"\b") if letter == r"\w" else (f"(?<!{letter})", f"(?!{letter})")
    inside = {".": letter, "^": start, "$": end}
    is_whole = body[:1] + body[-1:] == "^$" and "|" not in re.sub(r"\(.*\)", "", body)
    body = re.sub(r"\\.|\[[^\]]*\]|[.^$]", lambda match: inside.get(match[0], match[0]), body)
    # To touch a word is to ignore it, but a name may be misspelt in another of its words.
    if is_whole or letter != r"\w":
        return f"{flags}{body}"
    return rf"{flags}\b\w*?(?:{body})\w*"


def _from_fnmatch(glob: str) -> str:
    """In codespell's patterns a star also crosses folders."""
    glob = "/" + glob[2:] if glob.startswith("./") else glob
    glob = "**/" + glob[2:] if glob.startswith("*/") else glob
    return re.sub(r"/\*(?=/)", "/*/**", re.sub(r"/\*(?=[^*/])", "/**/*", glob))
