"""The kinds of token: what some letters are, if they are neither a word nor a part of a name."""

from __future__ import annotations

from msglint import lexicon
from msglint.startup.lazy import LazyPattern
from msglint.text import placeholders
from msglint.text.language import CODE, COMMENT, STRING
from msglint.text.reading import COLOUR_OPENINGS
from msglint.text.tokens import CLOSING, NAME_CHARACTERS, Token
from msglint.text.words import word_pattern

WORD, NAME = "word", "name"
ESCAPE = "escape"  # It belongs to one, or goes on in one or in an accent.
PLACEHOLDER = "placeholder"  # One of those, or a pattern, holds the rest of its word.
ADDRESS, HASH, MODULE, HANDLE = "address", "hash", "module", "handle"

ESCAPE_AFTER = LazyPattern(r"""\\(?:[uxU][\d{a-fA-F]|[0-3]\d|(?!'s\b)['"`^~][a-z{])|&#?\w+;""")
HEX_ESCAPE_BEFORE = LazyPattern(r"\\[uxU][\da-fA-F]*$", needs=["\\"])
ACCENTS = ("\xc0\u036f", "\u1e00\u1eff")
LATIN_1_LETTERS = "\udcc0\udcff"  # As they are read where UTF-8 is expected.
CHARACTER_CLASS = LazyPattern(r"\[\w{1,4}\]\??$", needs=["]"])
COMPLETIONS = ("y", "e", "ed", "s")

ADDRESS_BREAKS = str.maketrans(dict.fromkeys("\"'`<>|", " "))
URL_BEFORE = LazyPattern(
    r"(?:://|www\.|\]\(#)(?:[^()]|\([^()]*\))*(?:\([^()]*)?$", needs=["://", "www.", "](#"]
)
DOMAIN_ENDINGS = tuple(f".{name}/" for name in "com org net io dev edu gov cn".split())
RANDOM_CHARACTERS = NAME_CHARACTERS + "+/=-"
NUMBER = LazyPattern(r"\d+")
FEWEST_RANDOM_RUNS = 4
SHORTEST_PHRASE = 8  # Letters.
COMMON = 200

IMPORT = LazyPattern(
    r"""\s*(?:import\s+(?:static\s+|type\s+)?(?:[\w.*]+\s*(?:[;,]|as\b|from\b|$|#|//)|[{"'*(_])"""
    r"""|from\s+[\w.]+\s+import\b|#\s*(?:include|import)\s*[<"]|(?:pub\s+)?use\s+\w+(?:::|\\)"""
    r"|using\s+(?:static\s+)?[\w.]+;|extern crate)",
    needs=["import", "include", "use", "using", "extern crate"],
)
IMPORTED_PATH = LazyPattern(
    r"""\b(?:require(?:_relative|_once)?|import|from)[ (]*["'][^"'\s]*$""",
    needs=["require", "import", "from"],
)
BARE_IMPORT = LazyPattern(r'\s+(?:[\w.]+ )?"[\w.~-]+/[\w.~/-]+"\s*(?://.*)?$')
MENTION = LazyPattern(r"(?<![\w.])@[\w-]*$", needs=["@"])
OWNER_OF_A_TASK = LazyPattern(
    r"\b(?:TODO|FIXME|XXX)\(@?[\w-]*$|\b(?i:by|to|ask|cc|thanks):? @[\w-]*$", needs="(@"
)


def kind_of(token: Token) -> str:
    for kind, holds in TESTS.items():
        if holds(token):
            return kind
    return WORD if token.is_plain() else NAME


def is_cut_by_escape(token: Token) -> bool:
    before, after = token.raw_before, token.raw_after
    if before.endswith(("\\n", "\\r", "\\t")):
        # `\return` and `\throws` are commands of Doxygen, with no line break in them.
        return lexicon.is_known(before[-1] + token.word)
    if before.endswith("\\") or HEX_ESCAPE_BEFORE.search(before[-12:]):
        return True
    if _is_accent(before[:-3:-1]) or _is_accent(after[:2]):
        return True
    is_entity = before.endswith("&") and after.startswith(";")
    goes_on = (
        after.startswith(("\\", "&")) and not after.startswith(COLOUR_OPENINGS) and ESCAPE_AFTER.match(after)
    )
    return is_entity or bool(goes_on)


def _is_accent(beside: str) -> bool:
    """Whether the characters beside a word, nearest first, start with an accented letter."""
    # A byte that is not UTF-8 is a Latin-1 letter if it stands alone. In GBK, such bytes come in runs.
    ranges = (*ACCENTS, LATIN_1_LETTERS) if beside[1:].isascii() else ACCENTS
    return not beside.isascii() and any(letters[0] <= beside[:1] <= letters[1] for letters in ranges)


def _is_completed_by_a_pattern(token: Token) -> bool:
    """`entr%s`, `dependenc(y|ies)` and `[Aa]vailable` hold a part of a word on purpose."""
    if token.before.endswith(("]", "]?")) and token.text.islower():
        return bool(CHARACTER_CLASS.search(token.before[-8:]))
    is_in_code = (
        token.segment_kind == CODE and token.segment % 2 == 0 and not token.document.language.free_text
    )
    if is_in_code or not token.after.startswith(placeholders.OPENINGS):
        return False
    return any(lexicon.is_english(token.word + ending) for ending in COMPLETIONS)


def _is_in_address(token: Token) -> bool:
    left = token.before.translate(ADDRESS_BREAKS).rpartition(" ")[2]
    if URL_BEFORE.search(left):
        return True
    right = token.after.translate(ADDRESS_BREAKS).partition(" ")[0].partition("](")[0].partition("(")[0]
    address = (left.rpartition("(")[2] + token.text + right).lower().rstrip(CLOSING)
    user, _, host = address.partition("@")
    if user[-1:].isalnum() and "." in host:
        return True
    may_be_domain = "." in address and (token.segment_kind != CODE or "/" in address)
    return may_be_domain and any(ending in address + "/" for ending in DOMAIN_ENDINGS)


def _is_random(token: Token) -> bool:
    """Little of a hash, a key or base64 is made of words, where most of a name is."""
    if not token.name.isalpha() and not token.name.strip("0123456789abcdefABCDEFx"):
        return True
    before, after = token.before, token.after
    left = before[len(before.rstrip(RANDOM_CHARACTERS)) :]
    right = after[: len(after) - len(after.lstrip(RANDOM_CHARACTERS))]
    others = f"{left} {right}"
    words = word_pattern().findall(others)
    if len(words) + len(NUMBER.compiled.findall(others)) < FEWEST_RANDOM_RUNS:
        return False
    # Random text is full of short words by chance. A name that is spelt with separators may have them.
    is_separated = others.count("_") + others.count("-") >= len(words) // 2 > 0
    shortest = 1 if is_separated else 3
    common = [word for word in words if len(word) >= shortest and lexicon.frequency(word.lower()) > COMMON]
    letters = sum(map(len, common))
    is_phrase = is_separated and token.name == token.text and letters > SHORTEST_PHRASE
    return letters * 2 < sum(map(str.isalnum, others)) and not is_phrase


def _is_imported(token: Token) -> bool:
    """The name of a module is not the importing file's to choose."""
    if token.segment_kind not in (CODE, STRING):
        return False
    line = token.raw_before + token.text + token.raw_after
    is_bare_import = token.document.language.imports_bare_paths and BARE_IMPORT.match(line)
    return bool(is_bare_import or IMPORT.match(line) or IMPORTED_PATH.search(token.before))


def _is_handle(token: Token) -> bool:
    """In a comment, `@` starts a doc tag too."""
    before = token.before[-40:]
    if token.document.language.rest != CODE and MENTION.search(before):
        return True
    return token.segment_kind == COMMENT and bool(OWNER_OF_A_TASK.search(before))


TESTS = {
    ADDRESS: _is_in_address,
    HASH: _is_random,
    MODULE: _is_imported,
    ESCAPE: is_cut_by_escape,
    PLACEHOLDER: _is_completed_by_a_pattern,
    HANDLE: _is_handle,
}
