"""The baseline's file: the findings that a project lives with for now.

After its header, each line is a JSON list: a path from the file's folder, a rule, a text, and a mark for each
occurrence. A mark stands for the words of the line, and only tells which occurrences are the old ones.
"""

from __future__ import annotations

import json
import os
import re
import zlib
from collections import Counter

from msglint.config import content_of
from msglint.config.reader import as_text
from msglint.errors import UserError
from msglint.finding import Finding
from msglint.git.files import relative
from msglint.storage.atomic import write_atomically

DEFAULT_NAME = "msglint-baseline.txt"
VERSION = 1
HEADER = (
    f"# msglint baseline, version {VERSION}. `msglint --write-baseline` writes it; deleting lines is fine."
)
REMEDY = "restore it, or delete it and run `msglint --write-baseline`"
Key = tuple[str, str]  # A path and a text. The rule is no part of it, since a later release may use another.


class Entry:
    __slots__ = ("line", "marks", "rule")

    def __init__(self, rule: str, line: int = 0) -> None:
        self.rule, self.line = rule, line
        self.marks: list[str] = []


Entries = dict[Key, Entry]


def mark_of(finding: Finding) -> str:
    return f"{zlib.crc32(''.join(finding.excerpt.split()).encode(errors='replace')) & 0xFFFF:04x}"


def absolute(baseline_path: str, stored: str) -> str:
    """Where the file of an entry is."""
    return os.path.normpath(os.path.join(os.path.dirname(baseline_path), stored))


def read(path: str) -> Entries:
    name = relative(path)
    if (content := content_of(path)) is None:
        raise UserError(f"the baseline {name} is missing; restore it, or run `msglint --write-baseline`")
    lines = [
        (number, line) for number, line in enumerate(as_text(content, name).split("\n"), 1) if line.strip()
    ]
    header = re.match(r"\s*# msglint baseline, version (\d{1,9})\b", lines[0][1]) if lines else None
    if not header:
        raise UserError(f"{name} does not start as a baseline does; {REMEDY}")
    if int(header[1]) > VERSION:
        raise UserError(f"{name} is a baseline of version {header[1]}; upgrade msglint")
    entries: Entries = {}
    decode = json.JSONDecoder().decode
    for number, line in lines[1:]:
        if line.lstrip().startswith("#"):
            continue
        try:
            row = decode(line)
        except (ValueError, RecursionError):
            row = None
        if not (isinstance(row, list) and list(map(type, row)) == [str] * 4):
            cause = (
                "is part of a merge conflict" if line.startswith(("<<<<", "====", ">>>>")) else "is damaged"
            )
            raise UserError(f"{name}:{number}: this line of the baseline {cause}; correct it, or {REMEDY}")
        entry, marks = entries.setdefault((row[0], row[2]), Entry(row[1], number)), row[3].split()
        # A merge may have kept the line of each side.
        entry.marks += (Counter(marks) - Counter(entry.marks)).elements() if entry.marks else marks
    return entries


def write(path: str, entries: Entries) -> None:
    rows = (
        json.dumps(
            [file, entry.rule, text, " ".join(sorted(entry.marks))],
            ensure_ascii=not (file + text).isprintable(),
        )
        for (file, text), entry in sorted(entries.items())
    )
    os.makedirs(os.path.dirname(path), exist_ok=True)
    write_atomically(path, "".join(f"{line}\n" for line in (HEADER, *rows)).encode())
