from msglint.rules.grammar import sounds
from msglint.rules.grammar.parts import (
    ADJECTIVE,
    ADVERB,
    DETERMINER,
    ED_FORM,
    ING_FORM,
    NAME,
    NOUN,
    PLURAL,
    PREPOSITION,
    PUNCTUATION,
    QUOTATION,
    STOP,
    SYMBOL,
    TO,
    VALUE,
    VERB,
)
from msglint.rules.grammar.repairs import rewrite
from msglint.rules.grammar.rule import Construction, PhraseRule
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import GUESS, SURE, Problem


def judge(article: Token) -> Problem | None:
    word, previous = article.following, article.previous
    is_wrong = sounds.starts_with_vowel if article.word == "a" else sounds.starts_with_consonant
    if not is_wrong(sounds.first_word(word.text)):
        return None
    if word.text.startswith("[") and word.following.text != "(":
        return None  # It is no link, whose text is read out: [enum@Format], [A-Z].
    if not _starts_noun_phrase(word) or "\\" in article.gap_after or article.gap_after.startswith("  "):
        return None
    if (
        article.decorated
        or article.text == "AN"
        or article.is_proper_name
        or previous.is_a(DETERMINER, SYMBOL)
    ):
        return None
    if previous.text == ":" and not previous.gap_after:
        return None  # A symbol, as in `unique :a`.
    letters = word.text.partition("-")[0]
    if article.word == "an" and letters.isupper() and len(letters) <= 3 and word.text[0] in "FHLMNRSX":
        return None  # It may be said letter by letter, as "LED" is.
    last = word.following if word.is_a(ADVERB) else word
    if (
        article.word == "a"
        and previous.is_a(STOP)
        and last.is_a(ED_FORM, ADJECTIVE)
        and last.following.is_a(PUNCTUATION)
    ):
        return None  # A variable and its state: "a unchanged".
    is_status_letter = article.text == "A" and (word.is_a(NAME) or word.text.isupper())
    if is_status_letter and word.following.is_a(STOP, NAME, VALUE):
        return None
    is_after_noun = previous.is_a(NOUN, NAME) and not previous.can_be("base", "third")
    ends_line_before_verb = "\n" in article.gap_after and word.is_a(VERB) and not word.can_be("singular")
    if article.word == "a" and (word.is_a(PLURAL) or is_after_noun or ends_line_before_verb):
        return None  # It is a variable.
    right, sound = ("an", "vowel") if article.word == "a" else ("a", "consonant")
    message = f"`{word.text}` starts with a {sound} sound, so it takes `{right}`"
    certainty: int | None = GUESS if _may_be_no_article(article, last) else SURE
    if word.is_a(VERB) and word.can_be("state-verb") and not word.can_be("singular"):
        certainty = None  # "an exist" would be wrong English all the same.
    return rewrite(article, word, message, {article: right}, certainty=certainty)


def _may_be_no_article(article: Token, word: Token) -> bool:
    """It may be one too many, as in "can be an used in", or a slip for "and", as in "read an write"."""
    previous = article.previous
    if article.word == "a" and previous.is_a(PUNCTUATION) and (word.is_a(NAME) or word.text.isupper()):
        return not word.following.is_a(NOUN, PLURAL, PREPOSITION)  # A variable, as in "SQL: a ASC".
    if word.is_a(PLURAL) or word.can_be("only-third"):
        return not word.following.is_a(NOUN, NAME)
    if word.is_a(ED_FORM, ING_FORM):
        return word.following.is_a(STOP, PREPOSITION, TO) and not word.can_be("singular")
    if word.is_a(VERB) and (not word.can_be("singular") or word.following.is_a(DETERMINER)):
        return not word.following.is_a(NOUN, NAME)
    is_after_noun = previous.is_a(NOUN, PLURAL, NAME, SYMBOL) and not previous.can_be("third")
    return article.word == "an" and is_after_noun and not previous.previous.is_a(PUNCTUATION, TO)


def _starts_noun_phrase(word: Token) -> bool:
    if word.is_a(QUOTATION, VALUE):
        return len(sounds.first_word(word.text)) > 1
    if len(word.text) == 1 or not (word.text.isascii() and word.text[0].isalpha()):
        return False
    if word.is_a(ADVERB):
        return word.following.is_a(ADJECTIVE, ED_FORM, ING_FORM)
    return word.is_a(NOUN, PLURAL, NAME, VERB, ADJECTIVE, ED_FORM, ING_FORM)


WRONG_SOUND = Construction(
    patterns=["[a] <vowel-sound>", "[an] <consonant-sound>"],
    excuses=["[a] <be>|<coordinator>|<preposition>"],  # A variable, which Python need not see.
    judge=judge,
    wrong={
        "got a empty tensor": "got an empty tensor",
        "expected an registered handler": "expected a registered handler",
        "it returns a `Option`": "it returns an `Option`",
        "it takes an HashMap": "it takes a HashMap",
        "wait a hour": "wait an hour",
        "it is not an user": "it is not a user",
        "A empty tensor is fine": "An empty tensor is fine",
        "it is a extremely long name": "it is an extremely long name",
    },
    correct=[
        "a or b must be set",
        "need a UUID, an mmap region and an LRU list",
        "plan A is ready",
        "A init.c",
        "it has an LED",
        "matrix a index",
        "add unique :a index",
        "use the upper triangle of a\ninitialize the rest",
        "it has a one-off job",
        "the a element is missing",
    ],
    holds_in_prose=True,
)
RULE = PhraseRule(
    summary='"A" where "an" belongs, the reverse, either before a plural, or two articles in a row.',
    explanation="""
The sound decides, not the letter: "an empty tensor", "an hour", "a user". The rule leaves alone letters,
acronyms and names whose sound is unsure, and "a" as the name of a variable. It never asks for a missing
article, since terse messages are fine.
""",
    wrong={
        "got a empty tensor": "got an empty tensor",
        "this is not a valid arguments": "this is not a valid argument",
        "it may be a an empty list": "it may be an empty list",
    },
    correct=["need a UUID, an mmap region and an LRU list", "wait for a few items"],
    constructions=[WRONG_SOUND],
)
