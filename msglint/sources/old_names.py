"""Find which misspelt identifiers exist at the base. A change that only uses one is not to blame for it."""

from __future__ import annotations

import os
import re

from msglint.finding import Finding
from msglint.settings import DEFAULT_MAX_FILE_SIZE
from msglint.sources import git
from msglint.sources.diff import Change, read_blob
from msglint.text import encoding
from msglint.text.document import Document
from msglint.text.spot import Spot

NAMES_A_CALL = 300  # Keeps a command line within the limit of Windows.
MOST_FILES_READ = 200
NAME = r"[A-Za-z0-9_]+"


def find_old_names(bases: list[str], checked: list[tuple[Change | None, list[Finding]]]) -> set[str]:
    findings = [finding for _, some in checked for finding in some if finding._identifier]
    # `cahce_size` can only be a name. A bare `cahce` at the base may be a word of a comment, which excuses nothing.
    bare = {finding._identifier for finding in findings if finding._identifier == finding.text}
    wanted = {finding._identifier for finding in findings}
    old: set[str] = set()
    # The changed files themselves usually tell, which spares a search of the whole tree.
    for change, some in checked:
        if change and change.old_blob.strip("0") and (names := {f._identifier for f in some} & wanted - old):
            old |= _names_in(change.old_blob, change.path, names, bare)
    for base in bases:
        missing = sorted(wanted - old)
        for start in range(0, len(missing), NAMES_A_CALL):
            old |= _search(base, set(missing[start : start + NAMES_A_CALL]), bare)
    return old


def _search(base: str, names: set[str], bare: set[str]) -> set[str]:
    patterns = [f"-e{name}" for name in names]
    options = (
        "-I -o -w -F -z --full-name --no-color --no-line-number --no-column --no-recurse-submodules".split()
    )
    output = git.Call("grep", *options, *patterns, base, "--", ":/").output(1)
    found: set[str] = set()
    blobs: dict[str, set[str]] = {}
    for blob, name in re.findall(r"(?s)(.*?)\0(\w+)\n", os.fsdecode(output)):
        if name in bare:
            blobs.setdefault(blob, set()).add(name)
        else:
            found.add(name)
    for blob, some in list(blobs.items())[:MOST_FILES_READ]:
        if some - found:
            found |= _names_in(blob, blob.partition(":")[2], some - found, bare)
    return found


def _names_in(blob: str, path: str, names: set[str], bare: set[str]) -> set[str]:
    content = read_blob(blob, DEFAULT_MAX_FILE_SIZE)
    document = Document(encoding.decode(content) or "", path)
    found = set()
    for match in re.finditer(NAME, document.text):
        name = match[0]
        if (
            name in names
            and name not in found
            and (name not in bare or not Spot(document, *match.span()).is_plain())
        ):
            found.add(name)
    return found
