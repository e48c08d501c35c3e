"""Look up correct words, their neighbours and their grammar."""

from __future__ import annotations

import os
import zlib
from functools import cache, lru_cache

from msglint import storage
from msglint.dictionary import COMPILED, DATA, FROM_WHEEL, PACKAGE, keys
from msglint.dictionary.table import Table

TABLE_NAME = "lexicon.bin"
MEMO_SIZE = 1 << 16
BASE, THIRD, PAST, PARTICIPLE, GERUND = range(5)


@cache
def table() -> Table:
    if FROM_WHEEL:
        return Table.open(os.path.join(DATA, TABLE_NAME))
    from glob import glob

    from msglint.dictionary.compiler import compile_lexicon

    # Compiling takes seconds, so it is redone only when the table's own sources change.
    sources = [os.path.join(DATA, name) for name in glob("**/*.txt", root_dir=DATA, recursive=True)]
    sources += [os.path.join(PACKAGE, "dictionary", name) for name in ("compiler.py", "keys.py", "table.py")]
    version = zlib.crc32(repr(storage.stamp(sorted(sources))).encode())
    path = os.path.join(COMPILED, f"{version:08x}-{TABLE_NAME}")
    if not os.path.exists(path):
        content = compile_lexicon(DATA)
        try:
            os.makedirs(COMPILED, exist_ok=True)
            for stale in set(glob(f"*-{TABLE_NAME}", root_dir=COMPILED)) - {os.path.basename(path)}:
                os.unlink(os.path.join(COMPILED, stale))
            storage.write_atomically(path, content)
        except OSError:
            return Table(content)
    return Table.open(path)


@lru_cache(MEMO_SIZE)
def _entry(word: str) -> str:
    return table().get(word)


def is_known(word: str) -> bool:
    """Whether a lower-case word is English, programming vocabulary or a name."""
    return bool(table().get(word))


def is_english(word: str) -> bool:
    return _entry(word).startswith(keys.ENGLISH)


def frequency(word: str) -> int:
    """How often public projects use the word."""
    return int(_entry(word)[1:] or 0)


def corrections(misspelling: str) -> list[str]:
    listed = table().get(keys.CORRECTIONS + misspelling)
    return listed.split(", ") if listed else []


def neighbours(word: str) -> set[str]:
    """The common words that are one slip from `word`, and the long ones that are two."""
    shortened = [word[:gap] + word[gap + 1 :] for gap in range(len(word) + 1)]
    stutters = [
        word[:gap] + word[gap + 2 :] for gap in range(2, len(word) - 1) if word[gap : gap + 2] in word[:gap]
    ]
    get = table().get
    return set(
        " ".join([get(keys.DELETION + key) for key in (*shortened, *stutters, "".join(sorted(word)))]).split()
    )


@lru_cache(MEMO_SIZE)
def classes(word: str) -> frozenset[str]:
    """The word's classes, as dictionaries/grammar names them: "plural", "base", "modal" and so on."""
    return _names(table().get(keys.CLASSES + word))


@cache
def _names(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


def members(small_class: str) -> list[str]:
    return table().get(keys.MEMBERS + small_class).split()


def inflect(verb: str, form: int) -> str:
    """Another form of any form of a verb."""
    forms = table().get(keys.VERB_FORMS + verb).split()
    return forms[form] if forms else verb


def is_often_verb(word: str, forms: tuple[int, ...] = (PARTICIPLE, GERUND)) -> bool:
    """Whether programmers use these forms of it. They hardly ever write "floated" or "erring"."""
    inflected = sum(frequency(inflect(word, form)) for form in forms)
    return "base" not in classes(word) or inflected * 30 >= frequency(word)


def other_number(noun: str) -> str:
    return table().get(keys.OTHER_NUMBER + noun) or noun
