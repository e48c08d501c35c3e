"""Whether a repair can harm, which goes by its span."""

from __future__ import annotations

from msglint.finding import FIX, FIX_PROSE, UNSAFE_FIXES
from msglint.startup.lazy import LazyPattern
from msglint.text import paths
from msglint.text.document import Document
from msglint.text.language import STRING
from msglint.text.spans.roles import HEADING

SIGNATURES = ("BEGIN PGP SIGNED", "SIG # Begin signature")
OPEN_QUOTE = LazyPattern(r"(?<!\w)'\w[^']*$", needs=["'"])
IN_SITE = LazyPattern(
    r"(?:^|/)(?:docs?|site|website|assets|static|public)/.*\.(?:js|s?css)$", needs=["js", "css"]
)
BANNER = LazyPattern(r"\A/\*!|@license|\bMIT\b|\A\(function ?\w?\(\w, ?\w, ?\w\)")
REACH = 300


def option_for_place(document: Document, start: int, end: int, repair: str) -> str:
    """The mildest option that may make a repair there, however sure that is."""
    roles = {document.role_at(start), document.role_at(end - 1)}
    if not _is_own_text(document) or not _adds_only_words(document, start, end, repair):
        return UNSAFE_FIXES
    if all(role.is_for_people for role in roles):
        return FIX
    return FIX_PROSE if roles == {HEADING} else UNSAFE_FIXES


def _is_own_text(document: Document) -> bool:
    is_signed = any(map(document.has, SIGNATURES))
    return paths.is_own_file(document.path) and not is_signed and not _is_copied_library(document)


def _is_copied_library(document: Document) -> bool:
    """A project's site has the scripts of others among its own. They come with a banner, or in a bundle."""
    return bool(IN_SITE.search(document.path) and BANNER.search(document.source[:REACH]))


def _adds_only_words(document: Document, start: int, end: int, repair: str) -> bool:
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
