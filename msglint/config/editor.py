"""Add to a list in the nearest configuration, keeping its comments, layout and encoding."""

from __future__ import annotations

import os

import tomlkit

from msglint import storage
from msglint.config import OWN_FILE, parent_within_project, read_bytes
from msglint.config.reader import as_text, own_table
from msglint.config.resolver import config_in
from msglint.config.schema import find_key
from msglint.text import encoding


def nearest_config() -> str:
    """The file that governs the current folder, or else where one belongs: the repository's root."""
    folder: str | None = os.getcwd()
    while folder:
        if path := config_in(folder)[0]:
            return path
        if os.path.exists(os.path.join(folder, ".git")):
            return os.path.join(folder, OWN_FILE)
        folder = parent_within_project(folder)
    return os.path.abspath(OWN_FILE)


def add_to_list(path: str, key: str, items: list[str]) -> list[str]:
    """Returns the items that were not there yet."""
    content = read_bytes(path) if os.path.exists(path) else b""
    document = tomlkit.parse(as_text(content, path))
    table = own_table(document, path)
    written_key = find_key(table, key)
    present = {item.lower() for item in table.get(written_key, [])}
    new = list({item.lower(): item for item in items if item.lower() not in present}.values())
    if not new:
        return []
    if written_key in table:
        table[written_key].extend(new)
    else:
        table[written_key] = new
    old = encoding.decode(content) or ""
    text = tomlkit.dumps(document).replace("\n", "\r\n" if "\r\n" in old else "\n")
    storage.write_atomically(
        path, encoding.encode(encoding.BOM * old.startswith(encoding.BOM) + text, like=content)
    )
    return new
