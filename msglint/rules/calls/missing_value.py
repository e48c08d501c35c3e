from __future__ import annotations

import re

from msglint.rules.calls.call import Call
from msglint.rules.calls.finder import neighbours
from msglint.rules.calls.rule import CallRule
from msglint.rules.rule import Problem
from msglint.text.calls.callees import OUTPUT

NUMBER = r"(?:-?\d+(?:\.\d+)?|zero|one|two|three|four|\x01)(?![\w-])"
DEMAND = r"(?:must|should|has to|needs? to|cannot|can't|can not)(?: not)?(?: be| have| has)?(?: exactly)? "
COMPLAINT = re.compile(
    r"(?i)\b(?:out[ -]of[ -](?:the )?(?:valid )?(?:range|bounds?)"
    r"|(?P<excess>too (?:large|big|small|long)\b(?! ago| a\b)"
    r"|exceed(?:s(?= \S)|(?:ed)?(?= (?:the )?max)))"
    rf"|{DEMAND}(?:(?<=be )(?:positive|non-?negative|negative|between {NUMBER}|in (?:the )?range|in [\[(]\d"
    rf"|(?!(?:one|two) (?!or\b)[a-z]){NUMBER})"
    rf"|(?:(?<=have )|(?<=exactly )|equals? (?:to )?|at (?:least|most) |[<>=]=? ?){NUMBER}"
    r"|(?:no )?(?:greater|less|larger|smaller|bigger|more) than\b))"
)
NOTHING_TO_SHOW = re.compile(
    r"(?i)passw|passphrase|secret|credential"  # It must not be printed.
    r"|(?:not|n't) (?:be|(?:be )?equal(?: to)?) (?:-?\d|zero)|have at least (?:one|two|[12])\b"  # Few fail.
    r"|have zero [a-z]"  # The number may be part of a name.
    r"|\b(?:retries|attempts|would exceed)\b"  # The count is the limit.
    r"|\b(?:might|may) be too\b"  # Nothing was measured.
    r"|\breserved bits?\b"
    r"|^(?-i:[A-Z\d]+(?:_[A-Z\d]+)+) "  # An environment variable, which the reader has set.
    r"|(?<![\w-])--?[a-z]|^[a-z]+(?:-[a-z]+)+ (?:must|should|is)\b"  # The reader has just typed it.
)
CONSTANT = re.compile(
    r"(?:\w+::|[A-Z]\w*\.)*(?:[A-Z][A-Z0-9]*_[A-Z0-9_]+|[A-Z]{4,}|k[A-Z]\w*|[Mm]ax[A-Z]\w*)|\d+|__\w+__"
)
NAME = re.compile(r"(?i)name(?:_|\(\))?(?:\.c_str\(\))?$")
TO_STRING = re.compile(r"(?:std::to_string|str|strconv\.Itoa)\((.*)\)")
# ErrTooLong = errors.New("...") is made before there is any value, and a handler comes after it is gone.
DECLARED_ERROR = re.compile(
    r"(?:\b[Ee]rr[A-Z]\w*|\b[A-Z][A-Z_]+|Err(?:or)?) {0,40}= (?:new |&?\w+\{(?:\w+: )?)?$"
)
HANDLER = re.compile(r"(?:\b(?:case|except|catch)\b[^\n;]{0,80}[:{]|=>(?: \{)?)\s{0,80}(?:return |break )?$")
# Conditions that only one value can fail. Sizes, and most integers in Rust, are never negative.
FAILS_ON_ONE_VALUE = re.compile(r"[^|&<>=]*(?:== ?\d+|(?:[Ee]mpty|is_zero)\(\))")
HOLDS_BUT_FOR_ZERO = re.compile(r"[^|&<>=]* (?:> 0|>= 1)")
FAILS_BELOW_ONE = re.compile(r"[^|&<>=]* (?:<= 0|< 1)")
SIZE = re.compile(r"(?:\b|_)(?:len|size|length|count)\b")
# `rc < 0` is a status or an overflow, and `n < sizeof(header)` is input that was cut short.
ORDERING = re.compile(r"(?<![<>])(?:>|<(?! ?(?:0\b(?!\.)|sizeof\b)))(?![<>])")
COMPARISON = re.compile(r"[<>=]| in |(?i:range|between|bound|compare|contains|equal)")
# The value has overflowed, or is so large that its digits say nothing.
TYPE_LIMIT = re.compile(
    r"\b(?:U?(?:INT\d*|L?LONG)_MAX|S?SIZE_MAX|math\.MaxU?[Ii]nt\d*|numeric_limits|MAX_VALUE|shift|[ui]\w+::MAX)\b"
)
COMMAND_LINE = re.compile(r"\b(?:FLAGS_\w+|arg[cvs]|optarg|endptr)\b")
READS_USER_INPUT = re.compile(r"\b(?:optarg|argv|getenv|Getenv)\b")
BAD_REQUEST = re.compile(r"BadRequest|BAD_REQUEST")  # The reader has just sent the value.
COMMAND_FOLDERS = frozenset(("cli", "cmd", "command", "commands"))
REACH = 160


def judge(call: Call) -> Problem | None:
    complaint = COMPLAINT.search(call.message)
    if not complaint or call.shows_operands or call.is_wrapped or call.is_in_tests:
        return None
    if NOTHING_TO_SHOW.search(call.message) or not _has_value_at_hand(call, bool(complaint["excess"])):
        return None
    if "small" in complaint[0] and "snprintf(" in call.outline.before(call.start, 2 * REACH):
        return None  # The program's own buffer is at fault, not a value.
    # What is too long may well be the name.
    names_count = "long" in complaint[0]
    test = _test(call)
    if any(_prints_a_value(each, test, names_count) for each in (call, *neighbours(call))):
        return None
    start, end = call.template.source_span(*complaint.span())
    return Problem(start, end, "the message does not show the value that it rejects; add the actual value")


def _has_value_at_hand(call: Call, is_excess: bool) -> bool:
    """Whether the code knows a value that the reader cannot work out."""
    if "static" in call.name.lower() or not COMMAND_FOLDERS.isdisjoint(call.folders):
        return False
    if BAD_REQUEST.search(call.outline.code, call.start, call.end):
        return False
    condition = call.condition()
    if not condition:
        before = call.outline.before(call.start, REACH)
        # What is printed without a test is probably a help text.
        return call.kind != OUTPUT and not DECLARED_ERROR.search(before) and not HANDLER.search(before)
    if READS_USER_INPUT.search(call.outline.before(condition[1], REACH)):
        return False
    test = _test(call)
    measuring = ORDERING if is_excess else COMPARISON
    if not measuring.search(test):
        return False  # Some other function has done the measuring.
    if COMMAND_LINE.search(test) or (is_excess and TYPE_LIMIT.search(test)):
        return False
    if not call.asserted:
        return not (
            FAILS_ON_ONE_VALUE.fullmatch(test) or (SIZE.search(test) and FAILS_BELOW_ONE.fullmatch(test))
        )
    is_unsigned = SIZE.search(test) or call.language == "rust"
    return not (is_unsigned and HOLDS_BUT_FOR_ZERO.fullmatch(test))


def _test(call: Call) -> str:
    condition = call.condition()
    code = call.outline.code[slice(*condition)] if condition else ""
    return " ".join(code.replace("->", ".").split())


def _prints_a_value(call: Call, test: str, names_count: bool) -> bool:
    for value in call.template.values:
        converted = TO_STRING.fullmatch(value.expression)
        expression = converted[1] if converted else value.expression
        is_limit = CONSTANT.fullmatch(expression) and not test.startswith(f"{expression} ")
        if not is_limit and (names_count or not NAME.search(expression)):
            return True
    return False


RULE = CallRule(
    summary="A message that rejects a value without showing it.",
    explanation="""
"Index out of range" leaves the reader to guess the index. The rule reports a log, error or assertion that
says something is out of range, too large or small, or must be some number, and that prints nothing but names
and constants.

It leaves alone assertions that print their operands (`CHECK_EQ`), errors declared once for later use, a
message whose neighbour prints the value, checks that only one value can fail, overflow and truncation
checks, command-line arguments, replies to a bad request, secrets, and test files.
""",
    judge=judge,
    wrong={
        'throw std::out_of_range("row index out of range");': (
            'throw std::out_of_range("row index " + std::to_string(row) + " out of range");'
        ),
        'CHECK(planes == 3) << "plane count must be 3";': (
            'CHECK(planes == 3) << "plane count must be 3, got " << planes;'
        ),
        'LOGE("queue depth exceeds %d", kMaxDepth);': 'LOGE("queue depth %d exceeds %d", depth, kMaxDepth);',
    },
    correct=[
        'LOGE("row %d is out of range", row);',
        'CHECK_EQ(planes, 3) << "plane count must be 3";',
        'LOGE("the password is too short");',
        'add_option("--level", "must be between 1 and 9");',
    ],
)
