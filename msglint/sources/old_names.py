"""Find which misspelt identifiers exist at the base. A change that only uses one is not to blame for it."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import islice

from msglint.finding import Finding
from msglint.settings import DEFAULT_MAX_FILE_SIZE
from msglint.sources import git
from msglint.sources.changes import Comparison
from msglint.sources.diff import Change, read_old_text
from msglint.spelling.noise import is_in_address
from msglint.spelling.spot import Spot
from msglint.syntax.document import Document
from msglint.syntax.languages import CODE, STRING

WORDS_A_CALL, PATHS_A_CALL = 300, 150  # They keep a command line within the limit of Windows.
MOST_FILES_READ = 1000
NAME = re.compile(r"\\[nrt]|\w+", re.ASCII)
GREP = "grep -I -F -z --full-name --no-color --no-line-number --no-column --no-recurse-submodules".split()


# From a path and its text, if such a file is checked.
Reader = Callable[[str, Callable[[], str]], Document | None]


def find_old_names(
    comparison: Comparison, checked: list[tuple[Change | None, Sequence[Finding]]], read: Reader
) -> set[str]:
    """Only a name in checked code excuses one. A ban, a link or a changelog may hold the word too."""
    word_in = {f.identifier: f.text for _, findings in checked for f in findings if f.identifier}
    new = set(word_in)

    def strike_off(blob: str, path: str) -> None:
        if document := read(path, lambda: read_old_text(blob, DEFAULT_MAX_FILE_SIZE)):
            new.difference_update(_names_in(document, new))

    # The changed files themselves usually tell, which spares a search of the whole tree.
    for change, findings in checked:
        if change and change.old_blob and any(finding.identifier in new for finding in findings):
            strike_off(change.old_blob, change.path)
    for base in comparison.bases:
        # Git's time grows with the number of patterns, and many names share one misspelt word.
        for blob, names in islice(
            _search(base, sorted({word_in[name] for name in new}), new).items(), MOST_FILES_READ
        ):
            if names & new:
                strike_off(blob, comparison.from_here(blob.partition(":")[2]))
    return word_in.keys() - new


def present_paths(base: str) -> list[list[str]]:
    """Pathspecs for all of the base, in batches. A partial clone would fetch every file that it lacks."""
    if not git.text("config", "--get-regexp", r"^(remote\..*\.promisor|extensions\.partialclone)$"):
        return [[":/"]]
    listing = git.Call("rev-list", "--objects", "--no-walk", "--missing=print", base).output()
    missing = {line[1:] for line in listing.split(b"\n") if line.startswith(b"?")}
    if not missing:
        return [[":/"]]
    entries = (
        entry.partition(b"\t")
        for entry in git.Call("ls-tree", "-rz", "--full-tree", base).output().split(b"\0")
    )
    paths = [
        f":(top,literal){git.decoded(path)}"
        for about, _, path in entries
        if path and about.split()[2] not in missing
    ]
    return in_batches(paths)


def in_batches(pathspecs: list[str]) -> list[list[str]]:
    return [pathspecs[start : start + PATHS_A_CALL] for start in range(0, len(pathspecs), PATHS_A_CALL)]


def _search(base: str, words: list[str], names: set[str]) -> dict[str, set[str]]:
    """The files that have any of the names, as `base:path`."""
    if not words:
        return {}
    found: dict[str, set[str]] = {}
    for paths in present_paths(base):
        for start in range(0, len(words), WORDS_A_CALL):
            patterns = (f"-e{word}" for word in words[start : start + WORDS_A_CALL])
            output = git.Call(*GREP, *patterns, base, "--", *paths).output(1).decode(errors="surrogateescape")
            for blob, line in re.findall(r"([^\0]*)\0(.*)\n", output):
                if some := names.intersection(NAME.findall(line)):
                    found.setdefault(blob, set()).update(some)
    return found


def _names_in(document: Document, names: set[str]) -> set[str]:
    found = set()
    for match in NAME.finditer(document.text):
        if match[0] in names and match[0] not in found and _is_name_in_code(Spot(document, *match.span())):
            found.add(match[0])
    return found


def _is_name_in_code(spot: Spot) -> bool:
    """A string may hold a name too, such as a key or an option."""
    is_code = spot.kind in (CODE, STRING) and spot.document.language.rest == CODE
    return is_code and not spot.is_plain() and not is_in_address(spot)
