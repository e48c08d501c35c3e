"""Recognise text in another language that uses Latin letters."""

from msglint.dictionary import lexicon

SMALL_WORDS = frozenset(lexicon.members("foreign"))
COMMON = 200
AFTER_LATIN = "\u0250"


def are_foreign(tokens: list[str]) -> bool:
    """Whether fewer of the lower-case words are common English than are foreign or unknown."""
    words = [word for word in tokens if word.isalpha() and word[0] < AFTER_LATIN]
    foreign = sum(word in SMALL_WORDS or not word.isascii() for word in words)
    unknown = sum(not lexicon.is_known(word) for word in words)
    if not foreign and unknown < 3:
        return False
    english = [word for word in words if lexicon.is_english(word) and word not in SMALL_WORDS]
    return foreign + unknown > sum(lexicon.frequency(word) > COMMON for word in english)
