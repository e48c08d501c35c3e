from __future__ import annotations

from msglint.dictionary import lexicon
from msglint.rules import Problem
from msglint.rules.repairs import rewrite
from msglint.text.languages import STRING
from msglint.text.phrases import Phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.text.sentence import Sentence

SUMMARY = "The same word twice in a row."
EXPLANATION = """
Checks messages, comments, documents and commit messages, also across a line break. It leaves alone what
English or code repeats on purpose: "that that", "logged in in", `long long`, `@param name name`.

Dropping a repeated small word is a safe fix. A repeated noun may stand for another word, so that is not.
"""
WRONG = {
    'log("could not open the the journal");': 'log("could not open the journal");',
    "// it is is never null": "// it is never null",
}
CORRECT = [
    "// a long long value",
    "// @param name name of the file",
    "// users logged in in the morning",
    "// the the:the",
    "// run git branch -M main main again",
]

ALWAYS_A_SLIP = frozenset("the an of be are and with from will should we been".split())
SMALL_WORDS = ALWAYS_A_SLIP | frozenset(
    "a to is was were or by as at for in on into than then when if not can must it its this these has have"
    " which you your but".split()
)
ON_PURPOSE = frozenset("that had long very many much more so really far true false null nil none".split())
# "logged in in the morning", "looks at at most two"
TAKES_A_PARTICLE = frozenset(
    "log sign pass check build opt turn fill plug bring switch go move carry depend rely work set look call"
    " listen wait ask read pull take run search".split()
)
PARTICLES = ("in", "on", "at", "for")
KEYWORD_NOUNS = ("loop", "loops", "statement", "statements", "block", "clause")


def _repeat(sentence: Sentence, second: int) -> Problem | None:
    previous, first, token, following = (sentence[second + step] for step in (-2, -1, 0, 1))
    gap = sentence.message.text[first.end : token.start]
    if token.word in (previous.word, following.word) or token.word in ON_PURPOSE or not token.text.islower():
        return None
    # Wide gaps are the columns of a table.
    is_spaced = gap.isspace() and (
        len(gap) == 1 or "\n" in gap or (sentence.message.kind == STRING and len(gap) < 5)
    )
    if not is_spaced or first.decorated or token.decorated or sentence.is_name(second - 1):
        return None
    if (
        previous.text.startswith(("@", "\\", "#", "$", "-"))
        or previous.tag == "x"
        or previous.word == "param"
    ):
        return None
    if following.start == token.end and following.text == ":" and sentence[second + 2].start == following.end:
        return None  # A key and its value.
    if not (_is_small_word_slip if token.word in SMALL_WORDS else _is_in_running_text)(sentence, second):
        return None
    message = f"`{token.text}` is repeated"
    return rewrite(sentence, (second - 1, second), message, {second: ""}, sure=token.word in ALWAYS_A_SLIP)


def _is_small_word_slip(sentence: Sentence, second: int) -> bool:
    word, previous, following = sentence[second].word, sentence[second - 2], sentence[second + 1]
    if word in PARTICLES and lexicon.inflect(previous.word, lexicon.BASE) in TAKES_A_PARTICLE:
        return False
    if word in ALWAYS_A_SLIP:
        return True
    is_code = (previous.tag == "." and word == "not") or following.word in KEYWORD_NOUNS
    return not is_code and following.tag not in ".,x" and (len(word) > 1 or len(following.text) > 1)


def _is_in_running_text(sentence: Sentence, second: int) -> bool:
    """Code and tables repeat nouns all the time, so a word that may be one needs a sentence around it."""
    token, previous = sentence[second], sentence[second - 2]
    if "\n" in sentence.message.text[previous.end : token.start]:
        return False
    if token.tag in "eyj" or (token.tag in "Vg" and previous.tag in "MtB"):
        return previous.tag not in ".," and sentence[second + 1].tag != "x"
    is_message = sentence.message.kind == STRING and "B" in sentence.tags[max(second - 8, 0) : second + 8]
    return is_message and token.tag == "N" and not token.has("base") and previous.tag in ",ad"


PHRASES = [Phrase("<english> [=]", _repeat)]
