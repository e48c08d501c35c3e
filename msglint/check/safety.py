"""Whether a repair changes only what people read. Without that, a fix is not safe."""

from __future__ import annotations

from msglint.startup.lazy import LazyPattern
from msglint.text import paths
from msglint.text.document import Document
from msglint.text.language import STRING

SIGNATURES = ("BEGIN PGP SIGNED", "SIG # Begin signature")
OPEN_QUOTE = LazyPattern(r"(?<!\w)'\w[^']*$", needs=["'"])
REACH = 300


def is_harmless(document: Document, start: int, end: int, repair: str) -> bool:
    if not (document.role_at(start).is_for_people and document.role_at(end - 1).is_for_people):
        return False
    if not paths.is_own_file(document.path) or any(map(document.has, SIGNATURES)):
        return False
    old = document.text[start:end]
    added = {mark for mark in repair if not mark.isalnum() and repair.count(mark) > old.count(mark)}
    if "--" not in repair:
        added -= {" ", "-"}
    if not repair.isascii() and document.language.quoting_varies:
        return False  # There the encoding is its reader's choice too.
    return not added or (added == {"'"} and _takes_apostrophe(document, start))


def _takes_apostrophe(document: Document, offset: int) -> bool:
    """A string goes on to templates, patterns and shells, in each of which it may be a quote."""
    segments = document.segments
    index = segments.index_at(offset)
    if segments.kind(index) == STRING or segments.language_at(index).quotes_in_comments:
        return False
    return not OPEN_QUOTE.search(document.text[max(offset - REACH, segments.starts[index] + 3) : offset])
