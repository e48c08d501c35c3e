"""Whether a lower-case word takes "a" or "an". Where its sound is unsure, it starts with neither."""

from msglint import lexicon
from msglint.lexicon import members
from msglint.text.reader.patterns import OPENING_MARKS
from msglint.text.reading import COMMON_ELSEWHERE
from msglint.text.words import word_pattern

# Letters whose names start with the same kind of sound as their words do, so acronyms agree with words.
SURE_VOWELS = tuple("aeio")
SURE_CONSONANTS = tuple("bcdgjkpqtvwyz")
SHORTEST_SURE_WORD = 3


def first_word(token: str) -> str:
    """What is said first of a word, a name or a quotation: "hash" of `HashMap`."""
    text = token.lstrip(OPENING_MARKS)
    if "-" in text and text[:1].isalpha():
        return text.lower()
    found = word_pattern().match(text)
    is_acronym = bool(found) and text.isupper() and token[0] in OPENING_MARKS
    return found[0].lower() if found and not (is_acronym and len(text) < 6) else ""


def starts_with_vowel(word: str) -> bool:
    if word.startswith(members("consonant-start")):
        return word.startswith(members("negated-with-i")) and lexicon.is_known(_head(word))
    return word.startswith(SURE_VOWELS) or (word.startswith(members("vowel-start")) and _is_spoken(word))


def starts_with_consonant(word: str) -> bool:
    if starts_with_vowel(word) or not word[:1].isalpha():
        return False
    if word.startswith(members("consonant-start")):
        return _is_spoken(word)
    return word.startswith(SURE_CONSONANTS) or (
        not word.startswith(members("unsure-start")) and _is_spoken(word)
    )


def may_start_with_vowel(word: str) -> bool:
    """Of a word that has no class, patterns see only the first letter."""
    if lexicon.classes(word):
        return starts_with_vowel(word)
    return word[0] in SURE_VOWELS  # After an unsure one, it is mostly an acronym.


def may_start_with_consonant(word: str) -> bool:
    if lexicon.classes(word) or is_common_acronym(word) or not word[0].isalpha():
        return starts_with_consonant(word)
    return word[0] not in "aeix"  # "one-shot" and "user-defined" do.


def is_common_acronym(word: str) -> bool:
    """Patterns know these, or else each "an HTTP" would be judged."""
    is_unsure = word.isalpha() and not word.startswith((*SURE_CONSONANTS, "a", "e", "i"))
    return is_unsure and lexicon.frequency(word) >= COMMON_ELSEWHERE and not lexicon.classes(word)


def _head(word: str) -> str:
    return word.partition("-")[0]


def _is_spoken(word: str) -> bool:
    """Whether it is said as a word, and not letter by letter as "mmap" or "sha" may be."""
    word = _head(word)
    is_inflected = len(word) >= SHORTEST_SURE_WORD and bool(lexicon.classes(word))
    return word == "non" or (lexicon.is_english(word) and is_inflected and not set(word).isdisjoint("aeiouy"))
