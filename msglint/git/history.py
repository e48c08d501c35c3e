"""Find the misspellings that a repository's authors have fixed, in the output of `git log`."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from msglint.lexicon.likeness import distance

# Valid both as a POSIX extended expression and in Python.
TYPO_COMMIT = "typo|spell|spelt|gramm[ae]r|wording"

# What follows `git log`. Most of these only override a setting that a user may have changed.
LOG_ARGUMENTS = (
    f"--grep={TYPO_COMMIT}",
    "--extended-regexp",
    "--regexp-ignore-case",
    "--no-merges",
    "--format=tformat:%x00",
    "--encoding=UTF-8",
    "--no-notes",
    "--no-show-signature",
    "--patch",
    "--unified=0",
    "--inter-hunk-context=0",
    "--diff-algorithm=myers",
    "--diff-filter=M",
    "--ignore-submodules",
    "--no-color",
    "--no-ext-diff",
    "--no-relative",
    "--no-renames",
    "--no-textconv",
    "--src-prefix=a/",
    "--dst-prefix=b/",
)

# Other people's code, other languages, data, and lists of misspellings.
FOREIGN_PATH = re.compile(
    r"(^|/)(_?vendor(ed)?|(third|3rd)[-_]?party|node_modules|godeps|deps|extern(als?)?"
    r"|locales?|i18n|l10n|translations?)/"
    r"|\.(pot?|xlf|svg|json|lock|sum|ipynb|[ct]sv|dic|map|patch|diff|min\.\w+)$"
    r"|spell|typos|wordlist",
    re.IGNORECASE,
)

WORD = re.compile(r"[A-Z]?[a-z]+(?:'[a-z]{1,2}(?![a-z]))?|[A-Z]+(?![a-z])")
# Accented words and escapes are taken whole, as their ASCII remains would look like misspellings.
_TOKEN = re.compile(rf"\\[nrt]|[A-Za-z]*[\xc0-\u024f][A-Za-z\xc0-\u024f]*|{WORD.pattern}|\S")
_PLAIN_WORDS = re.compile(r"[a-z][a-z' ]+[a-z]")
_LONGEST_LINE = 1000
_LONGEST_HUNK = 20


class Replacement(NamedTuple):
    """A word that a commit replaced with a similar one or split in two, and its new neighbours."""

    old: str
    new: str
    before: str
    after: str


def fixed_pairs(log_lines: Iterable[bytes], is_word: Callable[[str], bool]) -> Counter[tuple[str, str]]:
    """Count the commits that turned a non-word into a word or two. Pairs are in lower case."""
    return Counter({pair: n for pair, n in replaced_pairs(log_lines).items() if is_fix(*pair, is_word)})


def is_fix(old: str, new: str, is_word: Callable[[str], bool]) -> bool:
    return not is_word(old) and all(is_word(word) for word in new.split())


def replaced_pairs(log_lines: Iterable[bytes]) -> Counter[tuple[str, str]]:
    """Count the commits that made each replacement, whether or not the old word was wrong."""
    pairs: Counter[tuple[str, str]] = Counter()
    for commit in replacements(log_lines):
        made = {(replacement.old, replacement.new) for replacement in commit}
        # A commit that also does the opposite has only moved words around.
        pairs.update((old, new) for old, new in made if (new, old) not in made)
    return pairs


def replacements(log_lines: Iterable[bytes]) -> Iterator[set[Replacement]]:
    """Yield the replacements of each commit."""
    for hunks in _commits(log_lines):
        yield {found for old, new in hunks for found in _hunk_replacements(old, new)}


def _commits(log_lines: Iterable[bytes]) -> Iterator[set[tuple[bytes, bytes]]]:
    """Yield the distinct small hunks of each commit, as removed and added text."""
    hunks: set[tuple[bytes, bytes]] = set()
    removed: list[bytes] = []
    added: list[bytes] = []
    in_header = wanted = False

    def end_hunk() -> None:
        small = 0 < len(removed) <= _LONGEST_HUNK and 0 < len(added) <= _LONGEST_HUNK
        if small and max(map(len, removed + added)) <= _LONGEST_LINE:
            sides = zip(removed, added, strict=True) if len(removed) == len(added) else None
            hunks.update(sides or [(b" ".join(removed), b" ".join(added))])
        removed.clear()
        added.clear()

    for line in log_lines:
        if line.startswith(b"\0"):
            end_hunk()
            yield hunks
            hunks = set()
        elif line.startswith(b"diff "):
            end_hunk()
            in_header = True
        elif line.startswith(b"@@ "):
            end_hunk()
            in_header = False
        elif in_header:
            if line.startswith(b"+++ "):
                wanted = not FOREIGN_PATH.search(line[4:].strip(b'"\t\r\n').decode(errors="replace"))
        elif wanted and line.startswith(b"-"):
            removed.append(line[1:])
        elif wanted and line.startswith(b"+"):
            added.append(line[1:])
    end_hunk()
    yield hunks


def _hunk_replacements(removed: bytes, added: bytes) -> Iterator[Replacement]:
    new_text = added.decode(errors="replace").replace("\u2019", "'")
    old = _tokens(removed.decode(errors="replace").replace("\u2019", "'"))
    new = _tokens(new_text)
    # In a rewritten line, similar words line up by chance.
    if 2 * len(set(old) - set(new)) > len(set(old)) + 3:
        return
    for old_start, old_end, start, end in _changed_spans(old, new):
        old_words, new_words = old[old_start:old_end], new[start:end]
        if len(old_words) == len(new_words):
            found = [(word, start + i, start + i + 1) for i, word in enumerate(old_words)]
        elif len(old_words) == 1 and len(new_words) == 2 and " ".join(new_words) in new_text.lower():
            found = [(old_words[0], start, end)]
        else:
            continue
        for word, first, last in found:
            correction = " ".join(new[first:last])
            if _is_slip(word, correction):
                before, after = new[max(first - 1, 0) : first], new[last : last + 1]
                yield Replacement(word, correction, "".join(before), "".join(after))


def _tokens(text: str) -> list[str]:
    return [token.lower() for token in _TOKEN.findall(text)]


def _changed_spans(old: list[str], new: list[str]) -> Iterator[tuple[int, int, int, int]]:
    """Yield where `old` and `new` differ. Trimming the equal ends first spares difflib most lines."""
    shorter = min(len(old), len(new))
    head = next((i for i in range(shorter) if old[i] != new[i]), shorter)
    tail = next((i for i in range(shorter - head) if old[~i] != new[~i]), shorter - head)
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    if len(old) == len(new) == 1:
        yield head, head + 1, head, head + 1
    elif old and new:
        for tag, i, j, k, m in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
            if tag == "replace":
                yield head + i, head + j, head + k, head + m


def _is_slip(old: str, new: str) -> bool:
    if old == new or not (_PLAIN_WORDS.fullmatch(old) and _PLAIN_WORDS.fullmatch(new)):
        return False
    if " " in new:
        return old.replace("'", "") == new.replace(" ", "")
    # Adding a possessive changes the grammar, and says nothing about the word's spelling.
    if new == f"{old}'s":
        return False
    if len(old) < 5:
        allowed = 1
    elif len(old) < 9:
        allowed = 2
    else:
        allowed = 3
    return abs(len(old) - len(new)) <= allowed and distance(old, new) <= allowed
