"""Find the words that the other side of the Atlantic spells so."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from msglint.dictionary import read_lines
from msglint.rule import Problem
from msglint.rules import dialect
from msglint.screens import active
from msglint.screens.locator import Locator
from msglint.spelling.noise import is_noise
from msglint.spelling.spot import Spot
from msglint.syntax.document import Document, Spans


@cache
def _spellings(locale: str) -> dict[str, str]:
    rows = map(str.split, read_lines("dialects.txt"))
    return {wrong: right for own, wrong, right in rows if own == locale}


def scan(document: Document, spans: Spans, locale: str) -> Iterator[Problem]:
    spellings = _spellings(locale)
    for offset, stop in spans:
        content = document.ascii[offset:stop]
        locator = Locator(content)
        for word in spellings.keys() & {word.removesuffix("'s") for word in active.count_words(content)}:
            for start in *locator.alone(word), *locator.alone(f"{word}'s"):
                spot = Spot(document, offset + start, offset + start + len(word))
                if (problem := dialect.judge(spot, [spellings[word]])) and not is_noise(
                    spot, [spellings[word]]
                ):
                    problem.rule = "dialect"
                    yield problem
