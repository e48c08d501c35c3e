"""Weigh the slips that turn a word into a non-word, and tell slips from coinages."""

from __future__ import annotations

from functools import lru_cache

from msglint.dictionary import lexicon

# How readily people make each kind of slip, beside the likeliest.
SWAPPED = DOUBLED = 1.0
OMITTED = 0.6
CONFUSED = 0.25
STRAY = 0.1
REPLACED = 0.04
TWO_SLIPS = 0.01
AT_FIRST_LETTER = 0.25
AT_LAST_LETTER = 0.4
SHORTEST_WITH_TWO_SLIPS = 7

# Neighbours on the keyboard or in sound.
ALIKE = (
    "qwertyuiop",
    "asdfghjkl",
    "zxcvbnm",
    "aeiaouyieou",
    "kcszs",
    "dtpbvfw",
    "gq",
    "ed",
    "rf",
    "hn",
    "ol",
)
PREFIXES = tuple("un re de non pre sub mis in co multi auto over under dis bi up".split())
ENDINGS = tuple("s es ed er ers or ors ing ings able ly ness less ish ful ize ized ify ee ees ity".split())
COMMON_STEM = 50
COMMON_PART = 1500


@lru_cache(lexicon.MEMO_SIZE)
def weigh(wrong: str, right: str) -> float:
    """How likely `wrong` is as a slip for `right`, one of its neighbours in the lexicon."""
    shorter, longer = sorted((wrong, right), key=len)
    at = next((index for index, letter in enumerate(shorter) if letter != longer[index]), len(shorter))
    if len(wrong) == len(right) and wrong[at + 1 :] == right[at + 1 :]:
        weight = CONFUSED if _are_alike(wrong[at], right[at]) else REPLACED
    elif wrong[at : at + 2] == right[at : at + 2][::-1] and wrong[at + 2 :] == right[at + 2 :]:
        return SWAPPED
    elif shorter[at:] != longer[at + 1 :]:
        return _weigh_two(wrong, right)
    elif (at == 0 and longer is wrong) or wrong[1:] == right:
        return 0  # A letter in front is a prefix, as in `fcompute` and `ppersist`.
    elif at and longer[at] == longer[at - 1]:
        return DOUBLED
    elif longer is right:
        weight = OMITTED
    else:
        beside = wrong[at - 1] + wrong[at + 1 : at + 3]
        weight = (
            CONFUSED
            if any(letter == wrong[at] or _are_alike(letter, wrong[at]) for letter in beside)
            else STRAY
        )
    return weight * (AT_FIRST_LETTER if at == 0 else AT_LAST_LETTER if at == len(longer) - 1 else 1)


def _weigh_two(wrong: str, right: str) -> float:
    if len(wrong) < SHORTEST_WITH_TWO_SLIPS or wrong[0] != right[0]:
        return 0
    if sorted(wrong) == sorted(right) or _undoubled(wrong) == _undoubled(right):
        return CONFUSED
    return TWO_SLIPS if wrong[-1] == right[-1] or len(wrong) > SHORTEST_WITH_TWO_SLIPS + 1 else 0


def _are_alike(a: str, b: str) -> bool:
    return any(a + b in row or b + a in row for row in ALIKE)


def _undoubled(word: str) -> list[str]:
    return [letter for letter, following in zip(word, word[1:] + " ", strict=True) if letter != following]


def is_coined(word: str) -> bool:
    """Whether a known word and regular affixes make it, as they make `pickler` and `rebiasing`."""
    bare = [word.removeprefix(prefix) for prefix in PREFIXES if word.startswith(prefix)]
    stems = [*bare, *(stem for form in (word, *bare) for stem in _stems(form))]
    # Among short strings nearly all are some project's abbreviation, so a short stem must be in real use.
    return any(
        lexicon.frequency(stem) > COMMON_STEM * (1 if len(stem) > 4 else 20)
        for stem in stems
        if len(stem) > 2
    )


def _stems(word: str) -> list[str]:
    """What is left without an ending that English would join in this way."""
    stems = []
    for ending in filter(word.endswith, ENDINGS):
        stem = word.removesuffix(ending)
        if ending == "s":
            stems += [] if stem.endswith(("s", "ed", "ry", "ty", "cy")) else [stem]
        elif ending == "es":
            stems += [stem] if stem.endswith(("s", "x", "z", "ch", "sh")) and not stem.endswith("hs") else []
        elif ending[0] not in "aeio":
            stems.append(stem)
        elif not stem.endswith(("e", "y")):
            stems += (
                stem,
                stem + "e",
                stem[:-1] * (stem[-1:] == stem[-2:-1] and not lexicon.is_english(stem[:-1])),
            )
    return stems


def is_compound(word: str) -> bool:
    """Whether it is two common words run together, as `rowcount` is."""
    frequency = lexicon.frequency
    return any(
        min(frequency(word[:cut]), frequency(word[cut:])) > COMMON_PART for cut in range(3, len(word) - 2)
    )


def has_short_prefix(word: str) -> bool:
    return any(len(rest) > 3 and lexicon.frequency(rest) > COMMON_PART // 5 for rest in (word[1:], word[2:]))


def has_short_suffix(word: str) -> bool:
    return any(
        len(rest) > 2 and lexicon.frequency(rest) > COMMON_PART // 5 for rest in (word[:-1], word[:-2])
    )
