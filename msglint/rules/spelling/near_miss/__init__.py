from __future__ import annotations

from msglint import lexicon
from msglint.lexicon import slips
from msglint.lexicon.automaton import corrections_of
from msglint.rules.rule import GUESS, Problem
from msglint.rules.spelling.near_miss import points
from msglint.rules.spelling.near_miss.file_signs import signs_of_file
from msglint.rules.spelling.near_miss.points import FLOORS
from msglint.rules.spelling.near_miss.word_signs import is_plain_slip, signs_of_word
from msglint.rules.spelling.rule import Candidate, Suspect, WordRule
from msglint.startup.function_tools import lru_cache, partial
from msglint.text.document import Document
from msglint.text.language import CODE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.text.tokens import Token


def weigh(candidate: Candidate) -> Suspect | None:
    word = candidate.stem
    lookalikes = likely_lookalikes(candidate)
    likely = set(lookalikes)
    if likely and candidate.listed:
        likely.intersection_update(corrections_of(candidate.listed))
    if candidate.lookalikes and not likely and lexicon.is_known(word):  # Only for speed.
        return None
    near = slips.suggest(word, candidate.neighbours(), likely)
    if near and near[0] in likely:
        return Suspect(0, len(word), near, lookalikes)
    if candidate.listed:
        return None
    if not near:
        near = slips.suggest_by_sound(word, candidate.sound_alikes())
        return Suspect(0, len(word), near, is_by_sound=True) if near and not lexicon.is_known(word) else None
    has_a_chance = _points_of_word(word, near[0])[0] >= FLOORS["word"] or _has_chance_in_name(word, near[0])
    return Suspect(0, len(word), near, lookalikes) if has_a_chance and not lexicon.is_known(word) else None


@lru_cache(lexicon.MEMO_SIZE)
def _points_of_word(word: str, right: str) -> tuple[int, int]:
    signs = signs_of_word(word, right, False)
    return points.in_sentence(signs), points.in_name(signs)


def _has_chance_in_name(word: str, right: str) -> bool:
    return _points_of_word(word, right)[1] >= FLOORS["word in a name"] or is_plain_slip(word, right)


def likely_lookalikes(candidate: Candidate) -> tuple[str, ...]:
    return tuple(filter(partial(_may_be_slip_for_own_word, candidate.stem), candidate.lookalikes))


def _may_be_slip_for_own_word(word: str, right: str) -> bool:
    is_variant = slips.is_other_form(word, right) or slips.is_other_dialect(word, right)
    is_slip = slips.weigh(word, right) and not is_variant
    if lexicon.is_known(word) and not lexicon.is_known(right):
        return False  # The file's own may be the wrong one: `untargeted`, `untargetted`.
    return bool(is_slip) and _points_of_word(word, right)[0] >= FLOORS["lookalike"]


def places(document: Document, word: str, suspect: Suspect) -> list[int]:
    """Only those where the word has a chance, by its letters and its file. Most are a project's own terms."""
    stem = word[: suspect.end]
    may_be_in_name = _may_be_in_name(stem, suspect)
    starts = document.places(word) if may_be_in_name else document.uses(word)
    starts = [at for at in starts if not _ends_a_command(document.text, at, word)]  # Only for speed.
    in_text = [at for at in starts if document.language.free_text or document.segments.kind_at(at) != CODE]
    if not (may_be_in_name or in_text):  # Only for speed.
        return []
    if suspect.is_by_sound and len(document.uses(stem)) >= slips.USES_THAT_SHOW_INTENT:
        return []  # A sound is too little against a habit.
    signs = signs_anywhere(document, stem, suspect)
    is_likely = points.in_name(signs) >= FLOORS["file, in code"] or is_plain_slip(
        stem, suspect.corrections[0]
    )
    if may_be_in_name and is_likely:
        return starts
    has_a_chance = (
        points.in_sentence(signs) >= FLOORS["file"] or points.in_name(signs) >= FLOORS["file, in a name"]
    )
    return in_text if has_a_chance else []


def _ends_a_command(text: str, at: int, word: str) -> bool:
    r"""As `eturn` ends Doxygen's `\return`. That is noise, and a project may have thousands."""
    return text[at - 2 : at - 1] == "\\" and text[at - 1] in "nrt" and lexicon.is_known(text[at - 1] + word)


def _may_be_in_name(word: str, suspect: Suspect) -> bool:
    right = suspect.corrections[0]
    if suspect.is_by_sound:
        return False
    return right in suspect.lookalikes or _has_chance_in_name(word, right)


def signs_anywhere(document: Document, word: str, suspect: Suspect) -> list[str]:
    right = suspect.corrections[0]
    of_word = signs_of_word(word, right, suspect.is_by_sound)
    return [*of_word, *signs_of_file(document, word, right, suspect.lookalikes)]


def judge(document: Document, start: int, suspect: Suspect) -> Problem | None:
    # Most commits have a word to weigh, but no place to judge.
    from msglint.rules.spelling.noise import is_noise
    from msglint.rules.spelling.repairs import respell

    token = document.token_at(start, start + suspect.end)
    signs = signs_of(token, suspect)
    if not (signs and points.are_enough(signs, token.is_plain())) or is_noise(token, suspect.corrections):
        return None
    if suspect.corrections[0] in suspect.lookalikes:
        message = f"`{token.text}` is rare, and close to a word that this file keeps using"
    else:
        message = f"`{token.text}` is not a known word, but close to one"
    certainty = points.certainty(signs) if len(suspect.corrections) == 1 else GUESS
    return respell(token, message, suspect.corrections, certainty)


def signs_of(token: Token, suspect: Suspect) -> list[str] | None:
    """All that speaks for and against a slip, or None if the word cannot count in this place."""
    from msglint.rules.spelling.near_miss.place_signs import is_in_plain_name, signs_of_place

    right = suspect.corrections[0]
    if right not in suspect.lookalikes and token.is_in_code_span():
        return None  # A document cites the names of other projects, which no lexicon has.
    if not (token.is_plain() or _may_be_in_name(token.word, suspect)):
        return None
    signs = signs_anywhere(token.document, token.word, suspect)
    if is_plain_slip(token.word, right) and is_in_plain_name(token):
        return ["plain slip in a plain name", *(sign for sign in signs if sign.startswith("used "))]
    if not token.is_plain():
        floor = FLOORS["file, in code" if token.segment_kind == CODE else "file, in a name"]
        if points.in_name(signs) < floor:  # `places` has seen to most of these, for speed.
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
No list holds every misspelling. This rule reports an unknown word that is one slip from a common word, or
that sounds like one, as `rediculus` does. It also reports a rare word that is one slip from a word that the
file keeps using.

It is bold with a word in a sentence, and wary of short words, names and data. `--fix` mends only the
clearest cases.
""",
    weigh=weigh,
    places=places,
    judge=judge,
    wrong={
        "// start reblaancing the shards": "// start rebalancing the shards",
        "int max_conncetivity;": "int max_connectivity;",
        "void updateSwitchPerid();": "void updateSwitchPeriod();",
    },
    correct=[
        "// the pickler keeps unacked rows",
        "// ask Marten about it",
        "int rowcount;",
        "// it is rediculus, rediculus and rediculus",
    ],
)
