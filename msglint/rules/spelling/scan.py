"""Have the word rules weigh each distinct candidate once, and judge those that they suspect in each place."""

from __future__ import annotations

from msglint import lexicon
from msglint.intervals import covers
from msglint.lexicon import automaton
from msglint.rules import MISSPELLING, NEAR_MISS, UNKNOWN_WORD, load
from msglint.startup.function_tools import lru_cache
from msglint.text import reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from msglint.intervals import Spans
    from msglint.rules.rule import Verdict
    from msglint.rules.spelling.rule import Suspect, WordRule
    from msglint.text.document import Document
    from msglint.text.reading import Reading

    Suspicions = list[tuple[str, WordRule, Suspect]]  # In each place, the first that holds counts.

MOST_REMEMBERED = 200_000  # Then what is known of them is forgotten.

_hits: dict[str, list[automaton.Hit]] = {}  # The listed misspellings in each word that has been seen.
_suspicions: dict[str, Suspicions] = {}  # For those words that a rule suspects.


def scan(document: Document, spans: Spans, rules: tuple[str, ...]) -> list[Verdict]:
    verdicts: list[Verdict] = []
    for word, suspicions in _suspicions_in(document.reading).items():
        if wanted := [suspicion for suspicion in suspicions if suspicion[0] in rules]:
            verdicts += _judge(document, spans, word, wanted)
    if UNKNOWN_WORD in rules:
        from msglint.rules.spelling.rule import Candidate, WordRule

        rule = load(UNKNOWN_WORD, WordRule)
        for word, neighbours in document.reading.unknown().items():
            if suspect := rule.weigh(Candidate(word, [], neighbours, ())):
                verdicts += _judge(document, spans, word, [(UNKNOWN_WORD, rule, suspect)])
    return verdicts


def misspelt_words(document: Document) -> list[str]:
    """Those that `misspelling` suspects, wherever they stand."""
    unknown = document.reading.suspects
    hits = automaton.find_misspellings(list(unknown))
    weighed = {word: _weigh(word, some, unknown[word], ()) for word, some in hits.items()}
    return [word for word, suspicions in weighed.items() if any(one[0] == MISSPELLING for one in suspicions)]


def forget_words() -> None:
    _hits.clear()
    _suspicions.clear()
    reader.forget_words()


def _suspicions_in(reading: Reading) -> dict[str, Suspicions]:
    if len(_hits) > MOST_REMEMBERED:
        forget_words()
    unknown = reading.suspects
    if not _hits.keys() >= unknown.keys():
        _weigh_new_words(unknown)
        reading.dismiss_all_but(_suspicions)
    suspicions = {word: _suspicions[word] for word in unknown if word in _suspicions}
    lookalikes: dict[str, tuple[str, ...]] = {}
    for word, other in sorted(reading.lookalikes):
        lookalikes[word] = (*lookalikes.get(word, ()), other)
    for word, others in lookalikes.items():
        suspicions[word] = _weigh_again(word, reading.neighbours(word), others)
    return suspicions


def _weigh_new_words(unknown: dict[str, str]) -> None:
    new = [word for word in unknown if word not in _hits]
    found = automaton.find_misspellings(new)
    for word in new:
        _hits[word] = hits = found.get(word, [])
        if (hits or unknown[word]) and (some := _weigh(word, hits, unknown[word], ())):
            _suspicions[word] = some


@lru_cache(lexicon.MEMO_SIZE)
def _weigh_again(word: str, neighbours: str, lookalikes: tuple[str, ...]) -> Suspicions:
    return _weigh(word, _hits.get(word, []), neighbours, lookalikes)


def _weigh(word: str, hits: list[automaton.Hit], neighbours: str, lookalikes: tuple[str, ...]) -> Suspicions:
    from msglint.rules.spelling.rule import Candidate, WordRule  # Half of all commits have no word to weigh.

    candidate = Candidate(word, hits, neighbours, lookalikes)
    suspicions = []
    for name in (MISSPELLING, NEAR_MISS) if hits else (NEAR_MISS,):
        rule = load(name, WordRule)
        if suspect := rule.weigh(candidate):
            suspicions.append((name, rule, suspect))
    if not lookalikes:
        # A slip of a common word explains more than a listed misspelling of a part of it does.
        suspicions.sort(key=lambda suspicion: suspicion[2].start - suspicion[2].end)
    return suspicions


def _judge(document: Document, spans: Spans, word: str, suspicions: Suspicions) -> Iterator[Verdict]:
    wrong: set[int] = set()
    for name, rule, suspect in suspicions:
        for start in rule.places(document, word, suspect):
            if (
                start not in wrong
                and covers(spans, start)
                and (problem := rule.judge(document, start, suspect))
            ):
                wrong.add(start)
                yield name, problem
