"""Recognise letters that only look like a misspelt word: addresses, random data, fragments and names."""

from __future__ import annotations

import re

from msglint.dictionary import lexicon
from msglint.text.languages import CODE, STRING
from msglint.text.spot import CLOSING, NAME_CHARACTERS, OPENING, Spot
from msglint.text.words import WORD, is_capitalized

ADDRESS_BREAKS = str.maketrans(dict.fromkeys("\"'`<>()[]{}|", " "))
DOMAIN_ENDINGS = tuple(f".{name}/" for name in "com org net io dev edu gov cn de in ai me co app".split())
IMPORT_WORDS = ("import", "from", "include", "use", "using", "require", "extern crate", "pub use")
IMPORT = (
    r"""\s*(?:import\s+(?:static\s+|type\s+)?(?:[\w.*]+\s*(?:[;,]|as\b|from\b|$|#|//)|[{"'*(_])|from\s+[\w.]+\s+import\b"""
    r"""|#\s*(?:include|import)\s*[<"]|(?:pub\s+)?use\s+\w+(?:::|\\)|using\s+(?:static\s+)?[\w.]+;|extern crate)"""
)
IMPORTED_PATH = r"""(?:\b(?:require(?:_relative|_once)?|import|from)[ (]*["'][^"'\s]*)$"""
GO_IMPORT = r'\s+(?:[\w.]+ )?"[\w.~/-]+"\s*(?://.*)?$'
RANDOM_CHARACTERS = NAME_CHARACTERS + "+/=-"
CAPITALS_SUFFIXES = frozenset("s es d ed ing er ers able ment ness ification ified".split())
PLACEHOLDER_STARTS = tuple("%{$([*\\<#?&|") + ('" ', "' ", '"+', "'+")
CREDIT = r"(?i)copyright|\(c\)|\u00a9|author|maintainer|contribut|thank|credit|\bby\b|\w@\w"
FOREIGN_WORDS = frozenset(
    "le les des une est pas pour dans avec sur vous du et ou que qui la el los las del por para una con es"
    " der die das und ist nicht ein eine mit von für zu wird werden sie bei den dem het een van niet voor zijn"
    " il di che non della sono não uma um com os ao och att är inte og ikke er på nie się jest je se na"
    " yang dan untuk tidak bir için de en lorem ipsum dolor amet sed ut".split()
)


def is_noise(spot: Spot, suggestions: list[str]) -> bool:
    return (
        _is_cut_by_other_text(spot)
        or _is_completed_by_a_pattern(spot, suggestions)
        or _is_capitals_with_suffix(spot)
        or is_in_data(spot)
        or _is_personal_name(spot)
        or _is_foreign(spot)
    )


def is_in_data(spot: Spot) -> bool:
    return _is_in_address(spot) or _is_random(spot) or _is_imported(spot)


def _is_cut_by_other_text(spot: Spot) -> bool:
    """An accent, an escape or an entity continues the word, or an escape owns its first letter."""
    before, after = spot.raw_before, spot.raw_after
    if before[-2:] in ("\\n", "\\r", "\\t"):
        # `\return` and `\throws` are commands of Doxygen, with no line break in them.
        return lexicon.is_known(before[-1] + spot.word)
    if _is_accented(before[-1:]) or _is_accented(after[:1]) or before[-1:] == "\\":
        return True
    if before[-1:] == "%" and lexicon.is_known(spot.word[1:]):
        return True
    if before[-1:] == "&" and (after[:1] == ";" or before[-2:-1].isalpha()):
        return True
    return (
        (
            after[:1] in ("\\", "&")
            and bool(re.match(r"\\(?:[uxU][\d{a-fA-F]|[0-3]\d|['\"`^~][a-z{])|&#?\w+;", after))
        )
        or ("\\" in before[-10:] or before[-1:] == ";")
        and bool(re.search(r"(?:\\[uxU][\da-fA-F]*|\\[0-3]\d\d|\w&#?\w+;)$", before))
    )


def _is_accented(character: str) -> bool:
    # The stand-ins for bytes that are not UTF-8 count, as they are mostly Latin-1 letters.
    return (
        "\xc0" <= character <= "\u036f"
        or "\u1e00" <= character <= "\u1eff"
        or "\udcc0" <= character <= "\udcff"
    )


def _is_completed_by_a_pattern(spot: Spot, suggestions: list[str]) -> bool:
    """`entr%s`, `dependenc(y|ies)` and `[Aa]vailable` hold a part of a word on purpose."""
    word = spot.word
    if spot.after.startswith(PLACEHOLDER_STARTS) and (
        spot.kind != CODE or spot.piece % 2 or spot.after[0] in "${"
    ):
        stems = (word, word + "y", word + "e", word + "ed")
        if any(map(lexicon.is_english, stems[1:])) or any(right.startswith(word) for right in suggestions):
            return spot.after[0] not in "\"'" or spot.after[1:].lstrip()[:1] in ("+", "<", ".")
    if spot.before.endswith(tuple("])}?*")) and spot.text.islower():
        return any(right.endswith(word) for right in suggestions) or bool(
            re.search(r"\[\w{1,4}\]\??$", spot.before)
        )
    return False


def _is_capitals_with_suffix(spot: Spot) -> bool:
    """`SELECTed` is split like camel case, into two halves that are no words."""
    if spot.text.isupper():
        following = WORD.match(spot.name_end)
        return following is not None and following[0][1:] in CAPITALS_SUFFIXES
    return spot.name_start[-1:].isupper() and spot.text[1:] in CAPITALS_SUFFIXES


def _is_in_address(spot: Spot) -> bool:
    left = spot.before.translate(ADDRESS_BREAKS).rpartition(" ")[2]
    right = spot.after.translate(ADDRESS_BREAKS).partition(" ")[0]
    address = (left + spot.text + right).lower()
    if (
        "://" in left
        or "www." in left
        or "://" in spot.before.rpartition(" ")[2].rpartition('"')[2].partition(")")[0][:30]
        and "/" in left
    ):
        return True
    user, at, host = address.partition("@")
    if at and user[-1:].isalnum() and "." in host.rstrip("."):
        return True
    return any(ending in address.rstrip(CLOSING) + "/" for ending in DOMAIN_ENDINGS) and (
        spot.kind != CODE or "/" in address
    )


def _is_random(spot: Spot) -> bool:
    """Hashes, keys and base64 change between digits, capitals and small letters far more often than names."""
    before, after = spot.before, spot.after
    run = (
        before[len(before.rstrip(RANDOM_CHARACTERS)) :]
        + " "
        + after[: len(after) - len(after.lstrip(RANDOM_CHARACTERS))]
    )
    if len(run) < 4:
        return False
    name = spot.name
    if not name.strip("0123456789abcdefABCDEFx") and not name.isalpha():
        return True
    others = WORD.findall(run)
    if len(others) + len(re.findall(r"\d+", run)) < 4:
        return False
    in_words = sum(
        len(word)
        for word in others
        if len(word) > 1
        and lexicon.frequency(word.lower()) > 300 >> len(word)
        and lexicon.is_known(word.lower())
        and (len(word) > 3 or not word.isupper() or "_" in run)
        and (len(word) > 2 or "_" in run)
    )
    return in_words * 5 < sum(map(str.isalnum, run)) * 2


def _is_imported(spot: Spot) -> bool:
    """The name of a module is not the importing file's to choose."""
    if spot.kind not in (CODE, STRING):
        return False
    line = spot.raw_before + spot.text + spot.raw_after
    if spot.document.language_name == "go" and "/" in line and re.match(GO_IMPORT, line):
        return True
    if not any(word in spot.before for word in IMPORT_WORDS):
        return False
    return bool(re.match(IMPORT, line) or re.search(IMPORTED_PATH, spot.before))


def _is_personal_name(spot: Spot) -> bool:
    if spot.name != spot.text or not is_capitalized(spot.text):
        return False
    capitalized = [word for word in spot.neighbours() if word[0].isupper()]
    if capitalized and spot.kind != CODE and len(spot.text) <= 4:
        return True
    if any(is_capitalized(word) and not lexicon.is_english(word.lower()) for word in capitalized):
        return spot.is_plain()
    is_mid_sentence = spot.before.rstrip()[-1:].isalpha()
    return (
        (is_mid_sentence or bool(capitalized))
        and spot.is_plain()
        and bool(re.search(CREDIT, spot.before + " " + spot.after))
    )


def _is_foreign(spot: Spot) -> bool:
    if spot.name != spot.text:
        return False
    nearby = [*spot.before.split()[-8:], *spot.after.split()[:8]]
    words = [
        word
        for chunk in nearby
        if (word := chunk.strip(OPENING + CLOSING).lower()).isalpha() and word[0] < "\u0250"
    ]
    english = sum(
        lexicon.frequency(word) > 200 and lexicon.is_english(word)
        for word in words
        if word not in FOREIGN_WORDS
    )
    foreign = sum(word in FOREIGN_WORDS or not word.isascii() for word in words)
    unknown = sum(not lexicon.is_known(word) for word in words)
    return (foreign > 0 or unknown > 2) and foreign + unknown > english
