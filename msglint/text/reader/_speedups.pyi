from collections.abc import Sequence
from mmap import mmap

from msglint.intervals import Spans
from msglint.text.lexer import Lexing
from msglint.text.reading import Reading

class Reader:
    def __init__(self, lexicon: bytes | mmap, patterns: bytes | mmap, /) -> None: ...
    def __len__(self) -> int: ...
    def read(
        self,
        content: bytes,
        lexing: Lexing | None,
        segments: tuple[Sequence[int], bytes] | None,
        joins: tuple[bytes, ...],
        spans: Spans,
        wanted: tuple[int, ...],
        /,
    ) -> Reading: ...

def new_side(hunk: bytes, /) -> tuple[bytes, list[int]]: ...
def find_hashes(fingerprints: bytes, wanted: set[int], /) -> list[tuple[int, int]]: ...
