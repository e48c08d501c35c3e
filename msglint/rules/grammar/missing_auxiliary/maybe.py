from msglint.rules.grammar.noun_phrases import names_one_thing
from msglint.rules.grammar.parts import FINITE_VERB, POINTER, PRONOUN
from msglint.rules.grammar.repairs import rewrite
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import Problem


def judge(maybe: Token) -> Problem | None:
    if maybe.word == "may":
        return rewrite(
            maybe, maybe.following, "as an adverb it is one word", {maybe: "maybe", maybe.following: ""}
        )
    clause, verb = maybe.clause_before, maybe.following_main
    if not (names_one_thing(clause) or clause.is_just(PRONOUN, POINTER)) or verb.clause_after.has_a(
        FINITE_VERB
    ):
        return None
    words = "may" if verb.can_be("bare-verb", "have") else "may be"
    return rewrite(maybe, verb, f"`maybe` is no verb; write `{words}`", {maybe: words})


CONSTRUCTION = Construction(
    patterns=[
        "<singular>|<name>|<singular-pronoun> [maybe] not? <base>|<adjective>|<participle>|have|null",
        ". [may] be it|you|we|they|there|something|someone !.",
    ],
    judge=judge,
    wrong={
        "the worker maybe hang": "the worker may hang",
        "the queue maybe full": "the queue may be full",
        "no reply, may be it is down": "no reply, maybe it is down",
    },
    correct=["no reply maybe network is down"],
)
