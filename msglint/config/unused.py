"""Report the allowed words that silenced nothing, at their places in the configuration."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from msglint.config import read_bytes
from msglint.config.reader import as_text
from msglint.finding import Finding
from msglint.rules import UNUSED
from msglint.sources.files import relative

if TYPE_CHECKING:
    from msglint.config import Layer

# A TOML string in either kind of quotes, or a line of a dictionary.
ENTRY = re.compile(r"""["]([^"]+)["]|'([^']+)'|^\s*([^\s#"'=\[](?:[^#=]*[^\s#=])?)\s*(?:#|$)""")


def unused_words(layers: list[Layer], needed: set[str]) -> list[Finding]:
    by_file: dict[str, set[str]] = {}
    for layer in layers:
        for word, file in layer["allowed-in"].items():
            if word not in needed:
                by_file.setdefault(file, set()).add(word)
    return [finding for file, words in by_file.items() for finding in _locate(file, words)]


def _locate(file: str, words: set[str]) -> list[Finding]:
    path = relative(file)
    places: dict[str, tuple[int, int, str]] = {}
    for number, line in enumerate(as_text(read_bytes(file), path).split("\n"), 1):
        for match in ENTRY.finditer(line):
            group = match.lastindex or 0
            places.setdefault(" ".join(match[group].lower().split()), (number, match.start(group) + 1, line))
    findings = []
    for word in sorted(words):
        number, column, line = places.get(word.lower(), (1, 1, word))
        message = f"nothing needs `{word}` to be allowed; remove it"
        text = line[column - 1 : column - 1 + len(word)]
        finding = Finding(path, number, column, number, column + len(word), UNUSED, text, [], None, message)
        finding._excerpt, finding._excerpt_column = line, column
        findings.append(finding)
    return findings
