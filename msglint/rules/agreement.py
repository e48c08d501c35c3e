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
    "there has no owner": "there is no owner",
    "resize_image require two sizes": "resize_image requires two sizes",
    "the reader catch exception": "the reader catches exception",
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
    "submit blocks until slots are free",
    "compare_files expect actual",
]

TO_PLURAL = {"is": "are", "was": "were", "has": "have", "does": "do"}
TO_PLURAL |= {f"{singular}n't": f"{plural}n't" for singular, plural in TO_PLURAL.items()}
TO_SINGULAR = {plural: singular for singular, plural in TO_PLURAL.items()} | {"dont": "doesn't"}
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
    is_focused = sentence[verb - 1].word in FOCUS_ADVERBS or following.word == "only"
    if token.decorated or following.tag in "BHDM" or (sentence.is_name(verb) and not is_focused):
        return None
    # "IPv6 support" is a noun phrase, until an adverb or an object shows a verb.
    has_object = following.tag in "ad" or (token.word in ("need", "expect") and following.tag in "tVB9v")
    has_object |= token.word == "need" and following.tag in "jNPn" and sentence[verb - 1].tag in "Nnv"
    is_verb = (is_focused or has_object) and following.tag not in ".,"
    if not (is_verb or token.word in NEVER_COMMANDS) or sentence[sentence.clause_start(verb)].word == "no":
        return None
    return _disagreement(sentence, verb, SINGULAR, lexicon.inflect(token.word, lexicon.THIRD))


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


def _there_is(sentence: Sentence, there: int) -> Problem | None:
    noun = last_noun(sentence, sentence.after(there + 1))
    if noun is None or sentence[there - 1].tag not in ".,srcy" or "c" in sentence.clause_after(noun):
        return None
    token, verb = sentence[noun], sentence[there + 1].word
    if token.has("either-number", "unit", "quantity", "adjective") or token.has("plural") == token.has(
        "singular"
    ):
        return None
    number, repair = (
        (PLURAL, TO_PLURAL.get(verb)) if token.has("plural") else (SINGULAR, TO_SINGULAR.get(verb))
    )
    if not repair or (number == SINGULAR and sentence[noun + 1].tag == ","):
        return None
    repairs = {there + 1: repair}, {noun: lexicon.other_number(token.word)}
    return rewrite(
        sentence, (there, noun), f"`{token.text}` is {number}, so write `there {repair}`", *repairs
    )


def _there_has(sentence: Sentence, there: int) -> Problem | None:
    if sentence[there - 1].tag not in ".,src":
        return None  # "the file there has no owner"
    noun = last_noun(sentence, there + 2)
    be = "are" if noun and sentence[noun].tag == "P" else "is"
    return rewrite(sentence, (there, there + 1), f"write `there {be}`", {there + 1: be})


def _counted_noun(sentence: Sentence, counter: int) -> Problem | None:
    noun = counter + 1 + (sentence[counter + 1].tag == "j")
    token, word = sentence[noun], sentence[counter].word
    if (
        sentence.is_name(noun)
        or sentence[noun + 1].text in "(:"
        or sentence.tags[counter - 1 : counter + 1] in ("N9", "V9", "n9")
    ):
        return None  # "step two output is"
    repairs = [{noun: lexicon.other_number(token.word)}]
    if word in ("this", "these"):
        repairs.append({counter: "these" if word == "this" else "this"})
    return rewrite(sentence, (counter, noun), f"`{word}` and `{token.text}` differ in number", *repairs)


SINGULAR_VERBS = "|".join([*TO_PLURAL, "<state-verb-s>"])
PLURAL_VERBS = "|".join(TO_SINGULAR)
MODIFIER = "!<preposition>|<be>|<have>|<do>|<modal>|<subordinator>|<relative>|.*"
PHRASES = [
    Phrase(f"!<preposition> <plural>|they|we|you <adverb>? [{SINGULAR_VERBS}]", _singular_verb),
    Phrase(f"<plural> <preposition> {MODIFIER} [{SINGULAR_VERBS}]", _singular_verb),
    Phrase(f"!<preposition> <singular>|it|this <value>* <adverb>? [{PLURAL_VERBS}]", _plural_auxiliary),
    Phrase(f"<singular> <preposition> {MODIFIER} [{PLURAL_VERBS}]", _plural_auxiliary),
    Phrase("<name> <value>* <adverb>? [do|don't|dont] not? <state-verb>|have|implement", _plural_auxiliary),
    Phrase("<singular>|<name> [catch|throw|raise] a|an? exception|error !<singular>|<plural>", _event),
    Phrase(
        "<singular>|<name> [receive|reach|get] a|an|the|max|maximum|limit|quota|threshold|<value>", _event
    ),
    Phrase("<singular>|<name>|<value> [mismatch] a|an|the", _event),
    Phrase("<singular>|<name> [conflict] with", _event),
    Phrase("<singular>|<name>|it|this <value>* <adverb>* [<state-verb>] !of|for|<be>", _bare_verb),
    Phrase(f"<singular> of {MODIFIER} [exceed|contain|exist|require|need|depend]", _bare_verb),
    Phrase(". already [exist] .|<preposition>|<singular>|<name>", _without_subject),
    Phrase("<value>|. <adverb>? only|just [support]", _without_subject),
    Phrase("this|each <only-singular>? <bare-verb> [a|an|the]", _before_object),
    Phrase("it <bare-verb> [a|an|the]", _before_object),
    Phrase("[there] is|was !a|an|<only-singular>|nothing", _there_is),
    Phrase("[there] has|have no|a|an|some", _there_has),
    Phrase("[there] are|were !<plural>", _there_is),
    Phrase(
        "[these|two|three|four] <only-adjective>? <only-singular> <value>* <be>|<have>|<modal>|.",
        _counted_noun,
    ),
    Phrase("[this] <only-plural> <be>|<modal>|.", _counted_noun),
]
