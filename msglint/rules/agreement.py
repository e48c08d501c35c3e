from __future__ import annotations

from msglint.dictionary import lexicon
from msglint.rules import Problem
from msglint.rules.repairs import rewrite
from msglint.rules.subjects import PLURAL, SINGULAR, find_subject, last_noun, number_of
from msglint.text.phrases import Phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.text.sentence import Sentence

SUMMARY = "A verb that does not match its subject in number."
EXPLANATION = """
One thing "is", "has" and "contains"; several "are", "have" and "contain". If the plural is really the name
of one variable, put it in quotes: `'dims' is empty`.

The rule leaves alone nouns after a preposition, subjects joined by "and" or "or", clauses and -ing forms as
subjects, questions, amounts, nouns of either number, and anything shaped or quoted like a name.
"""
FRAME = 'log("{}");'
WRONG = {
    "dims is empty": "dims are empty",
    "the inputs of MatMul is invalid": "the inputs of MatMul are invalid",
    "the buffer are full": "the buffer is full",
    "the node do not have a name": "the node does not have a name",
    "there is no items": "there are no items",
    "op only support int8": "op only supports int8",
    "retry count exceed the limit": "retry count exceeds the limit",
    "the labels contains a gap": "the labels contain a gap",
    "this function return a copy": "this function returns a copy",
    "check these value.": "check these values.",
}
CORRECT = [
    "number of dims is 3",
    "key and value are required",
    "mixing types is not allowed",
    "8 bytes is enough",
    "the data are stale",
    "max_workers is negative",
    "'dims' is empty",
    "does the node have a name?",
    "if the file were missing",
    "make the output match the input",
    "built with IPv6 support",
    "a number of files are locked",
]

TO_PLURAL = {"is": "are", "was": "were", "has": "have", "does": "do"}
TO_PLURAL |= {f"{singular}n't": f"{plural}n't" for singular, plural in TO_PLURAL.items()}
TO_SINGULAR = {plural: singular for singular, plural in TO_PLURAL.items()}
FOCUS_ADVERBS = ("only", "just", "already", "currently", "still", "also", "always")
LABELS = ("warning", "note", "error", "todo", "caution", "internal", "default")


def _disagreement(sentence: Sentence, verb: int, wrong_number: str, repair: str) -> Problem | None:
    subject = find_subject(sentence, verb)
    if subject is None or number_of(sentence, subject, verb) != wrong_number:
        return None
    noun = sentence[subject]
    message = f"`{noun.text}` is {wrong_number}, so it takes `{repair}`"
    if wrong_number == PLURAL and noun.tag != "o":
        message += "; if it is a name, put it in quotes"
        return rewrite(sentence, (subject, verb), message, {verb: repair}, {subject: f"'{noun.text}'"})
    return rewrite(sentence, (subject, verb), message, {verb: repair})


def _singular_verb(sentence: Sentence, verb: int) -> Problem | None:
    word = sentence[verb].word
    if sentence[verb].has("plural") and word not in TO_PLURAL and sentence[verb + 1].tag in ".,pcBe":
        return None
    return _disagreement(sentence, verb, PLURAL, TO_PLURAL.get(word) or lexicon.inflect(word, lexicon.BASE))


def _plural_auxiliary(sentence: Sentence, verb: int) -> Problem | None:
    word = sentence[verb].word
    if word.startswith("were") and sentence[sentence.clause_start(verb) - 1].tag != ".":
        return None  # "if the file were missing"
    if word.startswith("do") and (sentence[verb - 1].word in LABELS or not _is_statement(sentence, verb)):
        return None
    return _disagreement(sentence, verb, SINGULAR, TO_SINGULAR[word])


def _is_statement(sentence: Sentence, verb: int) -> bool:
    """ "If unsure do not change it" gives an order, where "the node do not exist" tells a fact."""
    action = sentence[sentence.after(verb)]
    return action.has("state-verb") or sentence.clause_before(verb)[:1] in ("d", "o")


def _bare_verb(sentence: Sentence, verb: int) -> Problem | None:
    token, following = sentence[verb], sentence[verb + 1]
    is_focused = sentence[verb - 1].word in FOCUS_ADVERBS or following.word == "only"
    if token.decorated or following.tag in "BHDM" or token.has("participle"):
        return None
    if token.has("singular"):
        # "IPv6 support" is a noun, until an object or an adverb shows it to be a verb.
        is_needed = token.word == "need" and following.tag in "tV" and sentence.clause_before(verb)[:1] != "d"
        if not (is_focused or is_needed or following.tag in "ad") or following.tag in ".,":
            return None
    if not token.has("state-verb") and sentence[sentence.clause_start(verb)].word not in (
        "this",
        "it",
        "each",
    ):
        return None
    third = lexicon.inflect(token.word, lexicon.THIRD)
    if is_focused and token.word == "support" and sentence.match("y+|[nvq]y+", sentence.clause_before(verb)):
        if sentence[verb - 1].word != "only" or sentence[sentence.clause_start(verb) - 1].word == "if":
            return None
        return rewrite(sentence, (verb - 1, verb), f"one thing `{third}` something", {verb: third})
    return _disagreement(sentence, verb, SINGULAR, third)


def _before_object(sentence: Sentence, determiner: int) -> Problem | None:
    return None if sentence[determiner - 1].has("state-verb") else _bare_verb(sentence, determiner - 1)


def _there_is(sentence: Sentence, there: int) -> Problem | None:
    verb = sentence[there + 1].word
    noun = last_noun(sentence, sentence.after(there + 1))
    if (
        noun is None
        or sentence[there - 1].tag not in ".,srcy"
        or sentence[noun].has("either-number", "unit", "quantity")
    ):
        return None
    if sentence[noun].has("plural") == sentence[noun].has("singular") or "c" in sentence.clause_after(noun):
        return None
    number, repair = (
        (PLURAL, TO_PLURAL.get(verb)) if sentence[noun].has("plural") else (SINGULAR, TO_SINGULAR.get(verb))
    )
    if not repair or (
        number == SINGULAR and (sentence[noun + 1].tag == "," or sentence[noun].has("adjective"))
    ):
        return None
    repairs = {there + 1: repair}, {noun: lexicon.other_number(sentence[noun].word)}
    return rewrite(
        sentence, (there, noun), f"`{sentence[noun].text}` is {number}, so write `there {repair}`", *repairs
    )


def _demonstrative(sentence: Sentence, index: int) -> Problem | None:
    noun, word = sentence[index + 1], sentence[index].word
    if noun.decorated or sentence.is_name(index + 1) or sentence[index + 2].text == "(":
        return None
    repairs = {index + 1: lexicon.other_number(noun.word)}, {index: "these" if word == "this" else "this"}
    return rewrite(sentence, (index, index + 1), f"`{word}` and `{noun.text}` differ in number", *repairs)


def _after_subject(subject: str, verbs: str) -> list[str]:
    gap = "!<preposition>|<be>|<have>|<do>|<modal>|<subordinator>|<relative>|.*"
    return [f"!<preposition> {subject} %s? <adverb>? [{verbs}]", f"{subject} <preposition> {gap} [{verbs}]"]


PHRASES = [
    *(
        Phrase(p, _singular_verb)
        for p in _after_subject("<plural>|they|we|you", "|".join([*TO_PLURAL, "<state-verb-s>"]))
    ),
    *(Phrase(p, _plural_auxiliary) for p in _after_subject("<singular>|it|this", "|".join(TO_SINGULAR))),
    Phrase("<singular>|it|this %s? <adverb>? [<state-verb>]", _bare_verb),
    Phrase("!<be>|<do>|<modal>|we|to only [support]", _bare_verb),
    Phrase("this|each <singular>? <verbal> [a|an|the]", _before_object),
    Phrase("it <verbal> [a|an|the]", _before_object),
    Phrase("[there] is|was|are|were", _there_is),
    Phrase("[these] <only-singular> <be>|<modal>|.", _demonstrative),
    Phrase("[this] <only-plural> <be>|<modal>|.", _demonstrative),
]
