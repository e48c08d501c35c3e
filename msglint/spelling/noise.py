"""Recognise letters that only look like a misspelt word: addresses, random data, fragments and names."""

from __future__ import annotations

from msglint.dictionary import lexicon
from msglint.spelling import slips
from msglint.spelling.foreign import are_foreign
from msglint.spelling.spot import CLOSING, NAME_CHARACTERS, Spot
from msglint.syntax import paths, placeholders
from msglint.syntax.languages import CODE, COMMENT, STRING
from msglint.syntax.lazy import LazyPattern
from msglint.syntax.reading import COLOUR_OPENINGS
from msglint.syntax.words import is_capitalized, word_pattern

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


def is_noise(spot: Spot, suggestions: list[str]) -> bool:
    return (
        is_cut_by_other_text(spot)
        or _is_completed_by_a_pattern(spot, suggestions)
        or _is_split_in_the_wrong_place(spot)
        or _is_end_of_a_hyphenated_word(spot)
        or _is_option_with_its_value(spot)
        or _is_cut_by_a_line_end(spot)
        or _is_cut_short(spot, suggestions)
        or _is_in_abbreviated_title(spot)
        or _is_cut_by_an_access_key(spot)
        or _is_spelt_so_on_purpose(spot, suggestions)
        or _is_shown_as_a_mistake(spot, suggestions)
        or _is_made_by_a_test(spot)
        or _is_cell_of_data(spot, suggestions)
        or is_in_data(spot)
        or _is_personal_name(spot)
        or _is_foreign(spot)
    )


def is_in_data(spot: Spot) -> bool:
    return is_in_address(spot) or _is_random(spot) or _is_imported(spot)


def is_cut_by_other_text(spot: Spot) -> bool:
    """An accent, an escape or an entity continues the word, or an escape owns its first letter."""
    before, after = spot.raw_before, spot.raw_after
    if _is_accent(before[:-4:-1]) or _is_accent(after[:3]) or before.endswith("\\"):
        return True
    if after.startswith(("\\", "&")) and not after.startswith(COLOUR_OPENINGS) and ESCAPE_AFTER.match(after):
        return True
    if before.endswith(("\\n", "\\r", "\\t")):
        # `\return` and `\throws` are commands of Doxygen, with no line break in them.
        return lexicon.is_known(before[-1] + spot.word)
    if before.endswith("\\f") and spot.text[0] in "BIRP":
        return True  # A change of font in a manual page.
    if before.endswith("%"):
        return lexicon.is_known(spot.word[1:])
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


def _is_completed_by_a_pattern(spot: Spot, suggestions: list[str]) -> bool:
    """`entr%s`, `dependenc(y|ies)` and `[Aa]vailable` hold a part of a word on purpose."""
    word, after = spot.word, spot.after
    may_be_pattern = spot.kind != CODE or spot.piece % 2 or after.startswith(("$", "{"))
    if may_be_pattern and after.startswith(placeholders.OPENINGS):
        completions = [*suggestions, *filter(lexicon.is_english, (word + "y", word + "e", word + "ed"))]
        if any(completion.startswith(word) for completion in completions):
            return True
    if spot.before.endswith(tuple("])}?*")) and spot.text.islower():
        is_after_class = CHARACTER_CLASS.search(spot.before[-8:])
        return bool(is_after_class) or any(suggestion.endswith(word) for suggestion in suggestions)
    return False


def _is_split_in_the_wrong_place(spot: Spot) -> bool:
    """`SELECTed` and `CURLMoption` look like camel case, but their halves are no words."""
    if spot.name != spot.text and spot.name.isalpha() and lexicon.is_english(spot.name.lower()):
        return True
    if spot.text.isupper():
        following = word_pattern().match(spot.name_end)
        return following is not None and following[0][1:] in CAPITALS_SUFFIXES
    previous = spot.name_start[-1:]
    if not (previous.isupper() and is_capitalized(spot.text)):
        return False
    rest = spot.word[1:]
    return (
        rest in CAPITALS_SUFFIXES
        or lexicon.is_english(rest)
        or lexicon.is_english(previous.lower() + spot.word)
    )


def _is_end_of_a_hyphenated_word(spot: Spot) -> bool:
    """A hyphen may set off a first letter or a syllable, `con-figuration`, or join a noun, `work-arounds`."""
    start = BEFORE_HYPHEN.search(spot.before[-20:]) if spot.before.endswith("-") else None
    if start is None:
        return False
    is_plural = spot.word.endswith("s") and "preposition" in lexicon.classes(spot.word[:-1])
    return is_plural or lexicon.is_english(start[0].lower() + spot.word)


def _is_option_with_its_value(spot: Spot) -> bool:
    """A compiler takes them with no space: `-ffunction-sections`, `-lcrypto`."""
    is_option = spot.before.endswith("-") and spot.before[-2:-1] in ("", " ", '"', "'", "`", "(", "[")
    return is_option and spot.text[0] in OPTION_LETTERS and lexicon.is_known(spot.word[1:])


def _is_cut_by_a_line_end(spot: Spot) -> bool:
    return any(lexicon.is_english(word) for word in spot.rejoined())


def _is_cut_short(spot: Spot, suggestions: list[str]) -> bool:
    """An ellipsis or the width of a record ends it, or a test or a comment quotes the start of a word."""
    is_test = paths.is_test(spot.document.path)
    is_quoted_part = spot.is_quoted() and (spot.kind == COMMENT or is_test)
    is_at_margin = not spot.raw_after and len(spot.raw_before + spot.text) >= NARROWEST_RECORD
    ends_record = is_at_margin and is_test and spot.document.language.name in ("unknown", "prose")
    is_cut = is_quoted_part or ends_record or spot.after.startswith(("...", "\u2026")) or _is_measured(spot)
    return is_cut and any(right.startswith(spot.word) for right in suggestions)


def _is_in_abbreviated_title(spot: Spot) -> bool:
    """As a citation writes a journal's: `J. Sci. Comput. 11`"""
    if not (is_capitalized(spot.text) and spot.after.startswith(".")):
        return False
    beside = [*spot.before.split()[-1:], *spot.after[1:].split()[:1]]
    has_volume_or_page = any(map(str.isdigit, spot.after))
    return has_volume_or_page and any(word[0].isupper() and word.rstrip(",").endswith(".") for word in beside)


def _is_measured(spot: Spot) -> bool:
    """Whether it ends a string whose length follows, as a prefix does in `strncmp("conten", name, 6)`."""
    if spot.kind != STRING or not spot.after.startswith('"'):
        return False
    length = len(spot.before.rpartition('"')[2] + spot.text)
    return str(length) in NUMBER.compiled.findall(spot.document.text[spot.end : spot.end + TEST_REACH])


def _is_cut_by_an_access_key(spot: Spot) -> bool:
    """A menu marks the letter of its key with an underscore: `_Open`, `Sa_ve`."""
    is_in_text = spot.kind == STRING or spot.document.language.name in ("markup", "unknown")
    return is_in_text and spot.name.count("_") == 1 and lexicon.is_english(spot.name.replace("_", "").lower())


def _is_spelt_so_on_purpose(spot: Spot, suggestions: list[str]) -> bool:
    """Speech drops a last "g" for an apostrophe, and a path or a slug drops its apostrophes."""
    if spot.word.endswith("in") and spot.after.startswith(("'", "\u2019")):
        is_in_quotes = bool(OPEN_QUOTE.search(spot.before))
        return f"{spot.word}g" in suggestions and not is_in_quotes
    is_joined = spot.before.endswith(("-", "/")) or (
        spot.after[:1] in ("-", "/") and spot.after[1:2].isalpha()
    )
    lacks_apostrophe = any(right.replace("'", "") == spot.word for right in suggestions)
    return is_joined and lacks_apostrophe and spot.kind == STRING and not spot.neighbours()


def _is_shown_as_a_mistake(spot: Spot, suggestions: list[str]) -> bool:
    """As a change log shows one, `Fix typo: cahce -> cache`, or a table of old names: `"cahce": "cache"`."""
    if spot.kind == CODE and not spot.is_in_code_span():
        return False
    line = f"{spot.before} {spot.after}".lower()
    if any(word in line for word in MISTAKES):
        return spot.is_quoted() or spot.is_in_code_span() or any(right in line for right in suggestions)
    if "rename" in line and any(right in line for right in suggestions):
        return True
    mapped = MAPPED_TO.match(spot.after.lower())
    return spot.is_quoted() and mapped is not None and mapped["word"] in suggestions


def _is_made_by_a_test(spot: Spot) -> bool:
    """A test gives a wrong word as input, to see it refused or mended."""
    if spot.kind != STRING or spot.english_neighbours() or not paths.is_test(spot.document.path):
        return False
    nearby = spot.document.text[max(spot.start - TEST_REACH, 0) : spot.end + TEST_REACH]
    return spot.name == spot.text and bool(REFUSAL.search(nearby))


def _is_cell_of_data(spot: Spot, suggestions: list[str]) -> bool:
    """Records and word lists are full of short codes and names, with no English beside them."""
    document = spot.document
    is_data = document.language.name in ("unknown", "markup") or paths.is_fixture(document.path)
    if not is_data or spot.kind == COMMENT or spot.name != spot.text or len(spot.word) > LONGEST_CELL:
        return False
    is_typical_slip = any(slips.weigh(spot.word, right) >= slips.SWAPPED for right in suggestions)
    return not (is_typical_slip or spot.english_neighbours() or paths.is_catalogue(document.path))


def is_in_address(spot: Spot) -> bool:
    if "." not in spot.before + spot.after and "://" not in spot.before and "](#" not in spot.before:
        return False
    left = spot.before.translate(ADDRESS_BREAKS).rpartition(" ")[2]
    if "](#" in left and ")" not in left.rpartition("](#")[2]:
        return True  # A heading's anchor.
    if ("://" in left or "www." in left) and URL_BEFORE.search(left):
        return True
    right = spot.after.translate(ADDRESS_BREAKS).partition(" ")[0].partition("](")[0].partition("(")[0]
    address = (left.rpartition("(")[2] + spot.text + right).lower().rstrip(CLOSING)
    user, _, host = address.partition("@")
    if user[-1:].isalnum() and "." in host:
        return True
    return (spot.kind != CODE or "/" in address) and any(ending in address + "/" for ending in DOMAIN_ENDINGS)


def _is_random(spot: Spot) -> bool:
    """Little of a hash, a key or base64 is made of words, where most of a name is."""
    if not spot.name.isalpha() and not spot.name.strip("0123456789abcdefABCDEFx"):
        return True
    before, after = spot.before, spot.after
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
        is_separated and spot.name == spot.text and in_words > 8
    )


def _is_imported(spot: Spot) -> bool:
    """The name of a module is not the importing file's to choose."""
    if spot.kind not in (CODE, STRING):
        return False
    line = spot.raw_before + spot.text + spot.raw_after
    if spot.document.language.name == "go" and "/" in line and GO_IMPORT.match(line):
        return True
    if not any(word in spot.before for word in IMPORT_WORDS):
        return False
    return bool(IMPORT.match(line) or IMPORTED_PATH.search(spot.before))


def _is_personal_name(spot: Spot) -> bool:
    if handle := HANDLE.search(spot.before[-40:]):
        # In a comment, `@` starts a doc tag too.
        is_tag = handle[0].startswith("@") and not ADDRESSING.search(spot.before.removesuffix(handle[0]))
        if spot.document.language.rest != CODE or (spot.kind == COMMENT and not is_tag):
            return True
    if THANKED.search(spot.before[-20:]) and spot.after[:1] in ("", ".", ",", ")", "!"):
        return True
    is_brand = len(spot.name_start) == 1 and spot.name_start.islower() and not spot.name_end  # As in iPhone.
    if is_brand and spot.document.language.rest != CODE and spot.kind != CODE:
        return True
    if not (is_capitalized(spot.text) and spot.is_plain()):
        return False
    capitalized = [word for word in spot.neighbours() if word[0].isupper()]
    if (capitalized and len(spot.text) <= 4) or INITIALS.match(spot.after):
        return True
    if any(is_capitalized(word) and not lexicon.classes(word.lower()) for word in capitalized):
        return True
    is_mid_sentence = spot.before.rstrip()[-1:].isalpha()
    return (is_mid_sentence or bool(capitalized)) and bool(CREDIT.search(f"{spot.before} {spot.after}"))


def _is_foreign(spot: Spot) -> bool:
    if not (spot.name.isalpha() and (spot.name == spot.text or spot.name[1:].islower())):
        return False
    return (spot.kind != COMMENT and _is_in_translation(spot)) or are_foreign(spot.nearby_words())


def _is_in_translation(spot: Spot) -> bool:
    """Whether its path names another language. What is not translated yet has plain English around it."""
    path, language = spot.document.path, spot.document.language
    if paths.is_for_other_language(path) and language.name != "gettext":
        others = [word for word in spot.nearby_words() if word != spot.word]
        is_english = len(others) >= FEWEST_ENGLISH and all(
            lexicon.frequency(word) > COMMON for word in others
        )
        if not is_english:
            return language.free_text or spot.kind == STRING
    if not (paths.language_tag(path) and paths.is_catalogue(path)):
        return False
    return spot.english_neighbours() < 2 and not paths.holds_english_messages(path, language.name)
