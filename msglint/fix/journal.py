"""The record of renames that are being written, from which a later run can finish them.

Its first line is JSON: the names, and each file with its temporary one and the SHA-256 of its old content.
A second line follows once every temporary file is whole.
"""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterable
from hashlib import sha256
from typing import BinaryIO, NamedTuple

from msglint.errors import UserError
from msglint.storage import JOURNAL, TEMPORARY_SUFFIX, atomic

READY = b"ready\n"


class Journal:
    def __init__(self, top: str, renames: dict[str, str], paths: set[str]) -> None:
        self._top, self._renames = top, renames
        self.paths = paths  # Of the files that have those names.
        self._path = os.path.join(top, JOURNAL)
        self._file: BinaryIO | None = None

    def begin(self, files: list[tuple[str, str, bytes]]) -> None:
        """Each file has its path, its temporary one and its old content."""
        rows = [
            [os.path.relpath(path, self._top), os.path.basename(temporary), sha256(old).hexdigest()]
            for path, temporary, old in files
        ]
        self._file = open(self._path, "xb", buffering=0)  # noqa: SIM115 - it stays open, as a lock
        _lock(self._file)
        self._append(json.dumps({"renames": self._renames, "files": rows}).encode() + b"\n")

    def mark_ready(self) -> None:
        self._append(READY)

    def _append(self, line: bytes) -> None:
        assert self._file
        while line:
            line = line[self._file.write(line) :]
        os.fsync(self._file.fileno())

    def end(self) -> None:
        if self._file:
            self._file.close()
            atomic.discard(self._path)


def _lock(file: BinaryIO) -> bool:
    """False if a run that is still at work has it."""
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            return not isinstance(error, BlockingIOError)  # Some file systems have no locks.
    return True


class Entry(NamedTuple):
    path: str
    temporary: str
    old_digest: str

    def has_old_content(self) -> bool:
        return sha256(atomic.content_of(self.path)).hexdigest() == self.old_digest

    def has_any(self, names: Iterable[str]) -> bool:
        content = atomic.content_of(self.path).replace(b"\0", b"")  # It may be UTF-16.
        return any(name.encode() in content for name in names)


class Unfinished:
    """What a killed run has left."""

    def __init__(self, top: str) -> None:
        self.path = os.path.join(top, JOURNAL)
        with open(self.path, "rb") as file:
            self.is_at_work = not _lock(file)
            first_line, newline, rest = file.read().partition(b"\n")
        try:
            record = json.loads(first_line) if newline else {"renames": {}, "files": []}
            self.renames: dict[str, str] = dict(record["renames"])
            entries = [_entry(top, *row) for row in record["files"]]
        except (ValueError, TypeError, KeyError):
            raise UserError(
                f"{os.path.relpath(self.path)} is damaged; check `git diff`, and delete it"
            ) from None
        self.waiting = [entry for entry in entries if os.path.lexists(entry.temporary)]
        moved = set(entries) - set(self.waiting) if rest == READY else set()
        # Those that were moved may have been restored since, as by `git checkout`, and edited again.
        restored = {entry for entry in moved if entry.has_old_content()}
        self.is_half_done = any(entry.has_any(self.renames.values()) for entry in moved - restored)
        self.lost = sorted(entry.path for entry in restored) if self.is_half_done else []

    def finish(self) -> list[str]:
        """Complete it, or undo it if no file has changed. Returns the files that are left to the user."""
        left = list(self.lost)
        for entry in self.waiting:
            atomic.check_links(entry.path)
            if self.is_half_done and entry.has_old_content() and not os.path.islink(entry.temporary):
                os.replace(entry.temporary, os.path.realpath(entry.path))
            else:
                os.unlink(entry.temporary)
                if self.is_half_done:
                    left.append(entry.path)
        os.unlink(self.path)
        return left


def _entry(top: str, path: str, temporary: str, old_digest: str) -> Entry:
    """Anyone may have committed a journal, so it may name only the project's own files."""
    parts = path.replace("\\", "/").lower().split("/")
    is_inside = (
        not os.path.isabs(path) and not os.path.splitdrive(path)[0] and not {"..", ".git"} & set(parts)
    )
    if not (is_inside and temporary.endswith(TEMPORARY_SUFFIX) and temporary == os.path.basename(temporary)):
        raise ValueError(path)
    path = os.path.relpath(os.path.join(top, path))
    return Entry(path, os.path.join(os.path.dirname(os.path.realpath(path)), temporary), old_digest)
