"""Read a configuration file, and the files that it names, into layers."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any

import tomli

from msglint.config import OWN_FILE, PACKAGE, SHARED_FILE, beside, content_of, read_bytes
from msglint.config.schema import check_table, find_key
from msglint.config.word_lists import parse_word_list
from msglint.errors import UserError
from msglint.git.files import relative
from msglint.text import encoding

if TYPE_CHECKING:
    from msglint.config import Layer, Read


class Reader:
    def __init__(self, read: Read = content_of) -> None:
        self._read = read
        self.contents: dict[str, bytes | None] = {}  # Every file that was read, or looked for in vain.

    def layers(self, path: str, *, required: bool) -> list[Layer]:
        """The file's own. The first names what it extends, if anything, as `parent` or `package`."""
        name = relative(path)
        table = own_table(parse_toml(self._text(path), name), path)
        if table is None:
            if required:
                raise UserError(f"{name} has no [tool.msglint] table; add one, or name another file")
            return []
        main = check_table(table, name)
        folder = os.path.dirname(path)
        if main.get("extend", "").strip().lower().startswith(PACKAGE):
            main["package"] = main["extend"].strip()[len(PACKAGE) :].strip()
        elif "extend" in main:
            parent = beside(folder, main["extend"])
            if os.path.isdir(parent):
                own_file = os.path.join(parent, OWN_FILE)
                self.contents[own_file] = self._read(own_file)
                parent = os.path.join(parent, SHARED_FILE if self.contents[own_file] is None else OWN_FILE)
            main["parent"] = parent
        own = [main, *main.pop("overrides", [])]
        for layer in own:
            layer["source"] = path
            layer["folder"] = os.path.join(folder, "")
            layer["word-lists"] = [beside(folder, file) for file in layer.get("dictionaries", ())]
            layer["files"] = list(layer["word-lists"])
            self._add_dictionaries(layer)
        if os.path.basename(path) != SHARED_FILE:
            main["files"].append(path)
        if "baseline" in main:
            main["baseline"] = beside(folder, main["baseline"])
            main["files"].append(main["baseline"])
        return own

    def _add_dictionaries(self, layer: Layer) -> None:
        layer["allowed-in"] = dict.fromkeys(
            [*layer.get("allow", ()), *layer.get("allow-identifiers", ())], layer["source"]
        )
        layer["corrected-in"], own_corrections = {}, layer.get("corrections", {})
        corrections: dict[str, tuple[str, ...]] = {}
        for file in layer["word-lists"]:
            allowed, listed = parse_word_list(self._text(file), relative(file))
            layer["allow"] = (*layer.get("allow", ()), *allowed)
            layer["allowed-in"] |= dict.fromkeys(allowed, file)
            corrections |= listed
            layer["corrected-in"] |= {wrong: file for wrong in listed if wrong not in own_corrections}
        if corrections:
            layer["corrections"] = corrections | own_corrections

    def _text(self, path: str) -> str:
        try:
            content = self._read(path)
            if content is None:
                content = read_bytes(path)  # It is a pipe, or else the system says what is wrong.
        except OSError as error:
            cause = str(error.strerror).lower()
            raise UserError(f"cannot read {relative(path)}: {cause}; check the path") from None
        self.contents[path] = content
        return as_text(content, relative(path))


def as_text(content: bytes, name: str) -> str:
    text = encoding.decode(content)
    if text is None:
        raise UserError(f"{name} is not a text file; save it as UTF-8")
    return encoding.normalize(text)


def parse_toml(text: str, name: str) -> dict[str, Any]:
    try:
        return tomli.loads(text)
    except (tomli.TOMLDecodeError, RecursionError) as error:
        raise UserError(f"{name} is not valid TOML: {error}; correct it there") from None


def own_table(document: dict[str, Any], path: str) -> Any:
    """msglint's part of a TOML document. Its own file may leave out the `[tool.msglint]` header."""
    tools = document.get(find_key(document, "tool"))
    if isinstance(tools, dict) and (key := find_key(tools, "msglint")) in tools:
        if len(document) > 1 and os.path.basename(path) == OWN_FILE:
            raise UserError(f"{relative(path)} has keys outside [tool.msglint]; move them into it")
        return tools[key]
    return None if os.path.basename(path) == SHARED_FILE else document
