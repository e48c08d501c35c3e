"""Search every file of the project, also those that are not checked."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterator

import ahocorasick

from msglint import reader
from msglint.sources import files, git
from msglint.syntax import encoding
from msglint.syntax.document import Document
from msglint.syntax.roles import Roles
from msglint.syntax.source import SourceFile

LARGEST_FILE = 200_000_000
Hits = list[tuple[int, str]]  # Where each term starts.


class Terms:
    """Lower-case texts, to be found in any case."""

    def __init__(self, terms: Collection[str]) -> None:
        self._automaton = ahocorasick.Automaton()
        for term in terms:
            self._automaton.add_word(term, term)
        self._automaton.make_automaton()

    def hits(self, text: str) -> Hits:
        if not self._automaton:
            return []
        lowered = text.replace("\u0130", "I").lower()  # That letter grows when it is lowered.
        return [(last + 1 - len(term), term) for last, term in self._automaton.iter(lowered)]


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

    def search(self, terms: Collection[str]) -> Iterator[tuple[str, str, Hits]]:
        """Each file with any of the lower-case terms: its path, its text, and the hits."""
        finder = Terms(terms)
        for path in self.paths if terms else ():
            document = self._opened(path)
            text = document.source if document else encoding.normalize(_read(path))
            if hits := finder.hits(text):
                yield path, text, hits

    def roles_in(self, path: str, text: str) -> Roles:
        return Roles(self._opened(path) or reader.read(SourceFile(text, path, self._languages(path))))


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


def _read(path: str) -> str:
    """A library or a model holds names too, so a binary file is read as it is."""
    try:
        if os.path.islink(path) or not os.path.isfile(path) or os.path.getsize(path) > LARGEST_FILE:
            return ""
        with open(path, "rb") as file:
            content = file.read()
    except OSError:
        return ""
    codec, _ = encoding.UTF16_BY_MARK.get(content[:2], encoding.UTF8)
    return content.decode(codec, "surrogateescape" if codec == "utf-8" else "replace")
