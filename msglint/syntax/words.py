"""Split text into words, and give a suggestion the case of the word that it replaces."""

from __future__ import annotations

import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

LETTERS = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
LONGEST_TOKEN = 200
WHITESPACE_ESCAPE = rb"\\[nrt]"
# The words of snake_case, camelCase and HTTPServer, and contractions.
WORD = re.compile(r"[A-Z]?[a-z]+(?:'[a-z]{1,2}(?![a-z]))?|[A-Z]+(?:'[A-Z]{1,2}(?![A-Z]))?(?![a-z])")


def as_bytes(text: str) -> bytes:
    """One byte a character, so that offsets stay the same. All but ASCII and apostrophes become `?`.

    Bytes translate and split several times faster than text with one non-ASCII character in it.
    """
    return text.replace("\u2019", "'").encode("ascii", "replace")


def blanking_table(kept: bytes, becoming: bytes) -> bytes:
    """A table for `fold` that blanks every byte that is not kept."""
    others = bytes(range(256)).translate(None, kept)
    return bytes.maketrans(kept + others, becoming + b" " * len(others))


ONLY_WORDS = blanking_table(LETTERS + b"'", LETTERS + b"'")
ONLY_LETTERS = blanking_table(LETTERS, LETTERS.lower())


def fold(content: bytes, table: bytes = ONLY_WORDS) -> bytes:
    """Blank all that `table` blanks, and escapes such as `\\n`."""
    return (re.sub(WHITESPACE_ESCAPE, b"  ", content) if b"\\" in content else content).translate(table)


def find_all(folded: bytes, token: bytes) -> list[int]:
    """Where a token stands whole in folded text."""
    padded, wanted = b" %s " % folded, b" %s " % token
    places = [-1]
    while (place := padded.find(wanted, places[-1] + 1)) >= 0:
        places.append(place)
    return places[1:]


def locate(content: bytes, words: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Where these lower-case words stand, in any case and also inside names."""
    folded = fold(content)
    lowered = folded.lower()
    for word in words:
        wanted, at = word.encode(), -1
        while (at := lowered.find(wanted, at + 1)) >= 0:
            start = max(folded.rfind(b" ", max(at - LONGEST_TOKEN, 0), at) + 1, at - LONGEST_TOKEN, 0)
            nearby = folded[start : at + len(word) + 4].decode()
            if any(match.span() == (at - start, at - start + len(word)) for match in WORD.finditer(nearby)):
                yield at, word


def is_capitalized(word: str) -> bool:
    return word[:1].isupper() and word[1:].islower()


def match_case(replacement: str, original: str) -> str:
    if original.isupper() and len(original) > 1:
        return replacement.upper()
    return replacement[:1].upper() + replacement[1:] if original[:1].isupper() else replacement


def spell_as_part(replacement: str, original: str, identifier: str) -> str:
    """Spell a replacement of several words, or with an apostrophe, the way that the identifier is."""
    first, *others = re.split("[ -]", replacement.replace("'", ""))
    if "_" in identifier or identifier.islower() or identifier.isupper():
        return match_case("_".join([first, *others]), original)
    return match_case(first + "".join(map(str.capitalize, others)), original)
