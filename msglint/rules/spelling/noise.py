"""Recognise a word that only looks misspelt: a fragment, a slip that is meant, a name, another language."""

from __future__ import annotations

from msglint import lexicon
from msglint.lexicon import slips
from msglint.startup.lazy import LazyPattern
from msglint.text import paths, placeholders
from msglint.text.foreign import are_foreign
from msglint.text.language import CODE, COMMENT, STRING
from msglint.text.token_kinds import NAME, WORD
from msglint.text.tokens import Token
from msglint.text.words import is_capitalized, word_pattern

BEFORE_HYPHEN = LazyPattern(r"[A-Za-z]+(?=-$)")
CAPITALS_SUFFIXES = lexicon.members("ending-of-capitals")
ELLIPSES = ("...", "\u2026")
OPTION_LETTERS = "fmlW"
MISTAKES = ("typo", "spelling", "misspel")
MAPPED_TO = LazyPattern(r"""["'`] ?(?::|[-=]>|to|with) ?["'`](?P<word>\w+)["'`]""")
REFUSAL = LazyPattern(r"(?i)did you mean|suggestion|typo|misspel|unknown [a-z]|unrecogni|no such|has no ")
OPEN_QUOTE = LazyPattern(r"(?<!\w)['\u2018]")
TEST_REACH = 120
LONGEST_CELL = 6
CREDIT = LazyPattern(r"(?i)copyright|\(c\)|\u00a9|author|maintainer|contribut|thank|credit|\w@\w")
THANKED = LazyPattern(r"(?:Thanks(?: to)?|(?i:reported|contributed|patch) by) $", needs=["Thanks", " by "])
INITIALS = LazyPattern(r",? (?:[A-Z]\. ?){1,3}(?:[,<]|$)")


def is_noise(token: Token, suggestions: list[str]) -> bool:
    return (
        token.kind not in (WORD, NAME)
        or _is_split_in_the_wrong_place(token)
        or _is_end_of_a_hyphenated_word(token)
        or _is_option_with_its_value(token)
        or _is_cut_by_a_line_end(token)
        or _is_cut_short(token, suggestions)
        or _is_cut_by_an_access_key(token)
        or _is_spelt_so_on_purpose(token, suggestions)
        or _is_shown_as_a_mistake(token, suggestions)
        or _is_made_by_a_test(token)
        or _is_cell_of_data(token, suggestions)
        or _is_personal_name(token)
        or _is_foreign(token)
    )


def _is_split_in_the_wrong_place(token: Token) -> bool:
    """`SELECTed` and `CURLMoption` look like camel case, but their halves are no words."""
    if token.name != token.text and lexicon.is_english(token.name.lower()):
        return True
    if token.text.isupper():
        following = word_pattern().match(token.name_end)
        return following is not None and following[0][1:] in CAPITALS_SUFFIXES
    previous = token.name_start[-1:]
    if not previous.isupper():
        return False
    return lexicon.is_english(token.word[1:]) or lexicon.is_english(previous.lower() + token.word)


def _is_end_of_a_hyphenated_word(token: Token) -> bool:
    """A hyphen may set off a first letter or a syllable, `con-figuration`, or join a noun, `work-arounds`."""
    start = BEFORE_HYPHEN.search(token.before[-20:]) if token.before.endswith("-") else None
    if start is None:
        return False
    is_plural = token.word.endswith("s") and "preposition" in lexicon.classes(token.word[:-1])
    return is_plural or lexicon.is_english(start[0].lower() + token.word)


def _is_option_with_its_value(token: Token) -> bool:
    """A compiler takes them with no space: `-ffunction-sections`, `-lcrypto`."""
    is_option = token.before.endswith("-") and token.before[-2:-1] in ("", " ", '"', "'", "`", "(", "[")
    return is_option and token.text[0] in OPTION_LETTERS and lexicon.is_known(token.word[1:])


def _is_cut_by_a_line_end(token: Token) -> bool:
    return any(lexicon.is_english(word) for word in token.rejoined())


def _is_cut_short(token: Token, suggestions: list[str]) -> bool:
    """An ellipsis or a placeholder ends the start of a word, or a test or a comment quotes that."""
    is_quoted = token.is_quoted() and (token.segment_kind == COMMENT or paths.is_test(token.document.path))
    may_go_on = token.after.startswith(ELLIPSES if token.segment_kind == CODE else placeholders.OPENINGS)
    return (is_quoted or may_go_on) and any(right.startswith(token.word) for right in suggestions)


def _is_cut_by_an_access_key(token: Token) -> bool:
    """A menu marks the letter of its key with an underscore: `_Open`, `Sa_ve`."""
    is_in_text = token.segment_kind == STRING or token.document.language.is_for_data
    return (
        is_in_text and token.name.count("_") == 1 and lexicon.is_english(token.name.replace("_", "").lower())
    )


def _is_spelt_so_on_purpose(token: Token, suggestions: list[str]) -> bool:
    """Speech drops a last "g" for an apostrophe, and a path or a slug drops its apostrophes."""
    if f"{token.word}g" in suggestions and token.after.startswith(("'", "\u2019")):
        return not OPEN_QUOTE.search(token.before)
    is_joined = token.before.endswith(("-", "/")) or token.after.startswith(("-", "/"))
    lacks_apostrophe = any(right.replace("'", "") == token.word for right in suggestions)
    return is_joined and lacks_apostrophe and token.segment_kind == STRING and not token.neighbours()


def _is_shown_as_a_mistake(token: Token, suggestions: list[str]) -> bool:
    """As a change log shows one: `Fix typo: cahce -> cache`, or `Change 'cahce' to 'cache'`."""
    if token.segment_kind == CODE and not token.is_in_code_span():
        return False
    line = f"{token.before} {token.after}".lower()
    has_correction = any(right in line for right in suggestions)
    if any(word in line for word in MISTAKES):
        return has_correction or token.is_quoted() or token.is_in_code_span()
    mapped = MAPPED_TO.match(token.after.lower())
    return (has_correction and "rename" in line) or (mapped is not None and mapped["word"] in suggestions)


def _is_made_by_a_test(token: Token) -> bool:
    """A test gives a wrong word as input, to see it refused or mended."""
    if token.segment_kind != STRING or token.english_neighbours() or not paths.is_test(token.document.path):
        return False
    nearby = token.document.text[max(token.start - TEST_REACH, 0) : token.end + TEST_REACH]
    return token.name == token.text and bool(REFUSAL.search(nearby))


def _is_cell_of_data(token: Token, suggestions: list[str]) -> bool:
    """Records and word lists are full of short codes and names, with no English beside them."""
    document = token.document
    is_data = token.segment_kind == CODE and document.language.is_for_data
    is_in_fixture = token.segment_kind != COMMENT and paths.is_fixture(document.path)
    if not (is_data or is_in_fixture) or token.name != token.text or len(token.word) > LONGEST_CELL:
        return False
    is_typical_slip = any(slips.weigh(token.word, right) >= slips.SWAPPED for right in suggestions)
    return not (is_typical_slip or token.english_neighbours())


def _is_personal_name(token: Token) -> bool:
    if THANKED.search(token.before[-20:]) and token.after[:1] in ("", ".", ",", ")", "!"):
        return True
    if not (is_capitalized(token.text) and token.is_plain()):
        return False
    capitalized = [word for word in token.neighbours() if word[0].isupper()]
    if INITIALS.match(token.after):
        return True
    if any(is_capitalized(word) and not lexicon.classes(word.lower()) for word in capitalized):
        return True
    if "by" in token.before.lower().split()[-2:]:
        return True
    is_mid_sentence = token.before.rstrip()[-1:].isalpha()
    return (is_mid_sentence or bool(capitalized)) and bool(CREDIT.search(f"{token.before} {token.after}"))


def _is_foreign(token: Token) -> bool:
    if token.name != token.text:
        return False
    return _is_in_translation(token) or are_foreign(token.nearby_words())


def _is_in_translation(token: Token) -> bool:
    """In the catalogue of another language, what is not translated yet has plain English around it."""
    path = token.document.path
    if token.segment_kind == COMMENT or not (paths.language_tag(path) and paths.is_catalogue(path)):
        return False
    return token.english_neighbours() < 2 and not paths.holds_english_messages(path, token.document.language)
