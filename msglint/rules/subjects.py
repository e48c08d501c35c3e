"""Find a verb's subject and its number. Shared by the rules; not a rule itself."""

from __future__ import annotations

from msglint.dictionary import lexicon
from msglint.text.words import WORD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.text.sentence import Sentence

SINGULAR, PLURAL = "singular", "plural"
TO_PLURAL = {"is": "are", "was": "were", "has": "have", "does": "do"}
TO_PLURAL |= {f"{singular}n't": f"{plural}n't" for singular, plural in TO_PLURAL.items()}
TO_SINGULAR = {plural: singular for singular, plural in TO_PLURAL.items()} | {"dont": "doesn't"}
# These patterns are over the tags of `Sentence`.
NOUN_PHRASE = "(?:[ad]g?)?[jeNPVnvq9y]{0,6}[NPVZnvq9]"
SUBJECT = f"(?:xx+)?y*(?P<phrase>{NOUN_PHRASE}|[od])(?P<modifiers>(?:p{NOUN_PHRASE}){{0,2}})y*"
SECOND_CLAUSE = ".*[BHDM].+c(?=[ad]|P$)(.*)"  # "x is null and dims is empty"

NUMBER_OF_PRONOUN = dict.fromkeys(["it", "this"], SINGULAR) | dict.fromkeys(["they", "we", "you"], PLURAL)
# "max retries is 3" speaks of one number, and "a file named items is" of one name.
MAKES_ONE_THING = frozenset(
    "max min maximum minimum total num n number named called a an one every each".split()
)
SAID_OF_ONE_COMPONENT = frozenset(
    "support exist have implement require depend contain exceed belong need expect accept occur meet"
    " encounter catch throw receive".split()
)
COMMON_STEM = 50
PLURAL_DETERMINERS = frozenset("these those both several many few all some more".split())


def find_subject(sentence: Sentence, verb: int) -> int | None:
    """The main word of a verb's subject, if the clause before the verb is plainly a subject and no more."""
    start = sentence.clause_start(verb)
    tags = sentence.tags[start:verb]
    if second := sentence.match(SECOND_CLAUSE, tags):
        start, tags = start + second.start(1), second[1]
    subject = sentence.match(SUBJECT, tags)
    if not subject or sentence.is_question(verb) or sentence.has_class("causative", start, verb - 1):
        return None
    head = start + subject.end("phrase") - 1
    if head > start and sentence.tags[head - 1 : head + 1] in ("Nv", "Nq"):
        head -= 1  # "node %s"
    # "look at files is" and "range from a to b are" do not start with the subject.
    may_be_verb = (
        sentence[head].has("quantity", "base", "third", "verbal") and sentence[head + 1].word != "of"
    )
    return None if subject["modifiers"] and may_be_verb else head


def number_of(sentence: Sentence, head: int, verb: int) -> str | None:
    """SINGULAR or PLURAL, if the subject is surely that."""
    token = sentence[head]
    if token.tag in "od":
        return NUMBER_OF_PRONOUN.get(token.word)
    if token.has("either-number", "unit") or (token.decorated and sentence.source(head).endswith("s)")):
        return None
    if token.tag == "n" or sentence.is_name(head) or token.text.isupper():
        return SINGULAR if _is_one_named_thing(sentence, head, verb) else None
    if token.has("plural") and not token.has("singular"):
        return PLURAL if _is_several(sentence, head, verb) else None
    if token.has("singular") and not token.has("plural"):
        if token.has("adjective") and sentence[verb].tag in "BH":
            return None  # "the latter are"
        return SINGULAR if _is_one(sentence, head, verb) else None
    return None


def find_lone_subject(sentence: Sentence, verb: int) -> int | None:
    """Before a word that is surely a verb, any singular will do, if nothing else could govern the verb."""
    head = sentence.before(verb)
    head -= sentence.tags[head - 1 : head + 1] in ("Nv", "Nq")
    token, start = sentence[head], sentence.clause_start(verb)
    is_singular = not _may_be_plural(token.text) if token.tag == "n" else token.has("singular")
    is_governed = sentence.match(".*(?:[BHDMtcro9!]|P[peg]).*", sentence.tags[start:verb])
    if not is_singular or is_governed or token.has("plural", "quantity") or sentence.is_question(verb):
        return None
    is_listed = sentence.tags[max(start - 2, 0) : start + 2] in ("N,Ny", "n,ny")
    is_counted = not PLURAL_DETERMINERS.isdisjoint(sentence.words[start:verb]) or sentence[start].word == "no"
    return None if is_listed or is_counted or sentence.has_class("causative", start, verb) else head


def _may_be_plural(name: str) -> bool:
    word = "".join(WORD.findall(name)[-1:]).lower()
    return word[1:].endswith("s") and (len(word) == 2 or lexicon.frequency(word[:-1]) > COMMON_STEM)


def _is_one_named_thing(sentence: Sentence, head: int, verb: int) -> bool:
    """A name may stand for many things, but what "supports" or "requires" something is one component."""
    action = sentence[verb] if sentence[verb].tag != "D" else sentence[sentence.after(verb)]
    is_component = action.word in SAID_OF_ONE_COMPONENT and sentence[verb].tag != "H"
    return is_component and not _may_be_plural(sentence[head].text) and _is_one(sentence, head, verb)


def _is_several(sentence: Sentence, head: int, verb: int) -> bool:
    start = sentence.clause_start(head)
    is_amount = not {"too", "enough", "more", "less"}.isdisjoint(sentence.words[verb + 1 : verb + 3])
    is_counted = sentence[head - 1].tag in "v9"
    # "a function that maps keys is": a word that looks plural may be a verb.
    follows_verb = (
        any(sentence[index].has("third") for index in range(start + 1, head)) or sentence[start].tag == "Z"
    )
    if sentence[head].decorated or (is_amount and is_counted) or (follows_verb and start < head):
        return False
    return MAKES_ONE_THING.isdisjoint(sentence.words[start:head])


def _is_one(sentence: Sentence, head: int, verb: int) -> bool:
    start = sentence.clause_start(head)
    modifiers = sentence.words[start:head]
    ends_list = (
        sentence[start - 1].tag == ","
        and sentence[start - 2].tag in "NPVnvq"
        and sentence[start].tag not in "ad"
    )
    is_share = sentence[head].has("quantity") and sentence[head + 1].word == "of" and modifiers != ["the"]
    is_counted = not PLURAL_DETERMINERS.isdisjoint(modifiers) or sentence.match(
        ".*[9P].*", sentence.tags[start:head]
    )
    return not ((ends_list and sentence[verb].tag == "B") or is_share or is_counted)


def last_noun(sentence: Sentence, start: int) -> int | None:
    """The noun that ends a plain noun phrase at `start`, if what follows cannot be more of that phrase."""
    phrase = sentence.match("([ad9]?[jeN]{0,3}[NP])[.,ptrs].*", sentence.tags[start : start + 7])
    noun = start + phrase.end(1) - 1 if phrase else None
    return None if noun is None or sentence[noun].decorated else noun
