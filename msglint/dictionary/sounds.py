"""Whether a lower-case word takes "a" or "an". Where its sound is unsure, it starts with neither."""

from msglint.dictionary import lexicon

# Letters whose names start with the same kind of sound as their words do, so acronyms agree with words.
SURE_VOWELS = tuple("aeio")
SURE_CONSONANTS = tuple("bcdgjkpqtvwyz")
SOUNDS_LIKE_CONSONANT = (
    "eu",
    "ew",
    "one",
    "once",
    "oui",
    "uni",
    "unary",
    "unanim",
    "use",
    "usa",
    "usi",
    "usu",
    "uti",
)
SOUNDS_LIKE_VOWEL = ("un", "up", "ug", "ul", "um", "urg", "utt", "hour", "honest", "hono", "heir")
NEGATED_WITH_I = ("unin", "unim", "unid", "unis")
UNSURE = ("histor", "herb", "homage", "hotel", "x", "u")
SHORTEST_SURE_WORD = 3


def starts_with_vowel(word: str) -> bool:
    if word.startswith(SOUNDS_LIKE_CONSONANT):
        return word.startswith(NEGATED_WITH_I) and lexicon.is_known(_head(word))
    return word.startswith(SURE_VOWELS) or (word.startswith(SOUNDS_LIKE_VOWEL) and _is_spoken(word))


def starts_with_consonant(word: str) -> bool:
    if starts_with_vowel(word) or not word[0].isalpha():
        return False
    if word.startswith(SOUNDS_LIKE_CONSONANT):
        return _is_spoken(word)
    return word.startswith(SURE_CONSONANTS) or (not word.startswith(UNSURE) and _is_spoken(word))


def _head(word: str) -> str:
    return word.partition("-")[0]


def _is_spoken(word: str) -> bool:
    """Whether it is said as a word, and not letter by letter as "mmap" or "sha" may be."""
    word = _head(word)
    is_inflected = len(word) >= SHORTEST_SURE_WORD and bool(lexicon.classes(word))
    return word == "non" or (lexicon.is_english(word) and is_inflected and not set(word).isdisjoint("aeiouy"))
