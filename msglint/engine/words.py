"""Run the word rules. Each distinct word is weighed once, and only the suspects are located."""

from __future__ import annotations

from itertools import islice

from msglint.screens import active
from msglint.screens.locator import Locator
from msglint.screens.suspects import Suspect, lookalikes_in, suspects_in, with_lookalikes
from msglint.spelling.slips import USES_THAT_SHOW_INTENT
from msglint.syntax.document import Document, Spans

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from msglint.rule import Problem

# A chunk fits the processor's cache, and bounds the search for a suspect.
CHUNK = 16384
MANY_WORDS = 30


def scan(document: Document, spans: Spans, rules: tuple[str, ...]) -> list[Problem]:
    lookalikes = lookalikes_in(document.ascii) if spans and "near-miss" in rules else {}
    places = [
        (offset + start, suspects)
        for offset, chunk in _chunks(document.ascii, spans)
        for start, suspects in _places(chunk, lookalikes)
    ]
    if not places:
        return []
    from msglint.engine.spots import judge_places

    return judge_places(document, places, rules, lookalikes)


def _chunks(content: bytes, spans: Spans) -> Iterator[tuple[int, bytes]]:
    for start, end in spans:
        while start < end:
            cut = content.find(b" ", start + CHUNK, end)
            stop = end if cut < 0 else cut
            yield start, content[start:stop]
            start = stop


def _places(chunk: bytes, lookalikes: dict[str, dict[str, int]]) -> Iterator[tuple[int, list[Suspect]]]:
    locator, by_word = None, suspects_in(chunk)
    # A search for each of many words would take quadratic time in a large file.
    for word in lookalikes if len(lookalikes) < MANY_WORDS else lookalikes.keys() & active.count_words(chunk):
        by_word[word] = with_lookalikes(word, by_word.get(word, []), lookalikes[word])
    for word, suspects in by_word.items():
        locator = locator or Locator(chunk)
        starts = _in_sentences(locator, word) if _needs_sentence(suspects) else locator.everywhere(word)
        yield from ((start, suspects) for start in starts)


def _needs_sentence(suspects: list[Suspect]) -> bool:
    return all(suspect.needs_sentence for suspect in suspects)


def _in_sentences(locator: Locator, word: str) -> list[int]:
    """Most near misses are a project's own terms. These places are all that their rule could report."""
    starts = list(islice(locator.alone(word), USES_THAT_SHOW_INTENT))
    if len(starts) == USES_THAT_SHOW_INTENT:
        return []
    return [start for start in starts if not locator.touches_name(start, start + len(word))]
