"""Replace a file in one step."""

from __future__ import annotations

import os
import sys

from msglint.errors import UserError

TEMPORARY_SUFFIX = ".msglint-tmp"


def write_atomically(path: str, content: bytes) -> None:
    """Replace a user's file, keeping its mode and owner. A crash or a full disk leaves the old one whole."""
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise UserError(f"{os.path.basename(path)} is read-only; make it writable, or edit it by hand")
    try:
        replace(os.path.realpath(path), content, is_precious=True)
    except OSError as error:
        error.filename = path  # The name of the temporary file would mean nothing to the user.
        raise


def replace(path: str, content: bytes, *, is_precious: bool) -> None:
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
