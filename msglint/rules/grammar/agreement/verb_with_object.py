from msglint.lexicon import THIRD
from msglint.rules.grammar.agreement import bare_verb, event
from msglint.rules.grammar.parts import AUXILIARY, DETERMINER, NAME, POINTER
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token, is_plain_word
from msglint.rules.grammar.subjects import ONE, mismatch
from msglint.rules.rule import Problem


def judge(start_of_object: Token) -> Problem | None:
    verb = start_of_object.previous
    subject, clause = verb.previous, verb.clause_before
    if verb.can_be("state-verb"):
        return None
    if subject.is_a(POINTER):
        return bare_verb.judge(verb)
    is_in_columns = len(subject.gap_after) > 1
    if is_in_columns or not verb.is_likely_verb or start_of_object.following.is_a(AUXILIARY):
        return None
    # A plain name may be a command, and a noun a tag, before an order: "git push the branch".
    is_function = subject.text.isidentifier() and not is_plain_word(subject.text)
    if is_function and clause.is_just(NAME) and not (subject.text.istitle() or subject.text.isupper()):
        return mismatch(subject, verb, ONE, verb.inflected(THIRD))
    is_verb = verb.can_be("verbal") or clause.starts_with(DETERMINER) or verb.word == "return"
    return event.judge(verb) if is_verb else None


CONSTRUCTION = Construction(
    patterns=["<singular>|<name> <bare-verb> [a|an|the|null|new]", "this|each <bare-verb> [a|an|the]"],
    judge=judge,
    wrong={
        "loadIndex return null": "loadIndex returns null",
        "this function return a copy": "this function returns a copy",
        "this create a copy": "this creates a copy",
    },
    correct=["git push the branch", "stop      stop the server"],
)
