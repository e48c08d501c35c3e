"""What each sign counts for or against a slip. Ten points multiply the odds by e, and zero is even."""

# For a plain word, and for a part of a name. "" always counts. tools/fit_points.py writes this table.
# A new sign starts as (0, 0).
POINTS = {
    "": (-14, -17),
    "English beside it": (9, 0),
    "English on both sides": (3, 0),
    "a name in the code": (-25, 0),
    "after a hyphen": (0, -4),
    "among tests": (-3, 7),
    "before a column or an ellipsis": (-13, 0),
    "by sound": (-16, 0),
    "by sound, and made of words": (0, 0),
    "by sound, and nothing else explains it": (15, 0),
    "by sound, with another ending": (-4, 0),
    "by sound, with three edits": (-3, 0),
    "by sound, with two edits": (4, 0),
    "capitalized": (-2, -5),
    "capitalized after a word": (-9, 0),
    "capitalized beside another": (1, 0),
    "coinage": (-11, -4),
    "compound": (-6, -5),
    "cut short": (8, 7),
    "eight or nine letters": (6, 5),
    "ends as no English word": (-11, -1),
    "file has right name": (0, 9),
    "file has right phrase": (15, 0),
    "file has right word": (7, 22),
    "file keeps using right word": (5, -4),
    "file uses right word much": (3, 13),
    "first letter differs": (-1, -9),
    "five letters": (-9, -8),
    "four letters": (-19, -9),
    "hyphenated": (-1, 0),
    "in a change log": (5, 21),
    "in a comment": (7, 18),
    "in a document": (-3, -8),
    "in a format for data": (-8, -7),
    "in a string": (1, -5),
    "in a string of code": (-13, -7),
    "in capitals": (-22, -12),
    "in code": (0, -7),
    "last letter differs": (-3, 3),
    "letter added at the end": (-7, -19),
    "letter omitted": (11, 12),
    "likely letter": (-3, -5),
    "long, and nothing else explains it": (10, 18),
    "made of words": (-5, -8),
    "many rare words nearby": (-11, 0),
    "many small words nearby": (1, 0),
    "name has a digit": (0, -11),
    "name has a rare word": (0, -17),
    "nothing else explains it": (1, -1),
    "one of three words or more": (0, 9),
    "quoted": (-14, -25),
    "rare English": (-26, -1),
    "rare English, hard to type by chance": (-8, -13),
    "rare English, in use with other endings": (-2, -8),
    "rare term or name": (-23, -14),
    "rare word nearby": (-2, 0),
    "regular plural of a term": (-9, -8),
    "right word common": (9, 6),
    "right word not English": (-1, -1),
    "right word rare": (-9, -9),
    "right word unknown": (-10, -16),
    "right word unused": (-5, 0),
    "right word very common": (10, 1),
    "seven letters": (1, -2),
    "several lookalikes": (-1, -10),
    "short prefix": (-4, -13),
    "short suffix": (-1, -4),
    "six letters": (-4, -2),
    "slip in the middle": (2, 11),
    "small words nearby": (10, 0),
    "stray letter": (-6, -7),
    "swapped or doubled": (11, 14),
    "ten letters or more": (16, 14),
    "the whole name": (0, -9),
    "two slips": (-13, -10),
    "unlikely letter": (-8, -7),
    "used often": (-17, -15),
    "used twice": (-13, -16),
    "vowel omitted": (-3, -8),
}
THRESHOLD = 2  # tools/fit_points.py chooses it, on projects that each fit has not seen.
VERY_LIKELY = 25  # From here on, the first suggestion for a word of a sentence is right 19 times in 20.


def in_sentence(signs: list[str] | tuple[str, ...]) -> int:
    return sum([POINTS[sign][0] for sign in ("", *signs)])


def in_name(signs: list[str] | tuple[str, ...]) -> int:
    return sum([POINTS[sign][1] for sign in ("", *signs)])


def most_in_name(*signs: str) -> int:
    return sum(max(POINTS[sign][1], 0) for sign in signs)


def are_enough(signs: list[str], is_plain: bool) -> bool:
    return (in_sentence if is_plain else in_name)(signs) >= THRESHOLD
