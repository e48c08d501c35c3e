from msglint.lexicon import PARTICIPLE
from msglint.rules.grammar.noun_phrases import ONE_THING, names_one_thing
from msglint.rules.grammar.parts import HAVE, PLURAL
from msglint.rules.grammar.repairs import put
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.grammar.verbs import has_no_object
from msglint.rules.rule import Problem


def judge(helper: Token) -> Problem | None:
    verb, subject = helper.following_main, helper.clause_before
    if not names_one_thing(subject, ONE_THING | PLURAL) or subject.mentions("agent") or helper.is_in_question:
        return None
    if not has_no_object(verb) or verb.following.word in (
        "up",
        "out",
        "off",
        "if",
        "whether",
        "when",
        "where",
        "at",
    ):
        return None
    words = f"{'been' if helper.is_a(HAVE) else 'be'} {verb.inflected(PARTICIPLE)}"
    return put(verb, words, f"with no object, write `{words}`", after=helper)


CONSTRUCTION = Construction(
    patterns=[
        "!.|<pronoun> [must|should|will|cannot|can't] not|<adverb>* <needs-object> .|<preposition>|first|yet",
        "!.|<pronoun> [has|have] not|already <adverb>?"
        " added|defined|set|specified|configured|created|released|used|assigned .|yet",
    ],
    judge=judge,
    wrong={
        "an enum must define in a namespace": "an enum must be defined in a namespace",
        "the shard has already added": "the shard has already been added",
    },
    correct=["the caller must release.", "the plugin should set up a route", "you must specify"],
)
