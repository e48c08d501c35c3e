"""What each sign counts for or against a slip. Ten points multiply the odds by e, and zero is even."""

from msglint.rules.rule import GUESS, LIKELY, SURE

# For a plain word, and for a part of a name. "" always counts. tools/fit_points.py writes this table.
# A new sign starts as (0, 0).
POINTS = {
    "": (-16, -13),
    "English beside it": (10, 0),
    "English on both sides": (2, 0),
    "a name in the code": (-23, 0),
    "after a hyphen": (0, -5),
    "among tests": (-3, 7),
    "before a column or an ellipsis": (-12, 0),
    "by sound": (-19, 0),
    "by sound, and made of words": (1, 0),
    "by sound, and nothing else explains it": (14, 0),
    "by sound, with another ending": (-4, 0),
    "by sound, with three edits": (-9, 0),
    "by sound, with two edits": (-3, 0),
    "capitalized": (-2, -4),
    "capitalized after a word": (-9, 0),
    "capitalized beside another": (1, 0),
    "coinage": (-10, -7),
    "compound": (-5, -6),
    "cut short": (10, 8),
    "eight or nine letters": (4, 4),
    "ends as no English word": (-11, -5),
    "ends in id": (-13, -11),
    "file has right name": (0, 5),
    "file has right phrase": (16, 0),
    "file has right word": (7, 18),
    "file keeps using right word": (4, 3),
    "file uses right word much": (3, 12),
    "first letter differs": (-1, -10),
    "five letters": (-11, -7),
    "four letters": (-19, -12),
    "hyphenated": (-1, 0),
    "in a comment": (9, 14),
    "in a document": (1, -4),
    "in a format for data": (-8, -7),
    "in a string": (3, -7),
    "in a string of code": (-11, -7),
    "in capitals": (-21, -12),
    "in code": (0, -8),
    "last letter differs": (-3, 0),
    "letter added at the end": (-5, -16),
    "letter omitted": (14, 14),
    "letters in another order": (0, 0),
    "likely letter": (0, -5),
    "line has right word": (0, 8),
    "long, and nothing else explains it": (12, 21),
    "long, with a wrong letter inside": (13, 13),
    "made of words": (-5, -4),
    "many rare words nearby": (-11, 0),
    "many small words nearby": (0, 0),
    "name has a digit": (0, -10),
    "name has a rare word": (0, -17),
    "nothing else explains it": (0, -5),
    "one of three words or more": (0, 8),
    "plural of the file's term": (-9, -2),
    "quoted": (-14, -18),
    "rare English": (-28, -3),
    "rare English, hard to type by chance": (-7, -12),
    "rare English, in use with other endings": (0, -7),
    "rare term or name": (-22, -14),
    "rare word nearby": (-2, 0),
    "regular plural of a term": (-8, -12),
    "right word common": (8, 6),
    "right word not English": (0, 0),
    "right word rare": (-9, -9),
    "right word unknown": (-10, -18),
    "right word unused": (-3, 0),
    "right word very common": (10, 0),
    "seven letters": (-1, -3),
    "several lookalikes": (0, -12),
    "short prefix": (-5, -14),
    "short suffix": (-1, -4),
    "six letters": (-6, 0),
    "slip in the middle": (2, 8),
    "small words nearby": (10, 0),
    "spelt by ear": (12, 0),
    "stray letter": (-4, -8),
    "swapped or doubled": (13, 12),
    "ten letters or more": (13, 14),
    "the whole name": (0, -12),
    "two slips": (-9, -9),
    "unlikely letter": (-7, -9),
    "used often": (-22, -17),
    "used twice": (-13, -14),
    "vowel omitted": (-2, -10),
}
# What a word must score by its letters, and then by those and its file, for its places to be judged. The fit
# chooses them too: next to none of the real slips that reach the threshold start lower.
FLOORS = {
    "word": -25,
    "word in a name": -17,
    "lookalike": -45,
    "file": -29,
    "file, in a name": -13,
    "file, in code": -4,
}
THRESHOLD = 3  # tools/fit_points.py chooses it, on projects that each fit has not seen.
SURE_FROM, LIKELY_FROM = 30, 22  # For the repair of a word of a sentence, by `benchmarks.repairs`.


def certainty(signs: list[str]) -> int:
    total = in_sentence(signs)
    if total >= SURE_FROM:
        return SURE
    return LIKELY if total >= LIKELY_FROM else GUESS


def in_sentence(signs: list[str] | tuple[str, ...]) -> int:
    return sum([POINTS[sign][0] for sign in ("", *signs)])


def in_name(signs: list[str] | tuple[str, ...]) -> int:
    return sum([POINTS[sign][1] for sign in ("", *signs)])


def are_enough(signs: list[str], is_plain: bool) -> bool:
    return (in_sentence if is_plain else in_name)(signs) >= THRESHOLD
