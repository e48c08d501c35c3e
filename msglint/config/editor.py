"""Add to a list in the nearest configuration, keeping its comments, layout and encoding."""

from __future__ import annotations

import os

import tomlkit

from msglint.config import OWN_FILE, content_of, parent_within_project
from msglint.config.reader import as_text, own_table
from msglint.config.resolver import config_in
from msglint.config.schema import find_key
from msglint.errors import UserError
from msglint.storage.atomic import write_atomically
from msglint.syntax import encoding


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
    content = content_of(path) or b""
    try:
        document = tomlkit.parse(as_text(content, path))
    except tomlkit.exceptions.TOMLKitError as error:
        raise UserError(f"{path} cannot be edited: {error}; add to `{key}` by hand") from None
    table = own_table(document, path)
    written_key = find_key(table, key)
    present = {item.lower() for item in table.get(written_key, [])}
    new = []
    for item in items:
        if item.lower() not in present:
            present.add(item.lower())
            new.append(item)
    if not new:
        return []
    if written_key in table:
        table[written_key].extend(new)
    else:
        table[written_key] = new
    old = encoding.decode(content) or ""
    text = tomlkit.dumps(document).replace("\n", "\r\n" if "\r\n" in old else "\n")
    mark = encoding.BOM if old.startswith(encoding.BOM) else ""
    write_atomically(path, encoding.encode(mark + text, like=content), content)
    return new
