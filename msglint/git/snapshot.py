"""Stage the whole working tree in a scratch index, so that `--changed` is checked as a commit is."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from msglint import git

# Nothing may be written to the repository, and none of its hooks run.
SETTINGS = (
    "core.splitIndex=false",
    f"core.hooksPath={os.devnull}",
    "core.safecrlf=false",
    "core.compression=0",
)


@contextmanager
def working_tree_staged() -> Iterator[None]:
    if git.text("rev-parse", "--is-inside-work-tree") != "true":
        raise git.GitError("there is no working tree here; check commits with --since")
    index, objects = (
        os.path.abspath(git.text("rev-parse", "--git-path", name)) for name in ("index", "objects")
    )
    before = os.environ.copy()
    with tempfile.TemporaryDirectory(prefix="msglint-") as scratch:
        with suppress(FileNotFoundError):  # Nothing has been staged yet.
            shutil.copy2(index, os.path.join(scratch, "index"))  # Git goes by its time too.
        os.makedirs(os.path.join(scratch, "objects", "info"))
        with open(os.path.join(scratch, "objects", "info", "alternates"), "wb") as alternates:
            alternates.write(os.fsencode(objects) + b"\n")
        os.environ["GIT_INDEX_FILE"] = os.path.join(scratch, "index")
        os.environ["GIT_OBJECT_DIRECTORY"] = os.path.join(scratch, "objects")
        try:
            _stage_all()
            yield
        finally:
            os.environ.clear()
            os.environ.update(before)


def _stage_all() -> None:
    options = [word for setting in SETTINGS for word in ("-c", setting)]
    call = git.Call(*options, "add", "--all", "--ignore-errors")
    call.output(1)
    # A nested repository with no commit fails too, and has nothing to check.
    for line in call.complaints.splitlines():
        if line.startswith("error: open("):
            raise git.GitError(f"git cannot read a file: {line.removeprefix('error: ')}")
