"""Keep disposable data between runs. The cache holds lines of users' files, so it is its owner's alone."""

from __future__ import annotations

import marshal
import mmap
import os
import sys
import zlib

from msglint.storage import TEMPORARY_SUFFIX

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CHECKSUM_BYTES = 4
CACHE_SUFFIX = ".msglint-cache"
OWN_SUFFIXES = (CACHE_SUFFIX, TEMPORARY_SUFFIX)
PRIVATE_FILE, PRIVATE_FOLDER = 0o600, 0o700
MOST_CACHE_FILES = 200
MOST_CACHE_BYTES = 200_000_000


def folder() -> str:
    if chosen := os.environ.get("MSGLINT_CACHE_DIR"):
        return chosen
    usual = {"darwin": "~/Library/Caches", "win32": "~/AppData/Local"}.get(sys.platform, "~/.cache")
    return os.path.join(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser(usual), "msglint")


def path_of(kind: str, key: str) -> str:
    """Keys may collide, so what is stored there must say what it is valid for."""
    # A hook's msglint and the user's own may differ, and must not overwrite each other's files.
    checksum = zlib.crc32(os.fsencode(__file__ + key))
    return os.path.join(folder(), f"{kind}-{checksum:08x}{CACHE_SUFFIX}")


def make_private() -> None:
    """Close a cache that others can read. A folder that holds other files too keeps its mode."""
    try:
        if sys.platform == "win32" or not os.stat(folder()).st_mode & ~PRIVATE_FOLDER & 0o777:
            return
        files = list(os.scandir(folder()))
        ours = [file for file in files if file.name.endswith(OWN_SUFFIXES)]
        if ours and len(ours) == len(files):
            os.chmod(folder(), PRIVATE_FOLDER)
        for file in ours:
            if not file.is_symlink() and file.stat().st_uid == os.geteuid():
                os.chmod(file, PRIVATE_FILE)
    except OSError:
        pass


def trim() -> None:
    """Delete the oldest cache files past the limits. Another run may be doing the same."""
    try:
        ours = [file for file in os.scandir(folder()) if file.name.endswith(OWN_SUFFIXES)]
        files = [(file.stat(), file.path) for file in ours]
        size = 0
        for count, (status, path) in enumerate(sorted(files, key=lambda file: -file[0].st_mtime_ns)):
            size += status.st_size
            if count and (count >= MOST_CACHE_FILES or size > MOST_CACHE_BYTES):
                os.unlink(path)
    except OSError:
        pass


def recall(path: str) -> Any:
    """Return what `remember` stored, or None if it is missing or damaged."""
    try:
        with open(path, "rb") as file:
            content = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        body = content[CHECKSUM_BYTES:]
        return marshal.loads(body) if content[:CHECKSUM_BYTES] == _checksum(body) else None
    except (OSError, ValueError, EOFError, TypeError):
        return None


def remember(path: str, value: Any) -> None:
    """Store plain data. It is only a short cut, so failing to is no error."""
    from msglint.storage.atomic import replace

    body = marshal.dumps(value)
    try:
        if path.endswith(CACHE_SUFFIX):
            os.makedirs(os.path.dirname(path), PRIVATE_FOLDER, exist_ok=True)
            replace(path, _checksum(body) + body, PRIVATE_FILE)
        else:  # The package's compiled data serves all of its users.
            os.makedirs(os.path.dirname(path), exist_ok=True)
            replace(path, _checksum(body) + body)
    except OSError:
        pass


def _checksum(body: bytes | memoryview) -> bytes:
    return zlib.crc32(body).to_bytes(CHECKSUM_BYTES, "little")


def stamp(paths: list[str]) -> list[tuple[int, int]]:
    """Something that changes whenever one of the files does."""
    return [(status.st_size, status.st_mtime_ns) for status in map(os.stat, paths)]
