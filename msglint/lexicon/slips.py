"""Weigh the slips that turn a word into a non-word, and tell slips from coinages."""

from __future__ import annotations

from msglint import lexicon
from msglint.lexicon.likeness import distance
from msglint.startup.function_tools import lru_cache

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

# How readily people make each kind of slip, beside the likeliest.
SWAPPED = DOUBLED = 1.0
OMITTED = 0.6
CONFUSED = 0.25
STRAY = 0.1
REPLACED = 0.04
TWO_SLIPS = 0.01
SKIPPED_TWO = 0.1
AT_FIRST_LETTER = 0.25
AT_LAST_LETTER = 0.4
SHORTEST_ANAGRAM = 6
SHORTEST_WITH_TWO_SLIPS = 7


# Neighbours on the keyboard or in sound.
ALIKE = "qwertyuiop asdfghjkl zxcvbnm aeiaouyieou kcszs dtpbvfw gq ed rf hn ol"
ALIKE_PAIRS = frozenset(row[at : at + 2] for row in (ALIKE, ALIKE[::-1]) for at in range(len(row)))
SHORTEST, LONGEST = 4, 24
# By the word's length, the least likely slip that counts, and the least that slip times frequency may be.
# Short words have neighbours by chance.
LEAST_WEIGHT = {4: STRAY, 5: REPLACED, 6: 0.02}
LEAST_SCORE = {4: 1000, 5: 40, 6: 5, 7: 2}
USES_THAT_SHOW_INTENT = 3
OWN_WORD = 10  # How much likelier a word is meant if the file keeps using it.
RIVAL_SHARE = 1 / 12  # Another word that is this likely, beside the listed one, makes the fix unsafe.
COMMON_STEM = 50
COMMON_PART = 1500


def suggest(word: str, neighbours: set[str], lookalikes: Collection[str] = ()) -> list[str]:
    """What a word is likeliest to be a slip for: its neighbours in the lexicon, or the file's own words."""
    least_weight, least_score = LEAST_WEIGHT.get(len(word), TWO_SLIPS), LEAST_SCORE.get(len(word), 1)
    scores = {}
    for other in lookalikes:
        scores[other] = weigh(word, other) ** 2 * (lexicon.frequency(other) + COMMON_PART) * OWN_WORD
    for other in neighbours.difference(lookalikes, [word]):
        weight = weigh(word, other)
        if weight >= least_weight and weight * lexicon.frequency(other) >= least_score:
            scores[other] = weight**2 * lexicon.frequency(other)
    if len(scores) < 2:
        return list(scores)
    ranked = sorted(scores, key=lambda other: (-scores[other], other))
    return [other for other in ranked[:3] if scores[other] * 20 > scores[ranked[0]]]


def suggest_by_sound(word: str, alikes: list[str]) -> list[str]:
    """The nearest of the words that sound like it."""
    if len(alikes) < 2:
        return alikes
    ranked = sorted((distance(word, one), -lexicon.frequency(one), one) for one in alikes)
    return [one for edits, _, one in ranked[:2] if edits == ranked[0][0]]


@lru_cache(lexicon.MEMO_SIZE)
def weigh(wrong: str, right: str) -> float:
    """How likely `wrong` is as a slip for `right`, one of its neighbours in the lexicon."""
    shorter, longer = (right, wrong) if len(right) < len(wrong) else (wrong, right)
    at = 0
    while at < len(shorter) and shorter[at] == longer[at]:
        at += 1
    if len(wrong) == len(right) and wrong[at + 1 :] == right[at + 1 :]:
        weight = CONFUSED if wrong[at] + right[at] in ALIKE_PAIRS else REPLACED
    elif wrong[at + 2 :] == right[at + 2 :] and wrong[at : at + 2] == right[at : at + 2][::-1]:
        return SWAPPED
    elif shorter[at:] != longer[at + 1 :]:
        return _weigh_two(wrong, right)
    elif wrong[1:] == right:
        # A letter in front is mostly a prefix, as in `fcompute`.
        return DOUBLED * AT_FIRST_LETTER if wrong[0] == right[0] else 0
    elif at and longer[at] == longer[at - 1]:
        return DOUBLED
    elif longer is right:
        weight = OMITTED
    else:
        stray, beside = wrong[at], wrong[at - 1] + wrong[at + 1 : at + 3]
        is_likely = stray in beside or any(stray + letter in ALIKE_PAIRS for letter in beside)
        weight = CONFUSED if is_likely else STRAY
    if at == 0:
        return weight * AT_FIRST_LETTER
    return weight * AT_LAST_LETTER if at == len(longer) - 1 else weight


def _weigh_two(wrong: str, right: str) -> float:
    if len(wrong) >= SHORTEST_ANAGRAM and wrong[0] in right[:2] and sorted(wrong) == sorted(right):
        return CONFUSED
    if len(wrong) < SHORTEST_WITH_TWO_SLIPS or wrong[0] != right[0]:
        return 0
    if _undoubled(wrong) == _undoubled(right):
        return CONFUSED
    return TWO_SLIPS if wrong[-1] == right[-1] or len(wrong) > SHORTEST_WITH_TWO_SLIPS + 1 else 0


def _undoubled(word: str) -> list[str]:
    return [letter for letter, following in zip(word, word[1:] + " ", strict=True) if letter != following]


def is_other_form(word: str, other: str) -> bool:
    """Whether an ending is all that sets two words apart, as in `packer` and `packed`, or else a tense."""
    if lexicon.is_english(word) and lexicon.inflect(word, lexicon.BASE) == other:
        return True
    shorter, longer = sorted((word, other), key=len)
    if len(shorter) < len(longer):
        return longer[:-1] == shorter and longer[-1] in ("sdr" if shorter[-1] == "e" else "s")
    return word[:-1] == other[:-1] and word[-2] == "e" and word[-1] in "sdr" and other[-1] in "sdr"


def is_other_dialect(word: str, other: str) -> bool:
    """Whether two known words are British and American spellings of one, such as `colour` and `color`."""
    american = [
        one.replace("is", "iz").replace("our", "or").replace("artef", "artif") for one in (word, other)
    ]
    return american[0] == american[1] and lexicon.is_known(word)


def rivals(wrong: str, right: str, neighbours: set[str]) -> list[str]:
    """The other words that a listed misspelling may well be a slip for, likeliest first."""

    def likelihood(word: str) -> float:
        # A wrong inflection is no slip for its stem, and a first letter is seldom wrong.
        if (wrong[:-1] == word and wrong[-1] in "sdn") or (word[0] != wrong[0] == right[0]):
            return 0
        if _lost_two_letters(wrong, word):
            return SKIPPED_TWO * lexicon.frequency(word)
        return weigh(wrong, word) * lexicon.frequency(word) if distance(wrong, word) <= edits else 0

    edits = distance(wrong, right)
    least = max(weigh(wrong, right), CONFUSED) * lexicon.frequency(right) * RIVAL_SHARE
    found = [
        word for word in neighbours if word != right and likelihood(word) > least and lexicon.is_english(word)
    ]
    return sorted(found, key=lambda word: (-likelihood(word), word)) if right.isalpha() else []


def _lost_two_letters(wrong: str, right: str) -> bool:
    """Whether two letters in a row fell out of the middle."""
    return any(right[:at] + right[at + 2 :] == wrong for at in range(1, len(right) - 2))


def is_coined(word: str) -> bool:
    """Whether a known word and regular affixes make it, as they make `pickler` and `rebiasing`."""
    bare = [word.removeprefix(prefix) for prefix in filter(word.startswith, lexicon.members("prefix"))]
    possible = [*bare, *(stem for form in (word, *bare) for stem in stems(form))]
    # Among short strings nearly all are some project's abbreviation, so a short stem must be in real use.
    return any(
        lexicon.frequency(stem) > COMMON_STEM * (1 if len(stem) > 4 else 20)
        for stem in possible
        if len(stem) > 2
    )


def stems(word: str) -> list[str]:
    """What is left without an ending that English would join in this way."""
    found: list[str] = []
    endings = lexicon.members("ending")
    if not word.endswith(endings):
        return found
    for ending in filter(word.endswith, endings):
        stem = word.removesuffix(ending)
        if ending == "s":
            if not stem.endswith(("s", "ed", "ry", "ty", "cy")):
                found.append(stem)
        elif ending == "es":
            if stem.endswith(("s", "x", "z", "ch", "sh")) and not stem.endswith("hs"):
                found.append(stem)
        elif ending[0] not in "aeio":
            found.append(stem)
        elif not stem.endswith(("e", "y")):
            found += stem, stem + "e"
            if stem[-1:] == stem[-2:-1] and not lexicon.is_english(stem[:-1]):
                found.append(stem[:-1])
    return found


def is_compound(word: str) -> bool:
    """Whether it is two common words run together, as `rowcount` is."""
    for cut in range(3, len(word) - 2):
        if lexicon.frequency(word[:cut]) > COMMON_PART and lexicon.frequency(word[cut:]) > COMMON_PART:
            return True
    return False


def names_an_id(word: str) -> bool:
    """In a name, `track` and `id` run together are no slip for `tracked`."""
    return word.endswith("id") and len(word) > 6 and lexicon.frequency(word[:-2]) > COMMON_PART // 5


@lru_cache(lexicon.MEMO_SIZE)
def is_made_of_words(word: str) -> bool:
    """Whether any number of words make it, perhaps after a letter: `getmainthreadid`, `fitervar`."""
    ends = [0, 1]
    for start in ends:  # It grows as it is read.
        for end in range(start + 2, len(word) + 1):
            least = COMMON_STEM if end - start > 3 else 10 * COMMON_PART
            if end not in ends and lexicon.frequency(word[start:end]) > least:
                ends.append(end)
    return len(word) in ends


def has_short_prefix(word: str) -> bool:
    return any(len(rest) > 3 and lexicon.frequency(rest) > COMMON_PART // 5 for rest in (word[1:], word[2:]))


def has_short_suffix(word: str) -> bool:
    return any(
        len(rest) > 2 and lexicon.frequency(rest) > COMMON_PART // 5 for rest in (word[:-1], word[:-2])
    )
