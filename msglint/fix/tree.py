"""Search every file of the project, also those that are not checked."""

from __future__ import annotations

import os
import stat
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import partial
from typing import Protocol

from msglint import git
from msglint.check.engine import read
from msglint.check.jobs import Outcome
from msglint.check.scheduling import sift
from msglint.config import read_bytes
from msglint.config.attributes import ENCODING, Attributes
from msglint.errors import UserError
from msglint.git import blobs, files
from msglint.lexicon.terms import Hits, Terms
from msglint.text import encoding
from msglint.text.document import Document
from msglint.text.source import SourceFile

LARGEST_FILE = 200_000_000


class OpenFile(Protocol):
    text: str

    @property
    def document(self) -> Document: ...


class Tree:
    def __init__(
        self,
        paths: list[str],
        opened: Mapping[str, OpenFile],
        languages: Callable[[str], dict[str, str]],
        workers: int,
    ) -> None:
        """The `opened` files are being fixed, and so may differ from what is on disk."""
        self.paths = paths
        self._opened, self._languages, self._workers = opened, languages, workers
        self._absolute = {path: os.path.abspath(path).replace(os.sep, "/") for path in paths}
        self._attributes = Attributes()
        self._attributes.load(self._absolute.values())
        self.unseen = ""  # A file that a search could read neither on disk nor from git.

    def search(
        self, terms: Collection[str], paths: list[str] | None = None
    ) -> Iterator[tuple[str, str, Hits]]:
        """Each file with any of the lower-case terms: its path, its text, and the hits.

        All cores first sift the files, and the few that pass are read again.
        """
        if not terms:
            return
        finder, paths = Terms(terms), self.paths if paths is None else paths
        files = [(path, self._codec_of(path), self._text_of_opened(path)) for path in paths]
        outcomes = sift(partial(_sift, finder, files), len(files), self._workers)
        unreadable = []
        for (path, codec, opened), outcome in zip(files, outcomes, strict=True):
            if not outcome.skipped:
                try:
                    text = _read_from_disk(path, codec) if opened is None else opened
                    yield path, text, finder.hits(text)
                except (OSError, UserError):
                    unreadable.append(path)
        for path, staged in _read_from_git(unreadable):
            if staged is None:
                self.unseen = self.unseen or path
            else:
                yield path, staged, finder.hits(staged)

    def _text_of_opened(self, path: str) -> str | None:
        return encoding.normalize(self._opened[path].text) if path in self._opened else None

    def _codec_of(self, path: str) -> str:
        return self._attributes.of(self._absolute[path]).get(ENCODING, "")

    def document_of(self, path: str, text: str) -> Document:
        if path in self._opened:
            return self._opened[path].document
        return read(SourceFile(text, path, self._languages(path)))


def project_paths(checked: list[str]) -> list[str]:
    """All files of the repositories that hold these. Outside any, the current folder stands for one."""
    here = os.getcwd()
    is_project = here not in (os.path.expanduser("~"), os.path.dirname(here))
    tops: set[str] = set()
    for folder in map(os.path.abspath, set(map(os.path.dirname, checked))):
        if top := git.top_of_project(folder):
            tops.add(files.relative(top))
        elif is_project and os.path.join(folder, "").startswith(os.path.join(here, "")):
            tops.add(".")
    return list(files.expand(sorted(tops)))


def _sift(finder: Terms, files: list[tuple[str, str, str | None]], batch: range) -> list[Outcome]:
    outcomes = []
    for path, codec, opened in files[batch.start : batch.stop]:
        try:
            text = _read_from_disk(path, codec) if opened is None else opened
            passes = finder.is_in(text)
        except (OSError, UserError):
            passes = True
        outcomes.append(Outcome(skipped="" if passes else "no hit"))
    return outcomes


def _read_from_disk(path: str, codec: str) -> str:
    status = os.lstat(path)
    if stat.S_ISDIR(status.st_mode):
        os.listdir(path)  # A folder is listed if it is a submodule, or else if this fails.
        return ""
    if status.st_size > LARGEST_FILE:
        raise UserError("it is too large")
    content = read_bytes(path) if stat.S_ISREG(status.st_mode) else b""
    return encoding.decode_anything(encoding.from_working_tree(content, codec) if codec else content)


def _read_from_git(paths: list[str]) -> Iterator[tuple[str, str | None]]:
    """The staged text of each file, or None if git lacks it too."""
    by_top = defaultdict(list)
    for path in paths:
        by_top[git.top_of_project(os.path.dirname(os.path.abspath(path)))].append(path)
    for top, some in by_top.items():
        try:
            index = blobs.index_of(top) if top else {}
        except git.GitError:
            index = {}
        entries = {path: index.get(os.path.abspath(path)) for path in some}
        yield from ((path, None) for path, entry in entries.items() if not entry)
        names = {path: entry.blob for path, entry in entries.items() if entry and entry.is_file}
        contents = blobs.read_blobs(list(names.values()), LARGEST_FILE, top or "", may_fetch=False)
        for path, content in zip(names, contents, strict=True):
            yield path, None if content is None else encoding.decode_anything(content)
