"""Rebuild everyday.txt, and accepted.txt: the rare words and the names that would be taken for slips."""

import argparse
import re
from pathlib import Path

from msglint import lexicon
from msglint.lexicon import likeness, slips
from msglint.lexicon.data import read_lines
from msglint.lexicon.sources import merged_words
from msglint.rules.spelling.rule import Candidate
from tools.generated import save
from tools.scowl import read_scowl
from tools.software_names import software_names

# A likely slip for a word as common as this is hardly ever the rare word, or the name, that it also is.
VERY_COMMON, COMMON = 3000, 300


def read_wordnet(folder: Path) -> set[str]:
    lines = (
        line for path in folder.glob("index.*") for line in path.read_text(encoding="utf-8").splitlines()
    )
    return {word for line in lines if line[0] != " " for word in re.split("[_-]", line.split()[0])}


def choose(words: set[str], common: int) -> set[str]:
    """A word with no neighbour is never reported, so listing it would only take room."""
    chosen = set()
    for word in words:
        if re.fullmatch("[a-z]+", word) and slips.SHORTEST <= len(word) <= slips.LONGEST:
            near = Candidate(word, [], lexicon.neighbours(word), ()).nearest_words()
            if near and (slips.weigh(word, near[0]) < slips.OMITTED or lexicon.frequency(near[0]) < common):
                chosen.add(word)
    return chosen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default="/usr/share/dict/scowl", help="SCOWL's word lists")
    parser.add_argument("--wordnet", type=Path, default="/usr/share/wordnet", help="WordNet's database")
    arguments = parser.parse_args()
    for folder in arguments.scowl, arguments.wordnet:
        if not folder.is_dir():
            parser.error(f"{folder} is missing: install Debian's scowl and wordnet-base packages")
    scowl, words = read_scowl(arguments.scowl), merged_words()
    unused = {word for word, (projects, _) in words.english.items() if not projects}
    save(
        "everyday.txt",
        (word for word in scowl.everyday_words & unused if len(word) >= likeness.SHORTEST_BY_SOUND),
    )
    settled = {*words.english, *words.vocabulary, *words.misspellings, *read_lines("names.txt")}
    rare = choose((scowl.rare_words | read_wordnet(arguments.wordnet)) - settled, VERY_COMMON)
    names = choose(software_names() - settled, COMMON)
    save("accepted.txt", rare | names)
    print(f"{len(rare)} rare words and {len(names - rare)} names")


if __name__ == "__main__":
    main()
