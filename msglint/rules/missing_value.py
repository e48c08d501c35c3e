from __future__ import annotations

import re

from msglint.rules import Problem
from msglint.text.callees import OUTPUT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.text.calls import Call

SUMMARY = "A message that rejects a value without showing it."
EXPLANATION = """
"Index out of range" leaves the reader to guess the index. The rule reports a log, error or assertion that
says something is out of range, too large or small, or must be some number, and that prints nothing but names
and constants.

It leaves alone assertions that print their operands (`CHECK_EQ`), errors declared once for later use, a
message whose neighbour prints the value, secrets, and test files.
"""
WRONG = {
    'throw std::out_of_range("row index out of range");': (
        'throw std::out_of_range("row index " + std::to_string(row) + " out of range");'
    ),
    'CHECK(planes == 3) << "plane count must be 3";': (
        'CHECK(planes == 3) << "plane count must be 3, got " << planes;'
    ),
    'LOGE("queue depth exceeds %d", kMaxDepth);': 'LOGE("queue depth %d exceeds %d", depth, kMaxDepth);',
}
CORRECT = [
    'LOGE("row %d is out of range", row);',
    'CHECK_EQ(planes, 3) << "plane count must be 3";',
    'LOGE("the password is too short");',
    'add_option("--level", "must be between 1 and 9");',
]

NUMBER = r"(?:-?\d+(?:\.\d+)?|zero|one|two|three|four|\x01)(?![\w-])"
COMPLAINT = re.compile(
    r"(?i)\b(?:out[ -]of[ -](?:the )?(?:valid )?(?:range|bounds?)"
    r"|too (?:large|big|small|long|short)\b(?! ago| a\b)"
    r"|exceed(?:s(?= \S)|(?:ed)?(?= (?:the )?max))"
    r"|(?:must|should|has to|needs? to|cannot|can't|can not)(?: not)?(?! be (?:one|two) (?!or\b)[a-z])(?: be| have| has)?(?: exactly)? (?:"
    rf"(?<=be )(?:positive|non-?negative|negative|between {NUMBER}|in (?:the )?range|in [\[(]\d|{NUMBER})"
    rf"|(?:(?<=have )|(?<=exactly )|equals? (?:to )?|at (?:least|most) |[<>=]=? ?){NUMBER}"
    r"|(?:no )?(?:greater|less|larger|smaller|bigger|more) than\b))"
)
CONSTANT = re.compile(r"(?:\w+(?:\.|::))*(?:[A-Z][A-Z0-9_]+|k[A-Z]\w*|[Mm]ax[A-Z]\w*)|\d+|__\w+__")
NAME = re.compile(r"(?i)name(?:_|\(\))?(?:\.c_str\(\))?$")
TO_STRING = re.compile(r"(?:std::to_string|str|strconv\.Itoa)\((.*)\)")
# A secret must not be printed, one forbidden value says itself, and a count of tries just equals its limit.
NOTHING_TO_SHOW = re.compile(
    r"(?i)passw|passphrase|secret|credential|(?:not|n't) (?:be|(?:be )?equal(?: to)?) (?:-?\d|zero)"
    r"|\bretr(?:y|ies)\b|\battempts\b"
)
# ErrTooLong = errors.New("...") is made before there is any value.
DECLARED_ERROR = re.compile(r"(?:\b[Ee]rr[A-Z]\w*|\b[A-Z][A-Z_]+|\w+Err(?:or)?)\s*=\s*(?:new )?$")
# Only one value fails these tests, so the message has told it already.
ONE_BAD_VALUE = re.compile(r"[^|&<>=]*== ?\w+\s*")


def check(call: Call) -> Problem | None:
    complaint = COMPLAINT.search(call.message)
    if not complaint or call.shows_operands or call.is_wrapped or call.is_in_tests:
        return None
    if call.kind == OUTPUT and not call.condition:
        return None  # Probably a help text.
    if NOTHING_TO_SHOW.search(call.message) or DECLARED_ERROR.search(call.outline.before(call.start, 80)):
        return None
    if _prints_a_value(call) or any(map(_prints_a_value, call.neighbours())):
        return None
    if call.condition and not call.asserted and ONE_BAD_VALUE.fullmatch(call.outline.code, *call.condition):
        return None
    start, end = call.template.source_span(*complaint.span())
    return Problem(start, end, "the message does not show the value that it rejects; add the actual value")


def _prints_a_value(call: Call) -> bool:
    return not all(_is_name_or_constant(value.expression) for value in call.template.values)


def _is_name_or_constant(expression: str) -> bool:
    if converted := TO_STRING.fullmatch(expression):
        expression = converted[1]
    return bool(CONSTANT.fullmatch(expression) or NAME.search(expression))
