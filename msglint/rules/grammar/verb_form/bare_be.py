from msglint.rules.grammar.noun_phrases import names_one_thing
from msglint.rules.grammar.parts import NOT
from msglint.rules.grammar.repairs import put, rewrite
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import Problem


def judge(be: Token) -> Problem | None:
    subject = be.previous_main
    clause = subject.clause_start.up_to(subject.following)
    if not names_one_thing(clause) or clause.mentions("causative", "takes-bare-not") or be.is_in_question:
        return None
    if be.clause_opener.word not in ("", ".", ":", ",", "because", "but") or subject.previous.word == "that":
        return None  # "we ask that it be closed"
    if be.previous.word == "already":
        return rewrite(be.previous, be, "write `has already been`", {be.previous: "has already", be: "been"})
    if be.previous.is_a(NOT):
        return rewrite(be.previous, be, "write `is not`", {be.previous: "is", be: "not"})
    return put(be, "was", "`be` needs a helping verb, or another form")


CONSTRUCTION = Construction(
    patterns=["<singular>|<name>|<value> already|not? [be] <participle>"],
    judge=judge,
    wrong={
        "the task be stopped by a peer": "the task was stopped by a peer",
        "the entry already be applied": "the entry has already been applied",
        "the slot not be deleted": "the slot is not deleted",
    },
    correct=["we require that the file be closed", "let the task be stopped", "unless the file be closed"],
)
