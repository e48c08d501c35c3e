"""Read a text once: cut its segments, count its words, tokenize its sentences and fit the patterns.

The reader is one function in C. Its twin in Python runs if that was not built, or is not wanted.
"""

from __future__ import annotations

import os
import sys

from msglint import lexicon
from msglint.errors import UserError
from msglint.startup.function_tools import cache
from msglint.text import lexer
from msglint.text.characters import as_bytes
from msglint.text.document import Document

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.intervals import Spans
    from msglint.lexicon.hash_table import Table
    from msglint.text.reading import Reading
    from msglint.text.source import SourceFile

IS_UNWANTED = os.environ.get("MSGLINT_PURE_PYTHON", "") not in ("", "0")
try:
    from msglint.text.reader import _speedups
except ImportError:
    IS_IN_C = False
    # It cannot be built for PyPy, or for a Python without the GIL.
    IS_MISSING = (
        sys.implementation.name == "cpython" and "free-threading" not in sys.version and not IS_UNWANTED
    )
else:
    IS_MISSING = False
    IS_IN_C = not IS_UNWANTED

MOST_WORDS = 500_000  # Then the reader in C forgets them.


def read(file: SourceFile, patterns: Table, spans: Spans, wanted: tuple[int, ...]) -> Document:
    """Candidates come only from the `spans`. `wanted` has the groups of patterns for each form of text."""
    reading, segments = (read_in_c if IS_IN_C else read_in_python)(file, patterns, spans, wanted)
    return Document(file, reading, segments)


def read_in_c(
    file: SourceFile, patterns: Table, spans: Spans, wanted: tuple[int, ...]
) -> tuple[Reading, lexer.Segments | None]:
    if len(_reader_in_c(patterns)) > MOST_WORDS:
        forget_words()
    text, language = file.text, file.language
    if language.delimiters or not language.has_lexemes:
        segments, lexing, handed = None, lexer.lexing_of(text, language), None
    else:
        segments = lexer.cut(text, language)
        lexing, handed = None, (segments.starts, segments.forms)
    return _reader_in_c(patterns).read(
        as_bytes(text), lexing, handed, language.joins, spans, wanted
    ), segments


def read_in_python(
    file: SourceFile, patterns: Table, spans: Spans, wanted: tuple[int, ...]
) -> tuple[Reading, lexer.Segments]:
    from msglint.text.reader.pure import PureReading

    segments = lexer.cut(file.text, file.language)
    return PureReading(as_bytes(file.text), segments, patterns, spans, wanted), segments


def new_side(hunk: bytes) -> tuple[bytes, list[int]]:
    """The content that a hunk leads to, and the numbers of its added lines."""
    if IS_IN_C:
        return _speedups.new_side(hunk)
    from msglint.text.reader.pure import hunks

    return hunks.new_side(hunk)


def find_hashes(fingerprints: bytes, wanted: set[int]) -> list[tuple[int, int]]:
    """The offset and the value of each hash that is wanted."""
    if IS_IN_C:
        return _speedups.find_hashes(fingerprints, wanted)
    from msglint.text.reader.pure import names

    return names.find_hashes(fingerprints, wanted)


def forget_words() -> None:
    """Those that were dismissed come back."""
    _reader_in_c.cache_clear()


@cache
def _reader_in_c(patterns: Table) -> _speedups.Reader:
    try:
        return _speedups.Reader(lexicon.table().content, patterns.content)
    except ValueError as error:
        raise UserError(f"{error}; install msglint again") from None
