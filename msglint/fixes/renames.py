"""Rename misspelt identifiers in every file, or say why that cannot be done."""

from __future__ import annotations

import keyword
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache

from msglint.finding import Finding
from msglint.fixes.definitions import defines, defines_for_all, is_inherited
from msglint.fixes.edits import Edit, apply
from msglint.fixes.tree import Tree
from msglint.sources.old_names import NAME
from msglint.spelling.noise import is_in_address
from msglint.spelling.spot import NAME_CHARACTERS, Spot
from msglint.syntax.document import Document
from msglint.syntax.languages import CODE, STRING
from msglint.syntax.role import DATA, SAMPLE
from msglint.syntax.roles import Roles
from msglint.syntax.words import word_pattern

# A name that is a keyword in a common language is taken, though the file may not use it.
KEYWORDS = frozenset(keyword.kwlist).union(
    """abstract auto boolean break case catch char const constexpr default defer delete double enum explicit
    export extends extern false final float friend function implements inline instanceof interface internal
    long match mutable namespace native null operator override package private protected public register
    select short signed sizeof static struct super switch synchronized template this throw throws transient
    true typedef typename typeof union unsigned using virtual void volatile where""".split()
)
LONGEST_NAME = 200


def new_names(repairs: list[tuple[Finding, str]]) -> dict[str, str]:
    """Each identifier with all its words respelt at once, so that a clash cannot leave it half renamed."""
    edits: defaultdict[str, dict[int, Edit]] = defaultdict(dict)
    for finding, repair in repairs:
        before = finding.excerpt[: finding.column - finding.excerpt_column]
        name = finding.identifier
        # The letter of an escape such as `\n` may stand before the name.
        offset = len(before) - len(before.rstrip(NAME_CHARACTERS))
        offset = next(
            (at for at in (offset, offset - 1) if at >= 0 and name.startswith(finding.text, at)),
            name.find(finding.text),
        )
        edits[name].setdefault(offset, Edit(1, offset + 1, finding.text, repair))
    return {name: apply(name, list(some.values()))[0] for name, some in edits.items()}


class Names:
    """The names that hold some words, all over the tree."""

    def __init__(
        self,
        tree: Tree,
        words: set[str],
        why_unchecked: Callable[[str], str],
        read: Callable[[str], Document],
    ) -> None:
        self._tree, self._words = tree, words
        self._why_unchecked, self._read = cache(why_unchecked), read
        self._paths = self._search(words)
        self._by_word = {word: [name for name in self._paths if word in name.lower()] for word in words}
        self._files_by_name = {name: path for path in tree.paths for name in NAME.findall(path)}
        self._own_obstacle = cache(self._find_own_obstacle)

    def _search(self, terms: set[str]) -> defaultdict[str, dict[str, None]]:
        paths: defaultdict[str, dict[str, None]] = defaultdict(dict)
        for path, text, hits in self._tree.search(terms):
            for start, _ in hits:
                before = text[max(start - LONGEST_NAME, 0) : start]
                after = text[start : start + LONGEST_NAME]
                left = before[len(before.rstrip(NAME_CHARACTERS)) :]
                left = left[1:] if left[:1] in "nrt" and before.endswith(f"\\{left}") else left
                paths[left + after[: len(after) - len(after.lstrip(NAME_CHARACTERS))]][path] = None
        return paths

    def _spots(self, name: str, path: str) -> Iterator[Spot]:
        document, at = self._read(path), -1
        text = document.text
        while (at := text.find(name, at + 1)) >= 0:
            is_start = (
                not at
                or text[at - 1] not in NAME_CHARACTERS
                or text[max(at - 2, 0) : at] in ("\\n", "\\r", "\\t")
            )
            if is_start and (text[at + len(name) : at + len(name) + 1] or " ") not in NAME_CHARACTERS:
                yield Spot(document, at, at + len(name))

    def _in_code(self, name: str, paths: dict[str, None]) -> list[Spot]:
        checked = [path for path in paths if not self._why_unchecked(path)]
        spots = (spot for path in checked for spot in self._spots(name, path))
        return [spot for spot in spots if spot.kind == CODE and spot.document.language.rest == CODE]

    def obstacle(self, name: str) -> str:
        """Why a name must stay, whatever the new one, or ""."""
        if reason := self._own_obstacle(name):
            return reason
        # Generators and macros make names from names: `set_max_size` and `MaxSize` from `max_size`.
        word = next((word for word in self._words if word in name.lower()), "")
        for other in self._by_word.get(word, ()):
            is_made_from_it = (
                other != name and _words(name) in _words(other) and _words(other) != _words(word)
            )
            if is_made_from_it and (reason := self._own_obstacle(other)):
                return f"`{other}` may be made from it, and {reason}"
            if other != name and _words(other) in _words(name) and self._is_pasted(other):
                return f"a macro may make it from `{other}`"
        return ""

    def _is_pasted(self, name: str) -> bool:
        """Whether it is only ever an argument of macros, which may join it to more."""
        spots = self._in_code(name, self._paths[name])
        is_in_macro = (re.search(r"\b[A-Z][A-Z\d_]+\([^()]*$", spot.before) for spot in spots)
        return any(is_in_macro) and not any(map(defines, spots))

    def _find_own_obstacle(self, name: str) -> str:
        for path in self._paths[name]:
            if reason := self._why_unchecked(path):
                return f"it is also in {path}, which {reason}"
        if name in self._files_by_name:
            return f"it is in the path {self._files_by_name[name]}, and files are never renamed"
        spots = [spot for spot in self._in_code(name, self._paths[name]) if not is_in_address(spot)]
        is_program = any(not spot.document.language.free_text for spot in spots)
        if is_program and sum(map(defines, spots)) <= sum(map(is_inherited, spots)):
            return "the tree has no definition of it, so it may be a library's"
        return ""

    def plan(self, wanted: dict[str, str]) -> tuple[dict[str, list[Edit]], dict[str, str]]:
        """The edits by path, and why each other name stays."""
        left = {old: reason for old in wanted if (reason := self.obstacle(old))}
        in_use = self._search({new.lower() for old, new in wanted.items() if old not in left})
        edits: defaultdict[str, list[Edit]] = defaultdict(list)
        # The paths that each new name has been put in.
        renamed: defaultdict[str, set[str]] = defaultdict(set)
        for old, new in wanted.items():
            if old in left:
                continue
            if reason := self._clash(old, new, in_use[new], renamed[new]):
                left[old] = reason
                continue
            renamed[new].update(self._paths[old])
            # A word that only samples use as a name is, in a sentence, a word with a finding of its own.
            is_word = old.isalpha() and not self._in_code(old, self._paths[old])
            for path in self._paths[old]:
                roles = Roles(self._read(path))
                spots = [spot for spot in self._spots(old, path) if not is_in_address(spot)]
                spots = [
                    one for one in spots if not (is_word and one.is_plain()) or is_used_as_name(one, roles)
                ]
                edits[path] += [Edit(*spot.document.position(spot.start), old, new) for spot in spots]
        return edits, left

    def _clash(self, old: str, new: str, in_use: dict[str, None], renamed: set[str]) -> str:
        if new in KEYWORDS or not re.fullmatch(r"\w+", new, re.ASCII):
            return f"`{new}` cannot be a name"
        for path in self._paths[old]:
            # A comment that misspells a name that the code has right only needs mending.
            is_taken = path in renamed or (path in in_use and any(map(_is_name, self._spots(new, path))))
            if is_taken and any(map(_is_name, self._spots(old, path))):
                return f"`{new}` is in use in {path}"
        if any(map(defines_for_all, self._in_code(old, self._paths[old]))):
            rival = next(filter(defines_for_all, self._in_code(new, in_use)), None)
            if rival is not None:
                return f"`{new}` is defined in {rival.document.path}"
        return ""


def _words(name: str) -> str:
    return f" {' '.join(word_pattern().findall(name))} ".lower()


def _is_name(spot: Spot) -> bool:
    if spot.document.language.rest != CODE:
        return False
    return (spot.kind == CODE and not spot.is_plain()) or (spot.kind == STRING and not spot.is_in_sentence())


def is_used_as_name(spot: Spot, roles: Roles) -> bool:
    """Whether a plain word stands in a code sample, or is a whole key."""
    role = roles.at(spot.start)
    return role == SAMPLE or (role == DATA and spot.is_quoted())
