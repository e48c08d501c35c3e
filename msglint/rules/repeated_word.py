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
CORRECT = ["// a long long value", "// @param name name of the file", "// users logged in in the morning"]

NEVER_TWICE = frozenset(
    "the a an of to is are be been was were and or with from by as at for into than then when if not can will"
    " should must we it its this these has have which you your but".split()
)
ON_PURPOSE = frozenset(
    "that had do long very many much more so no yes really far bla blah foo bar test hello bye ha etc what who"
    " there one two zero true false null nil none max min".split()
)
TAKES_A_PARTICLE = frozenset(
    "log sign pass check build opt turn fill plug bring switch go move carry depend rely work set look call"
    " connect refer point belong write listen wait ask read pull take".split()
)
SHORTEST_SENTENCE = 5


def _repeat(sentence: Sentence, second: int) -> Problem | None:
    first, token = sentence[second - 1], sentence[second]
    previous, following = sentence[second - 2], sentence[second + 1]
    gap = sentence.message.text[first.end : token.start]
    if token.word in (previous.word, following.word) or token.word in ON_PURPOSE or not token.text.islower():
        return None
    if (
        first.decorated
        or token.decorated
        or gap.strip()
        or (gap != " " and "\n" not in gap)
        or sentence.is_name(second - 1)
    ):
        return None
    if previous.text.startswith(("@", "\\", "#", "$")) or previous.tag == "x" or previous.word == "param":
        return None
    if token.word in ("in", "on") and lexicon.inflect(previous.word, lexicon.BASE) in TAKES_A_PARTICLE:
        return None
    is_small = token.word in NEVER_TWICE or token.word in ("in", "on")
    if is_small:
        is_slip = following.tag not in ".,x" and following.word not in ("loop", "loops", "statement", "block")
        is_slip = (
            is_slip
            and (len(token.word) > 1 or len(following.text) > 1)
            and "" != sentence.tags.strip(".9nv" + token.tag)
        )
    else:
        is_slip = _is_in_running_text(sentence, second) and "\n" not in gap
    if not is_slip:
        return None
    sure = token.word in (
        "the",
        "an",
        "of",
        "be",
        "are",
        "and",
        "with",
        "from",
        "will",
        "should",
        "we",
        "been",
    )
    return rewrite(sentence, (second - 1, second), f"`{token.text}` is repeated", {second: ""}, sure=sure)


def _is_in_running_text(sentence: Sentence, second: int) -> bool:
    """Code and tables repeat nouns all the time, so a word that may be one needs a sentence around it."""
    token = sentence[second]
    if token.tag in "eyj" or (token.tag in "Vg" and sentence[second - 2].tag in "MtB"):
        return sentence[second - 2].tag not in ".," and sentence[second + 1].tag != "x"
    nearby = sentence.tags[max(second - 8, 0) : second + 8]
    is_message = sentence.message.kind == STRING and len(nearby) > SHORTEST_SENTENCE and "B" in nearby
    return is_message and token.tag == "N" and not token.has("base") and sentence[second - 2].tag in ",ad"


PHRASES = [Phrase("<english> [=]", _repeat)]
