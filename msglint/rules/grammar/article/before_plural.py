from msglint import lexicon
from msglint.rules.grammar.noun_phrases import last_noun
from msglint.rules.grammar.parts import BE, HAVE, NOT, PREPOSITION, STOP, TO, VERB
from msglint.rules.grammar.repairs import put
from msglint.rules.grammar.rule import Construction
from msglint.rules.grammar.sentence import Token
from msglint.rules.rule import Problem


def judge(article: Token) -> Problem | None:
    noun = last_noun(article)
    if noun is None or noun.can_be("singular", "either-number", "third", "unit") or noun.is_proper_name:
        return None
    if not article.previous.is_a(BE, HAVE, NOT, VERB, PREPOSITION) or article.is_proper_name:
        return None
    if not noun.following.is_a(STOP, PREPOSITION, TO) or article.up_to(noun).mentions(
        "quantity", "after-a-many"
    ):
        return None
    singular = lexicon.other_number(noun.word)
    return put(noun, singular, f"`{article.text}` means one, so write `{singular}`", after=article)


CONSTRUCTION = Construction(
    patterns=["[a|an] <adjective>? <only-plural> .|<preposition>|to"],
    judge=judge,
    wrong={"this is not a valid arguments": "this is not a valid argument"},
    correct=["wait for a few items", "it is a few seconds"],
)
