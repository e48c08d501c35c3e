"""Read many files from git, in one call."""

from __future__ import annotations

import os
from collections.abc import Generator, Iterator

from msglint import git

# A partial clone would fetch each blob that it lacks, one at a time.
OFFLINE = ("-c", "protocol.allow=never")
LIST_PRESENT = "rev-list --objects --missing=allow-any --ignore-missing --stdin".split()
CHUNK_BYTES = 1 << 20


def read_blobs(
    names: list[str], limit: int, folder: str = "", *, may_fetch: bool = True
) -> Generator[bytes | None]:
    """In the order of the names. None stands for a blob that the clone lacks, or that is past the limit."""
    if not names:
        return
    settings = () if may_fetch else OFFLINE
    call = git.Call(*settings, "cat-file", "--batch", folder=folder, stdin="\n".join([*names, ""]).encode())
    try:
        for done in range(len(names)):
            header = call.stream.readline().split()
            if not (header or may_fetch):  # Git gives up at a blob that it may not fetch.
                yield from _read_present(names[done:], limit, folder)
                return
            if header[1:2] != [b"blob"]:
                yield None
            elif int(header[2]) <= limit:
                yield call.stream.read(int(header[2]) + 1)[:-1]
            else:
                for left in range(int(header[2]) + 1, 0, -CHUNK_BYTES):
                    call.stream.read(min(left, CHUNK_BYTES))
                yield None
    finally:
        call.abandon()


def _read_present(names: list[str], limit: int, folder: str) -> Iterator[bytes | None]:
    listing = git.Call(*LIST_PRESENT, folder=folder, stdin="\n".join([*names, ""]).encode()).output()
    present = set(listing.decode().split())
    contents = read_blobs([name for name in names if name in present], limit, folder)
    for name in names:
        yield next(contents) if name in present else None
    contents.close()


class IndexEntry:
    def __init__(self, summary: str) -> None:
        tag, mode, self.blob, _ = summary.split()
        self.is_file = mode.startswith("100")
        self.is_sparse = tag.upper() == "S"  # Git does not expect it on disk.


def index_of(top: str) -> dict[str, IndexEntry]:
    """By absolute path."""
    listing = git.decoded(git.Call("ls-files", "-z", "-t", "--stage", folder=top).output())
    rows = (row.split("\t", 1) for row in listing.split("\0")[:-1])
    return {os.path.normpath(os.path.join(top, path)): IndexEntry(summary) for summary, path in rows}


def not_checked_out() -> set[str]:
    """The absolute paths of the files that a sparse checkout lacks, and of the folders above them."""
    try:
        index = index_of(git.current_top())
    except git.GitError:
        return set()
    absent: set[str] = set()
    for path, entry in index.items():
        if entry.is_sparse and not os.path.lexists(path):
            while path not in absent:
                absent.add(path)
                path = os.path.dirname(path)
    return absent
