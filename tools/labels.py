"""Read the model-labelled inputs, in which a `#` line gives the reason for the group below it."""

from pathlib import Path

INPUTS = Path(__file__).parent / "inputs"


def _lines(name: str) -> list[str]:
    lines = (INPUTS / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def labelled_words(name: str) -> set[str]:
    return {word for line in _lines(name) for word in line.split()}


def labelled_pairs(name: str) -> dict[str, list[str]]:
    """Read lines of `wrong [wrong...]->best[, second]`."""
    pairs = {}
    for line in _lines(name):
        wrongs, corrections = line.split("->")
        for wrong in wrongs.split():
            if wrong in pairs:
                raise ValueError(f"{name} lists {wrong} twice")
            pairs[wrong] = corrections.split(", ")
    return pairs
