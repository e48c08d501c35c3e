"""Tell whether a new name would meet another of the same spelling, in its own file or in another."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Collection
from functools import cache

from msglint.fix.definitions import is_at_top, is_shared
from msglint.fix.names import is_name, names_at
from msglint.fix.tree import Tree
from msglint.text.document import Document
from msglint.text.language import CODE, Language
from msglint.text.languages import language_named
from msglint.text.tokens import Token

STAR_IMPORTS = ("import *", "export * from", "::*")


class Clashes:
    """It looks into the files that are not checked too, whose names count no less."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._texts: dict[str, str] = {}
        self._starts: dict[str, dict[str, list[int]]] = {}  # By name, and then by path.
        self._starred: set[str] = set()  # The words on the lines of star imports.
        self._importing_all: set[str] = set()  # The files that have one.
        self._document = cache(lambda path: tree.document_of(path, self._texts[path]))
        self._is_name_in = cache(lambda name, path: any(map(is_name, self._tokens(name, path))))
        self._first_file = cache(self._find_first_file)

    def look_for(self, names: Collection[str]) -> None:
        new: dict[str, dict[str, list[int]]] = {
            name: defaultdict(list) for name in names if name not in self._starts
        }
        self._starts |= new
        for path, text, hits in self._tree.search([*map(str.lower, new), *STAR_IMPORTS] if new else []):
            for start, name in names_at(text, hits):
                if name in new:
                    new[name][path].append(start)
                    self._texts[path] = text
            for at, term in hits:
                if term in STAR_IMPORTS:
                    head = text[max(at - 200, 0) : at].rpartition("\n")[2]
                    tail = text[at : at + 200].partition("\n")[0]
                    self._starred.update(re.findall(r"[\w-]+", head + tail))
                    self._importing_all.add(path)

    def _tokens(self, name: str, path: str) -> list[Token]:
        document = self._document(path)
        starts = map(document.in_text, self._starts[name][path])
        return [Token(document, at, at + len(name)) for at in starts if document.text.startswith(name, at)]

    def between(self, tokens: list[Token], rival: str) -> str:
        """Where the name at some tokens would meet a rival, in words that can follow that name, or ""."""
        for token in tokens:
            path = token.document.path
            # A comment that misspells a name that the code has right only needs mending.
            if path in self._starts[rival] and is_name(token) and self._is_name_in(rival, path):
                return f"is in use in {path}"
        meets_stars = any(token.document.path in self._importing_all for token in tokens)
        for token in filter(is_shared, tokens):
            family = _family(token.document)
            is_in_module = family.has_modules and is_at_top(token)
            if is_in_module and not meets_stars and _module(token.document.path) not in self._starred:
                continue
            if path := self._first_file(rival, family, not is_in_module):
                return f"is in use in {path}" if is_in_module else f"is defined in {path}"
        return ""

    def is_defined(self, name: str, user: Document) -> bool:
        return bool(self._first_file(name, _family(user), True))

    def _find_first_file(self, name: str, family: Language, is_definition: bool) -> str:
        for path in self._starts[name]:
            if _family(self._document(path)) == family:
                in_code = [token for token in self._tokens(name, path) if token.segment_kind == CODE]
                if any(map(is_shared if is_definition else is_name, in_code)):
                    return path
        return ""


def _module(path: str) -> str:
    folder, name = os.path.split(os.path.abspath(path))
    stem = name.partition(".")[0]
    return os.path.basename(folder) if stem in ("__init__", "index", "mod") else stem


def _family(document: Document) -> Language:
    return language_named(document.language.family or document.language.name)
