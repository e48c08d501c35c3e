"""The layout of the lexicon table, shared by the code that writes it and the code that reads it."""

# A bare word maps to its kind and then its count. Other keys start with one of these marks.
DELETION = "-"  # A common word, whole, shortened or with its letters sorted: the common words that give it.
SOUND = "^"  # The result of `sound_of`: the long words that give it.
CLASSES = ":"  # A word: the number of its set of word classes. Names would make the wheel a twentieth larger.
CLASS_SET = "*"  # The number of a set of word classes: their names.
MEMBERS = "<"  # A small word class, or a list: its words.
VERB_FORMS = "="  # Any form of a verb: all five.
OTHER_NUMBER = "~"  # A noun: its plural, or its singular.
PRODUCT = "@"  # A slip of the name of a well-known product, in its letter case: that name.
MISSPELLING = "#"  # A number: that line of the misspelling dictionary.
OPENING = ">"  # The first letters of some misspellings: the number and the word of each.

SHORTEST_INSIDE = 5  # A shorter misspelling turns up inside other words by chance. An opening is as long.

ENGLISH = "e"
TECHNICAL = "t"
NAME = "n"
