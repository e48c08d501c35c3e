"""Recognise text in another language that uses Latin letters."""

from msglint import lexicon
from msglint.lexicon import automaton, keys, slips
from msglint.startup.function_tools import lru_cache

SMALL_WORDS = frozenset(lexicon.members("foreign"))
COMMON = 200
AFTER_LATIN = "\u0250"
FEWEST_UNKNOWN = 3


def are_foreign(tokens: list[str]) -> bool:
    """Whether fewer of the lower-case words are common English, or slips of it, than are foreign."""
    if not may_be_foreign(tokens):  # Only for speed.
        return False
    foreign, strange, misspelt, english = _counts(tokens)
    return bool(foreign or strange >= FEWEST_UNKNOWN) and foreign + strange > english + misspelt


def may_be_foreign(tokens: list[str]) -> bool:
    """Whether they are, if what look like slips are words of that language."""
    if SMALL_WORDS.isdisjoint(tokens) and all(map(lexicon.is_english, tokens)):  # Only for speed.
        return False
    foreign, strange, misspelt, english = _counts(tokens)
    has_sign = foreign or (strange and strange + misspelt >= FEWEST_UNKNOWN)
    return bool(has_sign) and foreign + strange + misspelt > english


def _counts(tokens: list[str]) -> tuple[int, int, int, int]:
    """The foreign words, the other unknown ones, the slips and the common English ones."""
    words = [word for word in tokens if word.isalpha() and word[0] < AFTER_LATIN]
    foreign = sum(word in SMALL_WORDS or not word.isascii() for word in words)
    unknown = [word for word in words if not lexicon.is_known(word)]
    if not foreign and len(unknown) < FEWEST_UNKNOWN:  # Only for speed.
        return 0, len(unknown), 0, len(words)
    # Related languages are full of words that are one odd letter from English, such as "serveur".
    least_weight = slips.SWAPPED if foreign else slips.CONFUSED
    misspelt = sum(_weight_as_slip(word) >= least_weight for word in unknown if word.isascii())
    english = sum(_is_common_english(word) and word not in SMALL_WORDS for word in words)
    return foreign, len(unknown) - misspelt, misspelt, english


def is_typical_slip(word: str) -> bool:
    """Whether an unknown word is English all the same, even among those of a related language."""
    return _weight_as_slip(word) >= slips.SWAPPED


def _is_common_english(word: str) -> bool:
    return lexicon.is_english(word) and lexicon.frequency(word) > COMMON


@lru_cache(lexicon.MEMO_SIZE)
def _weight_as_slip(word: str) -> float:
    """How likely an unknown word is as a slip for a common English one."""
    if word in automaton.load():
        return slips.SWAPPED
    meant = filter(_is_common_english, lexicon.neighbours(word).partition(keys.SOUND)[0].split())
    return max((slips.weigh(word, right) for right in meant), default=0)
