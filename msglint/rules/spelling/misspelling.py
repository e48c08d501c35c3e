from __future__ import annotations

from msglint import lexicon
from msglint.lexicon import slips
from msglint.lexicon.automaton import corrections_of
from msglint.rules.rule import GUESS, LIKELY, SURE, Problem
from msglint.rules.spelling import near_miss
from msglint.rules.spelling.rule import Candidate, Suspect, WordRule
from msglint.text.document import Document

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.text.tokens import Token

SHORTEST_REST = 3
COMMON_REST = 3000
LONGEST_ABBREVIATION = 4
LONGEST_CODE = 6
LONG_WORD = 8
AXES = "yz"
VOWELS = str.maketrans("", "", "aeiou")


def weigh(candidate: Candidate) -> Suspect | None:
    stem = candidate.stem
    if candidate.listed:
        end, corrections = candidate.listed[1], corrections_of(candidate.listed)
        if len(corrections) == 1:
            rivals = slips.rivals(candidate.word[:end], corrections[0], candidate.neighbours())
            corrections = corrections + rivals[:1]
        own = near_miss.likely_lookalikes(candidate)
        return Suspect(0, end, sorted(corrections, key=lambda right: right not in own))
    for hit in sorted(candidate.hits, key=lambda hit: hit[0] - hit[1]):
        start, end, corrections = hit[0], hit[1], corrections_of(hit)
        if _is_run_together(stem, start, end, corrections) and not lexicon.is_known(stem):
            # Two parts may seem to be words when the whole is a slip of one.
            mended = {stem[:start] + right + stem[end:] for right in corrections}
            as_a_whole = near_miss.weigh(candidate)
            if as_a_whole is None or mended.issuperset(as_a_whole.corrections):
                return Suspect(start, end, corrections)
    return None


def _is_run_together(word: str, start: int, end: int, corrections: list[str]) -> bool:
    """Whether a listed misspelling and a common word make the word, and nothing better does."""
    rests = [rest for rest in (word[:start], word[end:]) if rest]
    if not all(len(rest) >= SHORTEST_REST and lexicon.frequency(rest) >= COMMON_REST for rest in rests):
        return False
    # A word that is cut short makes some other word with what follows, far too often.
    if word[end:] and corrections[0].startswith(word[start:end]):
        return False
    has_ending = any(rest in lexicon.members("ending") for rest in rests)
    return not (has_ending or slips.is_coined(word) or slips.is_made_of_words(word))


def judge(document: Document, word_start: int, suspect: Suspect) -> Problem | None:
    # Most commits have a word to weigh, but no place to judge.
    from msglint.rules.spelling.noise import is_noise
    from msglint.rules.spelling.repairs import respell
    from msglint.text.tokens import Token

    token = Token(document, word_start + suspect.start, word_start + suspect.end)
    right = suspect.corrections[0]
    if len(token.word) <= LONGEST_ABBREVIATION and not _is_meant_as_word(token, right):
        return None
    if token.word == right.replace("'", "") and not token.is_plain():  # Only for speed.
        return None  # A name has no apostrophe.
    if _may_be_a_code(token) or (not token.is_plain() and _is_thrift(token, right)):
        return None
    if is_noise(token, suspect.corrections):
        return None
    return respell(token, f"`{token.text}` is misspelt", suspect.corrections, _certainty(token, suspect))


def _certainty(token: Token, suspect: Suspect) -> int:
    """A long word's corrections are mostly forms of one word, the commonest first."""
    if len(suspect.corrections) == 1:
        return SURE
    return LIKELY if len(token.word) >= LONG_WORD else GUESS


def _is_meant_as_word(token: Token, correction: str) -> bool:
    if token.is_in_sentence():
        is_acronym = token.text.isupper() and not all(map(str.isupper, token.neighbours()))
        return not (is_acronym or token.is_name_in_code())
    # In a name, a swap such as `szie` is a slip, while a dropped letter is usually thrift.
    is_swap = sorted(correction) == sorted(token.word) and lexicon.frequency(correction) > 1000
    return (
        is_swap and len(token.word) == LONGEST_ABBREVIATION and (token.name != token.text or token.is_plain())
    )


def _may_be_a_code(token: Token) -> bool:
    """Tables and records are full of short codes and names, some of which look like a slip by chance."""
    if len(token.word) > LONGEST_CODE or token.text.islower() or not token.is_in_format_for_data():
        return False
    return (token.text.isupper() or token.name == token.text) and not any(
        map(str.islower, token.neighbours())
    )


def _is_thrift(token: Token, correction: str) -> bool:
    """Names drop vowels, run words together and take tags on purpose: `cntrl`, `atleast`, `globaly`."""
    word = token.word
    lacks_vowels = len(correction) - len(word) > 1 and word.translate(VOWELS) == correction.translate(VOWELS)
    is_joined = word == correction.replace(" ", "") or (word[0] == "n" and lexicon.is_english(word[1:]))
    is_tagged = word[1:] == correction and word[0] != word[1]
    is_tagged |= token.name == word and word[-1] in AXES and token.document.has(word[:-1] + "x")
    is_compound = slips.weigh(word, correction) < slips.OMITTED and slips.is_compound(word)
    return lacks_vowels or is_joined or is_tagged or is_compound


RULE = WordRule(
    summary="A word that the dictionary, or your own `corrections`, lists as misspelt.",
    explanation="""
Finds listed words in comments, strings, documents and inside identifiers. Short words are often
abbreviations, so a three-letter word is reported only in a sentence. A four-letter word is also reported as
part of a longer name. The rule even finds a misspelling that is run together with a common word.

`--fix` mends it in prose and messages, if no other word is likely to be meant.
""",
    weigh=weigh,
    judge=judge,
    wrong={
        "// flush the cahce first": "// flush the cache first",
        "int formated_axis = 0;": "int formatted_axis = 0;",
        "int defualtvalue;": "int defaultvalue;",
        "class HTTPRecieveQueue;": "class HTTPReceiveQueue;",
        'log("the device doesnot answer");': 'log("the device does not answer");',
    },
    correct=[
        "// see https://example.org/adress",
        "int teh = 0;",
        "bool dont_cache;",
        "int doesnotmatter;",
        "int availabltime;",
    ],
)
