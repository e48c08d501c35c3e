"""Split text into words, and give a suggestion the case of the word that it replaces."""

from __future__ import annotations

import re

LETTERS = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
ONLY_WORDS = bytes([byte if byte in LETTERS or byte == ord("'") else ord(" ") for byte in range(256)])
WHITESPACE_ESCAPES = (b"\\n", b"\\t", b"\\r")
# The words of snake_case, camelCase and HTTPServer, and contractions.
WORD = re.compile(r"[A-Z]?[a-z]+(?:'[a-z]{1,2}(?![a-z]))?|[A-Z]+(?:'[A-Z]{1,2}(?![A-Z]))?(?![a-z])")


def fold(text: str, table: bytes = ONLY_WORDS) -> bytes:
    """Blank all that `table` blanks, and escapes such as `\\n`. Offsets stay the same.

    Bytes translate and split several times faster than text with one non-ASCII character in it.
    """
    content = text.replace("\u2019", "'").encode("ascii", "replace")
    if b"\\" in content:
        for escape in WHITESPACE_ESCAPES:
            content = content.replace(escape, b"  ")
    return content.translate(table)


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
