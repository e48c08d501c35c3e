"""The screens that this run uses: those in C if they were built, and else their twin in Python."""

from __future__ import annotations

from msglint import speedups
from msglint.dictionary import lexicon
from msglint.errors import UserError
from msglint.screens import gaps, gate_table


def load_speedups() -> None:
    from msglint.speedups import _screens

    gate = gate_table.load()
    tables = memoryview(lexicon.table().content), memoryview(gate.words.content)
    try:
        _screens.load(*tables, gate.mask_bytes, gaps.Memo(gaps.after_word), gaps.Memo(gaps.before_word))
    except ValueError as error:
        raise UserError(f"{error}; install msglint again") from None


if speedups.AVAILABLE:
    load_speedups()
    from msglint.speedups._screens import count_words, lookalikes, neighbours, phrase_places, unknown_words
else:
    from msglint.screens.pure import count_words, lookalikes, neighbours, phrase_places, unknown_words

__all__ = ["count_words", "lookalikes", "neighbours", "phrase_places", "unknown_words"]
