"""Every place in the tree of the names that hold some words."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache

from msglint.fixes.tree import Hits, Terms, Tree
from msglint.spelling.noise import is_in_address
from msglint.spelling.spot import NAME_CHARACTERS, Spot
from msglint.syntax.callees import name_words
from msglint.syntax.document import Document
from msglint.syntax.languages import CODE, COMMENT, STRING
from msglint.syntax.role import DATA, SAMPLE
from msglint.syntax.roles import Roles
from msglint.syntax.words import without_escapes

LONGEST_RUN = 200
# As in `{name}`, `${name}`, `$(name)`, `\(name)`, `%(name)s` and `$name`.
SPLICED = re.compile(r"\{[^}\s]*$|[$\\%]\([^)\s]*$|\$$")


class Names:
    def __init__(
        self,
        tree: Tree,
        words: set[str],
        why_unchecked: Callable[[str], str],
        read: Callable[[str], Document],
    ) -> None:
        self.words = words
        self.why_unchecked, self.read = cache(why_unchecked), read
        self._terms = Terms(words)
        self.paths: defaultdict[str, dict[str, None]] = defaultdict(dict)  # By name.
        # Each compound such as `max-size`, with the name in it that holds the word.
        self.compounds: dict[str, str] = {}
        for path, text, hits in tree.search(words):
            for start, name in names_at(text, hits):
                self.paths[name][path] = None
                if (compound := _run_at(text, start, NAME_CHARACTERS + "-")[1].strip("-")) != name:
                    self.compounds[compound] = name
        self.compounds_of: defaultdict[str, list[str]] = defaultdict(list)
        for compound, name in self.compounds.items():
            self.compounds_of[name].append(compound)
        self._all_spots = cache(self._find_all_spots)
        self.spots = cache(lambda name: [spot for spot in self._all_spots(name) if _is_ours(spot)])
        self.in_code = cache(self._find_in_code)
        self._starts_in = cache(self._find_starts)

    def _find_starts(self, path: str) -> dict[str, list[int]]:
        text, starts = self.read(path).text, defaultdict(list)
        for start, name in names_at(text, self._terms.hits(text)):
            starts[name].append(start)
        return starts

    def _find_all_spots(self, name: str) -> list[Spot]:
        """Its uses in the files that may be changed."""
        spots = []
        for path in self.paths.get(name, ()):
            if not self.why_unchecked(path):
                starts = self._starts_in(path).get(name, [])
                spots += [Spot(self.read(path), start, start + len(name)) for start in starts]
        return spots

    def doubtful_spot(self, name: str) -> Spot | None:
        """In an address that a program has, it may be a variable, a parameter or another site's word."""
        in_programs = (spot for spot in self._all_spots(name) if spot.document.language.rest == CODE)
        return next((spot for spot in in_programs if spot.kind != COMMENT and not _is_ours(spot)), None)

    def _find_in_code(self, name: str) -> list[Spot]:
        return [
            spot for spot in self.spots(name) if spot.kind == CODE and spot.document.language.rest == CODE
        ]


def names_at(text: str, hits: Hits) -> list[tuple[int, str]]:
    return sorted({_run_at(text, at, NAME_CHARACTERS) for at, _ in hits})


def _run_at(text: str, at: int, characters: str) -> tuple[int, str]:
    before, after = text[max(at - LONGEST_RUN, 0) : at], text[at : at + LONGEST_RUN]
    start = at - (len(before) - len(without_escapes(before).rstrip(characters)))
    return start, text[start : at + len(after) - len(after.lstrip(characters))]


def words_in(name: str) -> tuple[str, ...]:
    return tuple(name_words(name))


def parts_of(words: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    for start in range(len(words)):
        for end in range(start + 1, len(words) + 1):
            yield words[start:end]


def is_spliced(spot: Spot) -> bool:
    return bool(SPLICED.search(spot.own_text()[0]))


def _is_ours(spot: Spot) -> bool:
    """An address is another site's, but for the code that is spliced into it."""
    is_in_program = spot.kind == CODE and spot.piece % 2 == 0 and not spot.document.language.free_text
    return is_in_program or is_spliced(spot) or not is_in_address(spot)


def is_name(spot: Spot) -> bool:
    """Whether a program may know it as one."""
    if spot.document.language.rest != CODE:
        return False
    return (spot.kind == CODE and not spot.is_plain()) or (spot.kind == STRING and not spot.is_in_sentence())


def is_used_as_name(spot: Spot, roles: Roles) -> bool:
    """Whether a plain word stands in a code sample, or is a key or a part of one."""
    role = roles.at(spot.start)
    is_in_compound = spot.before.endswith("-") or spot.after.startswith("-")
    return role == SAMPLE or (role == DATA and (spot.is_quoted() or is_in_compound))
