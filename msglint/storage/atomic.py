"""Replace a file in one step."""

from __future__ import annotations

import os
import sys

from msglint.errors import UserError
from msglint.storage import TEMPORARY_SUFFIX

ACCESS_LIST = "system.posix_acl_access"


def write_atomically(path: str, content: bytes, was: bytes | None = None) -> None:
    """Replace a user's file, keeping its permissions. A crash or a full disk leaves the old one whole.

    If the file no longer holds what it `was` when it was read, it is left alone.
    """
    temporary = temporary_for(path)
    try:
        prepare(path, temporary, content, was)
        os.replace(temporary, os.path.realpath(path))
    finally:
        discard(temporary)


def temporary_for(path: str) -> str:
    return os.path.join(os.path.dirname(os.path.realpath(path)), f".{os.urandom(6).hex()}{TEMPORARY_SUFFIX}")


def prepare(path: str, temporary: str, content: bytes, was: bytes | None) -> None:
    """Do all that can fail, so that only the move is left."""
    exists = os.path.exists(path)
    if exists and not os.access(path, os.W_OK):
        raise UserError(f"{os.path.basename(path)} is read-only; make it writable, or edit it by hand")
    check_links(path)
    mode = 0o600 if exists else 0o666
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if exists:
            if sys.platform != "win32":
                _copy_owner(os.stat(path), temporary)
            _copy_permissions(path, temporary)
    except OSError as error:
        error.filename = path  # The name of the temporary file would mean nothing to the user.
        raise
    if was is not None and content_of(path) != was:
        raise UserError(f"{os.path.basename(path)} changed while msglint was at work; run it again")


def discard(temporary: str) -> None:
    if os.path.lexists(temporary):
        os.unlink(temporary)


def check_links(path: str) -> None:
    """Anyone may have committed a link, so none may lead a write out of the project, or into .git."""
    from pathlib import Path

    named, real = Path(os.path.abspath(path)), Path(os.path.realpath(path))
    here = Path.cwd()
    root = next((folder for folder in (here, *here.parents) if (folder / ".git").exists()), here)
    if not named.is_relative_to(root) or ".git" in named.relative_to(root).parts:
        # Outside the project, the user has named the folder, but may not know of a link in it.
        root = Path(os.path.realpath(named.parent))
        if ".git" in named.parts:
            return
    if not real.is_relative_to(root) or ".git" in real.relative_to(root).parts:
        raise UserError(
            f"a link leads from {path} to {real}, outside the project; remove the link, or name that path"
        )


def replace(path: str, content: bytes, mode: int = 0o666) -> None:
    """For a file of msglint's own, which it can make again."""
    temporary = temporary_for(path)
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
        os.replace(temporary, path)
    finally:
        discard(temporary)


def content_of(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except FileNotFoundError:
        return b""


def _copy_permissions(source: str, target: str) -> None:
    """The mode and, on Linux, the access list and the other extended attributes."""
    import shutil

    if sys.platform == "linux" and ACCESS_LIST in _attribute_names(target):
        os.removexattr(target, ACCESS_LIST)  # A new file inherits its folder's.
    shutil.copystat(source, target)
    os.utime(target)


def _attribute_names(path: str) -> list[str]:
    try:
        return os.listxattr(path)
    except OSError:
        return []  # The file system has none.


def _copy_owner(old: os.stat_result, path: str) -> None:
    try:  # noqa: SIM105 - contextlib is slow to import
        os.chown(path, old.st_uid, old.st_gid)
    except PermissionError:
        pass  # Only root may give a file away.
