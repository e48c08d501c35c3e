"""The part of `verb-form` that judges reports of what happened, which are in the past tense."""

from __future__ import annotations

from msglint.dictionary.lexicon import BASE, GERUND, PAST, inflect, is_often_verb
from msglint.rules import Problem
from msglint.rules.repairs import rewrite
from msglint.text.phrases import Phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.text.sentence import Sentence

# These take an outcome as their object: "report job success", "node marked failed".
LABELLING_VERBS = frozenset(
    "expect mark consider report return deem get assume indicate signal simulate mock verify assert test"
    " want print show treat await fake force".split()
)
KINDS_OF_OUTCOME = ("hard", "soft", "partial", "total", "pass", "fast")
# Tags of a clause that names an action and has no verb of its own.
ACTION = "[^BHDMocrs!]*[NVnvq]"


def _is_report(sentence: Sentence, outcome: int) -> bool:
    start = sentence.clause_start(outcome)
    first = sentence[start]
    token, following = sentence[outcome], sentence[outcome + 1]
    is_name = (following.start == token.end and following.text == "(") or (
        token.text.isupper() and sentence[outcome - 1].tag == "n"
    )
    if is_name or (token.decorated and ":" not in sentence.source(outcome)) or sentence[start - 1].tag == "s":
        return False
    if any(
        token.has("third") and inflect(token.word, BASE) in LABELLING_VERBS
        for token in sentence.tokens[start:outcome]
    ):
        return False
    if sentence.has_class("causative", start, outcome) or sentence[outcome - 1].word in KINDS_OF_OUTCOME:
        return False
    tags = sentence.clause_before(outcome)
    if not {"after", "before", "until"}.isdisjoint(sentence.words[start:outcome]) and tags.endswith("P"):
        return False  # "print totals after benchmarks finish"
    # "tests fail" is a sentence, but "delete files fail" is not.
    is_action = sentence.match(ACTION, tags) or (
        sentence.match("[VN][jeNPVnvqpt]*[Pj]", tags) and first.has("base") and is_often_verb(first.word)
    )
    return bool(is_action) and not first.word.startswith("expect")


def _bare_outcome(sentence: Sentence, outcome: int) -> Problem | None:
    word = sentence[outcome].word
    if word == "fail" and sentence[outcome + 1].tag == "t":
        is_report = sentence.clause_before(outcome) in ("n", "v") or sentence[outcome - 1].tag == "."
        # "it may hang, fail to start" goes on with a list.
        is_listed = sentence.match(".*[MDtoP].*", sentence.tags[max(outcome - 12, 0) : outcome])
        is_report |= sentence[outcome - 1].tag == "," and not is_listed
        is_report &= sentence[sentence.clause_start(outcome) - 1].tag != "s"
    else:
        is_report = _is_report(sentence, outcome)
    past = inflect(word, PAST)
    return (
        rewrite(sentence, (outcome, outcome), f"to report what happened, write `{past}`", {outcome: past})
        if is_report
        else None
    )


def _success(sentence: Sentence, success: int) -> Problem | None:
    first = sentence[sentence.clause_start(success)]
    earlier = sentence.tokens[sentence.clause_start(success) : success]
    names_verb = first.has("base") or any(
        token.has("base") and is_often_verb(token.word) for token in earlier
    )
    is_action = names_verb and len(sentence.clause_before(success)) > 1
    if not (is_action and _is_report(sentence, success)) or first.word in LABELLING_VERBS:
        return None
    return rewrite(
        sentence, (success, success), "to report what happened, write `succeeded`", {success: "succeeded"}
    )


def _success_to(sentence: Sentence, success: int) -> Problem | None:
    repair = {
        success: "succeeded",
        success + 1: "in",
        success + 2: inflect(sentence[success + 2].word, GERUND),
    }
    return rewrite(sentence, (success, success + 2), "one `succeeded in` doing something", repair)


def _successfully(sentence: Sentence, success: int) -> Problem | None:
    token = sentence[success + 1]
    is_verb = token.has("verbal") or (sentence[success].word == "successfully" and is_often_verb(token.word))
    if not is_verb or token.decorated or sentence.match(".*[BHDMZ].*", sentence.clause_after(success)):
        return None
    past = inflect(token.word, PAST)
    repair = {success: "successfully", success + 1: past}
    return rewrite(sentence, (success, success + 1), f"to report what happened, write `{past}`", repair)


def _but_get(sentence: Sentence, verb: int) -> Problem | None:
    earlier = sentence.words[max(verb - 12, 0) : verb]
    if not {"you", "we", "they", "i"}.isdisjoint(earlier) or sentence[verb].decorated:
        return None
    past = inflect(sentence[verb].word, PAST)
    return rewrite(sentence, (verb - 1, verb), f"to report what happened, write `{past}`", {verb: past})


def _already(sentence: Sentence, already: int) -> Problem | None:
    token = sentence[already + 1]
    is_subject = sentence.match("[ad]?[jeNVnvq]*[Nnvq]", sentence.clause_before(already))
    if not is_subject or token.has("state-verb") or not is_often_verb(token.word) or token.decorated:
        return None
    if sentence.has_class("causative", sentence.clause_start(already), already) or sentence.is_question(
        already
    ):
        return None
    past = inflect(token.word, PAST)
    return rewrite(
        sentence, (already, already + 1), f"to report what happened, write `{past}`", {already + 1: past}
    )


def _occur_with_object(sentence: Sentence, verb: int) -> Problem | None:
    if (
        sentence[verb - 1].word in ("error", "errors", "exception")
        or sentence[sentence.clause_start(verb) - 1].tag == "s"
    ):
        return None  # "if that occurs an error is logged"
    return rewrite(sentence, (verb, verb), "an error occurs, and a program meets it", {verb: "encountered"})


def _done_failed(sentence: Sentence, failed: int) -> Problem | None:
    token = sentence[failed - 1]
    if (
        not sentence.match("[NVnv]+e", sentence.clause_before(failed))
        or inflect(token.word, BASE) in LABELLING_VERBS
    ):
        return None
    gerund = inflect(token.word, GERUND)
    return rewrite(sentence, (failed - 1, failed), f"what failed is `{gerund}`", {failed - 1: gerund})


NOT_A_SUBJECT = "!<modal>|<preposition>|to|not"
PHRASES = [
    Phrase(f"{NOT_A_SUBJECT} [fail] .|to|with|for|because|when|due|<value>", _bare_outcome),
    Phrase(f"{NOT_A_SUBJECT} [succeed] .|with|for|in|<value>", _bare_outcome),
    Phrase(f"{NOT_A_SUBJECT} [finish] .", _bare_outcome),
    Phrase(". [success|successful|successfully] <bare-verb> !.|<preposition>", _successfully),
    Phrase(f"{NOT_A_SUBJECT} [success] .|at|with|for|<value>", _success),
    Phrase(". [success|succeed|successful] to <base>", _success_to),
    Phrase("<singular>|<name>|<value> [already] <bare-verb> .|<preposition>|<value>", _already),
    Phrase(
        "!<be>|<have> [occurs|occurred] a|an? error|exception .|when|while|<preposition>", _occur_with_object
    ),
    Phrase("but|yet now|actually|only? [get|receive] !<preposition>|<be>", _but_get),
    Phrase("<singular>|<name> <participle> [failed] .", _done_failed),
]
