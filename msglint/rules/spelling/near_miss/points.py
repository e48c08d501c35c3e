"""What each sign counts for or against a slip. Ten points multiply the odds by e, and zero is even."""

# For a plain word, and for a part of a name. "" always counts. tools/fit_points.py writes this table.
# A new sign starts as (0, 0).
POINTS = {
    "": (-15, -15),
    "English beside it": (10, 0),
    "English on both sides": (3, 0),
    "a name in the code": (-23, 0),
    "after a hyphen": (0, -4),
    "among tests": (-4, 6),
    "before a column or an ellipsis": (-13, 0),
    "by sound": (-20, 0),
    "by sound, and made of words": (1, 0),
    "by sound, and nothing else explains it": (14, 0),
    "by sound, with another ending": (-3, 0),
    "by sound, with three edits": (-9, 0),
    "by sound, with two edits": (-4, 0),
    "capitalized": (-2, -4),
    "capitalized after a word": (-9, 0),
    "capitalized beside another": (1, 0),
    "coinage": (-10, -5),
    "compound": (-5, -2),
    "cut short": (8, 5),
    "eight or nine letters": (4, 3),
    "ends as no English word": (-11, -2),
    "file has right name": (0, 7),
    "file has right phrase": (15, 0),
    "file has right word": (8, 18),
    "file keeps using right word": (5, 4),
    "file uses right word much": (3, 13),
    "first letter differs": (-1, -10),
    "five letters": (-10, -7),
    "four letters": (-20, -11),
    "hyphenated": (-1, 0),
    "in a comment": (8, 15),
    "in a document": (-1, -6),
    "in a format for data": (-8, -9),
    "in a string": (1, -5),
    "in a string of code": (-12, -8),
    "in capitals": (-21, -12),
    "in code": (0, -9),
    "last letter differs": (-3, -1),
    "letter added at the end": (-6, -18),
    "letter omitted": (14, 13),
    "likely letter": (0, -6),
    "line has right word": (0, 7),
    "long, and nothing else explains it": (11, 22),
    "long, with a wrong letter inside": (12, 14),
    "made of words": (-5, -7),
    "many rare words nearby": (-11, 0),
    "many small words nearby": (0, 0),
    "name has a digit": (0, -10),
    "name has a rare word": (0, -17),
    "nothing else explains it": (0, -3),
    "one of three words or more": (0, 9),
    "quoted": (-14, -21),
    "rare English": (-27, -3),
    "rare English, hard to type by chance": (-8, -11),
    "rare English, in use with other endings": (-2, -7),
    "rare term or name": (-23, -13),
    "rare word nearby": (-2, 0),
    "regular plural of a term": (-9, -7),
    "right word common": (9, 6),
    "right word not English": (0, 0),
    "right word rare": (-9, -10),
    "right word unknown": (-10, -18),
    "right word unused": (-3, 0),
    "right word very common": (10, 0),
    "seven letters": (0, -3),
    "several lookalikes": (-1, -11),
    "short prefix": (-5, -14),
    "short suffix": (-1, -4),
    "six letters": (-6, -1),
    "slip in the middle": (2, 9),
    "small words nearby": (10, 0),
    "spelt by ear": (12, 0),
    "stray letter": (-4, -8),
    "swapped or doubled": (14, 12),
    "ten letters or more": (13, 14),
    "the whole name": (0, -10),
    "two slips": (-10, -8),
    "unlikely letter": (-7, -9),
    "used often": (-20, -17),
    "used twice": (-14, -15),
    "vowel omitted": (-2, -8),
}
THRESHOLD = 3  # tools/fit_points.py chooses it, on projects that each fit has not seen.
VERY_LIKELY = 25  # From here on, `--fix-prose` takes the first suggestion for a word of a sentence.


def in_sentence(signs: list[str] | tuple[str, ...]) -> int:
    return sum([POINTS[sign][0] for sign in ("", *signs)])


def in_name(signs: list[str] | tuple[str, ...]) -> int:
    return sum([POINTS[sign][1] for sign in ("", *signs)])


def most_in_name(*signs: str) -> int:
    return sum(max(POINTS[sign][1], 0) for sign in signs)


def are_enough(signs: list[str], is_plain: bool) -> bool:
    return (in_sentence if is_plain else in_name)(signs) >= THRESHOLD
