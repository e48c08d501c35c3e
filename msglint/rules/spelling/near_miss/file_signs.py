"""What the rest of a file says for and against a word's being a slip for another, wherever it stands."""

from __future__ import annotations

from msglint import lexicon
from msglint.lexicon.slips import USES_THAT_SHOW_INTENT
from msglint.text.document import Document

MANY_USES = 10


def signs_of_file(document: Document, word: str, right: str, lookalikes: tuple[str, ...]) -> list[str]:
    uses = len(document.uses(word))
    uses_of_right = len(document.places(right)) if right in lookalikes else 0
    signs = {
        "used twice": uses == 2,
        "used often": uses >= USES_THAT_SHOW_INTENT,
        "file has right word": uses_of_right > 0 or has_right_word(document, word, right),
        "plural of the file's term": _is_plural_of_own_term(document, word),
        "several lookalikes": len(lookalikes) > 1,
        "file keeps using right word": uses_of_right > 0,
        "file uses right word much": uses_of_right >= MANY_USES,
    }
    return [sign for sign, holds in signs.items() if holds]


def _is_plural_of_own_term(document: Document, word: str) -> bool:
    is_plural = word.endswith("s") and not lexicon.is_known(word[:-1])
    return is_plural and len(document.places(word[:-1])) >= MANY_USES


def has_right_word(document: Document, word: str, right: str) -> bool:
    return bool(document.uses(right)) if right in word else document.has_in_a_word(right)
