"""Build the inflection tables of dictionaries/grammar from WordNet, SCOWL and tools/grammar/.

    python -m tools.inflections

Needs Debian's wordnet-base and scowl.
"""

import argparse
import re
from collections import Counter, defaultdict
from pathlib import Path

from tools.generated import save

ADDITIONS = Path(__file__).parent / "grammar"
LARGEST_SCOWL_SIZE = 55
PARTS_OF_SPEECH = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
# A word loses a part of speech that WordNet's tagged corpus never shows beside this many other uses.
USES_TO_RULE_OUT = 12
MOSTLY = 4


def read_scowl(folder: Path) -> set[str]:
    return {
        word
        for path in folder.glob("*-words.*")
        if int(path.suffix[1:]) <= LARGEST_SCOWL_SIZE
        and path.name.startswith(("english", "american", "british", "variant_1"))
        for word in path.read_text("latin-1").split()
        if re.fullmatch("[a-z]{2,}", word)
    }


def read_additions(name: str) -> list[list[str]]:
    lines = (ADDITIONS / name).read_text().splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.uses: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for key, _, count in self._rows("cntlist.rev"):
            lemma, _, sense = key.partition("%")
            self.uses[lemma][PARTS_OF_SPEECH[sense[0]]] += int(count)

    def _rows(self, name: str) -> list[list[str]]:
        return [line.split() for line in (self.folder / name).read_text().splitlines() if line[0] != " "]

    def lemmas(self, part: str) -> set[str]:
        return {
            lemma
            for lemma, *_ in self._rows(f"index.{part}")
            if self.uses[lemma][part] or self.uses[lemma].total() < USES_TO_RULE_OUT
        }

    def irregular_plurals(self) -> dict[str, str]:
        return {singular: plural for plural, *singulars in self._rows("noun.exc") for singular in singulars}

    def is_mostly_verb(self, word: str) -> bool:
        uses = self.uses[word]
        return uses["verb"] >= MOSTLY * max(uses.total() - uses["verb"], 1)


def with_s(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if re.search("(s|x|z|ch|sh)$", word) else "s")


def regular_verb(base: str, words: set[str]) -> list[str]:
    third = base + "es" if base.endswith("o") and base + "es" in words else with_s(base)
    stem = base
    if re.search("[^aeiou][aeiou][^aeiouwxy]$|quit$|quip$", base) and base + base[-1] + "ing" in words:
        # Where both are spelled, as in "labeled" and "labelled", the American form stands for both.
        stem = base if base.endswith("l") and base + "ed" in words else base + base[-1]
    past = re.sub("(?<=[^aeiou])y$", "i", stem).removesuffix("e") + "ed"
    gerund = re.sub("(?<![eoy])e$", "", re.sub("ie$", "y", stem)) + "ing"
    return [base, third, past, past, gerund]


def verbs(wordnet: WordNet, words: set[str], added: dict[str, set[str]]) -> dict[str, list[str]]:
    table = {}
    for base in (wordnet.lemmas("verb") & words | added["verb"]) - added["not-verb"]:
        forms = regular_verb(base, words)
        if base in added["verb"] or words.issuperset(forms):
            table[base] = forms
    for base, past, participle, *gerund in read_additions("irregular-verbs.txt"):
        forms = regular_verb(base, words)
        table[base] = [base, forms[1], past, participle, *(gerund or forms[4:])]
    return table


def nouns(wordnet: WordNet, words: set[str], added: dict[str, set[str]]) -> dict[str, str]:
    irregular = wordnet.irregular_plurals()
    singulars = (wordnet.lemmas("noun") & words | added["noun"]) - added["not-noun"]
    table = {}
    for singular in singulars:
        # WordNet also lists some plurals, such as "contents", as nouns of their own.
        if singular.endswith("s") and not singular.endswith("ss") and singular[:-1] in singulars:
            continue
        if irregular.get(singular) in words:
            table[singular] = irregular[singular]
        elif with_s(singular) in words or singular in added["noun"] or not singular.endswith("s"):
            table[singular] = with_s(singular)
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    args = parser.parse_args()
    wordnet, words = WordNet(args.wordnet), read_scowl(args.scowl)
    added: defaultdict[str, set[str]] = defaultdict(set)
    for label, *members in read_additions("software-words.txt"):
        added[label.removesuffix(":")].update(members)

    noun_table = nouns(wordnet, words, added)
    adjectives = (wordnet.lemmas("adj") & words | added["adjective"]) - added["not-adjective"]
    verb_rows = []
    for base, forms in verbs(wordnet, words, added).items():
        only_verb = base not in noun_table and base not in adjectives
        mostly_verb = only_verb or wordnet.is_mostly_verb(base) or base in added["mostly-verb"]
        marks = ["verbal"] if mostly_verb and base not in added["often-noun"] else []
        verb_rows.append(" ".join([*forms, *marks]))
    save("grammar/verbs.txt", verb_rows)
    save("grammar/nouns.txt", (f"{singular} {plural}" for singular, plural in noun_table.items()))
    save("grammar/adjectives.txt", adjectives)
    save("grammar/adverbs.txt", (word for word in wordnet.lemmas("adv") & words if word.endswith("ly")))


if __name__ == "__main__":
    main()
