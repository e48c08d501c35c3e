"""Find the words that the other side of the Atlantic spells so."""

from __future__ import annotations

from collections.abc import Iterator

from msglint.intervals import Spans, covers
from msglint.lexicon.data import read_lines
from msglint.rules import DIALECT
from msglint.rules.rule import Verdict
from msglint.rules.spelling import dialect
from msglint.startup.function_tools import cache
from msglint.text.document import Document
from msglint.text.tokens import Token


@cache
def _spellings(locale: str) -> dict[str, str]:
    rows = map(str.split, read_lines("dialects.txt"))
    return {wrong: right for own, wrong, right in rows if own == locale}


def scan(document: Document, spans: Spans, locale: str) -> Iterator[Verdict]:
    spellings = _spellings(locale)
    for word in spellings.keys() & {word.removesuffix("'s") for word in document.reading.words().split()}:
        for start in document.uses(word):
            if not covers(spans, start):  # Only for speed.
                continue
            if problem := dialect.judge(Token(document, start, start + len(word)), spellings[word]):
                yield DIALECT, problem
