"""The screens in Python: the reference for speedups/, and what runs without it."""

from msglint.dictionary.lexicon import neighbours
from msglint.screens.pure.gate import phrase_places
from msglint.screens.pure.lookalikes import lookalikes
from msglint.screens.pure.words import count_words, unknown_words

__all__ = ["count_words", "lookalikes", "neighbours", "phrase_places", "unknown_words"]
