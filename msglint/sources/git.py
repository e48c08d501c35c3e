"""Run git. A call starts at once and is read later, so that other work can go on meanwhile."""

from __future__ import annotations

import os
import sys

from msglint.errors import UserError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import IO


class GitError(UserError):
    pass


class Call:
    def __init__(self, *arguments: str, folder: str = "") -> None:
        environment = {**os.environ, "LC_ALL": "C"}
        environment.pop("GIT_DIFF_OPTS", None)  # It would override the number of context lines.
        if folder:
            arguments = "-C", folder, *arguments
            for name in "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE":
                environment.pop(name, None)  # A hook's are wrong in another folder.
        try:
            self.stream, self._complaints, self._wait = _spawn(["git", *arguments], environment)
        except (FileNotFoundError, PermissionError):
            raise GitError("git was not found; install it, or put it on PATH") from None
        self.complaints = ""

    def output(self, *fine_codes: int) -> bytes:
        """All that is left of the output. Any exit code but 0 and `fine_codes` is an error."""
        with self.stream:
            output = self.stream.read()
        with self._complaints:
            code = self._wait()
            self._complaints.seek(0)
            self.complaints = os.fsdecode(self._complaints.read())
        if code and code not in fine_codes:
            raise GitError(_explain(self.complaints))
        return output

    def abandon(self) -> None:
        self.stream.close()
        self._wait()
        self._complaints.close()


def text(*arguments: str) -> str:
    """One line of output, or "" if git's answer is no."""
    return os.fsdecode(Call(*arguments).output(1)).removesuffix("\n")


def _explain(complaints: str) -> str:
    if "not a git repository" in complaints:
        return "this is not a git repository; run msglint inside one, or give it paths to check"
    failures = (line for line in complaints.splitlines() if line.startswith(("fatal: ", "error: ")))
    cause = next(failures, "").partition(" ")[2] or "it gave no reason"
    if "dubious ownership" in cause:
        return f"git failed: {cause}; if you trust it, add it to git's `safe.directory` setting"
    return f"git failed: {cause}; run `git status` or `git fsck` to see what is wrong"


def _spawn(command: list[str], environment: dict[str, str]) -> tuple[IO[bytes], IO[bytes], Callable[[], int]]:
    """Complaints go to a file, since a second pipe could fill up while the first is being read."""
    complaints = _scratch_file()
    if sys.platform != "win32":
        # Importing subprocess would add a fifth to the time of a commit.
        reader, writer = os.pipe()
        actions = [
            (os.POSIX_SPAWN_OPEN, 0, os.devnull, os.O_RDONLY, 0),
            (os.POSIX_SPAWN_DUP2, writer, 1),
            (os.POSIX_SPAWN_DUP2, complaints.fileno(), 2),
        ]
        try:
            process = os.posix_spawnp("git", command, environment, file_actions=actions)
        finally:
            os.close(writer)
        return open(reader, "rb"), complaints, lambda: os.waitstatus_to_exitcode(os.waitpid(process, 0)[1])
    import subprocess

    child = subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=complaints, env=environment
    )
    assert child.stdout
    return child.stdout, complaints, child.wait


def _scratch_file() -> IO[bytes]:
    if hasattr(os, "memfd_create"):
        return open(os.memfd_create("git"), "w+b")
    import tempfile

    return tempfile.TemporaryFile()
