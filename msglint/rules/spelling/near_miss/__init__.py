from __future__ import annotations

from msglint import lexicon
from msglint.lexicon import slips
from msglint.lexicon.automaton import corrections_of
from msglint.rules.rule import Problem
from msglint.rules.spelling.near_miss import points
from msglint.rules.spelling.near_miss.file_signs import MANY_USES, signs_of_file
from msglint.rules.spelling.near_miss.word_signs import signs_of_word
from msglint.rules.spelling.rule import Candidate, Suspect, WordRule
from msglint.startup.function_tools import lru_cache, partial
from msglint.text.document import Document
from msglint.text.language import CODE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.text.tokens import Token

# What a word's own letters must score, whatever its place may add.
LEAST_IN_SENTENCE = -26
LEAST_IN_NAME = -12
LEAST_AS_LOOKALIKE = -45
# The most that a place in code can add, so that those which cannot count need no closer look.
MOST_IN_CODE = points.POINTS["in code"][1] + points.most_in_name(
    "among tests",
    "in capitals",
    "quoted",
    "in a format for data",
    "the whole name",
    "one of three words or more",
    "capitalized",
    "name has a rare word",
    "after a hyphen",
    "name has a digit",
    "file has right name",
    "line has right word",
)
BY_RIGHT_WORD = points.most_in_name("file has right name", "line has right word")


def weigh(candidate: Candidate) -> Suspect | None:
    word = candidate.stem
    lookalikes = likely_lookalikes(candidate)
    likely = set(lookalikes)
    if likely and candidate.listed:
        likely.intersection_update(corrections_of(candidate.listed))
    if likely:
        near = slips.suggest(word, candidate.neighbours(), likely)
        if near[0] in likely:
            return Suspect(0, len(word), near, lookalikes)
    if candidate.listed or (candidate.lookalikes and lexicon.is_known(word)):
        return None
    near = slips.suggest(word, candidate.neighbours())
    if not near:
        near = slips.suggest_by_sound(word, candidate.sound_alikes())
        return Suspect(0, len(word), near, is_by_sound=True) if near and not lexicon.is_known(word) else None
    if lexicon.is_known(word):
        return None
    in_sentence, in_name = _points_of_word(word, near[0])
    is_likely_enough = in_sentence >= LEAST_IN_SENTENCE or in_name >= LEAST_IN_NAME
    return Suspect(0, len(word), near, lookalikes) if is_likely_enough else None


@lru_cache(lexicon.MEMO_SIZE)
def _points_of_word(word: str, right: str) -> tuple[int, int]:
    signs = signs_of_word(word, right, False)
    return points.in_sentence(signs), points.in_name(signs)


def likely_lookalikes(candidate: Candidate) -> tuple[str, ...]:
    return tuple(filter(partial(_may_be_slip_for_own_word, candidate.stem), candidate.lookalikes))


def _may_be_slip_for_own_word(word: str, right: str) -> bool:
    if (
        not slips.weigh(word, right)
        or slips.is_other_form(word, right)
        or slips.is_other_dialect(word, right)
    ):
        return False
    in_sentence, _ = _points_of_word(word, right)
    return in_sentence >= LEAST_AS_LOOKALIKE


def _needs_sentence(word: str, suspect: Suspect) -> bool:
    """Whether its letters show too little to count in a name, or when the file repeats it."""
    right = suspect.corrections[0]
    if suspect.is_by_sound or slips.names_an_id(word):
        return True
    _, in_name = _points_of_word(word, right)
    return right not in suspect.lookalikes and in_name < LEAST_IN_NAME


def places(document: Document, word: str, suspect: Suspect) -> list[int]:
    """Most near misses are a project's own terms, which it repeats or has in names."""
    stem = word[: suspect.end]
    if _is_plural_of_own_term(document, stem):
        return []
    if _needs_sentence(stem, suspect):
        if len(document.uses(stem)) >= slips.USES_THAT_SHOW_INTENT:
            return []
        text, may_count_in_code = document.text, False
        starts = [start for start in document.uses(word) if not _touches_name(text, start, start + len(word))]
    else:
        may_count_in_code = _may_count_in_code(_signs_anywhere(document, stem, suspect))
        starts = document.places(word)
    if may_count_in_code:
        return starts
    if document.language.free_text:
        return [start for start in starts if _may_be_in_text(document, start, start + suspect.end)]
    return [start for start in starts if document.segments.kind_at(start) != CODE]


def _may_be_in_text(document: Document, start: int, end: int) -> bool:
    """Outside comments and strings, that takes English beside it, for which a lone tag leaves no room."""
    before, after = document.line_around(start, end, 80)
    return len(before.strip() + after.strip()) >= len("is a") or document.segments.kind_at(start) != CODE


def _is_plural_of_own_term(document: Document, word: str) -> bool:
    singular = word[:-1]
    if not word.endswith("s") or lexicon.is_known(singular):
        return False
    return len(document.places(singular)) >= MANY_USES


def _may_count_in_code(signs: list[str]) -> bool:
    most = MOST_IN_CODE if "file has right word" in signs else MOST_IN_CODE - BY_RIGHT_WORD
    return points.in_name(signs) + most >= points.THRESHOLD


def _signs_anywhere(document: Document, word: str, suspect: Suspect) -> list[str]:
    right = suspect.corrections[0]
    of_word = signs_of_word(word, right, suspect.is_by_sound)
    return [*of_word, *signs_of_file(document, word, right, suspect.lookalikes)]


def _touches_name(text: str, start: int, end: int) -> bool:
    """Whether a digit, or an underscore and more of a name, is joined to a word."""
    before, after = text[max(start - 2, 0) : start], text[end : end + 2]
    if before[-1:].isdigit() or (before[:1].isalnum() and before[1:] == "_"):
        return True
    following = after.removeprefix("_")[:1]
    return following.isascii() and following.isalnum()


def judge(document: Document, start: int, suspect: Suspect) -> Problem | None:
    # Most commits have a word to weigh, but no place to judge.
    from msglint.rules.spelling.noise import is_noise
    from msglint.rules.spelling.repairs import respell
    from msglint.text.token_kinds import is_cut_by_escape
    from msglint.text.tokens import Token

    token = Token(document, start, start + suspect.end)
    if is_cut_by_escape(token):
        return None  # Doxygen's commands make this common, and it is far cheaper to see than the signs.
    signs = signs_of(token, suspect)
    if (
        signs is None
        or not points.are_enough(signs, token.is_plain())
        or is_noise(token, suspect.corrections)
    ):
        return None
    if suspect.corrections[0] in suspect.lookalikes:
        message = f"`{token.text}` is rare, and close to a word that this file keeps using"
    else:
        message = f"`{token.text}` is not a known word, but close to one"
    is_likely = points.in_sentence(signs) >= points.VERY_LIKELY
    return respell(token, message, suspect.corrections, likely=is_likely)


def signs_of(token: Token, suspect: Suspect) -> list[str] | None:
    """All that speaks for and against a slip, or None if the word cannot count in this place."""
    from msglint.rules.spelling.near_miss.place_signs import signs_of_place

    right = suspect.corrections[0]
    if right not in suspect.lookalikes and token.is_in_code_span():
        return None  # A document cites the names of other projects, which no lexicon has.
    if _needs_sentence(token.word, suspect) and not token.is_plain():
        return None
    signs = _signs_anywhere(token.document, token.word, suspect)
    if token.segment_kind == CODE and not token.is_plain() and not _may_count_in_code(signs):
        return None
    signs += signs_of_place(token, right)
    # This sign only counts against a slip and is slow to see, so it comes last.
    if (
        not suspect.is_by_sound
        and points.are_enough(signs, token.is_plain())
        and slips.is_made_of_words(token.word)
    ):
        signs.append("made of words")
    return signs


RULE = WordRule(
    summary="An unknown word that is close to a common word, or to one of the file's own.",
    explanation="""
No list holds every slip. This rule takes a word that is neither English, programming vocabulary nor a name,
and looks for common words that a swapped, doubled, dropped, stray or wrong letter would explain. The file is
a dictionary too: a rare word, even a real one, counts if it is one slip from a word that the file keeps
using. In a sentence, a long word also counts if it sounds like any word of English, as `rediculus` does.

It then weighs the kind of slip, the two words, the English around them and the rest of the file. It is bold
with a word in a sentence, and wary of short words, coinages, capitalized names, data and the file's own
names. Its fix is never safe.
""",
    weigh=weigh,
    places=places,
    judge=judge,
    wrong={
        "// start reblaancing the shards": "// start rebalancing the shards",
        "int max_conncetivity;": "int max_connectivity;",
    },
    correct=[
        "// the pickler keeps unacked rows",
        "// ask Marten about it",
        "int rowcount;",
        "// it is rediculus, rediculus and rediculus",
    ],
)
