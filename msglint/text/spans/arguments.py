"""Work out what a string of a program is for, from the calls and the statement in which it stands."""

from __future__ import annotations

from msglint.startup.lazy import LazyPattern
from msglint.text import paths
from msglint.text.calls import callees
from msglint.text.calls.outline import Argument, Site
from msglint.text.spans.roles import DATA, MESSAGE, OTHER_STRING, TITLE, TRANSLATION_KEY, Role
from msglint.text.words import name_words

NEXT_METHOD = LazyPattern(r"\s*\.(\w+)", needs=["."])
COMPARED_BEFORE = LazyPattern(r"(?:[=!]=|[=!]~|\b(?:case|when|in|is|eq|ne))\s*$")
COMPARED_AFTER = LazyPattern(
    r"\s*(?:[=!]=|=~|=>|\|(?![|>])|do\b|(?:not\s+)?in\b|eq\b|ne\b"
    r"|\.(?i:equals|contains|compare|matches|startswith|endswith|split|encode|getbytes|as_bytes))"
)
BODY_AFTER = LazyPattern(r"\s*(?:do\b|\)?\s*\{|,\s*(?:async\b|function\b|\([\w, {}]*\)\s*=>))")
KEY_AFTER = LazyPattern(r"\s*:(?!:)", needs=[":"])
ASSIGNED = LazyPattern(r"(\w+)\s*(?::[^=\n]{0,60})?[:+]?=\s*$", needs=["="])
RAISED = LazyPattern(rf"\b{callees.RAISE}[\w.:]+$", needs=["raise", "throw"])
FILE_ARGUMENT = LazyPattern(r"[^\n]*\bfile=(?!sys\.std)", needs=["file="])
# A statement that shows what follows it, with no brackets.
SHOWING_WORDS = "raise throw puts print warn die croak abort fail echo say".split()
SHOWING = LazyPattern(
    r"(?:^|[;{}\n:]|\b(?:or|and|then|else|do|php)\b|\|\|)\s*"
    rf"(?:{'|'.join(SHOWING_WORDS)}|#\s*(?:error|warning)"
    r"|\w*(?i:log(?:ger)?)&?\.(?:debug|info|warn|error|fatal))\s+(?:STDERR\s+|[A-Z][\w:]*,\s*)?$",
    needs=[*SHOWING_WORDS, "error", ".debug", ".info", ".fatal"],
)
ASSERTING = LazyPattern(r"(?:^|\n)\s*assert\b.*[,:]\s*(?:\\\s*)?$", needs=["assert"])
STREAM = LazyPattern(
    r"(?:^|[;{}])\s*(?:(?:if|else)\b[^;{}]*?)?(?:std::)?(?P<name>\w+)\s*(?:\([^;{}]*\))?\s*<<[^;{}]*$",
    needs=["<<"],
)
SHOWN_KEYWORDS = frozenset("help epilog usage prompt help_text".split())
OPERANDS = {"ok": 1, "notOk": 1, "equal": 2, "notEqual": 2, "strictEqual": 2, "deepEqual": 2}
PLAIN_ASSERTIONS = frozenset(
    "assert static debug true false null not ok require ensure check argument state".split()
)


def role_of(site: Site) -> Role:
    role = _untranslated_role(site)
    return TRANSLATION_KEY if role is not DATA and _is_translated(site) else role


def _is_translated(site: Site) -> bool:
    """As in `_("...")`, t`...` and `"...".tr()`, however deep inside the call it stands."""
    names = [argument.name for argument in site.arguments if argument.bracket == "("]
    names.append(callees.trailing_name(site.before))
    if method := NEXT_METHOD.match(site.after):
        names.append(method[1])
    return any(callees.purpose_of("", name) == callees.TRANSLATION for name in names)


def _untranslated_role(site: Site) -> Role:
    if _is_title_of_test(site):
        return TITLE
    is_key = site.arguments and not site.arguments[0].lead and KEY_AFTER.match(site.after)
    if is_key or COMPARED_AFTER.match(site.after) or _is_compared(site.before):
        return DATA
    # In a test, what is logged or raised is often what the test looks for.
    shown, other = (OTHER_STRING, DATA) if paths.is_test(site.document.path) else (MESSAGE, OTHER_STRING)
    if any(map(_is_expectation, site.arguments[1:])):
        shown = OTHER_STRING  # An error that a test makes, to compare with the real one.
    statement = site.before
    for argument in site.arguments:
        if argument.bracket == "[":
            is_subscript = argument.before.endswith((")", "]")) or callees.trailing_name(argument.before)
            return DATA if is_subscript else other
        if keyword := callees.KEYWORD_ARGUMENT.match(argument.lead):
            return _in_keyword_argument(argument, keyword["name"], shown, other)
        if argument.bracket == "{":
            break
        if role := _in_call(argument, site.after, shown, other):
            return role
        statement = argument.before.removesuffix(" ").removesuffix("!")
        statement = statement.removesuffix(callees.trailing_name(statement, "_.:"))
    return _in_statement(statement, site.document.message_calls, shown, other)


def _is_title_of_test(site: Site) -> bool:
    """It comes first in the call, and the test's body follows."""
    receiver, name = callees.callee_before(site.before.rstrip().removesuffix("("))
    return bool(BODY_AFTER.match(site.after)) and callees.purpose_of(receiver, name) == callees.TEST


def _is_expectation(argument: Argument) -> bool:
    return argument.position < 2 and (argument.receiver == "assert" or argument.purpose == callees.ASSERTION)


def _is_compared(before: str) -> bool:
    return bool(COMPARED_BEFORE.search(before[-40:]))


def _in_keyword_argument(argument: Argument, keyword: str, shown: Role, other: Role) -> Role:
    purpose = argument.purpose if argument.bracket == "(" else ""
    if callees.names_data(keyword) or purpose == callees.MATCH:
        return DATA
    if argument.is_declared:
        is_shown = True
    elif keyword in callees.MESSAGE_KEYWORDS:
        is_shown = purpose in callees.REPORTS
    elif keyword == "description":
        is_shown = "parser" in name_words(argument.name)
    else:
        is_shown = argument.bracket == "(" and keyword in SHOWN_KEYWORDS
    return shown if is_shown else other


def _in_call(argument: Argument, after: str, shown: Role, other: Role) -> Role | None:
    """None if the call only passes the text on."""
    purpose, name = argument.purpose, argument.name
    is_last = not after.lstrip().startswith(",")
    is_one_of_several = argument.position > 0 or not is_last
    if argument.receiver == "assert" and is_last and argument.position == OPERANDS.get(name):
        return TITLE  # It names one step of a test.
    if purpose == callees.ASSERTION:
        return MESSAGE if _is_message_of_assertion(argument, is_one_of_several, shown) else DATA
    if purpose == callees.OUTPUT and callees.prints_to_file(argument.before, argument.inside):
        return other
    if purpose in callees.REPORTS:
        return other if FILE_ARGUMENT.match(after) else shown
    is_help = purpose == callees.HELP and argument.position >= 2 and is_last
    is_raised = RAISED.search(argument.before[-callees.LONGEST_CALLEE :])
    if is_help or is_raised or (name == "expect" and argument.receiver):
        return shown
    if "log" in name_words(name):
        return OTHER_STRING  # A test looks for a message: `FindLog("...")`.
    is_key = purpose == callees.LOOKUP and argument.position == 0
    if purpose in (callees.MATCH, callees.TEST) or is_key or name in ("in", "case"):
        return DATA
    if not name and is_one_of_several:
        return other  # A tuple.
    return None if purpose == callees.FORMAT or name in ("", "assert", "raise", "return") else other


def _is_message_of_assertion(argument: Argument, is_one_of_several: bool, shown: Role) -> bool:
    if is_one_of_several and PLAIN_ASSERTIONS.issuperset(name_words(argument.name)):
        return True
    operands = 2 if callees.compares(argument.name) else 1
    is_c_macro = argument.name.isupper() and shown is MESSAGE
    is_rust_comparison = operands == 2 and argument.before.endswith("!")
    return argument.position >= operands and (is_c_macro or is_rust_comparison)


def _in_statement(before: str, declared: tuple[str, ...], shown: Role, other: Role) -> Role:
    if ASSERTING.search(before[-300:]):
        return MESSAGE
    if SHOWING.search(before[-120:]) or callees.is_declared(declared, *callees.callee_before(before)):
        return shown
    # No match spans the end of a statement or a block.
    start = max(before.rfind(";"), before.rfind("{"), before.rfind("}"), 0)
    stream = STREAM.search(before[start:])
    if stream and (kind := callees.kind_of("", stream["name"], declared)):
        return MESSAGE if kind == callees.ASSERTION else shown
    assigned = ASSIGNED.search(before[-120:])
    return DATA if assigned and callees.names_data(assigned[1]) else other
