"""Work out what a string is for, from the code around it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from msglint.syntax import callees, paths
from msglint.syntax.languages import STRING, TEXT
from msglint.syntax.lexer import Pieces
from msglint.syntax.messages import Message
from msglint.syntax.role import DATA, MESSAGE, OTHER_STRING, Role

REACH_BEFORE, REACH_AFTER = 800, 120
DEEPEST_CALL = 5
PREFIX = re.compile(r"(?<!\w)(?:[bfrsuLR]|u8|rb|rf|fr)$|[@$]+$")
BRACKET = re.compile(r"[()\[\]{},;]")
CALLEE = re.compile(r"(?:(?P<receiver>\w+|[)\]\"])\s*(?:\.|::|->))?\s*(?P<name>\w*)(?:!|<[\w:, ]*>)? ?$")
LAST_NAME = re.compile(r"(?<!\w)(\w+)!? ?$")
NEXT_METHOD = re.compile(r"\s*\.(\w+)")

COMPARED_BEFORE = re.compile(r"(?:[=!]=|[=!]~|\b(?:case|when|in|is|eq|ne))\s*$")
COMPARED_AFTER = re.compile(
    r"\s*(?:[=!]=|=~|=>|\|(?!\|)|(?:not\s+)?in\b|eq\b|ne\b"
    r"|\.(?i:equals|contains|compare|matches|startswith|endswith|split|encode|getbytes|as_bytes))"
)
KEY_AFTER = re.compile(r"\s*:(?!:)")
KEYWORD_ARGUMENT = re.compile(r"""\s*["']?(\w+)["']?\s*(?:=>|=|:)(?!:)""")
ASSIGNED = re.compile(r"(\w+)\s*(?::[^=\n]{0,60})?[:+]?=\s*$")
# A statement that shows what follows it, with no brackets.
SHOWING = re.compile(
    r"(?:^|[;{}\n:]|\b(?:or|and|then|else|do|php)\b|\|\|)\s*"
    r"(?:raise|throw|puts|print|warn|die|croak|abort|fail|echo|say|#\s*(?:error|warning)"
    r"|\w*(?i:log(?:ger)?)&?\.(?:debug|info|warn|error|fatal))\s+(?:STDERR\s+|[A-Z][\w:]*,\s*)?$"
)
ASSERTING = re.compile(r"(?:^|\n)\s*assert\b.*[,:]\s*(?:\\\s*)?$")
STREAM = re.compile(
    r"(?:^|[;{}])\s*(?:(?:if|else)\b[^;{}]*?)?(?:std::)?(?P<name>\w+)\s*(?:\([^;{}]*\))?\s*<<[^;{}]*$"
)
MATCHER = re.compile(r"to[A-Z]|(?:EXPECT|ASSERT|REQUIRE|CHECK)_(?:THROW|DEATH|EXIT)")
LOG_MACRO = re.compile(r"[A-Z]{0,4}LOG(?:DEBUG|INFO|WARN|ERROR|FATAL)")
TEST_TITLE = re.compile(r"(?:^|\n)\s*(?:it|should|test|describe|context|scenario|specify)\s*$")

SHOWN_KEYWORDS = frozenset("help epilog usage prompt help_text".split())
SHOWN_ATTRIBUTES = frozenset("title alt placeholder label aria-label aria-description tooltip".split())
DATA_WORDS = frozenset(
    "match matches regex regexp pattern key id path file filename dir cmd command commands run script"
    " query sql expected want golden slug url href".split()
)
DATA_CALLEES = frozenset(
    "contain contains includes starts startswith ends endswith prefix suffix index find rfind match matches"
    " fullmatch search sub gsub replace split strip compile regex regexp equal equals eq compare"
    " strcmp strncmp strcasecmp strstr getenv open fopen path chdir system popen exec execute command query"
    " namedtuple enum it describe context test scenario specify parametrize filterwarnings".split()
)
FLAG_MAKERS = ("DEFINE_", "ABSL_FLAG")  # The help text follows the default value.
GETTERS = ("get", "pop", "has", "put", "setdefault", "getattr", "hasattr", "containsKey", "Run")
PASSING_ON = frozenset("format sprintf sprint fmt str string concat strcat dedent from".split())
PLAIN_ASSERTIONS = frozenset(
    "assert static debug true false null not ok require ensure check argument state".split()
)
SHELL_COMMAND = re.compile(r"(?:^|[;&|({`\n]|\b(?:then|else|do)\b)[ \t@]*(?P<name>[^\s;&|({`]+)[^;&|({`\n]*$")
SHELL_PRINTERS = frozenset("echo printf say usage fail abort log".split())


class Argument(NamedTuple):
    """Where a literal stands in one of the brackets around it."""

    bracket: str
    before: str  # The code before the bracket.
    inside: str  # The code between the bracket and the literal.
    position: int
    lead: str  # The argument's own code before the literal.


def role_of(message: Message) -> Role:
    document, index = message.document, message.first_piece
    pieces = document.pieces
    language = pieces.language_at(index).name
    if not message.reads_as_prose():
        return DATA
    is_test = paths.is_test(document.path)
    if pieces.form(index) == TEXT:
        is_shown = language == "html" or paths.holds_english_messages(document.path, language)
        return DATA if is_test else MESSAGE if is_shown else OTHER_STRING
    before = PREFIX.sub("", _code(pieces, range(index - 1, -1, -1), REACH_BEFORE))
    after = _code(pieces, range(message.last_piece + 1, len(pieces)), REACH_AFTER)
    if language in ("html", "android"):
        role = MESSAGE if re.sub(r"(?s).*\s|=$", "", before[-40:]) in SHOWN_ATTRIBUTES else DATA
    elif language == "gettext":
        return _in_catalogue(before.rstrip())
    elif language in ("json", "toml", "yaml", "locale-yaml"):
        role = _in_settings(before, after, paths.holds_english_messages(document.path, language))
    elif language == "cmake":
        role = MESSAGE if re.search(r'(?i)\b(?:message|option)\s*\([\w\s"]*$', before[-200:]) else DATA
    elif language == "shell":
        role = _in_shell(before.replace("\\\n", " "), after, pieces.head(index, 200))
        if role == MESSAGE and pieces.tail(index - 1, 1) + pieces.head(index, 1) == '$"':
            role = OTHER_STRING  # Bash translates it.
    else:
        role = _in_code(before, after, is_test)
        return OTHER_STRING if role == MESSAGE and _is_translated(before, after) else role
    return DATA if is_test else role


def _is_translated(before: str, after: str) -> bool:
    """As in `_("...")`, t`...` and `"...".tr()`, however deep inside the call it stands."""
    calls = (argument.before for argument in _arguments(before) if argument.bracket == "(")
    names = [LAST_NAME.search(code[-100:]) for code in (before, *calls)]
    names.append(NEXT_METHOD.match(after))
    return any(name and callees.translates(name[1]) for name in names)


def _code(pieces: Pieces, indexes: range, reach: int) -> str:
    """The code on one side, with `""` for each literal and no comments."""
    parts = []
    for index in indexes:
        if index % 2:
            parts.append('""' if pieces.kind(index) == STRING else " ")
        else:
            parts.append(pieces.head(index, reach) if indexes.step > 0 else pieces.tail(index, reach))
        if (reach := reach - len(parts[-1]) - 1) <= 0:
            break
    return "".join(parts[:: indexes.step])


def _in_catalogue(before: str) -> Role:
    if before.endswith(("msgid", "msgid_plural")):
        return OTHER_STRING  # It is the key by which the program finds a translation.
    return MESSAGE if before.endswith(("msgstr", "]")) else DATA


def _in_settings(before: str, after: str, is_catalogue: bool) -> Role:
    line = before.rpartition("\n")[2]
    is_value = re.search(r"(?:^\s*-?|[:=,\[])\s*$", line)
    key = re.search(r"([\w-]+)\s*[:=]\s*$", line)
    if re.match(r"\s*[:=]", after) or not is_value or (key and _names_data(key[1])):
        return DATA
    return MESSAGE if is_catalogue else OTHER_STRING


def _in_shell(before: str, after: str, literal: str) -> Role:
    command = SHELL_COMMAND.search(before)
    name = command["name"] if command else ""
    if literal.startswith("<<"):
        return (
            OTHER_STRING
            if name == "cat"
            and not re.search(r"\||>(?!&2)", before[-80:].rpartition("\n")[2] + literal.partition("\n")[0])
            else DATA
        )
    if before.endswith("="):
        return DATA if _names_data(re.sub(r"(?s).*\W", "", before[-60:-1])) else OTHER_STRING
    if not (name in SHELL_PRINTERS or callees.kind_of("", name) in (callees.LOG, callees.ERROR)):
        return DATA
    is_captured = command is not None and command[0][:1] in "(`"
    return (
        OTHER_STRING
        if is_captured or re.match(r"[^\n;&]*(?:\|(?!\|)|>(?! ?&2| ?/dev/stderr))", after)
        else MESSAGE
    )


def _names_data(name: str) -> bool:
    return not DATA_WORDS.isdisjoint(callees.name_words(name)[-1:])


def _matches_text(callee: str) -> bool:
    words = callees.name_words(callee)
    return not DATA_CALLEES.isdisjoint(words[:1] + words[-1:])


def _in_code(before: str, after: str, is_test: bool) -> Role:
    arguments = list(_arguments(before))
    is_key = KEY_AFTER.match(after) and arguments and not arguments[0].lead.strip()
    if (
        is_key
        or COMPARED_BEFORE.search(before[-40:])
        or COMPARED_AFTER.match(after)
        or TEST_TITLE.search(before[-80:])
    ):
        return DATA
    # In a test, what is logged or raised is often what the test looks for.
    shown, other = (OTHER_STRING, DATA) if is_test else (MESSAGE, OTHER_STRING)
    statement = before
    for argument in arguments[:DEEPEST_CALL]:
        if argument.bracket == "{" and not KEYWORD_ARGUMENT.match(argument.lead):
            break
        role = _in_argument(argument, after, shown, other)
        if role is not None:
            return role
        statement = re.sub(r"[\w.:]*!? ?$", "", argument.before[-REACH_BEFORE:], count=1)
    return _in_statement(statement, shown, other)


def _arguments(before: str) -> Iterator[Argument]:
    """The brackets that are open at the end of the code, innermost first."""
    depth = position = 0
    end, lead = len(before), None
    for found in reversed(list(BRACKET.finditer(before))):
        mark = found[0]
        if mark in ")]}":
            depth += 1
        elif depth:
            depth -= mark in "([{"
        elif mark == ";":
            return
        else:
            lead = before[found.end() : end] if lead is None else lead
            position += mark == ","
            if mark != ",":
                yield Argument(mark, before[: found.start()], before[found.end() : end], position, lead)
                position, end, lead = 0, found.start(), None


def _in_argument(argument: Argument, after: str, shown: Role, other: Role) -> Role | None:
    """None if the brackets only pass the text on."""
    if argument.bracket == "[":
        is_subscript = re.search(r"[\w)\]]$", argument.before[-1:]) and not argument.before.endswith("vec!")
        return DATA if is_subscript or COMPARED_BEFORE.search(argument.before[-40:]) else other
    callee = CALLEE.search(argument.before[-100:])
    assert callee
    receiver, name = callee["receiver"] or "", callee["name"]
    words = callees.name_words(name)
    kind = _what_it_reports(receiver, name, argument.position)
    if keyword := KEYWORD_ARGUMENT.match(argument.lead):
        is_shown = argument.bracket == "(" and (
            keyword[1] in SHOWN_KEYWORDS
            or (keyword[1] in ("msg", "message") and kind)
            or (keyword[1] == "description" and "parser" in words)
        )
        return DATA if _names_data(keyword[1]) or _matches_text(name) else shown if is_shown else other
    if name.startswith(FLAG_MAKERS) and argument.position == 2 + name.startswith("ABSL"):
        return shown
    if MATCHER.match(name):
        return DATA
    if kind == callees.ASSERTION:
        compares = callees.compares(name)
        is_plain = PLAIN_ASSERTIONS.issuperset(words) and (
            argument.position or after.lstrip().startswith(",")
        )
        is_macro = name.isupper() and shown == MESSAGE and argument.position > compares
        return (
            MESSAGE
            if is_plain or is_macro or (compares and argument.position > 1 and argument.before.endswith("!"))
            else DATA
        )
    if kind == callees.OUTPUT and name.lower().startswith("fprint"):
        return shown if re.search(r"(?i)std(?:err|out)", argument.inside) else other
    if kind:
        return other if re.match(r"[^\n]*\bfile=(?!sys\.std)", after) else shown
    if re.search(r"\b(?:raise|throw)\s+(?:new\s+)?[\w.:]+$", argument.before[-100:]) or (
        name == "expect" and receiver
    ):
        return shown
    if "log" in words:
        return OTHER_STRING  # What is looked for in a log is one of the project's own messages.
    if _matches_text(name) or (name in GETTERS and not argument.position):
        return DATA
    if name in ("in", "case") or (not name and COMPARED_BEFORE.search(argument.before[-40:])):
        return DATA
    if name == "String" or (not name and (argument.position or after.lstrip().startswith(","))):
        return other  # A field of a structured log, or a tuple.
    if name in ("", "assert", "raise", "return") or not PASSING_ON.isdisjoint(words[-1:]):
        return None
    return other


def _what_it_reports(receiver: str, name: str, position: int) -> str:
    """Stricter than for the rules on calls: `addFileInfo` is no log, and `logEvent` takes fields too."""
    if receiver == "Console":
        return callees.OUTPUT
    if LOG_MACRO.fullmatch(name):
        return callees.LOG
    if name.startswith("PyErr_"):
        return callees.ERROR
    kind, words = callees.kind_of(receiver, name), callees.name_words(name)
    if kind != callees.LOG or len(words) == 1 or name.isupper():
        return kind
    return "" if position > 1 or (words[-1] in ("info", "trace") and "log" not in words) else kind


def _in_statement(before: str, shown: Role, other: Role) -> Role:
    if ASSERTING.search(before[-300:]):
        return MESSAGE
    if SHOWING.search(before[-120:]):
        return shown
    if (stream := STREAM.search(before)) and (kind := callees.kind_of("", stream["name"])):
        return MESSAGE if kind == callees.ASSERTION else shown
    assigned = ASSIGNED.search(before[-120:])
    return DATA if assigned and _names_data(assigned[1]) else other
