"""Check one file: get its bytes, decide whether it is worth checking, and run the engine."""

from __future__ import annotations

import os
import stat

from msglint.engine import check
from msglint.errors import UserError, describe
from msglint.finding import Finding
from msglint.settings import Settings
from msglint.syntax import encoding, skips
from msglint.syntax.document import Document

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.runs import Runs
    from msglint.sources.diff import Change

SNIFF_FIRST_ABOVE = 200_000  # Bytes. A smaller file is cheaper to read whole, even if it is binary.


class Job:
    """A file on disk, or else a `change` that git holds, or else given `content`."""

    def __init__(
        self,
        path: str,
        settings: Settings | None,
        *,
        change: Change | None = None,
        content: bytes | None = None,
        whole: bool = False,
        is_named: bool = True,
        is_commit_message: bool = False,
    ) -> None:
        self.path = path
        self.settings = settings  # None if the configuration excludes the file.
        self.change = change
        self.content = content
        self.whole = whole
        self.is_named = is_named  # A missing file is an error only if the user named it.
        self.is_commit_message = is_commit_message
        self.skipped = ""  # Why its name or its attributes rule it out.
        self.is_ours = True  # False if its attributes say that it is vendored or generated.
        self.is_forced = False  # Whether it is checked even if it looks generated or the like.
        self.codec = ""  # How git is told that it is encoded on disk.
        self.known_digest: bytes | None = None  # Set if the result is to be cached: what the cache holds.


class Outcome:
    def __init__(self, skipped: str = "", error: str = "", size: int = 0) -> None:
        self.findings: list[Finding] = []
        self.needed: set[str] = set()
        self.spared: set[str] = set()  # The texts that the baseline covers, which no fix touches.
        self.partly_spared: set[str] = set()  # Those that occur more often than it allows.
        self.skipped = skipped
        self.error = error
        self.size = size
        self.digest = b""
        self.is_cached = False


def run(job: Job) -> Outcome:
    try:
        return _run(job)
    except (OSError, UserError) as error:
        if isinstance(error, FileNotFoundError | NotADirectoryError) and not job.is_named:
            return Outcome(skipped="deleted")
        return Outcome(error=describe(error))


def _run(job: Job) -> Outcome:
    settings = job.settings
    if settings is None and not job.is_named:
        return Outcome(skipped="excluded")
    is_found_on_disk = not (job.change or job.is_commit_message) and job.content is None
    if is_found_on_disk and (reason := _why_not_a_file(job)):
        return Outcome(skipped=reason)
    if settings is None:
        return Outcome(skipped="excluded")
    if job.skipped:
        return Outcome(skipped=job.skipped)
    limit = settings.max_file_size
    lines: Runs | None = None
    if reason := _reason_by_head(job):
        return Outcome(skipped=reason)
    if job.change:
        content, lines = job.change.load(limit)
    else:
        content = read_working_file(job, limit) if job.content is None else job.content
    if encoding.is_binary(content):
        return Outcome(skipped=skips.BINARY)
    _check_size(len(content), limit)

    outcome = Outcome(size=len(content))
    if job.known_digest is not None:
        from hashlib import sha1

        outcome.digest = sha1(content, usedforsecurity=False).digest()
        if outcome.digest == job.known_digest:
            return outcome
    text = encoding.decode(content)
    if text is None:
        outcome.skipped = skips.BINARY
        return outcome
    document = document_of(job, text)
    outcome.skipped = "" if job.is_forced or job.is_commit_message else skips.reason_by_content(document)
    if not outcome.skipped:
        result = check(document, settings, None if job.whole else lines)
        outcome.findings, outcome.needed = result.findings, result.needed
    return outcome


def _reason_by_head(job: Job) -> str:
    """Git has not read a large file yet, and need not if its start shows that it is skipped."""
    if not job.change or job.change.hunk is not None:
        return ""
    head = job.change.head()
    if encoding.is_binary(head):
        return skips.BINARY
    is_generated = not job.is_forced and skips.is_generated(document_of(job, head.decode(errors="replace")))
    return skips.GENERATED if is_generated else ""


def _why_not_a_file(job: Job) -> str:
    mode = os.lstat(job.path).st_mode
    if stat.S_ISREG(mode):
        return ""
    if stat.S_ISDIR(mode):
        os.listdir(job.path)  # A folder is listed if it is a submodule, or else if this fails.
        return "submodule"
    if (
        job.is_named
        and os.path.exists(job.path)
        and not (os.path.isfile(job.path) or os.path.isdir(job.path))
    ):
        raise UserError("it is not a regular file; pipe its text to `msglint -`")
    return "symlink" if stat.S_ISLNK(mode) else "not a file"


def read_working_file(job: Job, limit: int) -> bytes:
    """As git would store it."""
    if not job.codec:
        return read_content(job.path, limit)
    _check_size(os.path.getsize(job.path), limit)
    with open(job.path, "rb") as file:
        return encoding.from_working_tree(file.read(), job.codec)


def read_content(path: str, limit: int) -> bytes:
    """All the bytes of a text file, or enough of a binary one to show what it is."""
    with open(path, "rb", buffering=0) as file:
        size = os.fstat(file.fileno()).st_size
        if size > min(limit, SNIFF_FIRST_ABOVE):
            if encoding.is_binary(head := file.read(encoding.SNIFFED_BYTES)):
                return head
            _check_size(size, limit)
            file.seek(0)
        return file.read()


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise UserError(f"it is larger than {limit:,} bytes; raise `max-file-size`, or exclude it")


def document_of(job: Job, text: str) -> Document:
    if job.is_commit_message:
        from msglint.sources.commit_message import commit_message

        return commit_message(text, job.path)
    return Document(text, job.path, job.settings.languages if job.settings else None)
