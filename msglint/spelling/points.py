"""What each sign counts for or against a slip. Ten points multiply the odds by e, and zero is even."""

ENOUGH = 3
# What a word's own letters must score before its place is looked at. These save time, and lose little.
LEAST_OF_WORD_IN_SENTENCE = -25
LEAST_OF_WORD_IN_NAME = -10
LEAST_OF_LOOKALIKE = -30

# For a plain word, and for a part of a name. "" always counts. tools/fit_points.py writes this table.
POINTS = {
    "": (-12, -7),
    "English beside it": (11, 0),
    "English on both sides": (5, 0),
    "a name in the code": (-21, 0),
    "after a hyphen": (0, -4),
    "among tests": (-11, 10),
    "before a column or an ellipsis": (-5, 0),
    "capitalized": (-8, -9),
    "capitalized after a word": (3, 0),
    "capitalized beside another": (-3, 0),
    "coinage": (-10, -10),
    "compound": (-7, -2),
    "cut short": (1, 0),
    "eight or nine letters": (7, 8),
    "ends as no English word": (-10, -8),
    "file has right name": (0, 4),
    "file has right phrase": (12, 0),
    "file has right word": (8, 17),
    "file keeps using right word": (1, -4),
    "file uses right word much": (4, 19),
    "first letter differs": (1, -7),
    "five letters": (-10, -12),
    "four letters": (-18, -7),
    "hyphenated": (-5, 0),
    "in a comment": (8, 17),
    "in a format for data": (-8, -10),
    "in a string": (3, -7),
    "in a string of code": (-15, -3),
    "in capitals": (-19, -15),
    "in code": (0, 1),
    "last letter differs": (-1, -1),
    "letter added at the end": (-10, -16),
    "letter omitted": (14, 15),
    "likely letter": (-4, -7),
    "many rare words nearby": (-10, 0),
    "many small words nearby": (1, 0),
    "name has a digit": (0, -11),
    "name has a rare word": (0, -15),
    "one of three words or more": (0, 12),
    "quoted": (-10, -18),
    "rare English": (-28, -13),
    "rare English, hard to type by chance": (-13, -11),
    "rare English, in use with other endings": (-13, -5),
    "rare term or name": (-22, -22),
    "rare word nearby": (-4, 0),
    "right word common": (9, 5),
    "right word not English": (-4, -7),
    "right word rare": (-4, -9),
    "right word unknown": (-4, -14),
    "right word very common": (10, 1),
    "seven letters": (4, -3),
    "several lookalikes": (0, -10),
    "short prefix": (-4, -13),
    "short suffix": (0, -5),
    "six letters": (-7, -4),
    "slip in the middle": (2, 10),
    "small words nearby": (4, 0),
    "stray letter": (-4, -5),
    "swapped or doubled": (12, 8),
    "ten letters or more": (17, 15),
    "the whole name": (0, -11),
    "two slips": (-16, -7),
    "unlikely letter": (-10, -7),
    "used often": (-19, -12),
    "used twice": (-14, -21),
    "vowel omitted": (-2, -5),
}
UNFITTED = (0, 0)


def in_sentence(signs: list[str] | tuple[str, ...]) -> int:
    return sum(POINTS.get(sign, UNFITTED)[0] for sign in ("", *signs))


def in_name(signs: list[str] | tuple[str, ...]) -> int:
    return sum(POINTS.get(sign, UNFITTED)[1] for sign in ("", *signs))
