from msglint import lexicon
from msglint.lexicon import slips
from msglint.rules.rule import Problem
from msglint.rules.spelling.noise import is_noise
from msglint.rules.spelling.rule import Candidate, Suspect, WordRule
from msglint.text.document import Document
from msglint.text.language import CODE
from msglint.text.tokens import Token
from msglint.text.words import match_case


def weigh(candidate: Candidate) -> Suspect | None:
    word = candidate.stem
    if len(word) < slips.SHORTEST or lexicon.is_known(word):
        return None
    return Suspect(0, len(word), candidate.nearest_words())


def places(document: Document, word: str, suspect: Suspect) -> list[int]:
    """It has none if a name in the file has the word, or its singular."""
    stem = word[: suspect.end]
    for form in {stem, stem.removesuffix("s")}:
        for start in document.places(form):
            token = Token(document, start, start + len(form))
            if token.name != token.text or (token.segment_kind == CODE and not token.is_plain()):
                return []
    return document.places(word)


def judge(document: Document, start: int, suspect: Suspect) -> Problem | None:
    token = Token(document, start, start + suspect.end)
    is_word = token.is_plain() or (token.segment_kind != CODE and token.after.startswith("]("))
    is_in_sentence = is_word and token.is_in_prose() and any(map(lexicon.is_english, token.nearby_words()))
    if not is_in_sentence or is_noise(token, suspect.corrections):
        return None
    suggestions = [match_case(correction, token.text) for correction in suspect.corrections]
    return Problem(token.start, token.end, f"`{token.text}` is not a known word", suggestions)


RULE = WordRule(
    summary="A word in a sentence that no list and no name in the file explains.",
    explanation="""
For teams that want every strange word shown, and keep a list of their own. It reports each word of four
letters or more, in a comment, a message or a document, that is neither English, programming vocabulary, a
known name nor a part of a name in its file. Most of them are jargon, so `"all"` leaves this rule out, and it
makes no fix.
""",
    weigh=weigh,
    places=places,
    judge=judge,
    wrong={"// then we zorblify the rows": "// then we transform the rows"},
    correct=["int zorblify_rows();  // then we zorblify the rows", "// the pickler keeps unacked rows"],
)
