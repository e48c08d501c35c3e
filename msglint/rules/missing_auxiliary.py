from __future__ import annotations

from msglint.dictionary.lexicon import BASE, PARTICIPLE, inflect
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


def _bare_not(sentence: Sentence, negation: int) -> Problem | None:
    verb = sentence.after(negation)
    token, previous, following = sentence[verb], sentence[sentence.before(negation)], sentence[verb + 1]
    start = sentence.clause_start(negation)
    is_state = token.has("state-verb", "state-verb-s")
    if (
        previous.tag in "BHDMtcr"
        and previous.word not in ("which", "that")
        or previous.word in ("need", "needs", "dare")
    ):
        return None
    if sentence.match(
        "[BHDM][^BHDM]*|.*M[^BHDc]*|.*r.*[DM].*", sentence.clause_before(negation)
    ) or sentence.is_question(verb):
        return None  # "why does it not work"
    if any(sentence[index].has("causative") for index in range(start - 3, negation - 1)) and not is_state:
        return None  # "requires that it not block"
    if (
        sentence[negation - 1].word in ("better", "rather")
        or (token.decorated or sentence.is_name(verb))
        and not is_state
    ):
        return None
    if (
        not (is_state or token.has("verbal"))
        and (token.tag == "H" or following.tag not in "ad")
        and token.tag != "H"
    ):
        if token.word not in PAST_EVENTS:
            return None
    if (
        previous.tag in ",s"
        and not is_state
        and token.word not in PAST_EVENTS
        and following.tag not in "adNnv"
    ):
        return None  # "use merge, not rebase"
    if previous.word == "if" and not is_state:
        return None
    base = "have" if token.tag == "H" else inflect(token.word, BASE)
    is_plural = previous.tag == "P"
    helper = "did" if base in PAST_EVENTS else "do" if is_plural else "does"
    word = sentence[negation].text.lower()
    active = {negation: f"{helper} {word}", verb: base}
    repairs = [active]
    if not token.has("intransitive") and base not in ("exist", "have"):
        be = "" if previous.tag in ".,s" else "are " if is_plural else "is "
        passive = {negation: be + word, verb: inflect(base, PARTICIPLE)}
        is_passive = following.tag in ".,py" and (base in USUALLY_PASSIVE or not is_state)
        repairs.insert(0 if is_passive else 1, passive)
    return rewrite(
        sentence, (negation, verb), f"`not {token.text}` needs a helping verb, such as `{helper}`", *repairs
    )


def _modal_without_be(sentence: Sentence, modal: int) -> Problem | None:
    index = sentence.after(modal)
    token, following = sentence[index], sentence[index + 1]
    if sentence[modal - 1].tag in "adp" or sentence.is_question(modal) or following.tag in "BH":
        return None
    if token.has("comparative"):
        is_complement = following.word in ("than", "or", "then")
    elif token.word in ("equal", "in", "the", "a", "an"):
        is_complement = bool(sentence.clause_before(modal)) and "B" not in sentence.clause_after(index)
    elif token.has("base"):
        is_complement = token.word == "empty" and following.tag in ".,s"
    else:
        is_complement = following.tag != "V" and not (
            following.tag in "NP" and not sentence.clause_before(modal)
        )
    if not is_complement or sentence.is_name(index) and token.word != "null" or token.decorated:
        return None
    repair = {index - 1: f"{sentence[index - 1].word} be"}
    return rewrite(
        sentence, (modal, index), f"`{sentence[modal].text}` needs `be` before `{token.text}`", repair
    )


PHRASES = [
    Phrase(
        "!<be>|<do>|<modal>|<have>|to <adverb>? [not] <adverb>* <bare-verb>|<state-verb-s>|<only-third>|have|has",
        _bare_not,
    ),
    Phrase(
        "[<modal>] not|<adverb>* <only-adjective>|<comparative>|<comparison>|empty|between", _modal_without_be
    ),
    Phrase("[should|must] not|<adverb>* equal to", _modal_without_be),
    Phrase("[should|must] not|<adverb>* in the? range|.", _modal_without_be),
    Phrase("[should|must] the same", _modal_without_be),
    Phrase("<singular> [should|must] a|an", _modal_without_be),
]
