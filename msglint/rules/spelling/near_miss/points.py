"""What each sign counts for or against a slip. Ten points multiply the odds by e, and zero is even."""

from msglint.rules.rule import GUESS, LIKELY, SURE

# For a plain word, and for a part of a name. "" always counts. tools/fit_points.py writes this table.
# A new sign starts as (0, 0).
POINTS = {
    "": (-14, 3),
    "English beside it": (11, 0),
    "English on both sides": (3, 0),
    "a name in the code": (-19, 0),
    "after a hyphen": (0, -9),
    "among tests": (-4, 5),
    "before a column or an ellipsis": (-12, 0),
    "by sound": (-18, 0),
    "by sound, and made of words": (0, 0),
    "by sound, and nothing else explains it": (14, 0),
    "by sound, with another ending": (-5, 0),
    "by sound, with three edits": (-9, 0),
    "by sound, with two edits": (-5, 0),
    "capitalized": (-2, -4),
    "capitalized after a word": (-10, 0),
    "capitalized beside another": (-1, 0),
    "coinage": (-9, -7),
    "compound": (-5, -6),
    "cut short": (9, 6),
    "eight or nine letters": (4, 1),
    "ends as no English word": (-11, -3),
    "ends in id": (-12, -10),
    "file has right name": (0, 7),
    "file has right phrase": (15, 0),
    "file has right word": (7, 14),
    "file keeps using right word": (4, 6),
    "file uses right word much": (3, 11),
    "first letter differs": (-2, -9),
    "five letters": (-10, -12),
    "four letters": (-17, -12),
    "hyphenated": (-2, 0),
    "in a comment": (9, 11),
    "in a document": (-1, -9),
    "in a format for data": (-10, -10),
    "in a string": (0, -6),
    "in a string of code": (-14, -13),
    "in capitals": (-19, -13),
    "in code": (0, -12),
    "last letter differs": (-4, 1),
    "letter added at the end": (-7, -16),
    "letter omitted": (15, 13),
    "letters in another order": (2, 0),
    "likely letter": (1, -8),
    "line has right word": (0, 4),
    "long, and nothing else explains it": (10, 18),
    "long, with a wrong letter inside": (13, 10),
    "made of words": (-5, -5),
    "many rare words nearby": (-10, 0),
    "many small words nearby": (0, 0),
    "name has a digit": (0, -12),
    "name has a rare word": (0, -16),
    "nothing else explains it": (1, -4),
    "one of three words or more": (0, 11),
    "plain slip in a plain name": (0, 18),
    "plural of the file's term": (-14, 0),
    "quoted": (-13, -18),
    "rare English": (-28, -3),
    "rare English, hard to type by chance": (-6, -3),
    "rare English, in use with other endings": (-1, -12),
    "rare term or name": (-22, -11),
    "rare word nearby": (-1, 0),
    "regular plural of a term": (-7, -7),
    "right word common": (8, 6),
    "right word not English": (1, -1),
    "right word rare": (-9, -9),
    "right word unknown": (-9, -18),
    "right word unused": (-2, 0),
    "right word very common": (9, 0),
    "seven letters": (0, -2),
    "several lookalikes": (1, -10),
    "short prefix": (-1, -6),
    "short suffix": (-2, -6),
    "six letters": (-5, -4),
    "slip in the middle": (1, 9),
    "small words nearby": (9, 0),
    "spelt by ear": (10, 0),
    "stray letter": (-2, -10),
    "swapped or doubled": (12, 8),
    "ten letters or more": (12, 11),
    "the whole name": (0, -13),
    "two slips": (-8, -10),
    "unlikely letter": (-5, -10),
    "used often": (-14, -12),
    "used twice": (-11, -9),
    "vowel omitted": (-2, -14),
}
# What a word must score by its letters, and then by those and its file, for its places to be judged. The fit
# chooses them too: next to none of the real slips that reach the threshold start lower.
FLOORS = {
    "word": -25,
    "word in a name": -14,
    "lookalike": -47,
    "file": -27,
    "file, in a name": -9,
    "file, in code": 1,
}
THRESHOLD = 3  # tools/fit_points.py chooses it, on projects that each fit has not seen.
SURE_FROM, LIKELY_FROM = 30, 22  # For the repair of a word of a sentence, by `benchmarks.repairs`.


def certainty(signs: list[str]) -> int:
    total = in_sentence(signs)
    if total >= SURE_FROM:
        return SURE
    return LIKELY if total >= LIKELY_FROM else GUESS


def in_sentence(signs: list[str] | tuple[str, ...]) -> int:
    return _total(signs, 0)


def in_name(signs: list[str] | tuple[str, ...]) -> int:
    return _total(signs, 1)


def _total(signs: list[str] | tuple[str, ...], column: int) -> int:
    total = POINTS[""][column]
    for sign in signs:
        total += POINTS[sign][column]
    return total


def are_enough(signs: list[str], is_plain: bool) -> bool:
    return (in_sentence if is_plain else in_name)(signs) >= THRESHOLD
