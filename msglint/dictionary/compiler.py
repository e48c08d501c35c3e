"""Compile the plain text of dictionaries/ into the lexicon table. Runs when a wheel is built."""

from __future__ import annotations

from collections import Counter, defaultdict
from itertools import combinations

from msglint.dictionary import keys, read_lines, table

# A near-miss is only measured against words that this many projects use.
COMMON_ENGLISH_PROJECTS = 5
COMMON_TECHNICAL_PROJECTS = 40
COMMON_LONG_WORD_PROJECTS = 15
EVERYDAY_PROJECTS = 150
SHORTEST_COMMON_WORD = 4
# Long, frequent words are also indexed for two slips. That for every word would triple the table.
SHORTEST_LONG_WORD = 8
COMMON_LONG_WORD_COUNT = 1500

VERB_CLASSES = ("base", "third", "past", "participle", "gerund")
SMALL_WORDS = {"preposition", "adverb", "determiner", "pronoun", "be", "have", "do", "modal", "subordinator"}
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
    "only-plural": ({"plural"}, {"singular", "either-number", "third", *SMALL_WORDS}),
    "only-adjective": ({"adjective"}, {"base", "participle", "gerund", *SMALL_WORDS}),
}


def compile_lexicon(folder: str) -> bytes:
    return table.pack(_words(folder) | _corrections(folder) | _grammar(folder))


def _words(folder: str) -> dict[str, str]:
    entries = dict.fromkeys(read_lines("names.txt", folder), keys.NAME + "0")
    deletions = defaultdict(set)
    for name, kind, threshold in (
        ("vocabulary.txt", keys.TECHNICAL, COMMON_TECHNICAL_PROJECTS),
        ("english.txt", keys.ENGLISH, COMMON_ENGLISH_PROJECTS),
    ):
        for word, projects, count in map(str.split, read_lines(name, folder)):
            entries[word] = kind + count
            # A long word has few neighbours by chance, so it need not be as common.
            enough = (
                min(threshold, COMMON_LONG_WORD_PROJECTS) if len(word) > SHORTEST_LONG_WORD else threshold
            )
            if int(projects) >= enough and len(word) >= SHORTEST_COMMON_WORD and word.isalpha():
                for gap in range(len(word) + 1):
                    deletions[keys.DELETION + word[:gap] + word[gap + 1 :]].add(word)
                if (
                    len(word) >= SHORTEST_LONG_WORD
                    and int(count) >= COMMON_LONG_WORD_COUNT
                    and kind == keys.ENGLISH
                ):
                    deletions[keys.DELETION + "".join(sorted(word))].add(word)
                    for first, second in combinations(range(1, len(word) - 1), 2):
                        deletions[
                            keys.DELETION + word[:first] + word[first + 1 : second] + word[second + 1 :]
                        ].add(word)
    return entries | _joined(deletions)


def _corrections(folder: str) -> dict[str, str]:
    pairs = (line.split("->") for line in read_lines("misspellings.txt", folder))
    corrections = dict(pairs)
    rows = map(str.split, read_lines("english.txt", folder) + read_lines("vocabulary.txt", folder))
    common = [word for word, projects, _ in rows if int(projects) >= EVERYDAY_PROJECTS]
    entries = {keys.CORRECTIONS + wrong: right for wrong, right in corrections.items()}
    return entries | {keys.TELLTALES: ",".join(sorted(_telltales(list(corrections), common)))}


def _telltales(misspellings: list[str], common: list[str]) -> set[str]:
    """Few runs of letters, none in a common word, with one in every misspelling. A space is a word's end."""
    ordinary = set().union(*map(_runs, common))
    choices = [_runs(word) - ordinary or {f" {word} "} for word in misspellings]
    shared = Counter(run for runs in choices for run in runs)
    chosen: set[str] = set()
    for runs in sorted(choices, key=len):
        if chosen.isdisjoint(runs):
            chosen.add(max(runs, key=lambda run: (shared[run], -len(run), run)))
    return chosen


def _runs(word: str) -> set[str]:
    padded = f" {word} "
    return {
        padded[start : start + length] for length in range(2, 7) for start in range(len(padded) + 1 - length)
    }


def _grammar(folder: str) -> dict[str, str]:
    entries = {}
    classes = defaultdict(set)
    members: defaultdict[str, set[str]] = defaultdict(set)
    for singular, plural in map(str.split, read_lines("grammar/nouns.txt", folder)):
        classes[singular].add("singular")
        classes[plural].add("plural")
        entries[keys.OTHER_NUMBER + singular] = plural
        entries[keys.OTHER_NUMBER + plural] = singular
    for row in map(str.split, read_lines("grammar/verbs.txt", folder)):
        forms, marks = row[: len(VERB_CLASSES)], row[len(VERB_CLASSES) :]
        for form, name in zip(forms, VERB_CLASSES, strict=True):
            classes[form].update([name, *marks])
            # "found" is a form of "find" before it is a verb of its own.
            if name != "base" or keys.VERB_FORMS + form not in entries:
                entries[keys.VERB_FORMS + form] = " ".join(forms)
    for name in ("adjective", "adverb"):
        for word in read_lines(f"grammar/{name}s.txt", folder):
            classes[word].add(name)
    for line in read_lines("grammar/classes.txt", folder):
        name, _, words = line.partition(": ")
        members[keys.MEMBERS + name].update(words.split())
        for word in words.split():
            classes[word].add(name)
    for names in classes.values():
        names.update(
            [
                name
                for name, (needed, barred) in NARROW_CLASSES.items()
                if names & needed and not names & barred
            ]
        )
    return (
        entries | _joined(members) | _joined({keys.CLASSES + word: names for word, names in classes.items()})
    )


def _joined(groups: dict[str, set[str]]) -> dict[str, str]:
    return {key: " ".join(sorted(members)) for key, members in groups.items()}
