"""What each sign counts for or against a slip. Ten points multiply the odds by e, and zero is even."""

ENOUGH = 3
# What a word's own letters must score before its place is looked at. These save time, and lose little.
LEAST_OF_WORD_IN_SENTENCE = -40
LEAST_OF_WORD_IN_NAME = -15
LEAST_OF_LOOKALIKE = -45

# For a plain word, and for a part of a name. "" always counts. tools/fit_points.py writes this table.
POINTS = {
    "": (-17, -13),
    "English beside it": (10, 0),
    "English on both sides": (6, 0),
    "a name in the code": (-21, 0),
    "after a hyphen": (0, -4),
    "among tests": (-12, 11),
    "before a column or an ellipsis": (-5, 0),
    "capitalized": (-7, -10),
    "capitalized after a word": (-1, 0),
    "capitalized beside another": (-2, 0),
    "coinage": (-7, -8),
    "compound": (-2, -3),
    "cut short": (5, 4),
    "eight or nine letters": (5, 5),
    "ends as no English word": (-7, -7),
    "file has right name": (0, 6),
    "file has right phrase": (11, 0),
    "file has right word": (9, 17),
    "file keeps using right word": (0, -4),
    "file uses right word much": (3, 20),
    "first letter differs": (2, -7),
    "five letters": (-8, -9),
    "four letters": (-17, -5),
    "hyphenated": (-6, 0),
    "in a comment": (8, 20),
    "in a format for data": (-9, -10),
    "in a string": (4, -6),
    "in a string of code": (-17, 0),
    "in capitals": (-17, -18),
    "in code": (0, 3),
    "last letter differs": (1, 1),
    "letter added at the end": (-8, -17),
    "letter omitted": (12, 15),
    "likely letter": (-6, -11),
    "long, and nothing else explains it": (14, 22),
    "many rare words nearby": (-10, 0),
    "many small words nearby": (0, 0),
    "name has a digit": (0, -11),
    "name has a rare word": (0, -16),
    "nothing else explains it": (6, -5),
    "one of three words or more": (0, 13),
    "quoted": (-10, -15),
    "rare English": (-23, -10),
    "rare English, hard to type by chance": (-11, -14),
    "rare English, in use with other endings": (-11, -10),
    "rare term or name": (-20, -22),
    "rare word nearby": (-4, 0),
    "right word common": (9, 4),
    "right word not English": (0, -2),
    "right word rare": (-5, -10),
    "right word unknown": (-2, -14),
    "right word very common": (10, 2),
    "seven letters": (2, -7),
    "several lookalikes": (0, -8),
    "short prefix": (-4, -15),
    "short suffix": (0, -5),
    "six letters": (-5, 0),
    "slip in the middle": (1, 10),
    "small words nearby": (4, 0),
    "stray letter": (-3, -6),
    "swapped or doubled": (11, 8),
    "ten letters or more": (14, 11),
    "the whole name": (0, -13),
    "two slips": (-13, -7),
    "unlikely letter": (-9, -3),
    "used often": (-19, -12),
    "used twice": (-15, -22),
    "vowel omitted": (-2, -7),
}
UNFITTED = (0, 0)


def in_sentence(signs: list[str] | tuple[str, ...]) -> int:
    return sum(POINTS.get(sign, UNFITTED)[0] for sign in ("", *signs))


def in_name(signs: list[str] | tuple[str, ...]) -> int:
    return sum(POINTS.get(sign, UNFITTED)[1] for sign in ("", *signs))
