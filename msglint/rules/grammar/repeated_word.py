from msglint import lexicon
from msglint.lexicon import BASE
from msglint.rules.grammar.parts import (
    ADJECTIVE,
    ADVERB,
    AUXILIARY,
    BE,
    COMMA,
    COORDINATOR,
    DETERMINER,
    ED_FORM,
    HAVE,
    ING_FORM,
    MODAL,
    NOT,
    NOUN,
    PLURAL,
    PREPOSITION,
    PUNCTUATION,
    RELATIVE,
    STOP,
    SUBORDINATOR,
    SYMBOL,
    TO,
    VERB,
)
from msglint.rules.grammar.rule import Construction, PhraseRule
from msglint.rules.grammar.sentence import Run, Token
from msglint.rules.rule import GUESS, LIKELY, SURE, Problem
from msglint.text.language import STRING


def judge(second: Token) -> Problem | None:
    first = second.previous
    previous, following, gap = first.previous, second.following, first.gap_after
    if second.text != first.word or second.word in (previous.word, following.word):
        return None
    # Wide gaps are the columns of a table.
    is_spaced = gap.isspace() and (len(gap) == 1 or "\n" in gap or (_is_in_message(first) and len(gap) < 5))
    if not (is_spaced and second.text.islower()) or second.decorated or first.is_proper_name:
        return None
    if (
        previous.text.startswith(("@", "\\", "#", "$", "-"))
        or previous.is_a(SYMBOL)
        or previous.word == "param"
    ):
        return None  # The first is the name that a tag or an option takes.
    if previous.text == ":" and not previous.gap_after:
        return None  # A symbol, as in `:to to`.
    if following.text == ":" and not (second.gap_after or following.gap_after):
        return None  # A key and its value.
    is_small = second.can_be("never-repeated", "seldom-repeated")
    if not (_is_small_word_slip if is_small else _is_in_running_text)(first, second):
        return None
    offset, message = first.sentence.message.start, f"`{second.text}` is repeated"
    certainty = GUESS if _may_stand_for_another(first) else SURE
    if first.is_a(BE, HAVE) and previous.is_a(NOUN, PLURAL):
        certainty = max(certainty, LIKELY)  # The first may stand for "that".
    return Problem(offset + first.start, offset + second.end, message, [first.text], certainty)


def _may_stand_for_another(first: Token) -> bool:
    """In "the width the the screen", the first stands for "to"."""
    previous, following = first.previous, first.following.following
    if first.word in ("the", "a"):
        if previous.can_be("base", "third") or previous.is_a(ING_FORM):
            return previous.previous_main.is_a(DETERMINER, ADJECTIVE) or _is_passive(previous)
        return not previous.is_a(PUNCTUATION, PREPOSITION, BE, COORDINATOR, SUBORDINATOR, RELATIVE)
    if first.word == "to":
        is_stranded = previous.previous.is_a(TO)  # "a value to add to to"
        return is_stranded or not (following.is_a(DETERMINER) or following.can_be("base"))
    return first.can_be("often-for-another", "particle")


def _is_passive(verb: Token) -> bool:
    """As in "is set the the default"."""
    return verb.can_be("participle") and verb.previous_main.is_a(BE)


def _is_small_word_slip(first: Token, second: Token) -> bool:
    previous, following = first.previous, second.following
    if second.can_be("particle") and "takes-a-particle" in lexicon.classes(previous.inflected(BASE)):
        return False
    if second.can_be("never-repeated"):
        return True
    # One ends a clause and one goes on with the sentence: "what it is is a map", "if you open it it will".
    if second.is_a(BE) and first.clause_before.has_word("what", "all", "whatever"):
        return False
    if (
        second.word == "it"
        and first.clause_opener.is_a(SUBORDINATOR, COORDINATOR)
        and previous.can_be("base", "third")
    ):
        return False
    is_code = (previous.is_a(STOP) and second.is_a(NOT)) or following.can_be("after-a-keyword")
    return not (is_code or following.is_a(PUNCTUATION, SYMBOL)) and len(second.text + following.text) > 2


def _is_in_running_text(first: Token, second: Token) -> bool:
    """Code and tables repeat nouns all the time, so a word that can be one needs a sentence around it."""
    previous = first.previous
    if "\n" in previous.gap_after + first.gap_after:
        return False
    if second.is_a(ED_FORM, ADVERB, ADJECTIVE) or (
        second.is_a(VERB, ING_FORM) and previous.is_a(MODAL, TO, BE)
    ):
        return not previous.is_a(PUNCTUATION) and not second.following.is_a(SYMBOL)
    is_plain_noun = second.is_a(NOUN) and not second.can_be("base") and previous.is_a(COMMA, DETERMINER)
    return (
        is_plain_noun and _is_in_message(second) and Run(second.before(8) + second.after(8)).has_a(AUXILIARY)
    )


def _is_in_message(token: Token) -> bool:
    return token.sentence.message.kind == STRING


RULE = PhraseRule(
    summary="The same word twice in a row.",
    explanation="""
Checks messages, comments, documents and commit messages, also across a line break. It leaves alone what
English or code repeats on purpose: "that that", "logged in in", `long long`, `@param name name`.

`--fix` drops one of the two, unless it may stand for another word, as the first "the" does in "clamp the
width the the screen".
""",
    wrong={"could not open the the journal": "could not open the journal"},
    correct=["a long long value", "@param name name of the file", "users logged in in the morning"],
    constructions=[
        Construction(
            patterns=["<repeatable> [=]"],
            judge=judge,
            holds_in_prose=True,
            wrong={
                "could not open the the journal": "could not open the journal",
                "it is is never null": "it is never null",
                "the node node has no name": "the node has no name",
                "it uses the the list": "it uses the list",
            },
            correct=[
                "the the:the",
                "what the cache really is is a map",
                "run git branch -M main main again",
                "pass :to to the mailer",
                "if you need it it is there",
                "read the\\\n buffer buffer of the file",
            ],
        )
    ],
)
