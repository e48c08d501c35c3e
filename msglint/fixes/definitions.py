"""Tell where a name is made from where it is only used. A name that is never made is a library's."""

from __future__ import annotations

import re

from msglint.spelling.spot import Spot
from msglint.syntax.languages import CODE

FUNCTION_KEYWORDS = "def|fn|fun|func|function"
TYPE_KEYWORDS = "class|struct|interface|enum|trait|type|module|namespace|package"
# Only the test of a single name knows these.
RARER_KEYWORDS = "union|typedef|using|message|service|rpc|table|define|macro|macro_rules!"

# For a search of whole files, so each repeat is bounded.
AFTER_KEYWORD = rf"\b(?:func \([^()\n]{{0,80}}\)|{FUNCTION_KEYWORDS}|{TYPE_KEYWORDS}) +(\w+)"
C_FUNCTION = r"^[ \t]{0,8}(?:[\w:<>,]{1,60}[ *&]{1,3}){1,5}(?:\w{1,60}::)?(\w+)\([^;()]{0,400}\)\s{0,9}\{"
DEFINITION = f"(?m){AFTER_KEYWORD}|{C_FUNCTION}".encode()

# For the text on each side of one name.
MAKING = re.compile(rf"\b(?:func \([^()]*\)|{FUNCTION_KEYWORDS}|{TYPE_KEYWORDS}|{RARER_KEYWORDS})\s+[*&]?$")
BINDING = re.compile(r"\b(?:let|var|val|const|mut|local|my|for|as|lambda|goto)\s+[$(\[{]?(?:\w+, *)*$")
TYPE_BEFORE = re.compile(r"(?:(?P<type>\w+)|\S[>\]]|\})(?:[ \t]+[*&]*|[*&]+[ \t]+)\$?$")
NO_TYPES = frozenset(
    "return new throw raise await yield import from in is not and or if elif else while case delete del"
    " assert extends implements instanceof throws print with go defer range sizeof typeof use include"
    " of".split()
)
TARGET = re.compile(r"\s*(?:export\s+)?(?:[\w.]+(?:, *| = ))*(?:self\.|this\.|this->|cls\.|[@$])?")
ASSIGNMENT = re.compile(r"(?:, *[\w.]+)*\s*(?::[^=()]*)?:?=(?!=)")
PARAMETER_BEFORE = re.compile(rf"\b(?:{FUNCTION_KEYWORDS})\b.*[(,]\s*[*&$]*$")
METHOD_AFTER = re.compile(r"\s*\([^()]*\)\s*\{")
# Elsewhere, a name and a colon at the start of a line only fill in a field.
DECLARING_WITH_COLON = ("python", "typescript", "rust")
MEMBER_MARKS = ("self.", "this.", "this->", "cls.", "@")
# The head of a function or of a branch.
OPENS_A_BODY = re.compile(
    rf"\s*(?:(?:def|if|elif|else|for|while|try|except|finally|with|do|case)\b"
    rf"|(?!.*\b(?:{TYPE_KEYWORDS}|union|record|object|const \(|var \())(?:.*\(|\)))"
)
BLOCK_REACH = 20_000


def defined_names(content: bytes) -> set[str]:
    """The functions, types and modules that a file makes, as far as a quick search can tell."""
    return {b"".join(groups).decode() for groups in re.findall(DEFINITION, content)}


def defines(spot: Spot) -> bool:
    before, after = spot.before, spot.after
    if re.search(r"\b(?:override|extern)\b|=\s*require\(", before + after) or _follows_override(spot):
        return False
    if MAKING.search(before) or BINDING.search(before) or PARAMETER_BEFORE.search(before):
        return True
    if (typed := TYPE_BEFORE.search(before)) and re.match(r"\s*(?:[=;,)(\[{:]|$)", after):
        return typed["type"] not in NO_TYPES and not before.rstrip().endswith("->")
    if not TARGET.fullmatch(before):
        return before.rstrip().endswith(("{", ",")) and _is_in_enum(spot)
    if ASSIGNMENT.match(after):
        # In Python, a line that ends in a comma passes an argument to something else.
        return not (spot.document.language.name == "python" and after.rstrip().endswith(","))
    if spot.document.language.name == "go" and re.match(r"\s+[*\[\w]|\s*$", after):
        return True  # A field, or one of a list of constants.
    is_field = spot.document.language.name in DECLARING_WITH_COLON and re.match(r"\??\s*:(?!:)", after)
    return bool(is_field or METHOD_AFTER.match(after)) or _is_in_enum(spot)


def is_inherited(spot: Spot) -> bool:
    """A method that calls its parent's needs a second definition: the parent's."""
    return bool(re.search(r"\bsuper(?:\([^()]*\))?\.$", spot.before))


def _is_in_enum(spot: Spot) -> bool:
    text = spot.document.text[max(spot.start - BLOCK_REACH, 0) : spot.start]
    head, brace, body = text.rpartition("{")
    return bool(brace and "}" not in body and re.search(r"\benum\b[^;{}]*$", head[-200:]))


def is_shared(spot: Spot) -> bool:
    """Whether it defines a name that other files may see, as no parameter or local variable does."""
    if spot.kind != CODE or spot.document.language.rest != CODE or not defines(spot):
        return False
    if spot.before.endswith(MEMBER_MARKS):
        return True
    if spot.document.language.name == "shell":
        return "local " not in spot.before
    if spot.before.count("(") > spot.before.count(")"):
        return False
    return not OPENS_A_BODY.match(_enclosing_line(spot))


def is_at_top(spot: Spot) -> bool:
    return not spot.before[:1].isspace() and not spot.before.endswith(MEMBER_MARKS)


def _enclosing_line(spot: Spot) -> str:
    """The nearest one before it that has a word and less indent."""
    if is_at_top(spot):
        return ""
    *earlier, own = spot.document.text[max(spot.start - BLOCK_REACH, 0) : spot.start].split("\n")
    margin = own[: len(own) - len(own.lstrip())]
    outer = (line for line in reversed(earlier) if not line.startswith(margin))
    return next((line for line in outer if re.match(r"\s*[\w)]", line)), "")


def _follows_override(spot: Spot) -> bool:
    lines = spot.document.text[max(spot.start - 200, 0) : spot.start].split("\n")
    return len(lines) > 1 and lines[-2].strip().lower() == "@override"
