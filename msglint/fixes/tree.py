"""Search every file of the project, also those that are not checked."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterator

import ahocorasick

from msglint.sources import files, git
from msglint.syntax import encoding

LARGEST_FILE = 200_000_000


class Tree:
    def __init__(self, edited: Callable[[str], str | None], paths: list[str] | None = None) -> None:
        """`edited` gives a file's text if it is open, and so may differ from what is on disk."""
        self._edited = edited
        self.paths = list(files.expand([_top()])) if paths is None else paths

    def search(self, terms: Collection[str]) -> Iterator[tuple[str, str, list[tuple[int, str]]]]:
        """Each file with any of the lower-case terms, in any case: its path, its text, and the hits."""
        if not terms:
            return
        automaton = ahocorasick.Automaton()
        for term in terms:
            automaton.add_word(term, term)
        automaton.make_automaton()
        for path in self.paths:
            text = self._edited(path) or _read(path)
            lowered = text.replace("\u0130", "I").lower()  # That letter grows when it is lowered.
            if hits := [(last + 1 - len(term), term) for last, term in automaton.iter(lowered)]:
                yield path, text, hits


def _top() -> str:
    try:
        return git.text("rev-parse", "--show-cdup") or "."
    except git.GitError:
        return "."


def _read(path: str) -> str:
    """A library or a model holds names too, so a binary file is read as it is."""
    try:
        if os.path.islink(path) or not os.path.isfile(path) or os.path.getsize(path) > LARGEST_FILE:
            return ""
        with open(path, "rb") as file:
            content = file.read()
    except OSError:
        return ""
    return encoding.decode(content) or content.decode("latin-1")
