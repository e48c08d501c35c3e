"""Decide what an unknown word may be a misspelling of, wherever it stands."""

from __future__ import annotations

from itertools import filterfalse

from msglint.dictionary import automaton, lexicon
from msglint.screens import active
from msglint.spelling import slips
from msglint.spelling.word_signs import may_count_anywhere, may_count_as_lookalike, may_count_in_sentence

MEMO_SIZE = 200_000
SHORTEST_INSIDE = 5  # A shorter misspelling turns up inside other words by chance.
SHORTEST_REST = 3
COMMON_REST = 3000


class Suspect:
    """A part of a word, the rule that is to judge it, and its likely corrections."""

    __slots__ = ("corrections", "end", "needs_sentence", "rule", "start")

    def __init__(
        self, rule: str, start: int, end: int, corrections: list[str], needs_sentence: bool = False
    ) -> None:
        self.needs_sentence = needs_sentence
        self.rule = rule
        self.start, self.end = start, end
        self.corrections = corrections


_innocent: set[str] = set()
_suspects: dict[str, list[Suspect]] = {}


def suspects_in(content: bytes) -> dict[str, list[Suspect]]:
    """The lower-case words that may be wrong. Where a word has two suspects, the first that holds counts."""
    if len(_innocent) + len(_suspects) > MEMO_SIZE:
        _innocent.clear()
        _suspects.clear()
    words = active.unknown_words(content, _innocent)
    if new := list(filterfalse(_suspects.__contains__, words)):
        hits = automaton.find_misspellings(new)
        for word in new:
            stem = word.removesuffix("'s")
            is_weighable = slips.SHORTEST <= len(stem) <= slips.LONGEST and "'" not in stem
            neighbours = active.neighbours(stem) if is_weighable else set()
            if (neighbours or word in hits) and (found := _weigh(word, stem, hits.get(word, []), neighbours)):
                _suspects[word] = found
            else:
                _innocent.add(word)
    return {word: _suspects[word] for word in words if word in _suspects}


def lookalikes_in(content: bytes) -> dict[str, dict[str, int]]:
    """A file's rare words, each with the much used ones that it may be a slip for, and their uses."""
    found: dict[str, dict[str, int]] = {}
    for word, other, _, uses in active.lookalikes(content):
        if may_count_as_lookalike(word, other):
            found.setdefault(word, {})[other] = uses
    return found


def with_lookalikes(word: str, suspects: list[Suspect], lookalikes: dict[str, int]) -> list[Suspect]:
    """A word's suspects once the file's own words have had their say."""
    listed = [suspect for suspect in suspects if suspect.rule == "misspelling"]
    if listed and listed[0].end - listed[0].start == len(word):
        corrections = sorted(listed[0].corrections, key=lambda right: right not in lookalikes)
        listed = [Suspect("misspelling", 0, len(word), corrections)]
        lookalikes = {right: lookalikes[right] for right in corrections if right in lookalikes}
    near = slips.suggest(word, active.neighbours(word), lookalikes)
    return (
        [*listed, Suspect("near-miss", 0, len(word), near)]
        if near and near[0] in lookalikes
        else listed or suspects
    )


def _weigh(word: str, stem: str, hits: list[automaton.Hit], neighbours: set[str]) -> list[Suspect]:
    if whole := [hit for hit in hits if hit[0] == 0 and hit[1] >= len(stem)]:
        start, end, corrections = whole[-1]
        if len(corrections) == 1:
            corrections += slips.rivals(word[:end], corrections[0], neighbours)[:1]
        return [Suspect("misspelling", start, end, corrections)]
    if lexicon.is_known(stem):
        return []
    near = slips.suggest(stem, neighbours)
    if near and not (may_count_in_sentence(stem, near[0]) or may_count_anywhere(stem, near[0])):
        near = []
    suspects = (
        [Suspect("near-miss", 0, len(stem), near, not may_count_anywhere(stem, near[0]))] if near else []
    )
    for start, end, corrections in sorted(hits, key=lambda hit: hit[0] - hit[1]):
        # Two parts may seem to be words when the whole is a slip of one.
        is_other_slip = set(near) - {stem[:start] + right + stem[end:] for right in corrections}
        if not is_other_slip and _is_run_together(stem, start, end, corrections):
            return [*suspects, Suspect("misspelling", start, end, corrections)]
    return suspects


def _is_run_together(word: str, start: int, end: int, corrections: list[str]) -> bool:
    """Whether a listed misspelling and a common word make the word, and nothing better does."""
    rests = [rest for rest in (word[:start], word[end:]) if rest]
    if end - start < SHORTEST_INSIDE or " " in corrections[0] or "'" in word + corrections[0]:
        return False
    if not all(len(rest) >= SHORTEST_REST and lexicon.frequency(rest) >= COMMON_REST for rest in rests):
        return False
    # A word that is cut short makes some other word with what follows, far too often.
    if word[end:] and corrections[0].startswith(word[start:end]):
        return False
    has_ending = any(rest in lexicon.members("ending") for rest in rests)
    return not (has_ending or slips.is_coined(word) or slips.is_made_of_words(word))
