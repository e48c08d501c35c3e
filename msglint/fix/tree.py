"""Search every file of the project, also those that are not checked."""

from __future__ import annotations

import os
import stat
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator

from msglint import git
from msglint.check.engine import read
from msglint.config import read_bytes
from msglint.config.attributes import ENCODING, Attributes
from msglint.errors import UserError
from msglint.git import blobs, files
from msglint.lexicon.terms import Hits, Terms
from msglint.text import encoding
from msglint.text.document import Document
from msglint.text.source import SourceFile

LARGEST_FILE = 200_000_000


class Tree:
    def __init__(
        self,
        paths: list[str],
        opened: Callable[[str], Document | None],
        languages: Callable[[str], dict[str, str]],
    ) -> None:
        """`opened` gives a file that is being fixed, and so may differ from what is on disk."""
        self.paths = paths
        self._opened, self._languages = opened, languages
        self._absolute = {path: os.path.abspath(path).replace(os.sep, "/") for path in paths}
        self._attributes = Attributes()
        self._attributes.load(self._absolute.values())
        self.unseen = ""  # A file that a search could read neither on disk nor from git.

    def search(self, terms: Collection[str]) -> Iterator[tuple[str, str, Hits]]:
        """Each file with any of the lower-case terms: its path, its text, and the hits."""
        if not terms:
            return
        finder = Terms(terms)
        for path, text in self._texts():
            if text is None:
                self.unseen = self.unseen or path
            elif hits := finder.hits(text):
                yield path, text, hits

    def _texts(self) -> Iterator[tuple[str, str | None]]:
        unreadable = []
        for path in self.paths:
            if document := self._opened(path):
                yield path, document.source
                continue
            try:
                yield path, _read_from_disk(path, self._attributes.of(self._absolute[path]).get(ENCODING, ""))
            except (OSError, UserError):
                unreadable.append(path)
        yield from _read_from_git(unreadable)

    def document_of(self, path: str, text: str) -> Document:
        return self._opened(path) or read(SourceFile(text, path, self._languages(path)))


def project_paths(checked: list[str]) -> list[str]:
    """All files of the repositories that hold these. Outside any, the current folder stands for one."""
    here = os.getcwd()
    is_project = here not in (os.path.expanduser("~"), os.path.dirname(here))
    tops: set[str] = set()
    for folder in {os.path.dirname(os.path.abspath(path)) for path in checked}:
        if top := git.top_of_project(folder):
            tops.add(files.relative(top))
        elif is_project and os.path.join(folder, "").startswith(os.path.join(here, "")):
            tops.add(".")
    return list(files.expand(sorted(tops)))


def _read_from_disk(path: str, codec: str) -> str:
    if os.path.islink(path):
        return ""
    if os.path.isdir(path):
        os.listdir(path)  # A folder is listed if it is a submodule, or else if this fails.
        return ""
    status = os.stat(path)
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
