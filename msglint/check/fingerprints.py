"""Find the files that may have some rare words or names, without reading them again."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from itertools import accumulate

from msglint import git
from msglint.check.engine import read
from msglint.git.blobs import read_blobs
from msglint.git.search import files_of
from msglint.lexicon import compiled
from msglint.storage import cache
from msglint.text import encoding, reader
from msglint.text.reading import hash_of
from msglint.text.source import SourceFile

MOST_TO_READ = 10_000  # Files in one run. A larger project takes several runs to be known.
# By path and blob. None is for a file that is past the limit, or that a partial clone lacks.
Fingerprints = dict[tuple[str, str], bytes | None]


def having(fingerprints: list[bytes], texts: set[str]) -> dict[int, list[str]]:
    """By the number of each fingerprint, the texts that it has, as often as it has them."""
    by_hash = {hash_of(text.encode()): text for text in texts}
    hashes = b"".join(fingerprints)
    ends = list(accumulate(map(len, fingerprints)))
    found = defaultdict(list)
    for at, one in reader.find_hashes(hashes, set(by_hash)):
        found[bisect_right(ends, at)].append(by_hash[one])
    return found


def stored_files_with(texts: set[str], commit: str, size_limit: int) -> dict[str, str] | None:
    """The blobs of a commit by their paths from the top, or None while too many are new to the cache."""
    files = list(files_of(commit).items())
    path = cache.path_of("words", git.current_top())
    stored = cache.recall(path)
    known: Fingerprints = stored[1] if stored and stored[0] == compiled.fingerprint() else {}
    if new := [file for file in files if file not in known]:
        known = {file: known[file] for file in files if file in known}
        known |= _fingerprints_of(new[:MOST_TO_READ], size_limit)
        cache.remember(path, (compiled.fingerprint(), known))
        cache.trim()
    if len(new) > MOST_TO_READ:
        return None
    found = having([known[file] or b"" for file in files], texts)
    unread = [file for file in files if known[file] is None]
    return dict([*(files[number] for number in found), *unread])


def _fingerprints_of(files: list[tuple[str, str]], size_limit: int) -> Fingerprints:
    contents = read_blobs([blob for _, blob in files], size_limit, may_fetch=False)
    return {
        file: None if content is None else _fingerprint_of(file[0], content)
        for file, content in zip(files, contents, strict=True)
    }


def _fingerprint_of(path: str, content: bytes) -> bytes:
    """It finds what a search by git would, whatever language the settings give the file."""
    if encoding.is_binary(content):
        return b""
    file = SourceFile(content.decode(errors="replace"), path)
    fingerprint = read(file).reading.fingerprint()
    if file.text != file.source:
        fingerprint += read(SourceFile(file.source, "")).reading.fingerprint()
    return fingerprint
