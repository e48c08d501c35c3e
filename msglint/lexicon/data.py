"""The word data: where it lives, how it is compiled, and how it is looked up."""

import os

PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
PACKAGED_DATA = os.path.join(PACKAGE, "data")
# A wheel carries its data compiled. A checkout compiles dictionaries/ when it first needs to.
FROM_WHEEL = os.path.isdir(PACKAGED_DATA)
DATA = PACKAGED_DATA if FROM_WHEEL else os.path.join(os.path.dirname(PACKAGE), "dictionaries")
# Compiled data is trusted like byte code, so it lives beside that, never in the repository under check.
COMPILED = os.path.join(PACKAGE, "lexicon", "__pycache__")


def read_lines(name: str) -> list[str]:
    """The lines of a data file, without blank lines and comments."""
    with open(os.path.join(DATA, name), encoding="utf-8") as file:
        return [line for line in file.read().splitlines() if line and line[0] != "#"]
