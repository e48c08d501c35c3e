"""The screens that this run uses: those in C if they were built, and else their twin in Python."""

from __future__ import annotations

import os

from msglint.dictionary import lexicon
from msglint.errors import UserError
from msglint.screens import gaps, gate_table

try:
    from msglint.screens import _speedups
except ImportError:
    IN_C = False
else:
    IN_C = os.environ.get("MSGLINT_PURE_PYTHON", "") in ("", "0")


def load_speedups() -> None:
    gate = gate_table.load()
    tables = memoryview(lexicon.table().content), memoryview(gate.words.content)
    try:
        _speedups.load(*tables, gate.mask_bytes, gaps.Memo(gaps.after_word), gaps.Memo(gaps.before_word))
    except ValueError as error:
        raise UserError(f"{error}; install msglint again") from None


if IN_C:
    load_speedups()
    from msglint.screens._speedups import count_words, neighbours, phrase_places
else:
    from msglint.screens.pure import count_words, neighbours, phrase_places

__all__ = ["IN_C", "count_words", "neighbours", "phrase_places"]
