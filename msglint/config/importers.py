"""Carry a typos or codespell set-up over into msglint's settings."""

from __future__ import annotations

import configparser
import os
import re
from collections import defaultdict
from typing import Any

from msglint.config import read_bytes
from msglint.config.reader import as_text, parse_toml
from msglint.config.schema import check_table
from msglint.errors import UserError
from msglint.text.languages import ALIASES, BY_FILE, LANGUAGES

TYPOS_FILES = ("typos.toml", "_typos.toml", ".typos.toml")
SHARED_FILES = ("pyproject.toml", "Cargo.toml", "setup.cfg", ".codespellrc")
# They only set how the other tool prints, or ask for what msglint does anyway.
NEEDLESS = frozenset(
    "quiet-level count summary check-hidden enable-colors disable-colors context ignore-hidden".split()
)


class Import:
    def __init__(self) -> None:
        self.settings: dict[str, Any] = {}
        self.sources: list[str] = []
        self.left_out: list[str] = []

    def read(self, path: str) -> None:
        name, text = os.path.basename(path), as_text(read_bytes(path), path)
        if name.endswith(".toml"):
            document = parse_toml(text, path)
            tools = document.get("tool") or document.get("workspace", document.get("package", {})).get(
                "metadata", {}
            )
            typos = tools.get("typos") if tools or name in SHARED_FILES else document
            codespell = tools.get("codespell")
        else:
            typos, codespell = None, _ini_section(text, path)
        try:
            if typos:
                self._typos(typos, path)
            if codespell:
                self._codespell(codespell, path)
        except (AttributeError, TypeError):
            raise UserError(
                f"{path} has a value of the wrong type; correct it, or move the file away"
            ) from None
        if typos or codespell:
            self.sources.append(path)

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
                self.left_out += [f"{path}: files.{other}" for other in value.keys() - NEEDLESS]
            elif key == "type":
                for kind, table in value.items():
                    self._typos_type(kind, table, path)
            else:
                self.left_out.append(f"{path}: {key}")

    def _typos_type(self, kind: str, table: dict[str, Any], path: str) -> None:
        language = LANGUAGES.get(ALIASES.get(kind, BY_FILE.get(f".{kind}", kind)))
        endings = [name for name in language.files if name[0] == "."] if language else [f".{kind}"]
        globs = table.pop("extend-glob", []) + [f"*{ending}" for ending in endings]
        if table.pop("check-file", True) is False:
            self._add(self.settings, "exclude", globs, path)
            return
        override = {"paths": globs}
        self._typos_engine(table, override, path)
        if len(override) > 1:
            self.settings.setdefault("overrides", []).append(override)

    def _typos_engine(self, table: dict[str, Any], target: dict[str, Any], path: str) -> None:
        for key, value in table.items():
            if key in ("extend-words", "extend-identifiers"):
                groups: defaultdict[str, dict[str, str]] = defaultdict(dict)
                for word, right in value.items():
                    is_same = word.lower() == right.lower() if key == "extend-words" else word == right
                    groups["allow" if is_same else "corrections" if right else "banned"][word] = right
                allowed = list(groups.pop("allow", []))
                self._add(target, "allow" if key == "extend-words" else "allow-identifiers", allowed, path)
                for name, words in groups.items():
                    self._add(target, name, words, path)
            elif key in ("extend-ignore-re", "extend-ignore-identifiers-re", "extend-ignore-words-re"):
                for pattern in value:
                    python = (
                        _from_rust(pattern) if key == "extend-ignore-re" else _for_names(_from_rust(pattern))
                    )
                    self._add(target, "ignore-patterns", [python], path)
            else:
                self.left_out.append(f"{path}: {key}")

    def _codespell(self, table: dict[str, Any], path: str) -> None:
        for key, value in table.items():
            items = [
                item.strip()
                for item in (value if isinstance(value, list) else re.split("[,\n]", str(value)))
                if item.strip()
            ]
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
                self._add(self.settings, "ignore-patterns", ["(?s)" * ("multiline" in key) + value], path)
            elif key not in NEEDLESS:
                self.left_out.append(f"{path}: {key}")


def _ini_section(text: str, path: str) -> dict[str, str]:
    parser = configparser.ConfigParser(interpolation=None, strict=False, allow_no_value=True)
    try:
        parser.read_string(text)
    except configparser.Error as error:
        raise UserError(f"{path} cannot be read: {str(error).splitlines()[0]}") from None
    return {
        key: value or ""
        for name in parser
        if name.lower() == "codespell"
        for key, value in parser[name].items()
    }


def _from_rust(pattern: str) -> str:
    """Python has no R flag, and needs none, as msglint makes every line end in LF."""
    return re.sub(r"^\(\?([a-z]*)R([a-z]*)\)", r"(?\1\2)", pattern).removeprefix("(?)").replace("\\z", "\\Z")


def _for_names(pattern: str) -> str:
    """A pattern that was matched against one name, made to match that name in a text."""
    flags, body = re.findall(r"(?s)^(\(\?[a-z]+\))?(.*)", pattern)[0]
    inside = {".": r"\w", "^": r"\b", "$": r"\b"}
    body = re.sub(r"\\.|\[[^\]]*\]|[.^$]", lambda match: inside.get(match[0], match[0]), body)
    return rf"{flags}\b\w*?(?:{body})\w*"


def _from_fnmatch(glob: str) -> str:
    """In codespell's patterns a star also crosses folders."""
    glob = "/" + glob[2:] if glob.startswith("./") else glob
    return "**/" + glob[2:] if glob.startswith("*/") else glob
