"""Find a verb's subject and its number. Shared by the rules; not a rule itself."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.text.sentence import Sentence

SINGULAR, PLURAL = "singular", "plural"
# These patterns are over the tags of `Sentence`.
NOUN_PHRASE = "(?:[ad]g?)?[jeNPVnvq9y]{0,6}[NPVZnvq9]"
SUBJECT = f"y*(?P<phrase>{NOUN_PHRASE}|[od])(?P<modifiers>(?:p{NOUN_PHRASE}){{0,2}})y*"
NUMBER_OF_PRONOUN = dict.fromkeys(["it", "this"], SINGULAR) | dict.fromkeys(["they", "we", "you"], PLURAL)
# "max retries is 3" speaks of one number, and "a file named items is" of one name.
MAKES_ONE_THING = frozenset(
    "max min maximum minimum total num n nb number named called one every each".split()
)
PLURAL_DETERMINERS = frozenset("these those both several many few all some more".split())


def find_subject(sentence: Sentence, verb: int) -> int | None:
    """The main word of a verb's subject, if the clause before the verb is plainly a subject and no more."""
    start = sentence.clause_start(verb)
    tags = sentence.tags[start:verb]
    if earlier := sentence.match(".*[BHDM].+c(?=[ad]|P$)(.*)", tags):  # "x is null and dims is empty"
        start += earlier.start(1)
        tags = earlier[1]
    subject = sentence.match(SUBJECT, tags)
    if not subject or sentence.is_question(verb) or sentence[start - 1].word in ("than", "as"):
        return None
    if any(sentence[index].has("causative") for index in range(start, verb - 1)):
        return None
    head = start + subject.end("phrase") - 1
    if (
        sentence.match("[NP]v", sentence.tags[head - 1 : head + 1])
        and head > start
        and sentence[head - 1].tag == "N"
    ):
        head -= 1  # "node %s"
    if subject["modifiers"] and (
        sentence[head].has("quantity", "base")
        and sentence[head + 1].word != "of"
        or sentence[head].tag in "VZ"
    ):
        return None
    return head


def number_of(sentence: Sentence, head: int, verb: int) -> str | None:
    token, start = sentence[head], sentence.clause_start(head)
    if token.tag in "od":
        return NUMBER_OF_PRONOUN.get(token.word)
    if token.has("either-number", "unit") or token.has("singular") == token.has("plural"):
        return None
    if sentence.is_name(head) or (token.text.isupper() and len(token.text) > 1):
        return None
    modifiers = sentence.words[start:head]
    if token.has("plural"):
        is_amount = (
            sentence[sentence.before(verb + 2)].word in ("too", "enough") or sentence[verb + 1].word == "too"
        )
        is_clause = sentence.match(".*Z.*|.+P.*|[ad]?P[NPV]", sentence.tags[start:head]) and sentence[
            start
        ].has("third")
        if token.decorated or is_amount or is_clause or not MAKES_ONE_THING.isdisjoint(modifiers):
            return None
        return None if sentence[start].tag == "a" else PLURAL
    is_listed = (
        sentence[start - 1].tag == ","
        and sentence[start - 2].tag in "NPVnvq"
        and sentence[start].tag not in "ad"
    )
    is_share = token.has("quantity") and sentence[head + 1].word == "of" and modifiers != ["the"]
    is_counted = not PLURAL_DETERMINERS.isdisjoint(modifiers) or sentence.match(
        ".*[9P].*", sentence.tags[start:head]
    )
    if is_listed and sentence[verb].tag == "B" or is_share or is_counted or token.has("adjective"):
        return None
    return SINGULAR


def last_noun(sentence: Sentence, start: int) -> int | None:
    """The noun that ends a plain noun phrase at `start`, if what follows cannot be more of that phrase."""
    phrase = sentence.match("([ad9]?[jeN]{0,3}[NP])[.,ptrs].*", sentence.tags[start : start + 7])
    return start + phrase.end(1) - 1 if phrase and not sentence[start + phrase.end(1) - 1].decorated else None
