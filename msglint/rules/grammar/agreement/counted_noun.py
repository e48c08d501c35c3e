from msglint import lexicon
from msglint.rules.grammar.parts import ADJECTIVE, COMMA, NAME, NOUN, NUMBER, POINTER, VERB
from msglint.rules.grammar.repairs import rewrite
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import Problem


def judge(counter: Token) -> Problem | None:
    noun = counter.following.following if counter.following.is_a(ADJECTIVE) else counter.following
    is_ordinal = counter.is_a(NUMBER) and counter.previous.is_a(NOUN, VERB, NAME)
    is_verb = (
        counter.word == "these"
        and noun.can_be("base")
        and not counter.clause_before
        and noun.following.is_a(COMMA)
    )
    if (
        lexicon.other_number(noun.word) == noun.word
        or is_ordinal
        or is_verb
        or noun.is_proper_name
        or noun.following.text in ("", "(", ":")
    ):
        return None
    repairs = [{noun: lexicon.other_number(noun.word)}]
    if counter.is_a(POINTER):
        repairs.append({counter: "these" if counter.word == "this" else "this"})
    return rewrite(counter, noun, f"`{counter.word}` and `{noun.text}` differ in number", *repairs)


CONSTRUCTION = Construction(
    patterns=[
        "[these|two|three|four] <only-adjective>? <only-singular> <value>* <be>|<have>|<modal>|.",
        "[this] <only-plural> <be>|<modal>|.",
    ],
    judge=judge,
    wrong={
        "check these value.": "check these values.",
        "this parameters must be set": "this parameter must be set",
    },
    correct=["step two output is empty", "These include, among others, hidden ones"],
)
