"""Rebuild accepted.txt: the rare but correct words that would be taken for slips."""

import argparse
import re
from pathlib import Path

from msglint.dictionary import lexicon, read_lines
from msglint.spelling import slips
from tools.labels import labelled_words
from tools.projects import DICTIONARIES
from tools.scowl import read_scowl

# A likely slip for a word as common as this is hardly ever the rare word that it also is.
VERY_COMMON = 3000


def read_wordnet(folder: Path) -> set[str]:
    lines = (
        line for path in folder.glob("index.*") for line in path.read_text(encoding="utf-8").splitlines()
    )
    return {word for line in lines if line[0] != " " for word in re.split("[_-]", line.split()[0])}


def choose(rare: set[str], of_fields: set[str]) -> list[str]:
    """A word with no common neighbour is never reported, so listing it would only take room."""
    names = ("english.txt", "vocabulary.txt", "names.txt", "misspellings.txt")
    settled = {re.split(" |->", line)[0] for name in names for line in read_lines(name)}
    chosen = []
    for word in sorted((rare | of_fields) - settled - labelled_words("doubtful-words.txt")):
        is_weighed = re.fullmatch("[a-z]+", word) and slips.SHORTEST <= len(word) <= slips.LONGEST
        near = slips.suggest(word, set(lexicon.neighbours(word).split())) if is_weighed else []
        if near and (word in of_fields or not _is_likelier_a_slip(word, near[0])):
            chosen.append(word)
    return chosen


def _is_likelier_a_slip(word: str, other: str) -> bool:
    return slips.weigh(word, other) >= slips.OMITTED and lexicon.frequency(other) >= VERY_COMMON


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default="/usr/share/dict/scowl", help="SCOWL's word lists")
    parser.add_argument("--wordnet", type=Path, default="/usr/share/wordnet", help="WordNet's database")
    arguments = parser.parse_args()
    for folder in arguments.scowl, arguments.wordnet:
        if not folder.is_dir():
            parser.error(f"{folder} is missing: install Debian's scowl and wordnet-base packages")
    rare = read_scowl(arguments.scowl).rare_words | read_wordnet(arguments.wordnet)
    words = choose(rare, labelled_words("field-words.txt"))
    (DICTIONARIES / "accepted.txt").write_bytes("".join(f"{word}\n" for word in words).encode("ascii"))
    print(f"{len(words)} accepted words")


if __name__ == "__main__":
    main()
