"""Work out what a string is for, from the code around it."""

from __future__ import annotations

from msglint.startup.function_tools import cached_property
from msglint.startup.lazy import LazyPattern
from msglint.text import paths
from msglint.text.calls import callees
from msglint.text.calls.surroundings import Argument, Surroundings, arguments_at_end
from msglint.text.document import Document
from msglint.text.languages import TEXT
from msglint.text.messages import Message
from msglint.text.spans import shell
from msglint.text.spans.role import DATA, MESSAGE, OTHER_STRING, TRANSLATION_KEY, Role

DEEPEST_CALL = 5
NEXT_METHOD = LazyPattern(r"\s*\.(\w+)", needs=["."])
COMPARED_BEFORE = LazyPattern(r"(?:[=!]=|[=!]~|\b(?:case|when|in|is|eq|ne))\s*$")
COMPARED_AFTER = LazyPattern(
    r"\s*(?:[=!]=|=~|=>|\|(?![|>])|(?:not\s+)?in\b|eq\b|ne\b"
    r"|\.(?i:equals|contains|compare|matches|startswith|endswith|split|encode|getbytes|as_bytes))"
)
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
WITHOUT_CALL_BRACKETS = ("haskell", "ocaml", "fsharp", "clojure", "lisp", "powershell")
FAILING = LazyPattern(
    r"\b(?:error|fail(?:withf?)?|invalid_?[aA]rg|ex-info|warn(?:ing)?|putStrLn|Write-(?:Error|Warning|Host))"
    r"(?: +\$)?\s+$"
)
ENDS_A_BRANCH = LazyPattern(r"\s*in\b|[ \t]*\n\s*\|")
ASSERTING = LazyPattern(r"(?:^|\n)\s*assert\b.*[,:]\s*(?:\\\s*)?$", needs=["assert"])
STREAM = LazyPattern(
    r"(?:^|[;{}])\s*(?:(?:if|else)\b[^;{}]*?)?(?:std::)?(?P<name>\w+)\s*(?:\([^;{}]*\))?\s*<<[^;{}]*$",
    needs=["<<"],
)
MATCHER = LazyPattern(r"to[A-Z]|(?:EXPECT|ASSERT|REQUIRE|CHECK)_(?:THROW|DEATH|EXIT)", needs=["to", "_"])
TEST_TITLE = LazyPattern(r"(?:^|\n)\s*(?:it|should|test|describe|context|scenario|specify)\s*$")

SHOWN_KEYWORDS = frozenset("help epilog usage prompt help_text".split())
SHOWN_ATTRIBUTES = frozenset("title alt placeholder label aria-label aria-description tooltip".split())
DATA_CALLEES = frozenset(
    "contain contains includes starts startswith ends endswith prefix suffix index find rfind match matches"
    " fullmatch search sub gsub replace split strip compile regex regexp equal equals eq compare"
    " strcmp strncmp strcasecmp strstr getenv open fopen path chdir system popen exec execute command query"
    " namedtuple enum it describe context test scenario specify parametrize filterwarnings".split()
)
FLAG_HELP_POSITIONS = {"DEFINE_": 2, "ABSL_FLAG": 3}  # The help text follows the default value.
GETTERS = ("get", "pop", "has", "put", "setdefault", "getattr", "hasattr", "containsKey", "Run")
CONVERSIONS = frozenset("str string from".split())
PLAIN_ASSERTIONS = frozenset(
    "assert static debug true false null not ok require ensure check argument state".split()
)

ATTRIBUTE_NAME = LazyPattern(r"(\S*?)=?\Z")
NIX_TEXT = LazyPattern(r"(?i)(?:description|message|doc|option|throw|abort|warn\w*)[\s=(\[]*$")
CMAKE_MESSAGE = LazyPattern(r'(?i)\b(?:message|option)\s*\([\w\s"]*$')
BEFORE_SETTING_VALUE = LazyPattern(r"(?:^\s*-?|[:=,\[])\s*$")
SETTING_KEY = LazyPattern(r"([\w-]+)\s*[:=]\s*$")


class StringRoles:
    def __init__(self, document: Document) -> None:
        self._document, self._path = document, document.path
        self._segments = document.segments
        self._is_test = paths.is_test(document.path)
        self._surroundings = Surroundings(document.segments)

    def role_of(self, message: Message) -> Role:
        if not message.reads_as_prose():
            return DATA
        index = message.first_segment
        language = self._segments.language_at(index).name
        if self._segments.form(index) == TEXT:
            if self._is_test:
                return DATA
            if language == "xliff":
                return TRANSLATION_KEY
            is_shown = language == "html" or paths.holds_english_messages(self._path, language)
            return MESSAGE if is_shown else OTHER_STRING
        before, after = self._surroundings.before(index), self._surroundings.after(message.last_segment)
        if language in ("html", "android", "resx", "xliff"):
            attribute = ATTRIBUTE_NAME.search(before[-40:])
            role = MESSAGE if attribute and attribute[1] in SHOWN_ATTRIBUTES else DATA
            if attribute and role == MESSAGE and self._document.has(f"i18n-{attribute[1]}"):
                role = TRANSLATION_KEY
        elif language == "gettext":
            return _in_catalogue(before.rstrip())
        elif language in ("json", "toml", "yaml", "locale-yaml"):
            role = _in_settings(before, after, paths.holds_english_messages(self._path, language))
        elif language == "cmake":
            role = MESSAGE if CMAKE_MESSAGE.search(before[-200:]) else DATA
        elif language == "nix" and self._segments.head(index, 2) == "''":
            role = OTHER_STRING if NIX_TEXT.search(before[-80:]) else DATA  # Most hold a script or a file.
        elif language == "shell":
            role = self._in_shell(index, before, after)
        else:
            arguments = arguments_at_end(before)
            is_bracketless = language in WITHOUT_CALL_BRACKETS
            if is_bracketless and ENDS_A_BRANCH.match(after):
                after = ""
            role = _in_code(before, after, arguments, self._is_test)
            if is_bracketless and FAILING.search(before[-80:]):
                role = OTHER_STRING if self._is_test else MESSAGE
            return TRANSLATION_KEY if role < DATA and _is_translated(before, after, arguments) else role
        return DATA if self._is_test else role

    def _in_shell(self, index: int, before: str, after: str) -> Role:
        role = shell.role_of(before, self._segments.head(index, 200), after)
        if role == MESSAGE and self._segments.tail(index - 1, 1) + self._segments.head(index, 1) == '$"':
            return TRANSLATION_KEY
        if role == MESSAGE and shell.prints_result(before, after) and self._blocks.may_capture(index):
            return OTHER_STRING
        return role

    @cached_property
    def _blocks(self) -> shell.Blocks:
        return shell.Blocks(self._segments)


def _in_catalogue(before: str) -> Role:
    if before.endswith(("msgid", "msgid_plural")):
        return TRANSLATION_KEY
    return MESSAGE if before.endswith(("msgstr", "]")) else DATA


def _in_settings(before: str, after: str, is_catalogue: bool) -> Role:
    line = before.rpartition("\n")[2]
    if after.lstrip().startswith((":", "=")) or not BEFORE_SETTING_VALUE.search(line):
        return DATA
    key = SETTING_KEY.search(line)
    if key and callees.names_data(key[1]):
        return DATA
    return MESSAGE if is_catalogue else OTHER_STRING


def _matches_text(callee: str) -> bool:
    words = callees.name_words(callee)
    return not DATA_CALLEES.isdisjoint(words[:1] + words[-1:])


def _is_compared(before: str) -> bool:
    return bool(COMPARED_BEFORE.search(before[-40:]))


def _is_translated(before: str, after: str, arguments: list[Argument]) -> bool:
    """As in `_("...")`, t`...` and `"...".tr()`, however deep inside the call it stands."""
    names = [argument.name for argument in arguments if argument.bracket == "("]
    if not arguments or arguments[0].lead:
        _, tag = callees.callee_before(before)
        names.append(tag)
    if method := NEXT_METHOD.match(after):
        names.append(method[1])
    return any(map(callees.translates, names))


def _in_code(before: str, after: str, arguments: list[Argument], is_test: bool) -> Role:
    is_key = arguments and not arguments[0].lead and KEY_AFTER.match(after)
    if is_key or COMPARED_AFTER.match(after):
        return DATA
    has_lead = not arguments or arguments[0].lead
    if has_lead and (_is_compared(before) or TEST_TITLE.search(before[-80:])):
        return DATA
    # In a test, what is logged or raised is often what the test looks for.
    shown, other = (OTHER_STRING, DATA) if is_test else (MESSAGE, OTHER_STRING)
    statement = before
    if any(map(_is_expectation, arguments[1:DEEPEST_CALL])):
        shown = OTHER_STRING  # An error that a test makes, to compare with the real one.
    for argument in arguments[:DEEPEST_CALL]:
        if argument.bracket == "[":
            return DATA if _is_subscript(argument) or _is_compared(argument.before) else other
        if keyword := callees.KEYWORD_ARGUMENT.match(argument.lead):
            return _in_keyword_argument(argument, keyword["name"], shown, other)
        if argument.bracket == "{":
            break
        role = _in_call(argument, after, shown, other)
        if role is not None:
            return role
        statement = argument.before.removesuffix(" ").removesuffix("!")
        statement = statement.removesuffix(callees.trailing_name(statement, "_.:"))
    return _in_statement(statement, shown, other)


def _is_expectation(argument: Argument) -> bool:
    is_assertion = argument.receiver == "assert" or "assert" in argument.name.lower()
    return argument.position < 2 and (is_assertion or bool(MATCHER.match(argument.name)))


def _is_subscript(argument: Argument) -> bool:
    return argument.before.endswith((")", "]")) or bool(callees.trailing_name(argument.before))


def _in_keyword_argument(argument: Argument, keyword: str, shown: Role, other: Role) -> Role:
    if callees.names_data(keyword) or _matches_text(argument.name):
        return DATA
    if argument.bracket != "(":
        return other
    if keyword in callees.MESSAGE_KEYWORDS:
        is_shown = bool(callees.sure_kind_of(argument.receiver, argument.name, argument.position))
    elif keyword == "description":
        is_shown = "parser" in callees.name_words(argument.name)
    else:
        is_shown = keyword in SHOWN_KEYWORDS
    return shown if is_shown else other


def _in_call(argument: Argument, after: str, shown: Role, other: Role) -> Role | None:
    """None if the call only passes the text on."""
    receiver, name, position = argument.receiver, argument.name, argument.position
    for maker, help_position in FLAG_HELP_POSITIONS.items():
        if name.startswith(maker) and position == help_position:
            return shown
    if MATCHER.match(name):
        return DATA
    is_one_of_several = position > 0 or after.lstrip().startswith(",")
    kind = callees.sure_kind_of(receiver, name, position)
    if kind == callees.ASSERTION:
        return MESSAGE if _is_assertion_message(argument, is_one_of_several, shown) else DATA
    if kind == callees.OUTPUT and callees.prints_to_file(argument.before, argument.inside):
        return other
    if kind:
        return other if FILE_ARGUMENT.match(after) else shown
    if RAISED.search(argument.before[-callees.LONGEST_CALLEE :]) or (name == "expect" and receiver):
        return shown
    words = callees.name_words(name)
    if "log" in words:
        return OTHER_STRING  # What is looked for in a log is one of the project's own messages.
    if _matches_text(name) or (name in GETTERS and position == 0):
        return DATA
    if name in ("in", "case") or (not name and _is_compared(argument.before)):
        return DATA
    if name == "String" or (not name and is_one_of_several):
        return other  # A field of a structured log, or a tuple.
    if name in ("", "assert", "raise", "return"):
        return None
    return None if callees.formats(receiver, name) or not CONVERSIONS.isdisjoint(words[-1:]) else other


def _is_assertion_message(argument: Argument, is_one_of_several: bool, shown: Role) -> bool:
    if is_one_of_several and PLAIN_ASSERTIONS.issuperset(callees.name_words(argument.name)):
        return True
    operands = 2 if callees.compares(argument.name) else 1
    if argument.position < operands:
        return False
    is_c_macro = argument.name.isupper() and shown == MESSAGE
    is_rust_comparison = operands == 2 and argument.before.endswith("!")
    return is_c_macro or is_rust_comparison


def _in_statement(before: str, shown: Role, other: Role) -> Role:
    if ASSERTING.search(before[-300:]):
        return MESSAGE
    if SHOWING.search(before[-120:]):
        return shown
    # No match spans the end of a statement or a block.
    start = max(before.rfind(";"), before.rfind("{"), before.rfind("}"), 0)
    if (stream := STREAM.search(before[start:])) and (kind := callees.kind_of("", stream["name"])):
        return MESSAGE if kind == callees.ASSERTION else shown
    assigned = ASSIGNED.search(before[-120:])
    return DATA if assigned and callees.names_data(assigned[1]) else other
