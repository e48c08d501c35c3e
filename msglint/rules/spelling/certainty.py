"""Tell when a word's place casts doubt on its one correction."""

from __future__ import annotations

from msglint import lexicon
from msglint.rules.rule import GUESS, LIKELY, SURE
from msglint.rules.spelling.noise import MISTAKES
from msglint.text import paths
from msglint.text.foreign import may_be_foreign
from msglint.text.language import STRING
from msglint.text.spans.roles import HEADING
from msglint.text.tokens import CLOSING, Token

LONGEST_NAME = 6  # A longer word that is one slip from English is hardly somebody's name.


def certainty_in_place(token: Token, correction: str) -> int:
    if _is_talked_about(token, correction) or _is_no_negation(token, correction):
        return GUESS
    if _is_name_in_code(token) or _has_stray_apostrophe(token) or may_be_foreign(token.nearby_words()):
        return GUESS
    if correction.startswith(token.word) and token.text.istitle() and token.after[1:2].isupper():
        return GUESS  # It is cut short, as in the name of a journal.
    return LIKELY if _has_capitals_of_a_name(token) else SURE


def is_half_of_a_word(token: Token) -> bool:
    """A space may have cut it from its ending, as in "receiv ed", or a Cyrillic letter be its first."""
    if "\u0400" <= token.before[-1:] <= "\u04ff":
        return True
    following = token.after.split(" ")[1].rstrip(CLOSING) if token.after.startswith(" ") else ""
    return following.isalpha() and lexicon.is_english(token.word + following)


def _is_talked_about(token: Token, correction: str) -> bool:
    """Whether the text may be about the slip: "replace cahce with cache"."""
    line = f"{token.before} {token.after}".lower()
    is_in_entry = correction in token.nearby_words() and paths.is_change_log(token.document.path)
    return is_in_entry or token.has_nearby(correction) or any(word in line for word in MISTAKES)


def _is_no_negation(token: Token, correction: str) -> bool:
    """Whether "n't" would not fit the words around it. Without the apostrophe, two of these are nouns."""
    previous = "".join(token.before.lower().split()[-1:])
    following = "".join(token.after.lower().split()[:1]).rstrip(CLOSING)
    if correction == "don't":
        return previous in ("he", "she", "it", "this")
    if correction in ("doesn't", "isn't", "hasn't", "wasn't"):
        return previous in ("i", "we", "you", "they") or "plural" in lexicon.classes(previous)
    if correction not in ("can't", "won't"):
        return False
    has_verb = following in ("be", "have") or not lexicon.classes(following).isdisjoint(["base", "adverb"])
    return not has_verb


def _is_name_in_code(token: Token) -> bool:
    """A reference to a heading is code too, and changes with it."""
    return token.is_name_in_code() and token.document.role_at(token.start) is not HEADING


def _has_stray_apostrophe(token: Token) -> bool:
    is_last = token.after.startswith(("'", "\u2019")) and not token.after[1:2].isalpha()
    return is_last and (token.segment_kind != STRING or token.own_text()[1].strip() != "'")


def _has_capitals_of_a_name(token: Token) -> bool:
    if token.text.isupper() and not any(map(str.isupper, token.neighbours())):
        return True
    last_words = token.before.split()[-2:]
    if not (token.text.istitle() and last_words and last_words[-1][-1].islower()):
        return False
    is_like_one = len(token.text) <= LONGEST_NAME or token.after[:2].istitle()  # A name may go on.
    # After a doc tag and its name, a sentence starts.
    return is_like_one and not any(word[0] in "@\\" for word in last_words)
