"""Write files whole or not at all, and keep disposable data between runs."""

from __future__ import annotations

import marshal
import os
import sys
import zlib

from msglint.errors import UserError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CHECKSUM_BYTES = 4
CACHE_SUFFIX = ".msglint-cache"
TEMPORARY_SUFFIX = ".msglint-tmp"
MOST_CACHE_FILES = 200
MOST_CACHE_BYTES = 200_000_000


def write_atomically(path: str, content: bytes) -> None:
    """Replace a user's file, keeping its mode and owner. A crash or a full disk leaves the old one whole."""
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise UserError(f"{os.path.basename(path)} is read-only; make it writable, or edit it by hand")
    try:
        _replace(os.path.realpath(path), content, is_precious=True)
    except OSError as error:
        error.filename = path  # The name of the temporary file would mean nothing to the user.
        raise


def _replace(path: str, content: bytes, *, is_precious: bool) -> None:
    temporary = os.path.join(os.path.dirname(path), f".{os.urandom(6).hex()}{TEMPORARY_SUFFIX}")
    old = os.stat(path) if is_precious and os.path.exists(path) else None
    mode = 0o600 if old else 0o666
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            if is_precious:
                file.flush()
                os.fsync(file.fileno())
        if old:
            if sys.platform != "win32":
                _copy_owner(old, temporary)
            os.chmod(temporary, old.st_mode)
        os.replace(temporary, path)
    finally:
        if os.path.exists(temporary):
            os.unlink(temporary)


def _copy_owner(old: os.stat_result, path: str) -> None:
    try:  # noqa: SIM105 - contextlib is slow to import
        os.chown(path, old.st_uid, old.st_gid)
    except PermissionError:
        pass  # Only root may give a file away.


def cache_folder() -> str:
    if chosen := os.environ.get("MSGLINT_CACHE_DIR"):
        return chosen
    usual = {"darwin": "~/Library/Caches", "win32": "~/AppData/Local"}.get(sys.platform, "~/.cache")
    return os.path.join(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser(usual), "msglint")


def cache_path(kind: str, key: str) -> str:
    """Keys may collide, so what is stored there must say what it is valid for."""
    # A hook's msglint and the user's own may differ, and must not overwrite each other's files.
    checksum = zlib.crc32(os.fsencode(__file__ + key))
    return os.path.join(cache_folder(), f"{kind}-{checksum:08x}{CACHE_SUFFIX}")


def trim_cache() -> None:
    """Delete the oldest cache files past the limits. Another run may be doing the same."""
    try:
        ours = (CACHE_SUFFIX, TEMPORARY_SUFFIX)
        files = [(file.stat(), file.path) for file in os.scandir(cache_folder()) if file.name.endswith(ours)]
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
            content = memoryview(file.read())
        body = content[CHECKSUM_BYTES:]
        return marshal.loads(body) if content[:CHECKSUM_BYTES] == _checksum(body) else None
    except (OSError, ValueError, EOFError, TypeError):
        return None


def remember(path: str, value: Any) -> None:
    """Store plain data. It is only a short cut, so failing to is no error."""
    body = marshal.dumps(value)
    try:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        _replace(path, _checksum(body) + body, is_precious=False)
    except OSError:
        pass


def _checksum(body: bytes | memoryview) -> bytes:
    return zlib.crc32(body).to_bytes(CHECKSUM_BYTES, "little")


def stamp(paths: list[str]) -> list[tuple[int, int]]:
    """Something that changes whenever one of the files does."""
    return [(status.st_size, status.st_mtime_ns) for status in map(os.stat, paths)]
