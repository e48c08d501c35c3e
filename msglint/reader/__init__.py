"""Read a text once: cut its pieces, count its words, tokenize its sentences and fit the patterns.

The reader is one function in C. Its twin in Python runs if that was not built, or is not wanted.
"""

from __future__ import annotations

import os

from msglint.dictionary import lexicon
from msglint.errors import UserError
from msglint.function_tools import cache
from msglint.reader import patterns
from msglint.syntax import lexer
from msglint.syntax.characters import as_bytes
from msglint.syntax.document import Document

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.runs import Spans
    from msglint.syntax.reading import Reading
    from msglint.syntax.source import SourceFile

try:
    from msglint.reader import _speedups
except ImportError:
    IS_IN_C = False
else:
    IS_IN_C = os.environ.get("MSGLINT_PURE_PYTHON", "") in ("", "0")

MOST_WORDS = 500_000  # Then the reader in C forgets them.


def read(file: SourceFile, spans: Spans | None = None, wanted: tuple[int, ...] = ()) -> Document:
    """Candidates come only from the `spans`. `wanted` has the groups of patterns for each form of text."""
    reading, pieces = (read_in_c if IS_IN_C else read_in_python)(file, spans or [], wanted)
    return Document(file, reading, pieces)


def read_in_c(file: SourceFile, spans: Spans, wanted: tuple[int, ...]) -> tuple[Reading, lexer.Pieces | None]:
    if len(_reader_in_c()) > MOST_WORDS:
        _reader_in_c.cache_clear()
    text, language = file.text, file.language
    if language.delimiters or not language.has_pieces:
        pieces, lexing, handed = None, lexer.lexing_of(text, language), None
    else:
        pieces = lexer.cut(text, language)
        lexing, handed = None, (pieces.starts, pieces.forms)
    return _reader_in_c().read(as_bytes(text), lexing, handed, language.joins, spans, wanted), pieces


def read_in_python(file: SourceFile, spans: Spans, wanted: tuple[int, ...]) -> tuple[Reading, lexer.Pieces]:
    from msglint.reader.pure import PureReading

    pieces = lexer.cut(file.text, file.language)
    return PureReading(as_bytes(file.text), pieces, spans, wanted), pieces


def new_side(hunk: bytes) -> tuple[bytes, list[int]]:
    """The content that a hunk leads to, and the numbers of its added lines."""
    if IS_IN_C:
        return _speedups.new_side(hunk)
    from msglint.reader.pure import hunks

    return hunks.new_side(hunk)


@cache
def _reader_in_c() -> _speedups.Reader:
    try:
        return _speedups.Reader(lexicon.table().content, patterns.table().content)
    except ValueError as error:
        raise UserError(f"{error}; install msglint again") from None
