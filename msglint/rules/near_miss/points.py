"""What each sign counts for or against a slip. Ten points multiply the odds by e, and zero is even."""

# For a plain word, and for a part of a name. "" always counts. tools/fit_points.py writes this table.
# A new sign starts as (0, 0).
POINTS = {
    "": (-19, -11),
    "English beside it": (11, 0),
    "English on both sides": (7, 0),
    "a name in the code": (-25, 0),
    "after a hyphen": (0, -4),
    "among tests": (-13, 9),
    "before a column or an ellipsis": (-8, 0),
    "capitalized": (-6, -9),
    "capitalized after a word": (-2, 0),
    "capitalized beside another": (-2, 0),
    "coinage": (-10, -4),
    "compound": (-2, 0),
    "cut short": (8, 5),
    "eight or nine letters": (7, 4),
    "ends as no English word": (-8, -4),
    "file has right name": (0, 7),
    "file has right phrase": (13, 0),
    "file has right word": (10, 16),
    "file keeps using right word": (3, -1),
    "file uses right word much": (1, 15),
    "first letter differs": (3, -14),
    "five letters": (-8, -9),
    "four letters": (-17, -8),
    "hyphenated": (-7, 0),
    "in a comment": (8, 20),
    "in a format for data": (-10, -15),
    "in a string": (6, -7),
    "in a string of code": (-17, -5),
    "in capitals": (-17, -19),
    "in code": (0, -1),
    "last letter differs": (3, -3),
    "letter added at the end": (-5, -14),
    "letter omitted": (15, 13),
    "likely letter": (-5, -14),
    "long, and nothing else explains it": (13, 22),
    "many rare words nearby": (-11, 0),
    "many small words nearby": (0, 0),
    "name has a digit": (0, -9),
    "name has a rare word": (0, -16),
    "nothing else explains it": (6, -1),
    "one of three words or more": (0, 14),
    "quoted": (-10, -18),
    "rare English": (-21, -11),
    "rare English, hard to type by chance": (-12, -13),
    "rare English, in use with other endings": (-8, -7),
    "rare term or name": (-20, -15),
    "rare word nearby": (-4, 0),
    "right word common": (8, 5),
    "right word not English": (0, -1),
    "right word rare": (-10, -10),
    "right word unknown": (-1, -16),
    "right word very common": (10, -1),
    "seven letters": (1, -4),
    "several lookalikes": (-1, -7),
    "short prefix": (-3, -16),
    "short suffix": (0, -4),
    "six letters": (-4, -1),
    "slip in the middle": (2, 7),
    "small words nearby": (5, 0),
    "stray letter": (-5, -5),
    "swapped or doubled": (11, 11),
    "ten letters or more": (14, 14),
    "the whole name": (0, -10),
    "two slips": (-15, -6),
    "unlikely letter": (-9, -5),
    "used often": (-18, -19),
    "used twice": (-17, -22),
    "vowel omitted": (-3, -13),
}
VERY_LIKELY = 25  # From here on, the first suggestion for a word of a sentence is right 19 times in 20.


def in_sentence(signs: list[str] | tuple[str, ...]) -> int:
    return sum([POINTS[sign][0] for sign in ("", *signs)])


def in_name(signs: list[str] | tuple[str, ...]) -> int:
    return sum([POINTS[sign][1] for sign in ("", *signs)])


def most_in_name(*signs: str) -> int:
    return sum(max(POINTS[sign][1], 0) for sign in signs)


def are_enough(signs: list[str], is_plain: bool) -> bool:
    """Whether a slip is likelier than not."""
    return (in_sentence if is_plain else in_name)(signs) >= 0
