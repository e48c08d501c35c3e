"""Find which misspelt identifiers exist at the base. A change that only uses one is not to blame for it."""

from __future__ import annotations

import os
import re

from msglint.finding import Finding
from msglint.settings import DEFAULT_MAX_FILE_SIZE
from msglint.sources import git
from msglint.sources.diff import Change, read_old_text
from msglint.spelling.spot import Spot
from msglint.syntax.document import Document

WORDS_A_CALL, PATHS_A_CALL = 300, 150  # They keep a command line within the limit of Windows.
MOST_FILES_READ = 200
NAME = re.compile(r"\\[nrt]|\w+", re.ASCII)
GREP = "grep -I -F -z --full-name --no-color --no-line-number --no-column --no-recurse-submodules".split()


def find_old_names(bases: list[str], checked: list[tuple[Change | None, list[Finding]]]) -> set[str]:
    word_in = {f._identifier: f.text for _, findings in checked for f in findings if f._identifier}
    # `cahce_size` can only be a name. A bare `cahce` may be a word of a comment, which excuses nothing.
    bare = {name for name, word in word_in.items() if name == word}
    new = set(word_in)
    # The changed files themselves usually tell, which spares a search of the whole tree.
    for change, findings in checked:
        if change and change.old_blob and (names := {f._identifier for f in findings} & new):
            new -= _names_in(change.old_blob, change.path, names, bare)
    for base in bases:
        # Git's time grows with the number of patterns, and many names share one misspelt word.
        words = sorted({word_in[name] for name in new})
        for paths in _present_paths(base) if words else ():
            for start in range(0, len(words), WORDS_A_CALL):
                new -= _search(base, words[start : start + WORDS_A_CALL], paths, new, bare)
    return word_in.keys() - new


def _present_paths(base: str) -> list[list[str]]:
    """Pathspecs for all of the base, in batches. A partial clone would fetch every file that it lacks."""
    if not git.text("config", "--get-regexp", r"^(remote\..*\.promisor|extensions\.partialclone)$"):
        return [[":/"]]
    listing = git.Call("rev-list", "--objects", "--no-walk", "--missing=print", base).output()
    missing = {line[1:] for line in listing.split(b"\n") if line.startswith(b"?")}
    entries = (
        entry.partition(b"\t")
        for entry in git.Call("ls-tree", "-rz", "--full-tree", base).output().split(b"\0")
    )
    paths = [
        f":(top,literal){os.fsdecode(path)}"
        for about, _, path in entries
        if path and about.split()[2] not in missing
    ]
    return (
        [paths[start : start + PATHS_A_CALL] for start in range(0, len(paths), PATHS_A_CALL)]
        if missing
        else [[":/"]]
    )


def _search(base: str, words: list[str], paths: list[str], names: set[str], bare: set[str]) -> set[str]:
    output = git.Call(*GREP, *(f"-e{word}" for word in words), base, "--", *paths).output(1)
    found: set[str] = set()
    bare_by_blob: dict[str, set[str]] = {}
    for blob, line in re.findall(r"([^\0]*)\0(.*)\n", os.fsdecode(output)):
        for name in names.intersection(NAME.findall(line)):
            (bare_by_blob.setdefault(blob, set()) if name in bare else found).add(name)
    for blob, some in list(bare_by_blob.items())[:MOST_FILES_READ]:
        if some - found:
            found |= _names_in(blob, blob.partition(":")[2], some - found, bare)
    return found


def _names_in(blob: str, path: str, names: set[str], bare: set[str]) -> set[str]:
    document = Document(read_old_text(blob, DEFAULT_MAX_FILE_SIZE), path)
    missing = set(names)
    for match in NAME.finditer(document.text):
        if match[0] in missing and not (match[0] in bare and Spot(document, *match.span()).is_plain()):
            missing.remove(match[0])
    return names - missing
