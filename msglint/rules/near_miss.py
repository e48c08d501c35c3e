from __future__ import annotations

from msglint.dictionary import lexicon, slips
from msglint.rules import Problem
from msglint.rules.repairs import respell
from msglint.text.spot import Spot

SUMMARY = "An unknown word that is one slip away from a common word."
EXPLANATION = """
No list holds every slip. This rule takes a word that is neither English, programming vocabulary nor a name,
and looks for common words that a swapped, doubled, dropped, stray or wrong letter would explain. They are
ranked by the kind of slip and by how often public projects use them.

It is bold with a word in a sentence. In an identifier it needs a long word and a likely slip. It leaves
coinages, quoted words, capitalized names and the file's own names alone. Its fix is never safe.
"""
WRONG = {
    "// start reblaancing the shards": "// start rebalancing the shards",
    "int max_conncetivity;": "int max_connectivity;",
}
CORRECT = ["// the pickler keeps unacked rows", "// ask Marten about it", "int rowcount;"]

SHORTEST, LONGEST = 4, 24
SHORTEST_IN_NAME = 7
# The least likely slip that counts in a word of each length: short words have neighbours by chance.
LEAST_WEIGHT = {4: slips.SWAPPED, 5: slips.CONFUSED, 6: slips.STRAY, 7: slips.REPLACED}
LEAST_SCORE = {4: 2000, 5: 200, 6: 30, 7: 5}
USES_THAT_SHOW_INTENT = 3


def suggest(word: str) -> list[str]:
    """The likeliest words for an unknown one, wherever it stands."""
    if not SHORTEST <= len(word) <= LONGEST:
        return []
    scores = {}
    for other in lexicon.neighbours(word):
        weight = slips.weigh(word, other)
        score = weight * lexicon.frequency(other)
        if weight >= LEAST_WEIGHT.get(len(word), 0.01) and score >= LEAST_SCORE.get(len(word), 1):
            scores[other] = weight * score
    ranked = sorted(scores, key=lambda other: (-scores[other], other))
    if ranked:
        weight = slips.weigh(word, ranked[0])
        if (weight < slips.DOUBLED and slips.is_coined(word)) or (
            weight < slips.OMITTED and slips.is_compound(word)
        ):
            return []
    return [other for other in ranked[:3] if scores[other] * 20 > scores[ranked[0]]]


def judge(spot: Spot, suggestions: list[str]) -> Problem | None:
    if not (_is_slip_in_sentence(spot) or _is_slip_in_name(spot, suggestions[0])):
        return None
    return respell(spot, f"`{spot.text}` is not a known word, but close to one", suggestions, sure=False)


def _is_slip_in_sentence(spot: Spot) -> bool:
    if not spot.is_in_sentence() or spot.is_quoted() or spot.is_name_in_code():
        return False
    if not spot.text.islower() and (spot.text.isupper() or spot.before.rstrip()[-1:].isalnum()):
        return False
    return spot.document.word_counts[spot.word] < USES_THAT_SHOW_INTENT


def _is_slip_in_name(spot: Spot, suggestion: str) -> bool:
    word = spot.word
    return (
        len(word) >= SHORTEST_IN_NAME
        and slips.weigh(word, suggestion)
        >= (slips.OMITTED if len(word) > SHORTEST_IN_NAME else slips.SWAPPED)
        and lexicon.is_english(suggestion)
        and not (slips.is_coined(word) or slips.is_compound(word))
    )
