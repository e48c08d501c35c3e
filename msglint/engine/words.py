"""Run the word rules. Each distinct word is weighed once, and only the suspects are located."""

from __future__ import annotations

from msglint.rules import load
from msglint.screens.suspects import Suspect, suspects_in
from msglint.syntax.document import Document, Spans

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from msglint.rule import Problem

# A chunk fits the processor's cache, and bounds the search for a suspect.
CHUNK = 16384


def scan(document: Document, spans: Spans, rules: tuple[str, ...]) -> Iterator[Problem]:
    for offset, chunk in _chunks(document.ascii, spans):
        if suspects := suspects_in(chunk):
            from msglint.syntax.words import locate

            for start, word in locate(chunk, suspects.keys()):
                for suspect in suspects[word]:
                    if suspect.rule in rules and (problem := _judge(document, offset + start, suspect)):
                        yield problem
                        break


def _chunks(content: bytes, spans: Spans) -> Iterator[tuple[int, bytes]]:
    for start, end in spans:
        while start < end:
            cut = content.find(b" ", start + CHUNK, end)
            stop = end if cut < 0 else cut
            yield start, content[start:stop]
            start = stop


def _judge(document: Document, word_start: int, suspect: Suspect) -> Problem | None:
    from msglint.spelling.noise import is_noise
    from msglint.spelling.rule import WordRule
    from msglint.spelling.spot import Spot

    spot = Spot(document, word_start + suspect.start, word_start + suspect.end)
    problem = load(suspect.rule, WordRule).judge(spot, suspect.corrections)
    if problem is None or is_noise(spot, suspect.corrections):
        return None
    problem.rule = suspect.rule
    return problem
