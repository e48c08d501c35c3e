from __future__ import annotations

from msglint.dictionary import read_lines
from msglint.rules import Problem
from msglint.rules.repairs import rewrite
from msglint.text.phrases import Phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.text.sentence import Sentence

SUMMARY = "A real word that its phrase proves wrong."
EXPLANATION = """
A spell checker passes "larger thank" and "error massage", since each word exists. This rule knows the
words that people confuse, and the neighbours that give each confusion away. It checks messages, comments,
documents and commit messages. Its fix is never safe.
"""
FRAME = 'log("{}");'
WRONG = {
    "id is larger thank the size": "id is larger than the size",
    "must be less then 8": "must be less than 8",
    "clear error massage": "clear error message",
    "it dose not exist": "it does not exist",
    "it's value must be 1": "its value must be 1",
    "the call filed": "the call failed",
}
CORRECT = ["if it is larger then stop", "the bug was filed", "it's time to stop"]

TABLE = "grammar/confusions.txt"


class Confusion:
    """A line of the table. Few lines ever fit, so none is taken apart until it does."""

    def __init__(self, pattern: str, corrections: str) -> None:
        self.pattern = pattern
        self.corrections = corrections

    def meant(self, word: str) -> list[str]:
        """`[crated|crating] -> created|creating` corrects each word in brackets in its own way."""
        choices = self.corrections.split("|")
        anchors = self.pattern.partition("[")[2].partition("]")[0].split("|")
        return choices[anchors.index(word) if len(choices) > 1 else 0].split(", ")

    def __call__(self, sentence: Sentence, index: int) -> Problem | None:
        token = sentence[index]
        is_name = (
            token.text.isupper() or sentence.is_name(index) or (token.decorated and token.text.endswith("("))
        )
        if is_name or sentence[index - 1].tag == "x":
            return None
        repairs = [{index: word} for word in self.meant(token.word)]
        return rewrite(
            sentence, (index, index), f"`{token.text}` is a word, but not the one that fits here", *repairs
        )


PHRASES = [
    Phrase(pattern, Confusion(pattern, corrections))
    for pattern, _, corrections in (line.partition(" -> ") for line in read_lines(TABLE))
]
