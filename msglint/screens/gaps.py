"""What the phrase gate may assume of grammar/tokenizer.py, although it reads a file before any lexer has.

To the gate a file is words with gaps between them. A word between two spaces is a token to both. Across any
other gap the gate allows for every token that could be the neighbour, so it can only let too much through.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# What may be the next token across a gap.
WORD = 1  # The word on its other side.
MARK = 2  # Punctuation, a symbol, or the end of the message.
STRANGER = 4  # A name, a number or a value.
ANYTHING = 8  # Also a word further off, as in `node[%s] is`.
# What a gap says about the word that it touches.
ENDS_WORD = 16  # The word is a whole token.
ABSORBS = 32  # The word may be only the decoration of an earlier one, as `s` is in `node:%s`.
JOINS = 64  # The word is part of a longer name.
MAY_VANISH = 128  # A reader may see only space in it, as between joined literals or comment lines.

LOOSE = WORD | MARK | STRANGER
BLANKS = b" \t"
JOINERS = (b".", b"/")


def after_word(gap: bytes) -> int:
    """A gap as the word on its left sees it."""
    first = gap.lstrip(BLANKS)[:2]
    if gap and not first:
        return WORD | ENDS_WORD | MAY_VANISH
    flags = JOINS * (gap in (*JOINERS, b"::", b"->"))
    flags |= ENDS_WORD * (
        (gap[:1] in b' \t\n,;:!)"' and not flags & JOINS) or gap[:2] in (b". ", b".\n", b'."')
    )
    if gap[:1] in b"[({%=" or gap[:2] in (b":%", b":{"):
        return flags | ANYTHING
    if first[:1] in b",;:!()|=+" or first in (b". ", b".\n", b'."'):
        return flags | MARK
    if b"[" in gap:
        return flags | ANYTHING
    return (
        flags
        | LOOSE
        | MAY_VANISH
        * (not flags & JOINS and (b"\n" in gap or first[:1] in b"\"'`?\r\x0b\x0c\x1c\x1d\x1e\x1f"))
    )


def before_word(gap: bytes) -> int:
    """A gap as the word on its right sees it."""
    last = gap.rstrip(BLANKS)[-1:]
    if gap and not last:
        return WORD | ENDS_WORD
    flags = JOINS * (gap in JOINERS) | ENDS_WORD * (gap[-1:] in b' \t\n"(,')
    flags |= ABSORBS * (b" " not in gap and (b"%" in gap or b"=" in gap))
    if last in b",;:!(|=." and b"\n" not in gap:
        return flags | MARK
    # A bracket may end a decoration, unless one quote comes after it: then it lies outside the literal.
    closer = max(map(gap.rfind, (b"]", b")", b"}")))
    is_outside = sum(map(gap[closer:].count, (b'"', b"'", b"`"))) == 1
    return flags | (ANYTHING if closer >= 0 and not is_outside else LOOSE)


class Memo(dict[bytes, int]):
    """Works out each gap once."""

    LARGEST = 50_000

    def __init__(self, classify: Callable[[bytes], int]) -> None:
        self._classify = classify

    def __missing__(self, gap: bytes) -> int:
        if len(self) > self.LARGEST:
            self.clear()
        flags = self[gap] = self._classify(gap)
        return flags
