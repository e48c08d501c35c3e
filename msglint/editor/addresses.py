"""Find the file that a URI stands for."""

from __future__ import annotations

from urllib.parse import unquote, urlsplit

from pygls.uris import to_fs_path

CELL_SCHEME = "vscode-notebook-cell"
# Any other shows what the user cannot change, such as a file in an old commit.
EDITABLE_SCHEMES = ("file", "untitled", CELL_SCHEME)


def is_editable(uri: str) -> bool:
    return urlsplit(uri).scheme in EDITABLE_SCHEMES


def notebook_of(uri: str) -> str | None:
    """VS Code may send a cell as a text of its own. Cells of one notebook differ only in the fragment."""
    return uri.partition("#")[0] if urlsplit(uri).scheme == CELL_SCHEME else None


def path_of(uri: str) -> str | None:
    """None for a text that has no name yet."""
    parts = urlsplit(uri)
    is_this_host = "+" in unquote(parts.netloc)  # As in `ssh-remote+name`, where the server runs too.
    host = "" if is_this_host else parts.netloc
    return to_fs_path(f"file://{host}{parts.path}") if parts.path.startswith("/") else None
