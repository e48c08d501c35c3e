"""Run git. A call starts at once and is read later, so that other work can go on meanwhile."""

from __future__ import annotations

import os
import sys

from msglint.errors import UserError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from io import BufferedReader
    from typing import IO

# They would change what our arguments mean: the number of context lines, and the pathspecs.
OVERRIDING_VARIABLES = (
    "GIT_DIFF_OPTS GIT_LITERAL_PATHSPECS GIT_GLOB_PATHSPECS GIT_NOGLOB_PATHSPECS GIT_ICASE_PATHSPECS"
).split()
PROGRAM = "git.exe" if sys.platform == "win32" else "git"
PIPE_BYTES = 1 << 20
SIGPIPE = 13  # Python ignores it, and so would a wrapper around git.


class GitError(UserError):
    pass


class Call:
    def __init__(self, *arguments: str, folder: str = "", stdin: bytes = b"", index: str = "") -> None:
        environment = {**os.environ, "LC_ALL": "C"}
        for name in OVERRIDING_VARIABLES:
            environment.pop(name, None)
        if folder:
            arguments = "-C", folder, *arguments
            for name in "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY":
                environment.pop(name, None)  # A hook's are wrong in another folder.
        elif "GIT_DIR" in environment and (top := _linked_worktree(environment["GIT_DIR"])):
            environment.setdefault("GIT_WORK_TREE", top)
        if index:
            environment["GIT_INDEX_FILE"] = index
        try:
            self.stream, self._complaints, self._wait = _spawn(["git", *arguments], environment, stdin)
        except (FileNotFoundError, PermissionError):
            raise GitError("git was not found; install it, or put it on PATH") from None
        self.complaints = ""

    def output(self, *fine_codes: int) -> bytes:
        """All that is left of the output. Any exit code but 0 and `fine_codes` is an error."""
        if self.stream.closed:
            return b""
        with self.stream:
            output = self.stream.read()
        with self._complaints:
            code = self._wait()
            self._complaints.seek(0)
            self.complaints = decoded(self._complaints.read())
        if code and code not in fine_codes:
            raise GitError(_explain(self.complaints))
        return output

    def abandon(self) -> None:
        """Git ends when it next writes."""
        if self.stream.closed:
            return
        self.stream.close()
        self._wait()
        self._complaints.close()


def text(*arguments: str) -> str:
    """One line of output, or "" if git's answer is no."""
    return decoded(Call(*arguments).output(1)).removesuffix("\n")


def decoded(output: bytes) -> str:
    """As `os.fsdecode`, which on Windows fails on bytes that are not UTF-8."""
    return output.decode(sys.getfilesystemencoding(), "surrogateescape")


def _linked_worktree(git_folder: str) -> str:
    """Its hooks get only GIT_DIR, so once one changes folder, git takes that folder for the top."""
    try:
        with open(os.path.join(git_folder, "gitdir"), "rb") as file:
            link = os.path.join(git_folder, decoded(file.read()).removesuffix("\n"))
    except OSError:
        return ""
    top = os.path.realpath(os.path.dirname(link))
    return top if os.getcwd().startswith(top + os.sep) else ""


def _explain(complaints: str) -> str:
    if "not a git repository" in complaints:
        return "this is not a git repository; run this command inside one"
    failures = (line for line in complaints.splitlines() if line.startswith(("fatal: ", "error: ")))
    cause = next(failures, "").partition(" ")[2] or "it gave no reason"
    if "dubious ownership" in cause:
        return f"git failed: {cause}; if you trust it, add it to git's `safe.directory` setting"
    return f"git failed: {cause}; run `git status` or `git fsck` to see what is wrong"


def _spawn(
    command: list[str], environment: dict[str, str], stdin: bytes
) -> tuple[BufferedReader, IO[bytes], Callable[[], int]]:
    """Input and complaints are files, since a second pipe could fill up while the first is being read."""
    with _scratch_file() as source:
        source.write(stdin)
        source.seek(0)
        return _start(command, environment, source, _scratch_file())


def _start(
    command: list[str], environment: dict[str, str], source: IO[bytes], complaints: IO[bytes]
) -> tuple[BufferedReader, IO[bytes], Callable[[], int]]:
    if sys.platform != "win32" and hasattr(os, "posix_spawnp"):  # PyPy lacks it.
        # Importing subprocess would add a fifth to the time of a commit.
        reader, writer = os.pipe()
        actions = [
            (os.POSIX_SPAWN_DUP2, source.fileno(), 0),  # First, as it has the lowest number.
            (os.POSIX_SPAWN_DUP2, complaints.fileno(), 2),
            (os.POSIX_SPAWN_DUP2, writer, 1),
        ]
        try:
            process = os.posix_spawnp("git", command, environment, file_actions=actions, setsigdef=[SIGPIPE])
        finally:
            os.close(writer)
        _widen(reader)
        return open(reader, "rb"), complaints, lambda: os.waitstatus_to_exitcode(os.waitpid(process, 0)[1])
    import subprocess
    from typing import cast

    # Left to itself, Windows looks in the current folder first, where a repository may have put a program.
    programs = (os.path.join(folder.strip('"'), PROGRAM) for folder in os.get_exec_path())
    program = next((path for path in programs if os.path.isabs(path) and os.path.isfile(path)), None)
    if not program:
        raise FileNotFoundError
    child = subprocess.Popen(
        [program, *command[1:]],
        stdin=source,
        stdout=subprocess.PIPE,
        stderr=complaints,
        env=environment,
    )
    return cast("BufferedReader", child.stdout), complaints, child.wait


def _widen(pipe: int) -> None:
    """With room for a whole diff, git need not stop and wait until msglint has loaded."""
    if sys.platform == "linux":
        import fcntl

        try:  # noqa: SIM105 - contextlib is slow to import
            fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, PIPE_BYTES)
        except OSError:
            pass  # The system's limit is lower.


def _scratch_file() -> IO[bytes]:
    if hasattr(os, "memfd_create"):
        return open(os.memfd_create("git"), "w+b")
    folder = os.environ.get("TMPDIR") or "/tmp"
    if sys.platform != "win32" and os.access(folder, os.W_OK):
        # Importing tempfile would add half to a commit on macOS.
        path = os.path.join(folder, f"msglint-{os.urandom(8).hex()}")
        file = os.open(path, os.O_RDWR | os.O_CREAT | os.O_EXCL, 0o600)
        os.unlink(path)
        return open(file, "w+b")
    import tempfile

    return tempfile.TemporaryFile()


def top_of_project(folder: str) -> str | None:
    """The root of the repository that holds a folder, found without asking git."""
    while not os.path.exists(os.path.join(folder, ".git")):
        parent = os.path.dirname(folder)
        if parent == folder:
            return None
        folder = parent
    return folder


def current_top() -> str:
    """Outside any repository, the current folder stands for one."""
    return top_of_project(os.getcwd()) or os.getcwd()
