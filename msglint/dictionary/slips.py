"""Weigh the slips that turn a word into a non-word, and tell slips from coinages."""

from __future__ import annotations

from msglint.dictionary import lexicon

# How readily people make each kind of slip, beside the likeliest.
SWAPPED = DOUBLED = 1.0
OMITTED = 0.6
CONFUSED = 0.25
STRAY = 0.1
MOVED = 0.08
REPLACED = 0.04
AT_FIRST_LETTER = 0.15
AT_LAST_LETTER = 0.4

ALIKE = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "aeiaouyieou", "kcszs", "dtpbvfw")
PREFIXES = tuple("un re de non pre sub mis in co multi auto over under dis bi up".split())
ENDINGS = "s es d ed r er rs ers or ors ing ings able ly ness less ish y ful ize ized ify ee ees ity".split()
COMMON_PART = 200


def weigh(wrong: str, right: str) -> float:
    """How likely `wrong` is as a slip for `right`, one of its neighbours in the lexicon."""
    at = next(
        (i for i, (a, b) in enumerate(zip(wrong, right, strict=False)) if a != b), min(len(wrong), len(right))
    )
    if len(wrong) == len(right):
        if wrong[at + 1 :] == right[at + 1 :]:
            weight = CONFUSED if _are_alike(wrong[at], right[at]) else REPLACED
        elif wrong[at : at + 2] == right[at : at + 2][::-1] and wrong[at + 2 :] == right[at + 2 :]:
            return SWAPPED
        elif sorted(wrong) == sorted(right) or _undoubled(wrong) == _undoubled(right):
            return CONFUSED if len(wrong) > 7 else MOVED
        else:
            return 0
    else:
        longer = max(wrong, right, key=len)
        if at and longer[at] == longer[at - 1]:
            return DOUBLED
        beside = longer[max(at - 1, 0) : at] + longer[at + 1 : at + 3]
        is_near = any(letter == longer[at] or _are_alike(letter, longer[at]) for letter in beside)
        weight = OMITTED if longer is right else CONFUSED if is_near else STRAY
    is_last = at == max(len(wrong), len(right)) - 1
    return weight * (AT_FIRST_LETTER if at == 0 else AT_LAST_LETTER if is_last else 1)


def _are_alike(a: str, b: str) -> bool:
    return any(a + b in row or b + a in row for row in ALIKE)


def _undoubled(word: str) -> list[str]:
    return [letter for letter, following in zip(word, word[1:] + " ", strict=True) if letter != following]


def is_coined(word: str) -> bool:
    """Whether a known word and a regular affix make it, as they make `pickler` and `unacked`."""
    stems = [word.removeprefix(prefix) for prefix in PREFIXES if word.startswith(prefix)]
    for ending in ENDINGS:
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            stems += [stem, stem + "e"] if ending[0] in "aeio" else [stem]
    return any(len(stem) > 2 and lexicon.frequency(stem) > COMMON_PART // 10 for stem in stems)


def is_compound(word: str) -> bool:
    """Whether it is two common words run together, as `rowcount` is."""
    return any(
        lexicon.frequency(word[:cut]) > COMMON_PART and lexicon.frequency(word[cut:]) > COMMON_PART
        for cut in range(3, len(word) - 2)
    )
