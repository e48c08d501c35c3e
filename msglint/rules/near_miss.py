from __future__ import annotations

from msglint.rule import Problem
from msglint.spelling import points
from msglint.spelling.place_signs import signs_of_place
from msglint.spelling.repairs import respell
from msglint.spelling.rule import WordRule
from msglint.spelling.slips import USES_THAT_SHOW_INTENT
from msglint.spelling.spot import Spot
from msglint.spelling.word_signs import may_count_anywhere, signs_of_word


def judge(spot: Spot, suggestions: list[str]) -> Problem | None:
    signs = signs_of(spot, suggestions[0])
    if signs is None or not points.are_enough(signs, spot.is_plain()):
        return None
    if suggestions[0] in spot.lookalikes:
        message = f"`{spot.text}` is rare, and close to a word that this file keeps using"
    else:
        message = f"`{spot.text}` is not a known word, but close to one"
    return respell(spot, message, suggestions, sure=False)


def signs_of(spot: Spot, right: str) -> list[str] | None:
    """All that speaks for and against a slip, or None if the word is not worth weighing in this place."""
    if right not in spot.lookalikes and not _is_worth_weighing(spot, right):
        return None
    return [*signs_of_word(spot.word, right), *signs_of_place(spot, right)]


def _is_worth_weighing(spot: Spot, right: str) -> bool:
    if spot.is_in_code_span():
        return False  # A document cites the names of other projects, which no lexicon has.
    if may_count_anywhere(spot.word, right):
        return True
    return spot.is_plain() and spot.document.word_uses.of(spot.word).count < USES_THAT_SHOW_INTENT


RULE = WordRule(
    summary="An unknown word that is one slip away from a common word, or from one of the file's own.",
    explanation="""
No list holds every slip. This rule takes a word that is neither English, programming vocabulary nor a name,
and looks for common words that a swapped, doubled, dropped, stray or wrong letter would explain. The file is
a dictionary too: a rare word, even a real one, counts if it is one slip from a word that the file keeps
using.

It then weighs the kind of slip, the two words, the English around them and the rest of the file. It is bold
with a word in a sentence, and wary of short words, coinages, capitalized names, data and the file's own
names. Its fix is never safe.
""",
    judge=judge,
    wrong={
        "// start reblaancing the shards": "// start rebalancing the shards",
        "int max_conncetivity;": "int max_connectivity;",
    },
    correct=["// the pickler keeps unacked rows", "// ask Marten about it", "int rowcount;"],
)
