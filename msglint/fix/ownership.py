"""What the tree shows of the files that are not the project's own to change."""

from __future__ import annotations

import os
import re
from functools import cache

from msglint import git
from msglint.check.jobs import Job
from msglint.config import content_of
from msglint.git import files
from msglint.text.paths import is_licence, is_own_file, is_vendored

CHECKSUMS = ("md5", "sha1", "sha256", "sha512")
OWN_PACKAGES = ("packages", "crates")  # Where a monorepo keeps them, each with its licence.
MANUALS = ("doc", "docs")  # Where Sphinx has a page that includes the licence.
NOT_OWN = "the file is a migration or a fixture"
LIST_OF_CHECKSUMS = re.compile(r"(?i)sums?\b|\.(?:md5|sha\d*)$|^manifest$")
NEIGHBOUR = re.compile(rf"{LIST_OF_CHECKSUMS.pattern}|licen|copying|notice|patents")


class Ownership:
    """It looks only into a file's own folder, and into those above it."""

    def __init__(self) -> None:
        self._neighbours = cache(self._find_neighbours)
        self._why_folder_is_vendored = cache(self._find_why_folder_is_vendored)
        self._checksums = cache(lambda path: (content_of(path) or b"").decode(errors="replace").lower())

    def why_vendored(self, path: str) -> str:
        """No option changes such a file."""
        folder, name = os.path.split(path)
        return "is vendored" if is_vendored(name) else self._why_folder_is_vendored(folder)

    def why_kept(self, job: Job, content: bytes) -> str:
        """Whether any byte of it may matter."""
        if not is_own_file(from_top(job.path)) and not is_vendored(from_top(job.path)):
            return NOT_OWN
        neighbours = self._neighbours(os.path.dirname(os.path.abspath(job.path)))
        for path in neighbours:
            if LIST_OF_CHECKSUMS.search(os.path.basename(path)) and _is_among(content, self._checksums(path)):
                return f"the file's checksum is in {files.relative(path)}"
        return ""

    def _find_why_folder_is_vendored(self, folder: str) -> str:
        if is_vendored(from_top(os.path.join(folder, "file"))):
            return "is vendored"
        folder = os.path.abspath(folder)
        copy = min(folders_with_own_licence(self._neighbours(folder), _top_of(folder)), default="")
        return copy and f"may be vendored, since {files.relative(copy)}/ has a licence of its own"

    def _find_neighbours(self, folder: str) -> list[str]:
        """The licences and the lists of checksums in a folder of a project, and in those above it."""
        top = _top_of(folder)
        if not os.path.join(folder, "").startswith(os.path.join(top, "")):
            return []
        names = sorted(os.listdir(folder)) if os.access(folder, os.R_OK) else []
        paths = [os.path.join(folder, name) for name in names if NEIGHBOUR.search(name)]
        above = [] if folder == top else self._neighbours(os.path.dirname(folder))
        return [*filter(os.path.isfile, paths), *above]


def _top_of(folder: str) -> str:
    return git.top_of_project(folder) or os.getcwd()


def from_top(path: str) -> str:
    """Its path from the top of its project, wherever msglint runs."""
    top = git.top_of_project(os.path.dirname(os.path.abspath(path)))
    return files.path_from(top, path) if top else path


def folders_with_own_licence(paths: list[str], top: str) -> list[str]:
    """A copied library brings its own, while most parts of one project share theirs."""
    licences = [path for path in paths if is_licence(path) and os.path.isfile(path)]
    inner = [path for path in licences if os.path.dirname(os.path.abspath(path)) != top]
    own = {_words_of(path) for path in set(licences) - set(inner)}
    # The one at the top may be only the notice with which a package's own starts.
    foreign = [path for path in inner if own and not _words_of(path).startswith(tuple(own))]
    folders = [os.path.dirname(os.path.abspath(path)) for path in foreign]
    return [
        folder
        for folder in folders
        if "licen" not in os.path.relpath(folder, top).lower()
        and os.path.basename(os.path.dirname(folder)) not in OWN_PACKAGES
        and os.path.basename(folder.removesuffix(f"{os.sep}source")) not in MANUALS
    ]


def _words_of(licence: str) -> bytes:
    """Copies differ in years and layout."""
    return re.sub(rb"[^a-z]+", b"", (content_of(licence) or b"").lower())


def _is_among(content: bytes, checksums: str) -> bool:
    import hashlib

    digests = (hashlib.new(name, content, usedforsecurity=False).hexdigest() for name in CHECKSUMS)
    return any(digest in checksums for digest in digests)
