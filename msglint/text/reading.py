"""What the reader gives for a text, in C or in Python, and the limits that both keep to."""

from __future__ import annotations

import sys

LONGEST_WORD = 63  # A longer run of letters is no word.
SHORTEST_NAME = 8
MOST_RARE_USES = 2
WIDE_USE = 5  # A word that stands on so many lines of a project is its term.
COMMON_ELSEWHERE = 100  # A word that public projects use this often is meant, even if it stands only once.
# After so many questions about one word, its places are sorted by so much of the text that starts at each.
MOST_WALKS, SORTED_SIZE = 30, 64
LONGEST_SPLICE = 200  # Of the code that may join two literals.
LONGEST_QUOTATION, LONGEST_FIELD, MOST_FLAGS = 240, 100, 8  # Of one token.
# A terminal's colour code, as source code spells it: one of these, some digits and semicolons, and an "m".
COLOUR_OPENINGS = tuple(f"\\{escape}[" for escape in "x1b x1B 033 33 27 e E u001b u001B u{1b} u{1B}".split())
COLOUR_NUMBERS, MOST_COLOUR_NUMBERS = "0123456789;", 40
LONGEST_ESCAPE = max(map(len, COLOUR_OPENINGS)) + MOST_COLOUR_NUMBERS + 1
NEARBY_SEGMENTS = 4  # A span may lie in the code, or a comment, between the literals of a message.

# The kinds of token. A value is a placeholder, or something in square brackets.
WORD, STOP, COMMA, SYMBOL, VALUE, QUOTATION = range(6)

# Its start and end in its message, its kind, and whether it is decorated, as "node" is in `node[%s]`.
RawToken = tuple[int, int, int, bool]
TOKEN_NUMBERS = 4
# The first segment of a message, the patterns that fit, its tokens, and the index of the anchor. The
# tokens are packed as 32-bit numbers, since a message may be long and have many fits.
Fit = tuple[int, list[int], bytes, int]

GOLDEN_RATIO = 0x9E3779B97F4A7C15


def hash_of(text: bytes) -> int:
    """As a fingerprint has it. The twin of `hash_of` in reader/c/interner.h."""
    state = 0
    text = text.ljust(8, b"\0")
    for start in range(0, len(text), 8):
        chunk = int.from_bytes(text[: start + 8][-8:], sys.byteorder)  # The last may overlap the one before.
        state = (state ^ chunk) * GOLDEN_RATIO % 2**64
        state ^= state >> 32
    return state * GOLDEN_RATIO % 2**64 >> 32


TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    class Reading(Protocol):
        """Words are in lower case. The first four are the candidates, and come only from the spans."""

        @property
        def suspects(self) -> dict[str, str]:
            """The words that the lexicon lacks, each with its `lexicon.neighbours` joined by spaces."""

        @property
        def lookalikes(self) -> set[tuple[str, str]]:
            """A rare word, and one that is one slip from it and that the text keeps using."""

        @property
        def stray_names(self) -> set[tuple[str, str]]:
            """The same for names of several words, and for products. The first stands once."""

        @property
        def fits(self) -> list[Fit]:
            """Where the wanted patterns fit."""

        def segments(self) -> tuple[bytes, bytes]:
            """The starts and the forms of the segments. The starts are packed as `Py_ssize_t`."""

        def message(self, index: int, /) -> tuple[int, int, bytes]:
            """The first segment, the last and the text of the message that a segment belongs to."""

        def words(self) -> str:
            """Each word once, with spaces between."""

        def unknown(self) -> dict[str, str]:
            """As `suspects`, but with those that were dismissed."""

        def dismiss_all_but(self, suspects: dict[str, Any], /) -> None:
            """Later readings may leave out its other suspects."""

        def fingerprint(self) -> bytes:
            """The 32-bit hash of each name, and of each use of a rare word, up to `WIDE_USE` of them."""

        def neighbours(self, word: str, /) -> str:
            """As `suspects` gives them, for any of its words."""

        def places(self, word: bytes, /) -> list[int]:
            """Where a word stands, by itself or as a part of a name."""

        def find(self, text: bytes, is_alone: bool, /) -> list[int]:
            """Where a text that starts with a whole word stands. Alone, no other letter touches it."""
