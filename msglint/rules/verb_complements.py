"""The part of `verb-form` that judges a verb after "to", "when", "please" and the like."""

from __future__ import annotations

from msglint.dictionary.lexicon import BASE, GERUND, inflect, is_known
from msglint.rules import Problem
from msglint.rules.repairs import rewrite
from msglint.text.phrases import Phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.text.sentence import Sentence

ENDINGS_OF_NOUNS = ("tion", "sion", "ment", "ery", "ance", "ence", "onse")
TROUBLE = ("error", "errors", "exception", "failed", "fail", "failure", "occurred", "happened", "wrong")
ALSO_ADJECTIVES_OR_PARTICIPLES = "open|close|set|read|put|run|clean|clear|complete|flush|init"


def _after_to(sentence: Sentence, to: int) -> Problem | None:
    token = sentence[to + 1]
    if not sentence.is_verb(to + 1) or sentence[to - 2].tag in "ad":
        return None
    base = inflect(token.word, BASE)
    repairs = [{to + 1: base}]
    if token.has("participle") and sentence[to - 1].word.startswith("need"):
        repairs.insert(0, {to + 1: f"be {token.word}"})
    return rewrite(sentence, (to, to + 1), f"`to` takes the plain verb, `{base}`", *repairs)


def _before_object(sentence: Sentence, to: int) -> Problem | None:
    is_inflected = sentence[to + 1].tag == "e" and sentence[to + 1].word.endswith("ed")
    is_state = any(
        word.startswith(("set", "chang", "from", "default")) for word in sentence.words[max(to - 4, 0) : to]
    )
    return _after_to(sentence, to) if is_inflected and not is_state else None


def _after_please(sentence: Sentence, please: int) -> Problem | None:
    if not sentence.is_verb(please + 1) or sentence[please - 1].tag not in ".,sc":
        return None
    base = inflect(sentence[please + 1].word, BASE)
    return rewrite(
        sentence, (please, please + 1), f"`please` takes the plain verb, `{base}`", {please + 1: base}
    )


def _without_to(sentence: Sentence, index: int) -> Problem | None:
    token, following = sentence[index + 1], sentence[index + 2]
    if not sentence.is_verb(index + 1) or sentence[index - 1].tag in "adp!" or following.tag in ".,BM":
        return None
    is_only_verb = token.has("verbal", "be") and not token.has("singular")
    takes_object = (
        token.has("verbal") and sentence[index].word in ("try", "failed") and following.tag in "nvq"
    )
    if not (is_only_verb or takes_object or following.tag in "ad"):
        return None  # "needs debug symbols"
    repair = {index + 1: f"to {token.word}"}
    return rewrite(sentence, (index, index + 1), f"`{sentence[index].text}` needs `to` before a verb", repair)


def _after_when(sentence: Sentence, when: int) -> Problem | None:
    token, rest = sentence[when + 1], sentence.clause_after(when + 1)
    if not sentence.is_verb(when + 1) or sentence.is_question(when) or sentence[when].text.isupper():
        return None
    ends_report = not rest and sentence[when - 1].word in TROUBLE and token.tag == "V"
    if not ends_report and sentence.match("|.*[BHDMZe].*|[pcro!].*", rest):
        return None  # "when merge is enabled"
    # A word that may be a noun needs an object to show that it is not.
    is_likely = sentence[when].word == "when" or sentence[when - 1].word in TROUBLE
    is_likely |= sentence[when].word == "while" and token.has("verbal")
    has_object = (
        ends_report or rest[0] in "ad" or (is_likely and sentence.match("[jNVnvq]+P?y?(?:[pt].*)?|P", rest))
    )
    has_object = has_object or (token.has("verbal") and rest in ("n", "v", "q"))
    if not (has_object or token.tag == "D" or (token.tag == "V" and not token.has("singular"))):
        return None
    gerund = "initializing" if token.word == "init" else inflect(token.word, GERUND)
    return rewrite(
        sentence, (when, when + 1), f"`{sentence[when].text}` takes `{gerund}`", {when + 1: gerund}
    )


def _after_whether(sentence: Sentence, whether: int) -> Problem | None:
    token, rest = sentence[whether + 1], sentence.clause_after(whether + 1)
    if not sentence.is_verb(whether + 1) or not sentence.match("[adjNPn][^BHDMZ]*", rest):
        return None
    if not (token.has("verbal") or rest[0] in "ad" or token.word in ("include", "ignore", "skip")):
        return None
    return rewrite(
        sentence,
        (whether, whether + 1),
        "`whether` needs `to` before a verb",
        {whether + 1: f"to {token.word}"},
    )


def _after_preposition(sentence: Sentence, preposition: int) -> Problem | None:
    token = sentence[preposition + 1]
    if not sentence.is_verb(preposition + 1) or sentence.match(
        ".*[BHDM].*", sentence.clause_after(preposition)
    ):
        return None
    gerund = inflect(token.word, GERUND)
    message = f"after `{sentence[preposition].text}`, write `{gerund}`"
    return rewrite(sentence, (preposition, preposition + 1), message, {preposition + 1: gerund})


def _noun_for_verb(sentence: Sentence, opener: int) -> Problem | None:
    noun = sentence.after(opener)
    token = sentence[noun]
    is_verbed = is_known(token.word + "ed")  # "failed to transition"
    if is_verbed or not token.word.endswith(ENDINGS_OF_NOUNS) or sentence.is_question(opener):
        return None
    return rewrite(sentence, (opener, noun), f"`{token.text}` is a noun, and a verb belongs here")


def _exist_as_adjective(sentence: Sentence, index: int) -> Problem | None:
    token = sentence[index]
    if token.word.startswith("non-"):
        return rewrite(sentence, (index, index), "the adjective is `nonexistent`", {index: "nonexistent"})
    if sentence[index - 1].text in ("a", "A"):
        return None
    return rewrite(sentence, (index, index), "the adjective is `existing`", {index: "existing"})


PHRASES = [
    Phrase("<takes-infinitive> [to] <inflected>", _after_to),
    Phrase("!<takes-infinitive> [to] <participle> a|an|the|this", _before_object),
    Phrase("[please] <inflected>", _after_please),
    Phrase("[failed|unable|need|needs|want|try] <bare-verb>|be", _without_to),
    Phrase("[when|while|before|after|without] <bare-verb>|do", _after_when),
    Phrase(f"{'|'.join(TROUBLE)}|interrupted [when|while] {ALSO_ADJECTIVES_OR_PARTICIPLES}", _after_when),
    Phrase(f"[when|while|before|after] {ALSO_ADJECTIVES_OR_PARTICIPLES} a|an|the !.", _after_when),
    Phrase("[when] init|flush|open|close|clean|clear", _after_when),
    Phrase(". [whether] <base> !.|<be>", _after_whether),
    Phrase("[for|by|of|from] <only-verb>|get|find|create a|an|the|this", _after_preposition),
    Phrase(
        ". [start|begin|finish|end|stop|skip] <only-verb> <singular>|<plural>|<article>|the",
        _after_preposition,
    ),
    Phrase(
        ". [begin|finish] add|delete|read|write|load|send|update <singular>|<plural>|<name>",
        _after_preposition,
    ),
    Phrase(". [if] use !<be>|.", _after_preposition),
    Phrase("failed|unable [to] <only-noun>", _noun_for_verb),
    Phrase("[cannot|can't|could|can] not? <only-noun>", _noun_for_verb),
    Phrase("<preposition>|the|an [exist] <singular>|<plural>|<name>", _exist_as_adjective),
    Phrase("[non-exist|non-existed|non-exists] <singular>|<plural>|<name>", _exist_as_adjective),
]
