from __future__ import annotations

from msglint.dictionary.lexicon import BASE, PARTICIPLE, PAST, THIRD, inflect, is_often_verb
from msglint.rules import Problem, outcomes, verb_complements
from msglint.rules.repairs import rewrite
from msglint.text.phrases import Phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.text.sentence import Sentence

SUMMARY = "A verb in the wrong form for the words before it."
EXPLANATION = """
After "does not", "must" or "failed to" comes the plain verb. After "is" or "has" comes the -ed form, and
after "when" or "before" the -ing form. Something that went wrong "failed".

The rule leaves alone words that are their own -ed form (read, set), adjectives (open, empty), nouns
("is not support code"), values ("the mode is append") and sentences such as "all it does is return".
"""
FRAME = 'log("{}");'
WRONG = {
    "the graph does not contains an output": "the graph does not contain an output",
    "dtype is not support": "dtype is not supported",
    "the file is not exist": "the file does not exist",
    "a node must has a name": "a node must have a name",
    "it must be initialize first": "it must be initialized first",
    "the pool has not initialize": "the pool has not initialized",
    "failed to loaded the model": "failed to load the model",
    "failed when create the pool": "failed when creating the pool",
    "no id when do get": "no id when doing get",
    "it has been can used": "it can be used",
    "please checking the path": "please check the path",
    "the topic is not existing": "the topic does not exist",
    "the consumer already start.": "the consumer already started.",
    "the sender occurred an exception": "the sender encountered an exception",
    "error while parse header": "error while parsing header",
    "Successfully register the task": "Successfully registered the task",
    "start migrate the table": "start migrating the table",
    "Whether ignore the cache": "Whether to ignore the cache",
    "no path when init reader": "no path when initializing reader",
    "convert fail.": "convert failed.",
    "load the index success": "load the index succeeded",
    "expected 2 rows, but get %d": "expected 2 rows, but got %d",
    "no room for allocate the keys": "no room for allocating the keys",
    "it clashes with exist rules": "it clashes with existing rules",
    "this layout does not support.": "this layout is not supported.",
}
CORRECT = [
    "the flag is not set",
    "the socket is not open",
    "this is not support code",
    "all it does is return",
    "the default action is ignore",
    "the value must be string",
    "should tests run in parallel?",
    "this test should fail",
    "the type must be float.",
    "the server reports TLS fail",
    "report job success",
    "int finish(",
    "print totals after benchmarks finish",
    "failed to transition to leader",
    "attempt 2 successful",
    "when merge is enabled",
    "the user has write access",
]

# After these, a bare verb is the name of a choice: "the mode is append".
TAKES_A_VALUE = frozenset(
    "mode type action default op operation operator method command state status name value policy event kind"
    " strategy option task step phase purpose goal job idea plan solution fix way result verb word".split()
)
NO_PASSIVE = ("exist", "belong", "depend", "occur", "happen", "consist", "appear", "remain", "succeed", "die")
USUALLY_PASSIVE = ("support", "expect", "allow", "require", "accept", "need")
DO_FOR_BE = {"is": "does", "are": "do", "was": "did", "were": "did"}
DO_FOR_BE |= {f"{be}n't": f"{do}n't" for be, do in DO_FOR_BE.items()}


def _is_negated(sentence: Sentence, auxiliary: int, verb: int) -> bool:
    return "!" in sentence.tags[auxiliary:verb] or sentence[auxiliary].word.endswith(
        ("n't", "cannot", "dont", "doesnt", "didnt", "cant")
    )


def _after_modal(sentence: Sentence, modal: int) -> Problem | None:
    verb = sentence.after(modal)
    opener, token, following = sentence[modal], sentence[verb], sentence[verb + 1]
    if not sentence.is_verb(verb) or sentence[modal - 1].tag in "adp" or sentence.is_question(modal):
        return None
    if not _is_negated(sentence, modal, verb):
        # "Should tests run", "does checks", "what you can is"
        is_subject = token.has("plural") or (token.tag in "eg" and following.tag in "NP")
        is_inverted = is_subject and not sentence.clause_before(modal) and not token.has("state-verb-s")
        if is_inverted or opener.tag == "D" or (token.tag == "B" and opener.word not in ("must", "should")):
            return None
    if token.tag in "NPjB" and (following.tag in "VB" or opener.tag == "D") and not token.has("third"):
        return None
    base = {"B": "be", "H": "have", "D": "do"}.get(token.tag) or inflect(token.word, BASE)
    repairs = [{verb: base}]
    if token.has("participle") and opener.tag == "M" and not token.has("intransitive-ed", "have"):
        repairs.insert(int(following.tag not in ".,pts"), {verb: f"be {token.word}"})
    message = f"`{opener.text}` takes the plain verb, `{base}`"
    return rewrite(sentence, (modal, verb), message, *repairs, sure=token.has("third") or token.tag == "H")


def _after_be(sentence: Sentence, be: int) -> Problem | None:
    verb = sentence.after(be)
    token, following, subject = sentence[verb], sentence[verb + 1], sentence[sentence.before(be)]
    if not sentence.is_verb(verb) or sentence.is_question(be) or subject.word == "there":
        return None
    if sentence[be].word in DO_FOR_BE and "D" in sentence.clause_before(be):
        return None  # "all it does is return"
    is_state = token.has("state-verb", "state-verb-s", "intransitive", "intransitive-ed")
    if not (is_state or is_often_verb(token.word, (PARTICIPLE,))):
        return None  # "must be float"
    if not is_state and (subject.word in TAKES_A_VALUE or following.tag in "BMH" or token.tag in "NP"):
        return None
    if token.has("singular", "plural") and following.word != "by":
        is_compound = following.tag in "NP" and sentence[verb + 2].tag in ".,p"  # "is not support code"
        looks_passive = (
            verb > be + 1
            or _is_negated(sentence, be, verb)
            or sentence[be].word in ("be", "been")
            or (is_state and following.word in ("to", "with", "the"))
        )
        if is_compound or not looks_passive or not (is_state or following.tag in ".,pytsa"):
            return None
    passive, active = {verb: inflect(token.word, PARTICIPLE)}, _active(sentence, be, verb)
    if inflect(token.word, BASE) in NO_PASSIVE:
        repairs = [active]
    elif is_state and (token.word not in USUALLY_PASSIVE or following.tag in "nvq"):
        repairs = [active, passive]
    else:
        repairs = [passive, active if is_state or _is_negated(sentence, be, verb) else {}]
    message = f"`{token.text}` cannot follow `{sentence[be].text}` in this form"
    return rewrite(sentence, (be, verb), message, *filter(None, repairs))


def _active(sentence: Sentence, be: int, verb: int) -> dict[int, str]:
    """The repair that drops "be": "is not exist" becomes "does not exist", and "is exist" "exists"."""
    auxiliary, word = sentence[be].word, sentence[verb].word
    if auxiliary in DO_FOR_BE and _is_negated(sentence, be, verb):
        return {be: DO_FOR_BE[auxiliary], verb: inflect(word, BASE)}
    form = {"is": THIRD, "was": PAST, "were": PAST}.get(auxiliary, BASE)
    if word.endswith("ed") and auxiliary != "be" and not word.startswith("exist"):
        form = PAST
    return {be: inflect(word, form), verb: ""} if verb == be + 1 and "'" not in auxiliary else {}


def _be_existing(sentence: Sentence, verb: int) -> Problem | None:
    be = sentence.before(verb)
    return rewrite(
        sentence, (be, verb), "`exist` has no -ing tense", *filter(None, [_active(sentence, be, verb)])
    )


def _after_have(sentence: Sentence, have: int) -> Problem | None:
    verb = sentence.after(have)
    token = sentence[verb]
    if not sentence.is_verb(verb) or sentence[have - 1].tag in "tMD":
        return None
    is_marked = _is_negated(sentence, have, verb) or {"already", "never"}.intersection(
        sentence.words[have:verb]
    )
    following = sentence[verb + 1]
    if token.tag != "V" and not (is_marked and following.tag in ".,py"):
        return None
    if not is_marked and (token.has("singular") or following.tag in "NP"):
        return None  # "has write access"
    participle = inflect(token.word, PARTICIPLE)
    return rewrite(
        sentence, (have, verb), f"`{sentence[have].text}` takes `{participle}`", {verb: participle}
    )


def _stacked_auxiliaries(sentence: Sentence, last: int) -> Problem | None:
    first = sentence.before(last)
    first -= sentence[first - 1].tag == "H"
    if sentence.match(".*[rD].*", sentence.clause_before(first)) or sentence[last + 1].tag in ".,":
        return None
    message = f"`{sentence[last].text}` cannot follow `{sentence[sentence.before(last)].text}`"
    if sentence[last].word == "be":
        return rewrite(sentence, (first, last), message, {last: ""})
    verb = f"{sentence[last].word} be" if sentence[last + 1].tag == "e" else sentence[last].word
    return rewrite(
        sentence, (first, last), message, {first: verb} | dict.fromkeys(range(first + 1, last + 1), "")
    )


def _without_object(sentence: Sentence, verb: int) -> Problem | None:
    """In "int8 does not support", int8 is what lacks support."""
    auxiliary, following = sentence.before(verb), sentence[verb + 1]
    ends_here = following.text in (".", "!") or (following.tag == "y" and sentence[verb + 2].tag in ".,")
    if not (ends_here and sentence.match("[ad]?[jeNVnvq]*[NVnvq]", sentence.clause_before(auxiliary))):
        return None
    participle = inflect(sentence[verb].word, PARTICIPLE)
    repair = {auxiliary: "is" if verb > auxiliary + 1 else "isn't", verb: participle}
    return rewrite(sentence, (auxiliary, verb), f"`{sentence[verb].text}` lacks an object", repair)


PHRASES = [
    Phrase("[<modal>|<do>] not|<adverb>* <inflected>|has|is|are|does", _after_modal),
    Phrase("[<be>] not|<adverb>* <bare-verb>|<state-verb-s>|<intransitive-ed>|<only-third>", _after_be),
    Phrase("[<have>] not|<adverb>* <bare-verb>", _after_have),
    Phrase("is|are|was not? [existing] .|<preposition>", _be_existing),
    Phrase("is|are|be|been [can|cannot|must|should]", _stacked_auxiliaries),
    Phrase("is|are|was|has not? [be]", _stacked_auxiliaries),
    Phrase("<do> not? [support|implement] .|yet|now|currently", _without_object),
    *outcomes.PHRASES,
    *verb_complements.PHRASES,
]
