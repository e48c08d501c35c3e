"""Check one file: get its bytes, decide whether it is worth checking, and run the engine."""

from __future__ import annotations

import os
import stat
from itertools import starmap

from msglint.check.engine import check, read
from msglint.errors import SlowPatternError, UserError, describe
from msglint.finding import Finding
from msglint.settings import DEFAULTS, Settings
from msglint.text import encoding, paths, skips
from msglint.text.document import Document
from msglint.text.skipped_names import BINARY, GENERATED
from msglint.text.source import SourceFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence, Set
    from typing import Any, Final

    from msglint.git.commits import Commit
    from msglint.git.diff import Change
    from msglint.intervals import Runs

READING = os.O_RDONLY | getattr(os, "O_BINARY", 0)
READ_BYTES = 1 << 20
SNIFF_FIRST_ABOVE = 200_000  # Bytes. A smaller file is cheaper to read whole, even if it is binary.


class WorkerDiedError(UserError):
    def __init__(self) -> None:
        super().__init__("a worker process died; if memory is short, try --jobs 1")


class Job:
    """A file on disk, or else a `change` that git holds, or else given `content`."""

    # Not a dataclass: a clean commit does not import that module.
    __slots__ = (
        "change",
        "codec",
        "commit",
        "content",
        "is_commit_message",
        "is_forced",
        "is_named",
        "is_ours",
        "keeps_document",
        "path",
        "settings",
        "skipped",
        "whole",
    )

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
        commit: Commit | None = None,
        skipped: str = "",
        is_ours: bool = True,
        is_forced: bool = False,
        codec: str = "",
        keeps_document: bool = False,
    ) -> None:
        self.path: Final = path
        self.settings: Final = settings  # None if the configuration excludes the file.
        self.change: Final = change
        self.content: Final = content
        self.whole: Final = whole
        self.is_named: Final = is_named  # A missing file is an error only if the user named it.
        self.is_commit_message: Final = is_commit_message
        self.commit: Final = commit  # The one that has this message, if it is already made.
        self.skipped: Final = skipped  # Why its name or its attributes rule it out.
        self.is_ours: Final = is_ours  # False if its attributes say that it is vendored or generated.
        self.is_forced: Final = is_forced  # Whether it is checked even if it looks generated or the like.
        self.codec: Final = codec  # How git is told that it is encoded on disk.
        self.keeps_document: Final = keeps_document  # In its outcome, if that has findings.

    def replace(self, **changes: Any) -> Job:
        fields = {name: getattr(self, name) for name in self.__slots__}
        return Job(**(fields | changes))


class Outcome:
    """What came of a job."""

    __slots__ = (
        "digest",
        "document",
        "error",
        "excused",
        "findings",
        "fingerprint",
        "is_cached",
        "needed",
        "size",
        "skipped",
    )

    def __init__(
        self,
        findings: Sequence[Finding] = (),
        needed: Set[str] = frozenset(),
        *,
        skipped: str = "",
        error: str = "",
        size: int = 0,
        digest: bytes = b"",
        fingerprint: bytes = b"",
        is_cached: bool = False,
        excused: Sequence[Finding] = (),
        document: Document | None = None,
    ) -> None:
        self.findings: Final = findings
        self.needed: Final = needed  # The allowed words and identifiers that silenced something.
        self.skipped: Final = skipped
        self.error: Final = error
        self.size: Final = size
        self.digest: Final = digest
        self.fingerprint: Final = fingerprint  # Of its rare words and its names, as `Reading` has it.
        self.is_cached: Final = is_cached
        self.excused: Final = excused  # What the base or the baseline had already. No fix touches it.
        self.document: Final = document  # It does not leave its process.

    def replace(self, **changes: Any) -> Outcome:
        fields = {name: getattr(self, name) for name in self.__slots__}
        return Outcome(**(fields | changes))

    def pack(self) -> tuple[Any, ...]:
        """What `run` gives, as plain data for another process or for the cache."""
        findings = list(map(Finding.as_tuple, self.findings))
        return findings, self.needed, self.skipped, self.error, self.size, self.digest, self.fingerprint

    @staticmethod
    def unpack(packed: tuple[Any, ...], is_cached: bool = False) -> Outcome:
        rows, needed, skipped, error, size, digest, fingerprint = packed
        findings = list(starmap(Finding, rows))
        return Outcome(
            findings,
            needed,
            skipped=skipped,
            error=error,
            size=size,
            digest=digest,
            fingerprint=fingerprint,
            is_cached=is_cached,
        )

    def keeping(self, new: Set[Finding]) -> Outcome:
        """With all other findings excused."""
        old = [one for one in self.findings if one not in new]
        if not old:
            return self
        return self.replace(
            findings=[one for one in self.findings if one in new], excused=[*self.excused, *old]
        )

    def joined_with(self, other: Outcome) -> Outcome:
        """With the findings of another check of the same job, and what that needed."""
        return self.replace(findings=[*self.findings, *other.findings], needed=self.needed | other.needed)


Outcomes = dict[Job, Outcome]


def run(job: Job, known_digest: bytes | None = None) -> Outcome:
    """With a `known_digest`, the outcome has the content's own, and nothing is checked if they are equal."""
    try:
        return _run(job, known_digest)
    except SlowPatternError:
        raise
    except (OSError, UserError) as error:
        if isinstance(error, FileNotFoundError | NotADirectoryError) and not job.is_named:
            return Outcome(skipped="deleted")
        return Outcome(error=describe(error))


def document_in(job: Job) -> Document | None:
    """Its file, read but not checked, unless a check would skip it or fail."""
    try:
        loaded = _load(job, None)
    except (OSError, UserError):
        return None
    return None if isinstance(loaded, Outcome) else read(loaded[0])


def _run(job: Job, known_digest: bytes | None) -> Outcome:
    loaded = _load(job, known_digest)
    if isinstance(loaded, Outcome):
        return loaded
    file, lines, size, digest = loaded
    assert job.settings
    result = check(file, job.settings, None if job.whole else lines)
    document = result.document if job.keeps_document and result.findings else None
    findings = result.findings
    if findings and not job.is_forced and paths.is_vendored(job.path):
        findings = [finding.replace(fix_with=None) for finding in findings]
    fingerprint = result.document.reading.fingerprint() if job.whole or not job.change else b""
    return Outcome(
        findings, result.needed, size=size, digest=digest, fingerprint=fingerprint, document=document
    )


def _load(job: Job, known_digest: bytes | None) -> tuple[SourceFile, Runs | None, int, bytes] | Outcome:
    """Its file, the added lines, its size and its digest. Or the outcome, if there is nothing to check."""
    settings = job.settings
    if settings is None and not job.is_named:
        return Outcome(skipped="excluded")
    status = None
    if not (job.change or job.is_commit_message) and job.content is None:
        status = os.lstat(job.path)
        if not stat.S_ISREG(status.st_mode):
            return Outcome(skipped=_what_else_it_is(job, status.st_mode))
    if settings is None:
        return Outcome(skipped="excluded")
    if job.skipped:
        return Outcome(skipped=job.skipped)
    limit = settings.max_file_size
    lines: Runs | None = None
    if job.change:
        if reason := _reason_by_head(job, job.change):
            return Outcome(skipped=reason)
        content, lines = job.change.load(limit)
    elif status and not job.codec:
        content = _read(job.path, status.st_size, limit)
    else:
        content = read_working_file(job, limit) if job.content is None else job.content
    if encoding.is_binary(content):
        return Outcome(skipped=BINARY)
    size = len(content)
    _check_size(size, limit)

    digest = b""
    if known_digest is not None:
        from hashlib import sha1

        digest = sha1(content, usedforsecurity=False).digest()
        if digest == known_digest:
            return Outcome(size=size, digest=digest)
    text = encoding.decode(content)
    if text is None:
        return Outcome(skipped=BINARY, size=size, digest=digest)
    file = source_of(job, text)
    if not (job.is_forced or job.is_commit_message) and (reason := skips.reason_by_content(file)):
        return Outcome(skipped=reason, size=size, digest=digest)
    return file, lines, size, digest


def _reason_by_head(job: Job, change: Change) -> str:
    """Git has not read a large file yet, and need not if its start shows that it is skipped."""
    if change.hunk is not None:
        return ""
    head = change.head()
    if encoding.is_binary(head):
        return BINARY
    is_generated = not job.is_forced and skips.is_generated(source_of(job, head.decode(errors="replace")))
    return GENERATED if is_generated else ""


def _what_else_it_is(job: Job, mode: int) -> str:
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
    return _read(path, os.path.getsize(path), limit)


def _read(path: str, size: int, limit: int) -> bytes:
    """A file object would make twice as many system calls."""
    file = os.open(path, READING)
    try:
        content = b""
        if size > min(limit, SNIFF_FIRST_ABOVE):
            content = os.read(file, encoding.SNIFFED_BYTES)
            if encoding.is_binary(content):
                return content
            _check_size(size, limit)
        content += os.read(file, size + 1)
        # Its size may have changed meanwhile, or have been unknown.
        while len(content) != size and len(content) <= limit and (more := os.read(file, READ_BYTES)):
            content += more
        return content
    finally:
        os.close(file)


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise UserError(f"it is larger than {limit:,} bytes; raise `max-file-size`, or exclude it")


def document_of(job: Job, text: str) -> Document:
    return read(source_of(job, text))


def source_of(job: Job, text: str) -> SourceFile:
    if job.is_commit_message:
        from msglint.git.commit_message import commit_message

        return commit_message(text, job.path, job.commit)
    settings = job.settings or DEFAULTS
    return SourceFile(text, job.path, settings.languages, message_calls=settings.message_calls)
