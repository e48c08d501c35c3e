"""Rebuild the spelling files in dictionaries/ from the pinned projects, SCOWL and the labelled words."""

import argparse
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from msglint.lexicon.sources import labelled_words, read_pairs
from tools.evidence import Evidence
from tools.generated import save
from tools.harvest import harvest
from tools.misspellings import Chooser, Entry, most_useful
from tools.neighbours import Neighbours
from tools.projects import pinned_projects
from tools.scowl import Scowl, read_scowl
from tools.vocabulary import british_forms, established_terms, used_terms


class Dictionaries(NamedTuple):
    misspellings: dict[str, Entry]
    english: set[str]
    vocabulary: set[str]
    names: set[str]


def build(evidence: Evidence, scowl: Scowl) -> Dictionaries:
    labelled = read_pairs("labelled/pairs.txt")
    correct = labelled_words("correct")
    doubtful = labelled_words("doubtful")
    english = (scowl.words | {word for word in correct if "'" in word}) - labelled.keys() - doubtful
    authors = {name for name, projects in evidence.authors.items() if projects > 1}
    names = (scowl.names | authors) - labelled.keys() - doubtful

    words = english | correct | (established_terms(evidence) - labelled.keys() - doubtful)
    words |= british_forms(words - english)
    common = Neighbours({word: evidence.count[word] for word in words if evidence.trees[word] >= 4})
    spared = words | names | scowl.abbreviations | scowl.rare_words | doubtful
    candidates = Chooser(evidence, words, spared, common).choose(labelled)
    misspellings = most_useful(candidates, evidence)

    corrections = {word for entry in misspellings.values() for word in " ".join(entry.corrections).split()}
    vocabulary = used_terms(evidence, words | doubtful | candidates.keys(), common) | words | corrections
    vocabulary |= british_forms({word for word in vocabulary - english if evidence.trees[word] > 3})
    vocabulary = {word for word in vocabulary - english - misspellings.keys() if len(word) > 2}
    return Dictionaries(misspellings, english, vocabulary, names)


def write(dictionaries: Dictionaries, evidence: Evidence) -> None:
    def with_counts(words: set[str]) -> list[str]:
        return [f"{word} {evidence.trees[word]} {evidence.count[word]}" for word in words]

    entries = [(wrong, one) for wrong, one in dictionaries.misspellings.items() if one.source != "labelled"]
    save("misspellings.txt", (f"{wrong}->{', '.join(entry.corrections)}" for wrong, entry in entries))
    save("english.txt", with_counts(dictionaries.english))
    save("vocabulary.txt", with_counts(dictionaries.vocabulary))
    save("names.txt", dictionaries.names)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clones", required=True, help="where clones go, as in 'clones/{owner}+{name}'")
    parser.add_argument("--scowl", type=Path, default="/usr/share/dict/scowl", help="SCOWL's word lists")
    parser.add_argument("--cache", type=Path, default="build/harvest", help="where to keep the counts")
    arguments = parser.parse_args()
    if not arguments.scowl.is_dir():
        parser.error(f"{arguments.scowl} is missing: install Debian's scowl package, or pass --scowl")

    evidence = Evidence()
    for project in pinned_projects():
        print(project.repository, file=sys.stderr)
        evidence.add(harvest(project, arguments.clones, arguments.cache))
    dictionaries = build(evidence, read_scowl(arguments.scowl))
    write(dictionaries, evidence)
    sources = Counter(entry.source for entry in dictionaries.misspellings.values())
    for source, count in sources.most_common():
        print(f"{count} misspellings: {source}")


if __name__ == "__main__":
    main()
