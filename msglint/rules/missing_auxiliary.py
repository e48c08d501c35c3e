from __future__ import annotations

from msglint.dictionary.lexicon import BASE, PARTICIPLE, inflect, is_often_verb
from msglint.rules import Problem
from msglint.rules.repairs import rewrite
from msglint.text.phrases import Phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.text.sentence import Sentence

SUMMARY = 'A missing "does", "is" or "be".'
EXPLANATION = """
"Not" cannot stand alone before a plain verb: write "does not support" or "is not supported". And "should"
or "must" needs "be" before an adjective: "should be less than".

Terse messages with an -ed form or an adjective, such as "file not found", are fine.
"""
FRAME = 'log("{}");'
WRONG = {
    "format not support": "format is not supported",
    "Not find node %s": "Did not find node %s",
    "size not match": "size does not match",
    "shapes not match": "shapes do not match",
    "the file not exists": "the file does not exist",
    "rank should less than 8": "rank should be less than 8",
    "name must not empty": "name must not be empty",
    "the worker maybe hang": "the worker may hang",
    "the pool already been closed": "the pool has already been closed",
    "not found the route": "did not find the route",
    "no found route for %s": "did not find route for %s",
}
CORRECT = [
    "file not found",
    "IPv6 not supported",
    "why does it not work",
    "use merge, not rebase",
    "it may or may not exist",
    "you need not wait",
    "it should no longer block",
    "you must empty the queue",
]

PAST_EVENTS = ("find", "get", "receive")
USUALLY_PASSIVE = ("support", "allow", "implement", "initialize", "define")
# "why does it not work", "should the file not exist"
EARLIER_AUXILIARY = "[BHDM][^BHDM]*|.*M[^BHDc]*|.*r.*[DM].*"
NO_AUXILIARY_NEEDED = ("need", "needs", "dare", "better", "rather", "why", "let's")


def _lacks_auxiliary(sentence: Sentence, negation: int, verb: int) -> bool:
    token, previous, following = sentence[verb], sentence[sentence.before(negation)], sentence[verb + 1]
    clause = sentence.clause_before(negation)
    if previous.tag in "BHDMta" or {previous.word, sentence[negation - 1].word} & set(NO_AUXILIARY_NEEDED):
        return False
    if sentence.match(EARLIER_AUXILIARY, clause) or sentence.is_question(verb):
        return False
    is_state = token.has("state-verb", "state-verb-s", "have")
    if previous.tag == "c":
        # "may or may not" and "do X and not Y" share an auxiliary. "is invalid or not support" does not.
        return is_state and sentence.match("[^DMt]*B[^DMt]*", clause) is not None
    if is_state:
        return not (token.word == "equals" and following.tag in ".,")
    if token.decorated or sentence.is_name(verb) or not is_often_verb(token.word):
        return False
    if previous.word == "if":
        return token.has("verbal") and following.text in (
            ".",
            "",
            ",",
        )  # "if not provide", unlike "if not retry it"
    if sentence.has_class("causative", negation - len(clause) - 3, negation - 1):
        return False  # "requires that it not block"
    if previous.tag in ",s" and token.word not in PAST_EVENTS:
        return False  # "use merge, not rebase"
    return token.has("verbal") or following.tag in "ad"


def _bare_not(sentence: Sentence, negation: int) -> Problem | None:
    verb = sentence.after(negation)
    if not _lacks_auxiliary(sentence, negation, verb):
        return None
    token, previous = sentence[verb], sentence[sentence.before(negation)]
    base = "have" if token.tag == "H" else inflect(token.word, BASE)
    is_plural = previous.tag == "P" and not previous.has("either-number")
    helper = "did" if base in PAST_EVENTS else "do" if is_plural else "does"
    repairs = [{negation: f"{helper} not", verb: base}]
    if not (token.has("intransitive") or base in ("exist", "have")):
        be = "" if previous.tag in ".,sc" else "are " if is_plural else "is "
        has_object = sentence[verb + 1].tag not in ".,py"
        is_passive = not has_object and (
            base in USUALLY_PASSIVE or not token.has("state-verb", "state-verb-s")
        )
        repairs.insert(0 if is_passive else 1, {negation: f"{be}not", verb: inflect(base, PARTICIPLE)})
    message = f"`not {token.text}` needs a helping verb, such as `{helper}`"
    return rewrite(sentence, (negation, verb), message, *repairs)


def _modal_without_be(sentence: Sentence, modal: int) -> Problem | None:
    index = sentence.after(modal)
    token, following = sentence[index], sentence[index + 1]
    if sentence[modal - 1].tag in "adp" or sentence.is_question(modal) or following.tag in "BH":
        return None
    has_subject = bool(sentence.clause_before(modal))
    if token.has("comparative"):
        needs_be = following.word in ("than", "or", "then")
    elif token.word in ("equal", "in", "the", "a", "an"):
        needs_be = (has_subject or token.word == "equal") and "B" not in sentence.clause_after(index)
    elif token.word == "empty":
        needs_be = following.tag in ".,s"
    else:
        # "cannot lazy fetch", "will most likely", "should invalid input arrive"
        needs_be = not following.has("base", "adverb") and (has_subject or following.tag not in "NP")
    if not needs_be or token.decorated or (sentence.is_name(index) and token.word != "null"):
        return None
    repair = {index - 1: f"{sentence[index - 1].word} be"}
    return rewrite(
        sentence, (modal, index), f"`{sentence[modal].text}` needs `be` before `{token.text}`", repair
    )


def _maybe(sentence: Sentence, maybe: int) -> Problem | None:
    if not sentence.match("[ad]?[jeNVnvq]*[NVnvq]|[od]", sentence.clause_before(maybe)):
        return None
    verb = sentence.after(maybe)
    if sentence.match(".*[BHDMZ].*", sentence.clause_after(verb)):
        return None  # "no reply maybe network is down"
    is_verb = sentence[verb].has("bare-verb", "have")
    words = "may" if is_verb else "may be"
    return rewrite(sentence, (maybe, verb), f"`maybe` is no verb; write `{words}`", {maybe: words})


def _been(sentence: Sentence, been: int) -> Problem | None:
    subject = sentence.before(been)
    if not sentence.match(
        "[ad]?[jeNVnvq]*[NPVnvq]y*!?y*", sentence.clause_before(been)
    ) or sentence.is_question(been):
        return None
    helper = "have" if sentence[subject].tag == "P" else "has"
    repair = {subject + 1: f"{helper} {sentence[subject + 1].word}"}
    return rewrite(sentence, (subject + 1, been), f"`been` needs `{helper}` before it", repair)


def _no_for_not(sentence: Sentence, no: int) -> Problem | None:
    word = sentence[no + 1].word
    repair = {no: "did not", no + 1: "find"} if word == "found" else {no: "does not", no + 1: "exist"}
    if word == "found" and sentence[no + 2].tag in ".,p":
        repair = {no: "not"}
    return rewrite(sentence, (no, no + 1), "a verb is negated with `not`", repair)


def _not_found_object(sentence: Sentence, negation: int) -> Problem | None:
    if sentence[negation + 2].word in ("error", "response", "page", "handler", "status", "exception"):
        return None  # "Not Found" is the name of a status.
    if sentence.match(".*[BHDM].*", sentence.clause_before(negation) + sentence.clause_after(negation)):
        return None  # "if not found the default is used"
    if sentence[sentence.clause_start(negation) - 1].tag == "s" and sentence[negation - 1].word != "but":
        return None
    return rewrite(
        sentence,
        (negation, negation + 1),
        "`not found` takes no object",
        {negation: "did not", negation + 1: "find"},
    )


VERB = "<bare-verb>|<state-verb-s>|<only-third>|have|has"
PHRASES = [
    Phrase(f"!<be>|<do>|<modal>|<have>|to <adverb>? [not] <adverb>* {VERB}", _bare_not),
    Phrase(
        "[<modal>] not|<adverb>* <only-adjective>|<comparative>|<comparison>|empty|between", _modal_without_be
    ),
    Phrase("[should|must] not|<adverb>* equal to|with", _modal_without_be),
    Phrase("[should|must] not|<adverb>* in the? range|.", _modal_without_be),
    Phrase("[should|must] the same", _modal_without_be),
    Phrase("<singular> [should|must] a|an", _modal_without_be),
    Phrase("<singular>|<name>|it|this [maybe] not? <base>|<adjective>|<participle>|have|null", _maybe),
    Phrase("<singular>|<plural>|<name>|<value> not|already|never* [been] <participle>", _been),
    Phrase("!<be>|<have>|<do>|<modal> [not] found the|a|an|any", _not_found_object),
    Phrase(". [not] found <singular>|<plural>|<name> !.", _not_found_object),
    Phrase("!<be>|<have>|<do> [no] found|exist|exists", _no_for_not),
]
