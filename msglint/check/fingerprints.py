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
from msglint.settings import Settings
from msglint.storage import cache
from msglint.text import encoding, reader
from msglint.text.reading import hash_of
from msglint.text.source import SourceFile

MOST_TO_READ = 10_000  # Files in one run. A larger project takes several runs to be known.


def having(fingerprints: list[bytes], texts: set[str]) -> dict[int, list[str]]:
    """By the number of each fingerprint, the texts that it has, as often as it has them."""
    by_hash = {hash_of(text.encode()): text for text in texts}
    hashes = b"".join(fingerprints)
    ends = list(accumulate(map(len, fingerprints)))
    found = defaultdict(list)
    for at, one in reader.find_hashes(hashes, set(by_hash)):
        found[bisect_right(ends, at)].append(by_hash[one])
    return found


def stored_files_with(texts: set[str], commit: str, settings: Settings) -> dict[str, str] | None:
    """The blobs of a commit by their paths from the top, or None while too many are new to the cache."""
    listing = files_of(commit)
    path = cache.path_of("words", git.current_top())
    version = [compiled.fingerprint(), settings.languages, settings.max_file_size]
    stored = cache.recall(path)
    known: dict[tuple[str, str], bytes] = stored[1] if stored and stored[0] == version else {}
    files = list(listing.items())
    if new := [file for file in files if file not in known]:
        known = {file: known[file] for file in files if file in known}
        known |= _fingerprints_of(new[:MOST_TO_READ], settings)
        cache.remember(path, (version, known))
        cache.trim()
    if len(new) > MOST_TO_READ:
        return None
    found = having([known.get(file, b"") for file in files], texts)
    unread = [file for file in new if file not in known]
    return dict([*(files[number] for number in found), *unread])


def _fingerprints_of(files: list[tuple[str, str]], settings: Settings) -> dict[tuple[str, str], bytes]:
    """A file that is past the limit, or that a partial clone lacks, gets none."""
    fingerprints = {}
    contents = read_blobs([blob for _, blob in files], settings.max_file_size, may_fetch=False)
    for file, content in zip(files, contents, strict=True):
        if content is not None:
            text = "" if encoding.is_binary(content) else encoding.decode_anything(content)
            fingerprints[file] = read(SourceFile(text, file[0], settings.languages)).reading.fingerprint()
    return fingerprints
