from msglint.lexicon import BASE
from msglint.rules.grammar.parts import DETERMINER, ED_FORM
from msglint.rules.grammar.repairs import rewrite
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import LIKELY, Problem


def judge(to: Token) -> Problem | None:
    verb, governor = to.following, to.previous
    if not verb.is_likely_verb or (governor.previous.is_a(DETERMINER) and governor.previous.word != "no"):
        return None
    if not governor.can_be("takes-infinitive"):
        # Only the object shows a verb here, unless something is set to a state.
        is_state = any(token.can_be("before-a-state") for token in to.before(4))
        if is_state or not (verb.is_a(ED_FORM) and verb.word.endswith("ed")):
            return None
    base = verb.inflected(BASE)
    repairs = [{verb: base}]
    if verb.can_be("participle") and governor.inflected(BASE) == "need":
        repairs.insert(0, {verb: f"be {verb.word}"})
    return rewrite(to, verb, f"`to` takes the plain verb, `{base}`", *repairs)


CONSTRUCTION = Construction(
    patterns=["<takes-infinitive> [to] <inflected>", "!<takes-infinitive> [to] <participle> a|an|the|this"],
    judge=judge,
    wrong={
        "failed to loaded the model": "failed to load the model",
        "it needs to restarted": "it needs to be restarted",
        "time to removed the lock": "time to remove the lock",
    },
    correct=["changed to enabled the next day", "the need to testing tools"],
    certainty=LIKELY,
)
