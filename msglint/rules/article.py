from __future__ import annotations

from msglint.dictionary import lexicon
from msglint.rules import Problem
from msglint.rules.repairs import rewrite
from msglint.rules.subjects import last_noun
from msglint.text.phrases import Phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.text.sentence import Sentence

SUMMARY = '"A" where "an" belongs, the reverse, or either before a plural.'
EXPLANATION = """
The sound decides, not the letter: "an empty tensor", "an hour", "a user". The rule leaves alone letters,
acronyms and names whose sound is unsure, and "a" as the name of a variable. It never asks for a missing
article, since terse messages are fine.
"""
FRAME = 'log("{}");'
WRONG = {
    "got a empty tensor": "got an empty tensor",
    "expected an registered handler": "expected a registered handler",
    "wait a hour": "wait an hour",
    "it is not an user": "it is not a user",
    "this is not a valid arguments": "this is not a valid argument",
}
CORRECT = [
    "need a UUID, an mmap region and an LRU list",
    "plan A is ready",
    "a or b must be set",
    "a few items",
]


def _wrong_sound(sentence: Sentence, index: int) -> Problem | None:
    article, word, previous = sentence[index], sentence[index + 1], sentence[index - 1]
    gap = sentence.message.text[article.end : word.start]
    if (
        word.tag not in "NPVjegny"
        or len(word.text) == 1
        or not word.text.isascii()
        or article.decorated
        or "\\" in gap
        or gap.startswith("  ")
    ):
        return None
    if article.text == "AN" or sentence.is_name(index) or previous.tag in "adx":
        return None
    if article.text == "A" and (word.tag == "n" or word.text.isupper()) and sentence[index + 2].tag in ".nv":
        return None  # A status letter, as in "A init.c".
    # "a" may be a variable: "matrix a index", "a equals b".
    if article.word == "a" and (
        word.tag == "P" or (previous.tag in "Nn" and not previous.has("base", "third"))
    ):
        return None
    if (word.tag == "n" and not word.text[0].isalpha()) or (
        word.tag == "y" and sentence[index + 2].tag not in "jeg"
    ):
        return None
    right = "an" if article.word == "a" else "a"
    sound = "vowel" if right == "an" else "consonant"
    # "read an write" lost a letter of "and", so only what comes before makes the repair sure.
    sure = word.tag != "n" and previous.tag in "BHp!"
    message = f"`{word.text}` starts with a {sound} sound, so it takes `{right}`"
    problem = rewrite(sentence, (index, index + 1), message, {index: right}, sure=sure)
    problem.suggestions = [text.replace("AN ", "An ", 1) for text in problem.suggestions]
    return problem


def _before_plural(sentence: Sentence, index: int) -> Problem | None:
    noun = last_noun(sentence, index)
    if (
        noun is None
        or sentence[noun].has("singular", "either-number", "third", "unit")
        or sentence.is_name(noun)
    ):
        return None
    if (
        sentence[index - 1].tag not in "BH!Vp"
        or sentence.is_name(index)
        or sentence[noun + 1].tag not in ".pt"
    ):
        return None
    if any(
        sentence[i].has("quantity") or sentence[i].word in ("few", "dozen", "good")
        for i in range(index, noun)
    ):
        return None
    singular = lexicon.other_number(sentence[noun].word)
    return rewrite(
        sentence,
        (index, noun),
        f"`{sentence[index].text}` means one, so write `{singular}`",
        {noun: singular},
    )


PHRASES = [
    Phrase("[a] <vowel-sound>", _wrong_sound),
    Phrase("[an] <consonant-sound>", _wrong_sound),
    Phrase("[a|an] <adjective>? <only-plural> .|<preposition>|to", _before_plural),
]
