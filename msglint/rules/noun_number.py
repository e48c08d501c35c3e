"""The part of `agreement` that needs no search for a subject: "there is", "which is" and "these"."""

from __future__ import annotations

from msglint.dictionary import lexicon
from msglint.rules import Problem
from msglint.rules.repairs import rewrite
from msglint.rules.subjects import PLURAL, SINGULAR, TO_PLURAL, TO_SINGULAR, last_noun
from msglint.text.phrases import Phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.text.sentence import Sentence


def _relative_clause(sentence: Sentence, relative: int) -> Problem | None:
    noun, verb = sentence[relative - 1], sentence[relative + 1]
    # In "a list of nodes that is empty" it is the list that is.
    has_other_noun = sentence.match(".*[NPnvq].*[ptge].*|.*c.*", sentence.clause_before(relative - 1))
    if has_other_noun or noun.has("unit") or noun.decorated or sentence.is_name(relative - 1):
        return None
    repair = TO_PLURAL[verb.word]
    message = f"`{noun.text}` is plural, so it takes `{repair}`"
    return rewrite(sentence, (relative - 1, relative + 1), message, {relative + 1: repair})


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


PHRASES = [
    Phrase("<only-plural> [which|that] is|was|has|does", _relative_clause),
    Phrase("[there] is|was !a|an|<only-singular>|nothing", _there_is),
    Phrase("[there] has|have no|a|an|some", _there_has),
    Phrase("[there] are|were !<plural>", _there_is),
    Phrase(
        "[these|two|three|four] <only-adjective>? <only-singular> <value>* <be>|<have>|<modal>|.",
        _counted_noun,
    ),
    Phrase("[this] <only-plural> <be>|<modal>|.", _counted_noun),
]
