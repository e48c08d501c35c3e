"""Compile the plain text of dictionaries/ into the lexicon table. Runs when a wheel is built."""

from __future__ import annotations

from collections import defaultdict
from itertools import combinations

from msglint.lexicon import hash_table, keys, likeness
from msglint.lexicon.data import read_lines
from msglint.lexicon.slips import SHORTEST_ANAGRAM
from msglint.lexicon.sources import Words, merged_words

# A near-miss is only measured against words that this many projects use: a short word, and a long one.
COMMON_ENGLISH_PROJECTS = 5, 3
COMMON_TECHNICAL_PROJECTS = 40, 15
SHORTEST_COMMON_WORD = 4
WIDELY_USED = 8  # Projects.
# Long, frequent words are also indexed for two slips. That for every word would triple the table.
SHORTEST_LONG_WORD = 8
COMMON_LONG_WORD_COUNT = 1500

VERB_CLASSES = ("base", "third", "past", "participle", "gerund")
SMALL_WORDS = {"preposition", "adverb", "determiner", "pronoun", "be", "have", "do", "modal", "subordinator"}
# A word is in one of these if it is in any of the others.
WIDE_CLASSES = {
    "ends-modifier": {"preposition", "be", "have", "do", "modal", "subordinator", "relative"},
    "starts-clause": {"pronoun", "subordinator", "coordinator", "article", "determiner", "relative"},
}
# A word is in one of these if it has a class of the first set and none of the second.
NARROW_CLASSES = {
    "bare-verb": ({"base"}, {"participle", "adjective", *SMALL_WORDS}),
    "inflected": ({"third", "past", "participle", "gerund"}, {"base", *SMALL_WORDS}),
    "only-verb": ({"base"}, {"singular", "participle", "adjective", *SMALL_WORDS}),
    "only-noun": ({"singular"}, {"base", "adjective", *SMALL_WORDS}),
    "only-third": ({"third"}, {"plural", *SMALL_WORDS}),
    "only-singular": (
        {"singular"},
        {"plural", "either-number", "adjective", "verbal", "number", *SMALL_WORDS},
    ),
    "only-plural": ({"plural"}, {"singular", "either-number", "plural-in-form", "third", *SMALL_WORDS}),
    "repeatable": (
        {"never-repeated", "seldom-repeated", "singular", "adjective", "adverb", *VERB_CLASSES},
        {"repeated-on-purpose"},
    ),
    "only-adjective": ({"adjective"}, {"base", "participle", "gerund", "number", *SMALL_WORDS}),
}


def compile_lexicon() -> bytes:
    words = merged_words()
    return hash_table.pack(_words(words) | _sounds(words) | _misspellings(words) | _products() | _grammar())


def _words(words: Words) -> dict[str, str]:
    entries = dict.fromkeys(words.names, keys.NAME + "0")
    deletions = defaultdict(set)
    for counts, kind, (threshold, long_threshold) in (
        (words.vocabulary, keys.TECHNICAL, COMMON_TECHNICAL_PROJECTS),
        (words.english, keys.ENGLISH, COMMON_ENGLISH_PROJECTS),
    ):
        for word, (projects, count) in counts.items():
            entries[word] = f"{kind}{count}"
            # A long word has few neighbours by chance, so it need not be as common.
            enough = long_threshold if len(word) > SHORTEST_LONG_WORD else threshold
            if projects >= enough and len(word) >= SHORTEST_COMMON_WORD and word.isalpha():
                for gap in range(len(word) + 1):
                    deletions[keys.DELETION + word[:gap] + word[gap + 1 :]].add(word)
                is_frequent = kind == keys.ENGLISH and count >= COMMON_LONG_WORD_COUNT
                if is_frequent and len(word) >= SHORTEST_ANAGRAM:
                    deletions[keys.DELETION + "".join(sorted(word))].add(word)
                if is_frequent and len(word) >= SHORTEST_LONG_WORD:
                    for first, second in combinations(range(1, len(word) - 1), 2):
                        deletions[
                            keys.DELETION + word[:first] + word[first + 1 : second] + word[second + 1 :]
                        ].add(word)
    return entries | _joined(deletions)


def _sounds(words: Words) -> dict[str, str]:
    """Any word of English that a project or an everyday text uses."""
    used = [word for word, (projects, _) in words.english.items() if projects]
    used += [word for word, (projects, _) in words.vocabulary.items() if projects >= WIDELY_USED]
    by_sound = defaultdict(set)
    for word in *used, *filter(words.english.__contains__, read_lines("everyday.txt")):
        if len(word) >= likeness.SHORTEST_BY_SOUND and word.isalpha():
            by_sound[keys.SOUND + likeness.sound_of(word)].add(word)
    return _joined(by_sound)


def _misspellings(words: Words) -> dict[str, str]:
    """They are kept by number, which the automaton gives, and by their openings, from which it is built."""
    lines = (f"{wrong}->{', '.join(corrections)}" for wrong, corrections in words.misspellings.items())
    by_opening = defaultdict(set)
    for number, wrong in enumerate(words.misspellings):
        by_opening[keys.OPENING + wrong[: keys.SHORTEST_INSIDE]].add(f"{number} {wrong}")
    return {f"{keys.MISSPELLING}{number}": line for number, line in enumerate(lines)} | _joined(by_opening)


def _products() -> dict[str, str]:
    """With a letter dropped, doubled or swapped. Its words may be real ones even so: `TypeScrip`."""
    entries = {}
    for name in _named_lists("lists.txt")["product"]:
        for at in range(1, len(name)):
            before, letter, after = name[:at], name[at], name[at + 1 :]
            for slip in before + after, before + 2 * letter + after, before + after[:1] + letter + after[1:]:
                if slip.lower() != name.lower():
                    entries[keys.PRODUCT + slip] = name
    return entries


def _named_lists(name: str) -> dict[str, set[str]]:
    lists = defaultdict(set)
    for line in read_lines(name):
        title, _, items = line.partition(": ")
        lists[title].update(items.split())
    return lists


def _grammar() -> dict[str, str]:
    entries = {}
    classes = defaultdict(set)
    for singular, plural in map(str.split, read_lines("grammar/nouns.txt")):
        classes[singular].add("singular")
        classes[plural].add("plural")
        entries[keys.OTHER_NUMBER + singular] = plural
        entries[keys.OTHER_NUMBER + plural] = singular
    for row in map(str.split, read_lines("grammar/verbs.txt")):
        forms, marks = row[: len(VERB_CLASSES)], row[len(VERB_CLASSES) :]
        for form, name in zip(forms, VERB_CLASSES, strict=True):
            classes[form].update([name, *marks])
            # "found" is a form of "find" before it is a verb of its own.
            if name != "base" or keys.VERB_FORMS + form not in entries:
                entries[keys.VERB_FORMS + form] = " ".join(forms)
    for name in ("adjective", "adverb"):
        for word in read_lines(f"grammar/{name}s.txt"):
            classes[word].add(name)
    for short, _, verb in (pair.partition("=") for pair in _named_lists("lists.txt")["short-verb"]):
        entries[keys.VERB_FORMS + short] = entries[keys.VERB_FORMS + verb].replace(verb, short, 1)
    listed = _named_lists("grammar/classes.txt")
    for name, words in listed.items():
        for word in words:
            classes[word].add(name)
    for names in classes.values():
        names.update([name for name, some in WIDE_CLASSES.items() if names & some])
        names.update(
            [name for name, (some, barred) in NARROW_CLASSES.items() if names & some and not names & barred]
        )
    lists = {keys.MEMBERS + name: words for name, words in (listed | _named_lists("lists.txt")).items()}
    numbers: dict[str, str] = {}
    for word, class_set in sorted(_joined(classes).items()):
        entries[keys.CLASSES + word] = numbers.setdefault(class_set, str(len(numbers)))
    return entries | _joined(lists) | {keys.CLASS_SET + number: names for names, number in numbers.items()}


def _joined(groups: dict[str, set[str]]) -> dict[str, str]:
    return {key: " ".join(sorted(members)) for key, members in groups.items()}
