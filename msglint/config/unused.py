"""Report the allowed words that silenced nothing, at their places in the configuration."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from msglint.config import read_bytes
from msglint.config.reader import as_text
from msglint.config.schema import normal
from msglint.config.word_lists import folded
from msglint.finding import Finding
from msglint.git.files import relative
from msglint.rules import UNUSED

if TYPE_CHECKING:
    from msglint.config import Layer

TOML_TOKEN = r"""#.*|(?P<key>[\w-]+)\s*=|"(?P<basic>(?:[^"\\]|\\.)*)"|'(?P<literal>[^']*)'"""
ALLOWING_KEYS = ("allow", "allow-identifiers")

Entry = tuple[int, int, int]  # The index of a line, and where the entry starts and ends in it.


def unused_words(layers: list[Layer], needed: set[str]) -> list[Finding]:
    by_file: dict[str, set[str]] = {}
    for layer in layers:
        for word, file in layer["allowed-in"].items():
            if word not in needed:
                by_file.setdefault(file, set()).add(word)
    configurations = {layer["source"] for layer in layers}
    return [
        finding for file, words in by_file.items() for finding in _locate(file, words, file in configurations)
    ]


def _locate(file: str, words: set[str], is_toml: bool) -> Iterator[Finding]:
    path = relative(file)
    lines = as_text(read_bytes(file), path).split("\n")
    places: dict[str, Entry] = {}
    entries = _toml_entries(lines) if is_toml else _dictionary_entries(lines)
    for index, start, end in entries:
        # Identifiers are listed as written, and words in lower case.
        places[lines[index][start:end]] = index, start, end
        places.setdefault(folded(lines[index][start:end]), (index, start, end))
    for word in sorted(words):
        index, start, end = places.get(word, (0, 0, 0))
        line, number = lines[index], index + 1
        message = f"nothing needs `{word}` to be allowed; remove it"
        text = line[start:end]
        yield Finding(path, number, start + 1, number, end + 1, UNUSED, text, [], None, message, excerpt=line)


def _toml_entries(lines: list[str]) -> Iterator[Entry]:
    key = ""
    for index, line in enumerate(lines):
        for match in re.finditer(TOML_TOKEN, line):
            if match["key"]:
                key = normal(match["key"])
            elif match.lastgroup and key in ALLOWING_KEYS:
                yield index, *match.span(match.lastgroup)


def _dictionary_entries(lines: list[str]) -> Iterator[Entry]:
    for index, line in enumerate(lines):
        if match := re.match(r"\s*([^\s#]\S*(?:\s+[^\s#]\S*)*)", line):
            yield index, *match.span(1)
