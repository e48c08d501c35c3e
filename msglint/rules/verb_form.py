from __future__ import annotations

from msglint.dictionary.lexicon import BASE, GERUND, PARTICIPLE, PAST, THIRD, inflect
from msglint.rules import Problem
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
    "convert fail.": "convert failed.",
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
    "when merge is enabled",
    "the user has write access",
]

# After these, a bare verb is the name of a choice: "the mode is append".
TAKES_A_VALUE = frozenset(
    "mode type action default op operation operator method command state status name value policy event kind"
    " strategy option task step phase purpose goal job idea plan solution fix way result verb word".split()
)
DO_FOR_BE = {"is": "does", "are": "do", "was": "did", "were": "did"}
DO_FOR_BE |= {f"{be}n't": f"{do}n't" for be, do in DO_FOR_BE.items()}


def _is_plain_word(sentence: Sentence, index: int) -> bool:
    token = sentence[index]
    return not (token.decorated or sentence.is_name(index)) or (
        token.has("state-verb") and not token.text.isupper()
    )


def _after_modal(sentence: Sentence, modal: int) -> Problem | None:
    verb = sentence.after(modal)
    token, opener = sentence[verb], sentence[modal]
    is_negated = "!" in sentence.tags[modal:verb] or opener.word.endswith(("n't", "cannot"))
    if not _is_plain_word(sentence, verb) or sentence[modal - 1].tag in "adp" or sentence.is_question(modal):
        return None
    if opener.tag == "D" and not is_negated or token.tag == "B" and opener.word not in ("must", "should"):
        return None
    is_noun_phrase = token.has("plural") or (token.tag in "eg" and sentence[verb + 1].tag in "NP")
    if (
        is_noun_phrase
        and not is_negated
        and not sentence.clause_before(modal)
        and not token.has("state-verb-s")
    ):
        return None  # "Should tests run"
    if token.tag in "NPj" and sentence[verb + 1].tag in "VB":
        return None
    base = {"B": "be", "H": "have", "D": "do"}.get(token.tag) or inflect(token.word, BASE)
    message = f"`{opener.text}` takes the plain verb, `{base}`"
    if (
        token.has("participle")
        and opener.tag == "M"
        and not token.has("intransitive-ed")
        and token.tag != "H"
    ):
        repairs = [{verb: base}, {verb: f"be {token.word}"}]
        return rewrite(
            sentence, (modal, verb), message, *repairs[:: -1 if sentence[verb + 1].tag in ".,pt" else 1]
        )
    return rewrite(
        sentence, (modal, verb), message, {verb: base}, sure=token.has("third") or token.tag == "H"
    )


def _after_be(sentence: Sentence, be: int) -> Problem | None:
    verb = sentence.after(be)
    token, following, subject = sentence[verb], sentence[verb + 1], sentence[sentence.before(be)]
    is_negated = "!" in sentence.tags[be:verb] or sentence[be].word.endswith("n't")
    if not _is_plain_word(sentence, verb) or token.tag not in "VZeNP" or sentence.is_question(be):
        return None
    if (
        sentence.match(".*D.*", sentence.clause_before(be))
        and sentence[be].word in DO_FOR_BE
        or subject.word == "there"
    ):
        return None  # "all it does is return"
    is_state = token.has("state-verb", "state-verb-s", "intransitive", "intransitive-ed")
    if token.has("singular", "plural"):
        if not (is_state or token.has("verbal")) or (
            following.tag in "NP" and sentence[verb + 2].tag in ".,p"
        ):
            return None  # "is not support code"
        is_passive = is_negated or sentence[be].word in ("be", "been") or sentence[be + 1].tag == "y"
        if not (is_passive and (is_state or following.tag in ".,pytsa")) and following.word != "by":
            return None
    if not is_state and (subject.word in TAKES_A_VALUE or following.tag in "BMH"):
        return None
    passive = {verb: inflect(token.word, PARTICIPLE)}
    if is_negated and sentence[be].word in DO_FOR_BE:
        active = {be: DO_FOR_BE[sentence[be].word], verb: inflect(token.word, BASE)}
    elif sentence[be].word in DO_FOR_BE:
        form = (
            PAST
            if sentence[be].word[0] == "w" or token.tag == "e"
            else THIRD
            if sentence[be].word == "is"
            else BASE
        )
        active = {be: inflect(token.word, form), verb: ""} if verb == be + 1 else None
    else:
        active = None
    message = f"`{token.text}` cannot follow `{sentence[be].text}` in this form"
    if token.has("intransitive", "intransitive-ed") or inflect(token.word, BASE) in (
        "exist",
        "belong",
        "depend",
    ):
        return rewrite(sentence, (be, verb), message, *[active] if active else [])
    repairs = [passive, active] if active and (is_state or is_negated) else [passive]
    prefers_active = is_state and (token.word != "support" or following.tag in "nvq")
    return rewrite(sentence, (be, verb), message, *repairs[:: -1 if prefers_active else 1])


def _after_have(sentence: Sentence, have: int) -> Problem | None:
    verb = sentence.after(have)
    token = sentence[verb]
    if not _is_plain_word(sentence, verb) or token.tag != "V" or sentence[have - 1].tag in "tMD":
        return None
    is_marked = {"not", "already", "never"}.intersection(sentence.words[have:verb])
    if not is_marked and (token.has("singular") or sentence[verb + 1].tag in "NP"):
        return None  # "has write access"
    participle = inflect(token.word, PARTICIPLE)
    return rewrite(
        sentence, (have, verb), f"`{sentence[have].text}` takes `{participle}`", {verb: participle}
    )


def _after_to(sentence: Sentence, to: int) -> Problem | None:
    token = sentence[to + 1]
    if not _is_plain_word(sentence, to + 1) or sentence[to - 2].tag in "ad":
        return None
    base = inflect(token.word, BASE)
    repairs = [{to + 1: base}]
    if token.has("participle") and sentence[to - 1].word.startswith("need"):
        repairs.insert(0, {to + 1: f"be {token.word}"})
    return rewrite(sentence, (to, to + 1), f"`to` takes the plain verb, `{base}`", *repairs)


def _without_to(sentence: Sentence, index: int) -> Problem | None:
    token, following = sentence[index + 1], sentence[index + 2]
    if not _is_plain_word(sentence, index + 1) or token.tag not in "VB" or sentence[index - 1].tag in "adp":
        return None
    if following.tag in ".,BM" or (token.has("singular") and following.tag not in "ad"):
        return None
    repair = {index + 1: f"to {token.word}"}
    return rewrite(sentence, (index, index + 1), f"`{sentence[index].text}` needs `to` before a verb", repair)


def _after_when(sentence: Sentence, when: int) -> Problem | None:
    token, rest = sentence[when + 1], sentence.clause_after(when + 1)
    if not _is_plain_word(sentence, when + 1) or not rest or sentence.match(".*[BHDMZe].*|[pcr].*", rest):
        return None  # "when merge is enabled"
    if token.tag == "D" and (rest[0] in "o!" or sentence.is_question(when)):
        return None
    if token.tag != "D" and (token.tag != "V" or token.has("singular")) and rest[0] not in "ad":
        if sentence[when].word not in ("when", "while") or not sentence.match(
            "[jNVnvq]*[NVnvq](?:p.*)?", rest
        ):
            return None
    gerund = inflect(token.word, GERUND)
    return rewrite(
        sentence, (when, when + 1), f"`{sentence[when].text}` takes `{gerund}`", {when + 1: gerund}
    )


def _stacked_auxiliaries(sentence: Sentence, modal: int) -> Problem | None:
    first = modal - 2 if sentence[modal - 2].tag == "H" else modal - 1
    if sentence.match(".*[rD].*", sentence.clause_before(first)) or sentence[modal + 1].tag in ".,":
        return None
    verb = f"{sentence[modal].word} be" if sentence[modal + 1].tag == "e" else sentence[modal].word
    repair = {first: verb} | dict.fromkeys(range(first + 1, modal + 1), "")
    return rewrite(
        sentence,
        (first, modal),
        f"`{sentence[modal].text}` cannot follow `{sentence[modal - 1].text}`",
        repair,
    )


def _fail(sentence: Sentence, fail: int) -> Problem | None:
    subject = sentence.clause_before(fail)
    if sentence[fail + 1].tag == "t":
        is_report = not subject and sentence[fail - 1].tag == "." or sentence.match("[nv]", subject)
    else:
        is_report = sentence.match("[^BHDMocrs!]*[NVnvq]", subject) and sentence[fail - 1].word not in (
            "hard",
            "soft",
        )
    start = sentence.clause_start(fail)
    if (
        not is_report
        or sentence[start - 1].tag == "s"
        or any(sentence[i].has("causative") for i in range(start, fail))
    ):
        return None
    return rewrite(sentence, (fail, fail), "what went wrong `failed`", {fail: "failed"})


PHRASES = [
    Phrase("[<modal>|<do>] not|<adverb>* <inflected>|has|is|are|does", _after_modal),
    Phrase("[<be>] not|<adverb>* <bare-verb>|<state-verb-s>|<intransitive-ed>|<only-third>", _after_be),
    Phrase("[<have>] not|<adverb>* <bare-verb>", _after_have),
    Phrase("<takes-infinitive> [to] <inflected>", _after_to),
    Phrase("[failed|unable|need|needs|want|try] <bare-verb>|be", _without_to),
    Phrase("[when|while|before|after|without] <bare-verb>|do", _after_when),
    Phrase("is|are|be|been [can|cannot|must|should]", _stacked_auxiliaries),
    Phrase("!<modal>|<plural>|<preposition>|to|not [fail] .|to|with|for|because", _fail),
]
