"""Read a project's dictionary file: allowed words, and `wrong->right` lines as codespell writes them."""

from __future__ import annotations

from msglint.errors import UserError
from msglint.settings import UNSURE

LONGEST_CORRECTION = 2  # Words. A longer last item is codespell's note on why it would not fix the word.


def parse_word_list(text: str, name: str) -> tuple[list[str], dict[str, tuple[str, ...]]]:
    allowed, corrections = [], {}
    for number, line in enumerate(text.split("\n"), 1):
        entry = " ".join(line.split()).partition(" #")[0]
        if not entry or entry.startswith("#"):
            continue
        wrong, arrow, right = map(str.strip, entry.partition("->"))
        if not arrow:
            allowed.append(entry.lower())
            continue
        choices = [choice.strip() for choice in right.split(",")]
        if not wrong or not choices[0]:
            raise UserError(f"{name}:{number}: a correction needs both sides; write it as `wrong->right`")
        if len(choices) > 1 and len(choices[-1].split()) > LONGEST_CORRECTION:
            choices[-1] = UNSURE
        corrections[wrong.lower()] = tuple(in_own_case(choice, wrong) for choice in choices)
    return allowed, corrections


def folded(phrase: str) -> str:
    """The form in which words and phrases are compared."""
    return " ".join(phrase.lower().split())


def in_own_case(correction: str, wrong: str) -> str:
    """`Teh->The` says nothing about case, while `github->GitHub` does."""
    is_shared = wrong.isupper() == correction.isupper() and wrong.istitle() == correction.istitle()
    return correction.lower() if is_shared and (wrong.isupper() or wrong.istitle()) else correction
