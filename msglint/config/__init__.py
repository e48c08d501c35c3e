"""Configuration: finding it, reading it, resolving it for a file, and editing it."""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    # The checked keys of one table, as plain data. A file gives one layer, and one more for each override.
    Layer = dict[str, Any]
    Read = Callable[[str], bytes | None]  # As `content_of`.

OWN_FILE = "msglint.toml"
SHARED_FILE = "pyproject.toml"
PACKAGE = "package:"


def read_bytes(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def content_of(path: str) -> bytes | None:
    """A file's bytes, or None if there is no such file."""
    return read_bytes(path) if os.path.isfile(path) else None


def folders_up(folder: str) -> Iterator[str]:
    """A folder, and those above it. A repository is not governed by what happens to lie above it."""
    while True:
        yield folder
        parent = os.path.dirname(folder)
        if parent == folder or os.path.exists(os.path.join(folder, ".git")):
            return
        folder = parent


def beside(folder: str, written: str) -> str:
    """The absolute form of a path in a folder's configuration."""
    return os.path.normpath(os.path.join(folder, os.path.expanduser(written)))
