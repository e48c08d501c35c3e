from __future__ import annotations

from msglint.dictionary import lexicon
from msglint.rules import Problem, noun_number
from msglint.rules.repairs import rewrite
from msglint.rules.subjects import (
    PLURAL,
    SINGULAR,
    TO_PLURAL,
    TO_SINGULAR,
    find_lone_subject,
    find_subject,
    number_of,
)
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
    "there has no owner": "there is no owner",
    "resize_image require two sizes": "resize_image requires two sizes",
    "the reader catch exception": "the reader catches exception",
    "loadIndex return null": "loadIndex returns null",
    "make sure the folder exist": "make sure the folder exists",
    "conv bias only support int8": "conv bias only supports int8",
    "data node already exist for id 3": "data node already exists for id 3",
    "it lead to a partial write": "it leads to a partial write",
    "needs parameters which is missing": "needs parameters which are missing",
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
    "hash mismatch %s",
    "a list of nodes that is empty",
    "substring match only",
    "stop      stop the server",
    "submit blocks until slots are free",
    "compare_files expect actual",
]

FOCUS_ADVERBS = ("only", "just", "already", "currently", "still", "also", "always")
LABELS = ("warning", "note", "error", "todo", "caution", "internal", "default")
NEVER_ORDERS = ("receive", "find", "know", "implement", "respond", "equal", "get", "provide", "recognize")
# Unlike `git apply`, these never name a command, so a bare noun before them is their subject.
NEVER_COMMANDS = "exist exceed contain belong require consist depend occur happen encounter meet".split()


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
    token = sentence[verb]
    if token.word in TO_PLURAL:
        return _disagreement(sentence, verb, PLURAL, TO_PLURAL[token.word])
    if sentence[verb + 1].text.startswith("<") and sentence[verb + 1].tag == "n":
        return None  # A synopsis: "tool refs exists <ref>".
    if token.has("plural") and sentence[verb + 1].tag in ".,pcBe":
        return None  # "no options matches"
    return _disagreement(sentence, verb, PLURAL, lexicon.inflect(token.word, lexicon.BASE))


def _plural_auxiliary(sentence: Sentence, verb: int) -> Problem | None:
    word = sentence[verb].word
    if word.startswith("were") and sentence[sentence.clause_start(verb) - 1].tag != ".":
        return None  # "if the file were missing"
    if word.startswith("do"):
        # "WARNING do not edit" gives an order, where "node do not exist" tells a fact.
        action = sentence[sentence.after(verb)]
        is_fact = (
            action.has("state-verb", "state-verb-s", "have")
            or action.word in NEVER_ORDERS
            or sentence.tags[verb - 2 : verb] in ("Nv", "Nq")
        )
        if sentence[verb - 1].word in LABELS or not (
            is_fact or sentence.clause_before(verb)[:1] in ("d", "o")
        ):
            return None
    return _disagreement(sentence, verb, SINGULAR, TO_SINGULAR[word])


def _bare_verb(sentence: Sentence, verb: int) -> Problem | None:
    token, following = sentence[verb], sentence[verb + 1]
    is_focused = sentence[verb - 1].word in FOCUS_ADVERBS or (
        following.word == "only" and sentence[verb + 2].tag != "."
    )
    if token.decorated or following.tag in "BHDM" or (sentence.is_name(verb) and not is_focused):
        return None
    is_after_order = len(sentence.clause_before(verb)) == 1 and sentence[verb - 1].has("base")
    if is_after_order and following.tag in "jNP" and token.word in ("exist", "depend"):
        return None  # "load exist groups" has another fault.
    # "IPv6 support" is a noun phrase, until an adverb or an object shows a verb.
    has_object = following.tag in "ad" or (token.word in ("need", "expect") and following.tag in "tVB9v")
    has_object |= token.word == "need" and following.tag in "jNPn" and sentence[verb - 1].tag in "Nnv"
    is_verb = (is_focused or has_object) and (following.tag not in ".," or following.text == "(")
    if not (is_verb or token.word in NEVER_COMMANDS) or sentence[sentence.clause_start(verb)].word == "no":
        return None
    third = lexicon.inflect(token.word, lexicon.THIRD)
    problem = _disagreement(sentence, verb, SINGULAR, third)
    if (
        not problem
        and (is_focused or token.word == "exist")
        and (subject := find_lone_subject(sentence, verb))
    ):
        return _one_thing(sentence, subject, verb, third)
    return problem


def _one_thing(sentence: Sentence, subject: int, verb: int, third: str) -> Problem:
    message = f"`{sentence[subject].text}` is singular, so it takes `{third}`"
    return rewrite(sentence, (subject, verb), message, {verb: third})


def _event(sentence: Sentence, verb: int) -> Problem | None:
    if sentence[verb].decorated or sentence.is_name(verb) or sentence[verb - 1].word in ("try", "no"):
        return None
    return _disagreement(sentence, verb, SINGULAR, lexicon.inflect(sentence[verb].word, lexicon.THIRD))


def _without_subject(sentence: Sentence, verb: int) -> Problem | None:
    """With no subject in sight, one thing is meant, such as the program itself."""
    is_noun = sentence[verb].word == "support" and sentence[verb + 1].tag in ".,pBM"
    if is_noun or not sentence.match("v?y+", sentence.clause_before(verb)):
        return None
    third = lexicon.inflect(sentence[verb].word, lexicon.THIRD)
    return rewrite(
        sentence, (verb - 1, verb), f"with one thing as its subject, write `{third}`", {verb: third}
    )


def _before_object(sentence: Sentence, determiner: int) -> Problem | None:
    return None if sentence[determiner - 1].has("state-verb") else _bare_verb(sentence, determiner - 1)


def _subject_verb_object(sentence: Sentence, start_of_object: int) -> Problem | None:
    verb = start_of_object - 1
    token, subject = sentence[verb], sentence[verb - 1]
    if token.has("state-verb") or not sentence.is_verb(verb) or sentence[start_of_object + 1].tag in "BHDM":
        return None
    if token.start - subject.end > 1:
        return None  # The columns of a usage text.
    # A plain name may be a command, and a noun a tag, before an order: "git push the branch".
    is_function = subject.tag == "n" and not subject.text.istitle() and not subject.text.isupper()
    is_function &= not (subject.text.isalpha() and subject.text.islower()) and subject.text.isidentifier()
    if is_function and len(sentence.clause_before(verb)) == 1:
        return _one_thing(sentence, verb - 1, verb, lexicon.inflect(token.word, lexicon.THIRD))
    has_determiner = sentence.clause_before(verb)[:1] in ("a", "d")
    return _event(sentence, verb) if token.has("verbal") or has_determiner or token.word == "return" else None


def _after_it(sentence: Sentence, it: int) -> Problem | None:
    verb = sentence.after(it)
    if sentence[verb].has("state-verb") or sentence[it].text == "IT" or not sentence.is_verb(verb):
        return None
    if sentence.has_class("causative", it - 4, it) or sentence[verb + 1].tag in "BHDMZ":
        return None  # "we require that it return early"
    return _event(sentence, verb)


SINGULAR_VERBS = "|".join([*TO_PLURAL, "<state-verb-s>"])
PLURAL_VERBS = "|".join(TO_SINGULAR)
MODIFIER = "!<preposition>|<be>|<have>|<do>|<modal>|<subordinator>|<relative>|.*"
AFTER_MODIFIERS = "exceed|contain|exist|require|need|depend|support"
PHRASES = [
    Phrase(f"!<preposition> <plural>|they|we|you <adverb>? [{SINGULAR_VERBS}]", _singular_verb),
    Phrase(f"<plural> <preposition> {MODIFIER} [{SINGULAR_VERBS}]", _singular_verb),
    Phrase(f"!<preposition> <singular>|it|this <value>* <adverb>? [{PLURAL_VERBS}]", _plural_auxiliary),
    Phrase(f"<singular> <preposition> {MODIFIER} [{PLURAL_VERBS}]", _plural_auxiliary),
    Phrase("<name> <value>* <adverb>? [do|don't|dont] not? <state-verb>|have|implement", _plural_auxiliary),
    Phrase(
        "<singular>|<name> [catch|throw|raise] a|an? <adjective>|<participle>? exception|error"
        " !<singular>|<plural>",
        _event,
    ),
    Phrase(
        "<singular>|<name> [receive|reach|get] a|an|the|max|maximum|limit|quota|threshold|stuck|<value>",
        _event,
    ),
    Phrase("<singular>|<name>|<value> [mismatch] a|an|the", _event),
    Phrase("<singular>|<name> [conflict] with", _event),
    Phrase("<singular>|<name>|it|this <value>* <adverb>* [<state-verb>] !of|for|<be>", _bare_verb),
    Phrase("<singular>|<name>|it|this <value>* <adverb>* [exist|occur|happen] for", _bare_verb),
    Phrase(f"<singular> <preposition> {MODIFIER} [{AFTER_MODIFIERS}]", _bare_verb),
    Phrase("<singular>|<name> <bare-verb> [a|an|the|null|new]", _subject_verb_object),
    Phrase(". already [exist] .|<preposition>|<singular>|<name>", _without_subject),
    Phrase("<value>|. <adverb>? only|just [support]", _without_subject),
    Phrase("this|each <bare-verb> [a|an|the]", _before_object),
    Phrase(".|<subordinator>|that [it] <adverb>? <bare-verb> !.", _after_it),
    *noun_number.PHRASES,
]
