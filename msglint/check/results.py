"""Reuse the results of whole files whose content, settings, dictionaries and msglint are unchanged."""

from __future__ import annotations

import os
import sys
import time
from hashlib import sha1

from msglint import __version__
from msglint.check.jobs import Job, Outcome
from msglint.check.scheduling import check_all
from msglint.lexicon import compiled
from msglint.settings import Settings
from msglint.storage import cache

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # By path: the settings' digest, the file's stamp, its digest, and the packed outcome.
    Entries = dict[str, tuple[bytes, Any, bytes, Any]]

MOST_ENTRIES = 200_000
MOST_FINDINGS = 100_000
# A file may change again within one tick of a coarse clock, so a fresh time stamp proves nothing.
SETTLED_NANOSECONDS = 2 * 10**9


def check_with_cache(jobs: list[Job], most_workers: int, shows_progress: bool) -> list[Outcome]:
    path = cache.path_of("results", os.getcwd())
    version = [os.getcwd(), __version__, sys.version, compiled.fingerprint()]
    stored = cache.recall(path)
    entries: Entries = stored[1] if stored and stored[0] == version else {}
    digests = {key: _digest(*key) for key in set(map(_conditions, jobs))}
    settled = time.time_ns() - SETTLED_NANOSECONDS

    outcomes: dict[Job, Outcome] = {}
    stamps = {}
    known_digests = {}
    for job in jobs:
        stamp = stamps[job] = _stamp(job.path, settled)
        entry = entries.get(job.path)
        if entry is None or entry[0] != digests[_conditions(job)]:
            known_digests[job.path] = b""
        elif stamp and stamp == entry[1]:
            outcomes[job] = Outcome.unpack(entry[3], is_cached=True)
        else:
            known_digests[job.path] = entry[2]

    pending = [job for job in jobs if job not in outcomes]
    checked = check_all(pending, most_workers, shows_progress, known_digests)
    for job, outcome in zip(pending, checked, strict=True):
        entry = entries.pop(job.path, None)
        is_unchanged = entry and outcome.digest and outcome.digest == known_digests[job.path]
        outcomes[job] = Outcome.unpack(entry[3], is_cached=True) if entry and is_unchanged else outcome
        if not outcome.error:
            entries[job.path] = digests[_conditions(job)], stamps[job], outcome.digest, outcomes[job].pack()
    if pending:
        cache.remember(path, (version, _newest(entries)))
        cache.trim()
    return [outcomes[job] for job in jobs]


def _conditions(job: Job) -> tuple[Settings | None, str, bool, str]:
    """All but its path and its content that a file's outcome depends on."""
    return job.settings, job.skipped, job.is_forced, job.codec


def _digest(settings: Settings | None, *others: object) -> bytes:
    identity = settings and (settings.identity, settings.max_file_size, others)
    return sha1(ascii(identity).encode(), usedforsecurity=False).digest()


def _stamp(path: str, settled: int) -> tuple[int, int, int, int] | None:
    """What shows that a file is unchanged without reading it. On Windows nothing does: ctime is its birth."""
    try:
        status = os.lstat(path)
    except OSError:
        return None
    if sys.platform == "win32" or max(status.st_mtime_ns, status.st_ctime_ns) > settled:
        return None
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino


def _newest(entries: Entries) -> Entries:
    kept: Entries = {}
    room = MOST_FINDINGS
    for path, entry in reversed(entries.items()):
        findings = len(entry[3][0])
        if len(kept) < MOST_ENTRIES and findings <= room:
            kept[path] = entry
            room -= findings
    return dict(reversed(kept.items()))
