"""Find the places where a phrase rule may object. Only those need the grammar."""

from __future__ import annotations

from functools import cache

from msglint import speedups
from msglint.rules import IN_ALL_TEXT
from msglint.screens import gate_table
from msglint.screens.phrase_gate import phrase_places
from msglint.settings import Settings
from msglint.syntax.document import Document, Spans
from msglint.syntax.languages import CODE, COMMENT, DOCUMENT, STRING, Language
from msglint.syntax.lexer import is_lexed_in_c

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from msglint.rule import Problem
    from msglint.screens.phrase_gate import Place

    # For each offset of an anchor, the patterns to try: the rule, the pattern's place in it, and its source.
    Patterns = dict[int, list[tuple[str, int, str]]]

SKIPPED, COMMENT_OR_PROSE, ANY_PIECE = range(3)  # The kinds of part, as the gate knows them.


class Wanted:
    """The shapes to look for in each kind of text of a language."""

    def __init__(self, rules: tuple[str, ...], grammar_in: tuple[str, ...], language: Language) -> None:
        table = gate_table.load()
        prose = COMMENT if language.rest == CODE else language.rest
        self.by_kind = {
            kind: sum(table.masks.get(rule, 0) for rule in rules if kind in grammar_in or rule in IN_ALL_TEXT)
            for kind in (prose, STRING, DOCUMENT if language.scanner else COMMENT)
        }
        size = table.mask_bytes
        self.masks = {kind: mask.to_bytes(size, "little") for kind, mask in self.by_kind.items()}
        self.part_masks = self.masks[prose] + max(self.by_kind.values()).to_bytes(size, "little")
        self.by_first_character = bytes(
            COMMENT_OR_PROSE if chr(code) in language.comment_openings else ANY_PIECE for code in range(256)
        )


_wanted = cache(Wanted)


def scan(document: Document, spans: Spans, settings: Settings) -> list[Problem]:
    wanted = _wanted(settings.rules, settings.grammar_in, document.language)
    if not (spans and document.language.has_pieces and any(wanted.by_kind.values())):
        return []
    if speedups.AVAILABLE:
        content, starts, kinds = _parts(document, wanted)
        places = [
            place
            for start, end in spans
            for place in phrase_places(content, start, end, starts, kinds, wanted.part_masks)
        ]
    else:
        from msglint.screens.excerpts import places_in_excerpts

        places = places_in_excerpts(document, spans, wanted.masks)
    by_piece = list(_by_piece(document, places, wanted)) if places else []
    if not by_piece:
        return []
    from msglint.engine.sentences import judge_pieces

    return judge_pieces(document, by_piece)


def _parts(document: Document, wanted: Wanted) -> tuple[bytes, list[int], bytes]:
    """The text for the gate, and each part's start and kind. What only `re` can lex waits for a place."""
    language, content = document.language, document.ascii
    if not is_lexed_in_c(language):
        kind = ANY_PIECE if language.rest == CODE or language.comment_marks else COMMENT_OR_PROSE
        return content, [0, len(content)], bytes([kind])
    from msglint.speedups._screens import without_code

    starts = document.pieces.starts
    kinds = bytearray(len(starts) - 1)
    kinds[1::2] = bytes(map(content.__getitem__, starts[1:-1:2])).translate(wanted.by_first_character)
    return without_code(content, starts), starts, bytes(kinds)


def _by_piece(document: Document, places: list[Place], wanted: Wanted) -> Iterator[tuple[int, Patterns]]:
    """The places in each piece. Those in code, or where their rule does not apply, go here."""
    pieces = document.pieces
    patterns: Patterns = {}
    index = piece_end = mask = 0
    for offset, bit in places:
        if offset >= piece_end:
            if patterns:
                yield index, patterns
                patterns = {}
            index = pieces.index_at(offset)
            piece_end, mask = pieces.starts[index + 1], wanted.by_kind.get(pieces.kind(index), 0)
        if mask >> bit & 1 and (pattern := gate_table.pattern_of(bit)) not in patterns.setdefault(offset, []):
            patterns[offset].append(pattern)
    if patterns:
        yield index, patterns
