from __future__ import annotations

from msglint.rule import Problem
from msglint.spelling import slips
from msglint.spelling.repairs import respell
from msglint.spelling.rule import WordRule
from msglint.syntax.languages import STRING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.spelling.spot import Spot


def judge(spot: Spot, suggestions: list[str]) -> Problem | None:
    weight = slips.weigh(spot.word, suggestions[0])
    if spot.is_in_code_span():
        return None  # A document cites the names of other projects, which no lexicon has.
    if not (slips.is_slip_in_name(spot.word, suggestions[0]) or _is_slip_in_sentence(spot, weight)):
        return None
    return respell(spot, f"`{spot.text}` is not a known word, but close to one", suggestions, sure=False)


def _is_slip_in_sentence(spot: Spot, weight: float) -> bool:
    if not spot.is_plain() or spot.is_quoted() or spot.text.isupper():
        return False
    # The less the word itself shows, the more English it needs around it.
    is_short = len(spot.word) <= slips.SHORTEST + 1
    is_telling = len(spot.word) >= slips.SHORTEST_ALONE and weight >= slips.CONFUSED
    is_doubtful = weight <= slips.TWO_SLIPS or (is_short and weight < slips.CONFUSED)
    needed = 0 if is_telling and spot.kind != STRING else 2 if is_doubtful else 1
    if spot.english_neighbours() < needed or (weight < slips.OMITTED and slips.has_short_prefix(spot.word)):
        return False
    if not spot.text.islower() and not is_telling:
        is_mid_sentence = spot.before.rstrip()[-1:].isalnum()
        if is_mid_sentence or is_doubtful or (is_short and weight < slips.OMITTED):
            return False
    is_deliberate = (
        spot.is_name_in_code() or spot.document.word_uses.of(spot.word).count >= slips.USES_THAT_SHOW_INTENT
    )
    return not is_deliberate and spot.is_in_prose()


RULE = WordRule(
    summary="An unknown word that is one slip away from a common word.",
    explanation="""
No list holds every slip. This rule takes a word that is neither English, programming vocabulary nor a name,
and looks for common words that a swapped, doubled, dropped, stray or wrong letter would explain. They are
ranked by the kind of slip and by how often public projects use them.

It is bold with a word in a sentence. In an identifier it needs a long word and a likely slip. It leaves
coinages, quoted words, capitalized names and the file's own names alone. Its fix is never safe.
""",
    judge=judge,
    wrong={
        "// start reblaancing the shards": "// start rebalancing the shards",
        "int max_conncetivity;": "int max_connectivity;",
    },
    correct=["// the pickler keeps unacked rows", "// ask Marten about it", "int rowcount;"],
)
