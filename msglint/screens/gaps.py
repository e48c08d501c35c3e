"""What the phrase gate may assume of grammar/tokenizer.py, although it reads a file before any lexer has.

To the gate a file is words with gaps between them. A word between two spaces is a token to both. Across any
other gap the gate allows for every token that could be the neighbour, so it can only let too much through.
A run of spaces in a gap must mean the same as one space.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# What may be the next token across a gap.
WORD = 1  # The word on its other side.
MARK = 2  # Any symbol or punctuation, or the end of the message.
EDGE = 4  # Punctuation or the end of the message, at once or after one symbol.
STRANGER = 8  # A name, a number or a value.
ANYTHING = 16  # Also a word further off, as in `node[%s] is`.
# What a gap says about the word that it touches.
ENDS_WORD = 32  # The word is a whole token.
ABSORBS = 64  # The word may be only the decoration of an earlier one, as `s` is in `node:%s`.
JOINS = 128  # The word is part of a longer name.
MAY_VANISH = 256  # A reader may see only space in it, as between joined literals or comment lines.

LOOSE = WORD | MARK | STRANGER
BLANKS, QUOTES = b" \t", b"\"'`"
SAME_QUOTE = bytes.maketrans(QUOTES, b'"' * len(QUOTES))
JOINERS = (b".", b"/")
FULL_STOPS = (b". ", b".\n", b'."')


def after_word(gap: bytes) -> int:
    """A gap as the word on its left sees it."""
    start = gap.lstrip(BLANKS)
    if not start:
        return WORD | ENDS_WORD | MAY_VANISH
    if gap in JOINERS or gap == b"::" or gap == b"->":
        return JOINS | LOOSE
    if gap[0] in b"[({%=" or gap.startswith((b":%", b":{")):
        return ANYTHING
    flags = ENDS_WORD if gap[0] in b' \t\n,;:!)"' or gap.startswith(FULL_STOPS) else 0
    if start[0] in b",:()|" or start.startswith(FULL_STOPS) or gap.startswith((b'")', b'",')):
        return flags | EDGE
    if start[0] in b";!=+":
        return flags | MARK
    # Square brackets may belong to the word, and a comment may stand between two literals.
    after_quote = gap.translate(SAME_QUOTE).partition(b'"')[2]
    if b"[" in gap or b"#" in after_quote or b"/" in after_quote or b"--" in after_quote:
        return flags | ANYTHING
    return flags | LOOSE | (MAY_VANISH if b"\n" in gap or start[0] in b"\"'`?" or start < b" " else 0)


def before_word(gap: bytes) -> int:
    """A gap as the word on its right sees it."""
    end = gap.rstrip(BLANKS)
    if not end:
        return WORD | ENDS_WORD
    flags = JOINS if gap in JOINERS else ENDS_WORD if gap[-1] in b' \t\n"(,' else 0
    if b" " not in gap and gap.endswith((b"%", b"%.", b"=")):
        flags |= ABSORBS
    if gap[-1] in QUOTES and _opens_message(gap[:-1]):
        return flags | EDGE
    if end[-1] in b",;:!(|=." and b"\n" not in gap:
        return flags | (EDGE if end[-1] in b",:(|" or (end != gap and end[-1] != ord("=")) else MARK)
    # A bracket may end a decoration, unless one quote comes after it: then it lies outside the literal.
    tail = gap[max(gap.rfind(b"]"), gap.rfind(b")"), gap.rfind(b"}"), 0) :]
    is_decoration = tail[0] in b"])}" and len(tail) - len(tail.translate(None, QUOTES)) != 1
    # With one quote after a line break, the word may end a comment that stands between two literals.
    before_quote, quote, after_quote = gap.translate(SAME_QUOTE).partition(b'"')
    may_end_comment = (
        quote and after_quote.count(b'"') in (0, 2) and (b"\n" in before_quote or b"*/" in before_quote)
    )
    return flags | (ANYTHING if is_decoration or may_end_comment else LOOSE)


def _opens_message(before_quote: bytes) -> bool:
    """After a bracket or a comma, no literal is joined to an earlier one."""
    return before_quote.rstrip(b"bfrsuLR8\\").rstrip(b" \t\n")[-1:] in (b"(", b",")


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
