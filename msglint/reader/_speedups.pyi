from mmap import mmap

from msglint.runs import Spans
from msglint.syntax.lexer import Lexing
from msglint.syntax.reading import Reading

class Reader:
    def __init__(self, lexicon: bytes | mmap, patterns: bytes | mmap, /) -> None: ...
    def __len__(self) -> int: ...
    def read(
        self,
        content: bytes,
        lexing: Lexing | None,
        pieces: tuple[list[int], bytes] | None,
        joins: tuple[bytes, ...],
        spans: Spans,
        wanted: tuple[int, ...],
        /,
    ) -> Reading: ...

def new_side(hunk: bytes, /) -> tuple[bytes, list[int]]: ...
