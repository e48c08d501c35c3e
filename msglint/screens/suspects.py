"""Decide what an unknown word may be a misspelling of, wherever it stands."""

from __future__ import annotations

from msglint.dictionary import lexicon
from msglint.screens import automaton
from msglint.spelling import slips

MEMO_SIZE = 200_000
SHORTEST_INSIDE = 5  # A shorter misspelling turns up inside other words by chance.
SHORTEST_REST = 3
COMMON_REST = 3000


class Suspect:
    """A part of a word, the rule that is to judge it, and its likely corrections."""

    __slots__ = ("corrections", "end", "rule", "start")

    def __init__(self, rule: str, start: int, end: int, corrections: list[str]) -> None:
        self.rule = rule
        self.start, self.end = start, end
        self.corrections = corrections


_memo: dict[str, list[Suspect]] = {}


def suspects_among(words: set[str]) -> dict[str, list[Suspect]]:
    """The lower-case words that may be wrong. Where a word has two suspects, the first that holds counts."""
    if len(_memo) > MEMO_SIZE:
        _memo.clear()
    if new := [word for word in words if word not in _memo]:
        hits = automaton.find_misspellings(new)
        _memo.update((word, _suspects(word, hits.get(word, []))) for word in new)
    return {word: _memo[word] for word in words if _memo[word]}


def _suspects(word: str, hits: list[automaton.Hit]) -> list[Suspect]:
    stem = word.removesuffix("'s")
    if whole := [hit for hit in hits if hit[0] == 0 and hit[1] >= len(stem)]:
        return [Suspect("misspelling", *whole[-1])]
    if lexicon.is_known(stem):
        return []
    near = slips.suggest(stem)
    suspects = [Suspect("near-miss", 0, len(stem), near)] if near else []
    longest_first = sorted(hits, key=lambda hit: hit[0] - hit[1])
    if inside := next((hit for hit in longest_first if _is_run_together(stem, *hit)), None):
        suspects.append(Suspect("misspelling", *inside))
    return suspects


def _is_run_together(word: str, start: int, end: int, corrections: list[str]) -> bool:
    """Whether a listed misspelling and a common word make the word, and nothing better does."""
    rests = [rest for rest in (word[:start], word[end:]) if rest]
    if end - start < SHORTEST_INSIDE or " " in corrections[0] or "'" in word + corrections[0]:
        return False
    if not all(len(rest) >= SHORTEST_REST and lexicon.frequency(rest) >= COMMON_REST for rest in rests):
        return False
    # A word that is cut short makes some other word with what follows, far too often.
    if (
        (word[end:] and corrections[0].startswith(word[start:end]))
        or any(rest in lexicon.members("ending") for rest in rests)
        or slips.is_coined(word)
    ):
        return False
    # `schedu` and `able` are a slip of one word, and `main` and `thread` are two right ones.
    is_one_slip = set(slips.suggest(word)) - {word[:start] + right + word[end:] for right in corrections}
    return not (is_one_slip or slips.is_made_of_words(word))
