"""Find many texts at once."""

from __future__ import annotations

from collections.abc import Iterable

import ahocorasick

Hits = list[tuple[int, str]]  # Where each term starts.


class Terms:
    """Lower-case texts, to be found in any case."""

    def __init__(self, terms: Iterable[str]) -> None:
        self._automaton = ahocorasick.Automaton()
        for term in terms:
            self._automaton.add_word(term, term)
        self._automaton.make_automaton()

    def hits(self, text: str) -> Hits:
        if not self._automaton:
            return []
        return [(last + 1 - len(term), term) for last, term in self._automaton.iter(_lowered(text))]

    def is_in(self, text: str) -> bool:
        return bool(self._automaton) and next(self._automaton.iter(_lowered(text)), None) is not None


def _lowered(text: str) -> str:
    return text.replace("\u0130", "I").lower()  # That letter grows when it is lowered.
