"""Split text into words, and give a suggestion the case of the word that it replaces."""

from __future__ import annotations

from functools import cache

TYPE_CHECKING = False
if TYPE_CHECKING:
    import re

LETTERS = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
ESCAPES = (b"\\n", b"\\r", b"\\t")


@cache
def word_pattern() -> re.Pattern[str]:
    """The words of snake_case, camelCase and HTTPServer, and contractions."""
    import re  # A clean commit does without it.

    return re.compile(r"[A-Z]?[a-z]+(?:'[a-z]{1,2}(?![a-z]))?|[A-Z]+(?:'[A-Z]{1,2}(?![A-Z]))?(?![a-z])")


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
    if b"\\" in content:
        content = content.replace(b"\\n", b"  ").replace(b"\\r", b"  ").replace(b"\\t", b"  ")
    return content.translate(table)


def stands_alone(content: bytes, start: int, end: int) -> bool:
    """Whether no other letter touches these. That of an escape such as `\\n` is none."""
    before = content[max(start - 2, 0) : start]
    if content[end : end + 1].isalpha() or before[-1:] + content[start : start + 1] in ESCAPES:
        return False
    return not before[-1:].isalpha() or before in ESCAPES


def is_capitalized(word: str) -> bool:
    return word[:1].isupper() and word[1:].islower()


def match_case(replacement: str, original: str) -> str:
    if original.isupper() and len(original) > 1:
        return replacement.upper()
    return replacement[:1].upper() + replacement[1:] if original[:1].isupper() else replacement


def spell_as_part(replacement: str, original: str, identifier: str) -> str:
    """Spell a replacement of several words, or with an apostrophe, the way that the identifier is."""
    first, *others = replacement.replace("'", "").replace("-", " ").split(" ")
    if "_" in identifier or identifier.islower() or identifier.isupper():
        return match_case("_".join([first, *others]), original)
    return match_case(first + "".join(map(str.capitalize, others)), original)
