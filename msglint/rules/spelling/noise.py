"""Recognise letters that only look like a misspelt word: addresses, random data, fragments and names."""

from __future__ import annotations

from msglint import lexicon
from msglint.lexicon import slips
from msglint.startup.lazy import LazyPattern
from msglint.text import paths, placeholders
from msglint.text.foreign import are_foreign
from msglint.text.languages import CODE, COMMENT, STRING
from msglint.text.reading import COLOUR_OPENINGS
from msglint.text.tokens import CLOSING, NAME_CHARACTERS, Token
from msglint.text.words import is_capitalized, word_pattern

ESCAPE_AFTER = LazyPattern(r"""\\(?:[uxU][\d{a-fA-F]|[0-3]\d|['"`^~][a-z{])|&#?\w+;""")
ESCAPE_BEFORE = LazyPattern(r"(?:\\[uxU][\da-fA-F]*|\\[0-3]\d\d|\w&#?\w+;)$")
CHARACTER_CLASS = LazyPattern(r"\[\w{1,4}\]\??$", needs=["]"])
BEFORE_HYPHEN = LazyPattern(r"[A-Za-z]+(?=-$)")
NUMBER = LazyPattern(r"\d+")
CAPITALS_SUFFIXES = lexicon.members("ending-of-capitals")

ADDRESS_BREAKS = str.maketrans(dict.fromkeys("\"'`<>|", " "))
URL_BEFORE = LazyPattern(r"(?:://|www\.)(?:[^()]|\([^()]*\))*(?:\([^()]*)?$")
DOMAIN_ENDINGS = tuple(f".{name}/" for name in "com org net io dev edu gov cn".split())
RANDOM_CHARACTERS = NAME_CHARACTERS + "+/=-"
FEWEST_RANDOM_PARTS = 4

IMPORT_WORDS = ("import", "from", "include", "use", "using", "require", "extern crate")
IMPORT = LazyPattern(
    r"""\s*(?:import\s+(?:static\s+|type\s+)?(?:[\w.*]+\s*(?:[;,]|as\b|from\b|$|#|//)|[{"'*(_])"""
    r"""|from\s+[\w.]+\s+import\b|#\s*(?:include|import)\s*[<"]|(?:pub\s+)?use\s+\w+(?:::|\\)"""
    r"|using\s+(?:static\s+)?[\w.]+;|extern crate)"
)
IMPORTED_PATH = LazyPattern(r"""\b(?:require(?:_relative|_once)?|import|from)[ (]*["'][^"'\s]*$""")
GO_IMPORT = LazyPattern(r'\s+(?:[\w.]+ )?"[\w.~/-]+"\s*(?://.*)?$')

CREDIT = LazyPattern(r"(?i)copyright|\(c\)|\u00a9|author|maintainer|contribut|thank|credit|\bby\b|\w@\w")
MISTAKES = ("typo", "spelling", "misspel")
MAPPED_TO = LazyPattern(r"""["'`] ?(?::|[-=]>|to|with) ?["'`](?P<word>\w+)["'`]""")
REFUSAL = LazyPattern(r"(?i)did you mean|suggestion|typo|misspel|unknown [a-z]|unrecogni|no such|has no ")
OPEN_QUOTE = LazyPattern(r"(?<!\w)['\u2018]")
TEST_REACH = 120
NARROWEST_RECORD = 72
FEWEST_ENGLISH = 4
LONGEST_CELL = 6
HANDLE = LazyPattern(r"(?:(?<![\w.])@|\b(?:TODO|FIXME|XXX)\()[\w-]*$", needs=["@", "("])
ADDRESSING = LazyPattern(r"(?i)(?:\b(?:by|to|from|ask|cc|thanks|and)[:,]? |\()$")
THANKED = LazyPattern(r"(?:Thanks(?: to)?|(?i:reported|contributed|patch) by) $", needs=["Thanks", " by "])
INITIALS = LazyPattern(r",? (?:[A-Z]\. ?){1,3}(?:[,<]|$)")
OPTION_LETTERS = "fmlW"
COMMON = 200


def is_noise(token: Token, suggestions: list[str]) -> bool:
    return (
        is_cut_by_other_text(token)
        or _is_completed_by_a_pattern(token, suggestions)
        or _is_split_in_the_wrong_place(token)
        or _is_end_of_a_hyphenated_word(token)
        or _is_option_with_its_value(token)
        or _is_cut_by_a_line_end(token)
        or _is_cut_short(token, suggestions)
        or _is_in_abbreviated_title(token)
        or _is_cut_by_an_access_key(token)
        or _is_spelt_so_on_purpose(token, suggestions)
        or _is_shown_as_a_mistake(token, suggestions)
        or _is_made_by_a_test(token)
        or _is_cell_of_data(token, suggestions)
        or is_in_data(token)
        or _is_personal_name(token)
        or _is_foreign(token)
    )


def is_in_data(token: Token) -> bool:
    return is_in_address(token) or _is_random(token) or _is_imported(token)


def is_cut_by_other_text(token: Token) -> bool:
    """An accent, an escape or an entity continues the word, or an escape owns its first letter."""
    before, after = token.raw_before, token.raw_after
    if _is_accent(before[:-4:-1]) or _is_accent(after[:3]) or before.endswith("\\"):
        return True
    if after.startswith(("\\", "&")) and not after.startswith(COLOUR_OPENINGS) and ESCAPE_AFTER.match(after):
        return True
    if before.endswith(("\\n", "\\r", "\\t")):
        # `\return` and `\throws` are commands of Doxygen, with no line break in them.
        return lexicon.is_known(before[-1] + token.word)
    if before.endswith("\\f") and token.text[0] in "BIRP":
        return True  # A change of font in a manual page.
    if before.endswith("%"):
        return lexicon.is_known(token.word[1:])
    if before.endswith("&"):
        return after.startswith(";") or before[-2:-1].isalpha()
    return ("\\" in before[-10:] or before.endswith(";")) and bool(ESCAPE_BEFORE.search(before[-12:]))


def _is_accent(beside: str) -> bool:
    """Whether the characters beside a word, nearest first, start with an accented letter."""
    if beside.isascii():
        return False
    # A byte that is not UTF-8 is a Latin-1 letter if it stands alone. In GBK, such bytes come in runs.
    if any("\udc80" <= character <= "\udcff" for character in beside):
        is_run = len(beside) > 1 and not beside[1].isascii()
        if is_run or beside[0] >= "\udc80":
            return not is_run and beside[0] >= "\udcc0"
    return any(low <= beside[:1] <= high for low, high in ("\xc0\u036f", "\u1e00\u1eff"))


def _is_completed_by_a_pattern(token: Token, suggestions: list[str]) -> bool:
    """`entr%s`, `dependenc(y|ies)` and `[Aa]vailable` hold a part of a word on purpose."""
    word, after = token.word, token.after
    may_be_pattern = token.kind != CODE or token.segment % 2 or after.startswith(("$", "{"))
    if may_be_pattern and after.startswith(placeholders.OPENINGS):
        completions = [*suggestions, *filter(lexicon.is_english, (word + "y", word + "e", word + "ed"))]
        if any(completion.startswith(word) for completion in completions):
            return True
    if token.before.endswith(tuple("])}?*")) and token.text.islower():
        is_after_class = CHARACTER_CLASS.search(token.before[-8:])
        return bool(is_after_class) or any(suggestion.endswith(word) for suggestion in suggestions)
    return False


def _is_split_in_the_wrong_place(token: Token) -> bool:
    """`SELECTed` and `CURLMoption` look like camel case, but their halves are no words."""
    if token.name != token.text and token.name.isalpha() and lexicon.is_english(token.name.lower()):
        return True
    if token.text.isupper():
        following = word_pattern().match(token.name_end)
        return following is not None and following[0][1:] in CAPITALS_SUFFIXES
    previous = token.name_start[-1:]
    if not (previous.isupper() and is_capitalized(token.text)):
        return False
    rest = token.word[1:]
    return (
        rest in CAPITALS_SUFFIXES
        or lexicon.is_english(rest)
        or lexicon.is_english(previous.lower() + token.word)
    )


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
    """An ellipsis or the width of a record ends it, or a test or a comment quotes the start of a word."""
    is_test = paths.is_test(token.document.path)
    is_quoted_part = token.is_quoted() and (token.kind == COMMENT or is_test)
    is_at_margin = not token.raw_after and len(token.raw_before + token.text) >= NARROWEST_RECORD
    ends_record = is_at_margin and is_test and token.document.language.name in ("unknown", "prose")
    is_cut = is_quoted_part or ends_record or token.after.startswith(("...", "\u2026")) or _is_measured(token)
    return is_cut and any(right.startswith(token.word) for right in suggestions)


def _is_in_abbreviated_title(token: Token) -> bool:
    """As a citation writes a journal's: `J. Sci. Comput. 11`"""
    if not (is_capitalized(token.text) and token.after.startswith(".")):
        return False
    beside = [*token.before.split()[-1:], *token.after[1:].split()[:1]]
    has_volume_or_page = any(map(str.isdigit, token.after))
    return has_volume_or_page and any(word[0].isupper() and word.rstrip(",").endswith(".") for word in beside)


def _is_measured(token: Token) -> bool:
    """Whether it ends a string whose length follows, as a prefix does in `strncmp("conten", name, 6)`."""
    if token.kind != STRING or not token.after.startswith('"'):
        return False
    length = len(token.before.rpartition('"')[2] + token.text)
    return str(length) in NUMBER.compiled.findall(token.document.text[token.end : token.end + TEST_REACH])


def _is_cut_by_an_access_key(token: Token) -> bool:
    """A menu marks the letter of its key with an underscore: `_Open`, `Sa_ve`."""
    is_in_text = token.kind == STRING or token.document.language.name in ("markup", "unknown")
    return (
        is_in_text and token.name.count("_") == 1 and lexicon.is_english(token.name.replace("_", "").lower())
    )


def _is_spelt_so_on_purpose(token: Token, suggestions: list[str]) -> bool:
    """Speech drops a last "g" for an apostrophe, and a path or a slug drops its apostrophes."""
    if token.word.endswith("in") and token.after.startswith(("'", "\u2019")):
        is_in_quotes = bool(OPEN_QUOTE.search(token.before))
        return f"{token.word}g" in suggestions and not is_in_quotes
    is_joined = token.before.endswith(("-", "/")) or (
        token.after[:1] in ("-", "/") and token.after[1:2].isalpha()
    )
    lacks_apostrophe = any(right.replace("'", "") == token.word for right in suggestions)
    return is_joined and lacks_apostrophe and token.kind == STRING and not token.neighbours()


def _is_shown_as_a_mistake(token: Token, suggestions: list[str]) -> bool:
    """As a change log shows one, `Fix typo: cahce -> cache`, or a table of old names: `"cahce": "cache"`."""
    if token.kind == CODE and not token.is_in_code_span():
        return False
    line = f"{token.before} {token.after}".lower()
    if any(word in line for word in MISTAKES):
        return token.is_quoted() or token.is_in_code_span() or any(right in line for right in suggestions)
    if "rename" in line and any(right in line for right in suggestions):
        return True
    mapped = MAPPED_TO.match(token.after.lower())
    return token.is_quoted() and mapped is not None and mapped["word"] in suggestions


def _is_made_by_a_test(token: Token) -> bool:
    """A test gives a wrong word as input, to see it refused or mended."""
    if token.kind != STRING or token.english_neighbours() or not paths.is_test(token.document.path):
        return False
    nearby = token.document.text[max(token.start - TEST_REACH, 0) : token.end + TEST_REACH]
    return token.name == token.text and bool(REFUSAL.search(nearby))


def _is_cell_of_data(token: Token, suggestions: list[str]) -> bool:
    """Records and word lists are full of short codes and names, with no English beside them."""
    document = token.document
    is_data = document.language.name in ("unknown", "markup") or paths.is_fixture(document.path)
    if not is_data or token.kind == COMMENT or token.name != token.text or len(token.word) > LONGEST_CELL:
        return False
    is_typical_slip = any(slips.weigh(token.word, right) >= slips.SWAPPED for right in suggestions)
    return not (is_typical_slip or token.english_neighbours() or paths.is_catalogue(document.path))


def is_in_address(token: Token) -> bool:
    if "." not in token.before + token.after and "://" not in token.before and "](#" not in token.before:
        return False
    left = token.before.translate(ADDRESS_BREAKS).rpartition(" ")[2]
    if "](#" in left and ")" not in left.rpartition("](#")[2]:
        return True  # A heading's anchor.
    if ("://" in left or "www." in left) and URL_BEFORE.search(left):
        return True
    right = token.after.translate(ADDRESS_BREAKS).partition(" ")[0].partition("](")[0].partition("(")[0]
    address = (left.rpartition("(")[2] + token.text + right).lower().rstrip(CLOSING)
    user, _, host = address.partition("@")
    if user[-1:].isalnum() and "." in host:
        return True
    return (token.kind != CODE or "/" in address) and any(
        ending in address + "/" for ending in DOMAIN_ENDINGS
    )


def _is_random(token: Token) -> bool:
    """Little of a hash, a key or base64 is made of words, where most of a name is."""
    if not token.name.isalpha() and not token.name.strip("0123456789abcdefABCDEFx"):
        return True
    before, after = token.before, token.after
    left = before[len(before.rstrip(RANDOM_CHARACTERS)) :]
    right = after[: len(after) - len(after.lstrip(RANDOM_CHARACTERS))]
    if len(left) + len(right) < FEWEST_RANDOM_PARTS:
        return False
    run = f"{left} {right}"
    parts = word_pattern().findall(run)
    if len(parts) + len(NUMBER.compiled.findall(run)) < FEWEST_RANDOM_PARTS:
        return False
    # Random text is full of short words by chance. A name that is spelt with separators may have them.
    is_separated = run.count("_") + run.count("-") >= len(parts) // 2 > 0
    shortest = 1 if is_separated else 3
    in_words = sum(
        len(part) for part in parts if len(part) >= shortest and lexicon.frequency(part.lower()) > COMMON
    )
    return in_words * 2 < sum(map(str.isalnum, run)) and not (
        is_separated and token.name == token.text and in_words > 8
    )


def _is_imported(token: Token) -> bool:
    """The name of a module is not the importing file's to choose."""
    if token.kind not in (CODE, STRING):
        return False
    line = token.raw_before + token.text + token.raw_after
    if token.document.language.name == "go" and "/" in line and GO_IMPORT.match(line):
        return True
    if not any(word in token.before for word in IMPORT_WORDS):
        return False
    return bool(IMPORT.match(line) or IMPORTED_PATH.search(token.before))


def _is_personal_name(token: Token) -> bool:
    if handle := HANDLE.search(token.before[-40:]):
        # In a comment, `@` starts a doc tag too.
        is_tag = handle[0].startswith("@") and not ADDRESSING.search(token.before.removesuffix(handle[0]))
        if token.document.language.rest != CODE or (token.kind == COMMENT and not is_tag):
            return True
    if THANKED.search(token.before[-20:]) and token.after[:1] in ("", ".", ",", ")", "!"):
        return True
    is_brand = (
        len(token.name_start) == 1 and token.name_start.islower() and not token.name_end
    )  # As in iPhone.
    if is_brand and token.document.language.rest != CODE and token.kind != CODE:
        return True
    if not (is_capitalized(token.text) and token.is_plain()):
        return False
    capitalized = [word for word in token.neighbours() if word[0].isupper()]
    if (capitalized and len(token.text) <= 4) or INITIALS.match(token.after):
        return True
    if any(is_capitalized(word) and not lexicon.classes(word.lower()) for word in capitalized):
        return True
    is_mid_sentence = token.before.rstrip()[-1:].isalpha()
    return (is_mid_sentence or bool(capitalized)) and bool(CREDIT.search(f"{token.before} {token.after}"))


def _is_foreign(token: Token) -> bool:
    if not (token.name.isalpha() and (token.name == token.text or token.name[1:].islower())):
        return False
    return (token.kind != COMMENT and _is_in_translation(token)) or are_foreign(token.nearby_words())


def _is_in_translation(token: Token) -> bool:
    """Whether its path names another language. What is not translated yet has plain English around it."""
    path, language = token.document.path, token.document.language
    if paths.is_for_other_language(path) and language.name != "gettext":
        others = [word for word in token.nearby_words() if word != token.word]
        is_english = len(others) >= FEWEST_ENGLISH and all(
            lexicon.frequency(word) > COMMON for word in others
        )
        if not is_english:
            return language.free_text or token.kind == STRING
    if not (paths.language_tag(path) and paths.is_catalogue(path)):
        return False
    return token.english_neighbours() < 2 and not paths.holds_english_messages(path, language.name)
