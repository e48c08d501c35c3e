"""Read the SCOWL word lists."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

SPELLINGS = r"english|american|british(_z)?|(british_)?variant_[12]"


class Scowl(NamedTuple):
    words: set[str]
    names: set[str]
    abbreviations: set[str]
    # Too rare for the lexicon, but a reason to doubt that a string is a misspelling.
    rare_words: set[str]
    everyday_words: set[str]


def read_scowl(directory: Path) -> Scowl:
    def entries(kinds: str, sizes: range, spellings: str = SPELLINGS) -> set[str]:
        found: set[str] = set()
        for path in directory.iterdir():
            if re.fullmatch(rf"({spellings})-({kinds})", path.stem) and int(path.suffix[1:]) in sizes:
                text = unicodedata.normalize("NFKD", path.read_text(encoding="utf-8"))
                found.update(text.encode("ascii", errors="ignore").decode().split())
        return found

    usual = range(71)
    words = {word for word in entries("words", usual) if word.isalpha() and word.islower()}
    contractions = {word.lower() for word in entries("contractions", usual)}
    words |= {word for word in contractions if re.fullmatch(r"[a-z]+'(t|re|ve|ll|d|m|clock)", word)}
    return Scowl(
        words,
        {name.lower() for name in entries("upper|proper-names", usual) if name.isalpha()},
        {word.lower() for word in entries("abbreviations", usual) if word.isalpha()},
        entries("words", range(81), spellings=r"\w+") - words,
        entries("words", range(51)) & words,
    )
