"""Tell where a name is made from where it is only used. A name that is never made is a library's."""

from __future__ import annotations

import re

from msglint.text.calls.callees import KEYWORD_ARGUMENT, callee_before
from msglint.text.calls.outline import REACH_BEFORE, Outline
from msglint.text.language import CODE
from msglint.text.tokens import Token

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
NO_CALLEES = (
    "for",
    "const",
    "var",
    "function",
    "func",
    "fn",
    "constructor",
    "init",
    "using",
    "switch",
    "try",
)
TARGET = re.compile(r"\s*(?:export\s+)?(?:[\w.]+(?:, *| = ))*(?:self\.|this\.|this->|cls\.|[@$])?")
ASSIGNMENT = re.compile(r"(?:, *[\w.]+)*\s*(?::[^=()]*)?:?=(?!=)")
PARAMETER_BEFORE = re.compile(rf"\b(?:{FUNCTION_KEYWORDS})\b.*[(,]\s*[*&$]*$")
METHOD_AFTER = re.compile(r"\s*\([^()]*\)\s*\{")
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


def defines(token: Token) -> bool:
    before, after, own_ways = token.before, token.after, token.document.language.definitions
    if re.search(r"\b(?:override|extern)\b|=\s*require\(", before + after) or _follows_override(token):
        return False
    if MAKING.search(before) or BINDING.search(before) or PARAMETER_BEFORE.search(before):
        return True
    if (typed := TYPE_BEFORE.search(before)) and re.match(r"\s*(?:[=;,)(\[{:]|$)", after):
        return typed["type"] not in NO_TYPES and not before.rstrip().endswith("->")
    if not TARGET.fullmatch(before):
        return before.rstrip().endswith(("{", ",")) and _is_in_enum(token)
    if ASSIGNMENT.match(after):
        # In Python, a line that ends in a comma passes an argument to something else.
        return not (own_ways == "python" and after.rstrip().endswith(","))
    if own_ways == "go" and re.match(r"\s+[*\[\w]|\s*$", after):
        return True  # A field, or one of a list of constants.
    # Elsewhere, a name and a colon at the start of a line only fill in a field.
    is_field = own_ways in ("python", "colon") and re.match(r"\??\s*:(?!:)", after)
    return bool(is_field or METHOD_AFTER.match(after)) or _is_in_enum(token)


def is_inherited(token: Token) -> bool:
    """A method that calls its parent's needs a second definition: the parent's."""
    return bool(re.search(r"\bsuper(?:\([^()]*\))?\.$", token.before))


def callee_of_keyword(token: Token) -> str:
    """The function to which it is passed, if it is the keyword of an argument."""
    is_first_in_argument = token.before.rstrip()[-1:] in ("", "(", ",")
    if not (is_first_in_argument and KEYWORD_ARGUMENT.match(token.text + token.after)):
        return ""
    outline = Outline(token.document, max(token.start - REACH_BEFORE, 0), token.start)
    opener = outline.unclosed[-1] if outline.unclosed else None
    if opener is None or outline.code[opener] != "(":
        return ""
    head = outline.code[:opener]
    _, name = callee_before(head)
    callee_end = token.start - len(outline.code) + len(head.rstrip(" !"))
    is_call = name and not defines(Token(token.document, callee_end - len(name), callee_end))
    return name if is_call and name not in NO_TYPES and name not in NO_CALLEES else ""


def _is_in_enum(token: Token) -> bool:
    text = token.document.text[max(token.start - BLOCK_REACH, 0) : token.start]
    head, brace, body = text.rpartition("{")
    return bool(brace and "}" not in body and re.search(r"\benum\b[^;{}]*$", head[-200:]))


def is_shared(token: Token) -> bool:
    """Whether it defines a name that other files may see, as no parameter or local variable does."""
    if token.segment_kind != CODE or token.document.language.rest != CODE or not defines(token):
        return False
    if token.before.endswith(MEMBER_MARKS):
        return True
    if token.document.language.definitions == "shell":
        return "local " not in token.before
    if token.before.count("(") > token.before.count(")"):
        return False
    return not OPENS_A_BODY.match(_enclosing_line(token))


def is_at_top(token: Token) -> bool:
    return not token.before[:1].isspace() and not token.before.endswith(MEMBER_MARKS)


def _enclosing_line(token: Token) -> str:
    """The nearest one before it that has a word and less indent."""
    if is_at_top(token):
        return ""
    *earlier, own = token.document.text[max(token.start - BLOCK_REACH, 0) : token.start].split("\n")
    margin = own[: len(own) - len(own.lstrip())]
    outer = (line for line in reversed(earlier) if not line.startswith(margin))
    return next((line for line in outer if re.match(r"\s*[\w)]", line)), "")


def _follows_override(token: Token) -> bool:
    lines = token.document.text[max(token.start - 200, 0) : token.start].split("\n")
    return len(lines) > 1 and lines[-2].strip().lower() == "@override"
