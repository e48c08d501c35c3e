"""Find which misspelt identifiers exist at the base. A change that only uses one is not to blame for it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import islice

from msglint.finding import Finding
from msglint.git.changes import Comparison
from msglint.git.diff import Change, read_old_text
from msglint.git.search import lines_anywhere
from msglint.rules.spelling.noise import is_in_address
from msglint.settings import DEFAULT_MAX_FILE_SIZE
from msglint.startup.stored_patterns import stored_pattern
from msglint.text.document import Document
from msglint.text.languages import CODE, STRING
from msglint.text.tokens import Token

MOST_FILES_READ = 1000
NAME = stored_pattern(r"(?a)\\[nrt]|\w+")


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
        files = _files_with(base, sorted({word_in[name] for name in new}), new)
        for path, names in islice(files.items(), MOST_FILES_READ):
            if names & new:
                strike_off(f"{base}:{path}", comparison.from_here(path))
    return word_in.keys() - new


def _files_with(base: str, words: list[str], names: set[str]) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for path, _, line in lines_anywhere(words, base):
        if some := names.intersection(NAME.findall(line)):
            found.setdefault(path, set()).update(some)
    return found


def _names_in(document: Document, names: set[str]) -> set[str]:
    found = set()
    for match in NAME.finditer(document.text):
        if match[0] in names and match[0] not in found and _is_name_in_code(Token(document, *match.span())):
            found.add(match[0])
    return found


def _is_name_in_code(token: Token) -> bool:
    """A string may hold a name too, such as a key or an option."""
    is_code = token.kind in (CODE, STRING) and token.document.language.rest == CODE
    return is_code and not token.is_plain() and not is_in_address(token)
