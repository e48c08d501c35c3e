from __future__ import annotations

import re

from msglint.intervals import Span
from msglint.rules.calls.call import Call
from msglint.rules.calls.rule import CallRule
from msglint.rules.rule import Problem
from msglint.text.calls.callees import LOG
from msglint.text.calls.outline import Outline

STATUS = r"(?:rc|rv|retval|res|status|e|[a-z]?(?:err|ret)|[a-z]\w{0,20}(?:Err|Ret|_err|_ret|_rc))\d?"
SUCCESS = r"(?:0|nil|null|None|[\w:.]{0,40}(?:OK|Ok|SUCCESS|Success|SUCC))"
FAILED = re.compile(
    rf"({STATUS}) ?(?:!==? ?{SUCCESS}|< ?0|is not None|\.is_err\(\))?"
    rf"|{SUCCESS} ?!= ?({STATUS})|!({STATUS})\.ok\(\)"
)
SUCCEEDED = re.compile(
    rf"({STATUS}) ?(?:===? ?{SUCCESS}|>= ?0|\.ok\(\)|\.is_ok\(\))|{SUCCESS} ?== ?({STATUS})"
)
PRINTED = re.compile(
    rf"(?:\w{{0,20}}strerror\(-?)?({STATUS})(?:\.(?:Error|ToString|message)\(\)|\.c_str\(\)|\))*"
)
REACH = 600
DEEPEST_BLOCK = 6
HEADER_REACH = 200


def judge(call: Call) -> Problem | None:
    # One status is often printed twice, as a number and in words.
    statuses = {found[1] for value in call.template.values if (found := PRINTED.fullmatch(value.expression))}
    if len(statuses) != 1 or not (condition := call.condition()):
        return None
    printed, tested = statuses.pop(), _tested_status(call, *condition)
    if not tested or tested == printed:
        return None
    outline = call.outline
    if _mentions(outline.document.text[condition[1] : call.end], tested):
        return None
    # The printed variable may be an out-parameter of the call that set the tested one, or be made from it.
    before = outline.before(condition[1], REACH)
    assignments = [found.start() for found in re.finditer(rf"\b{tested}\b[\w, ]{{0,40}}:?=(?!=)", before)]
    since = before[before.rfind("\n", 0, assignments[-1]) + 1 :] if assignments else before
    if _mentions(since, printed):
        return None
    logs_a_failure = call.kind == LOG and "fail" in call.message.lower()
    if not logs_a_failure and _is_handling(outline, condition, printed):
        return None
    start, end = call.template.source_span(0, call.template.message_end)
    return Problem(start, end, f"this tests `{tested}` but prints `{printed}`; print `{tested}`")


def _tested_status(call: Call, start: int, end: int) -> str:
    test = " ".join(call.outline.code[start:end].rpartition(";")[2].split())
    if test.startswith("(") and test.endswith(")"):
        test = test[1:-1]
    if call.shows_operands and call.name.endswith("_EQ"):
        test = test.replace(",", " ==")
    pattern = SUCCEEDED if call.asserted else FAILED
    found = pattern.fullmatch(test)
    return found[found.lastindex or 0] if found else ""


def _is_handling(outline: Outline, condition: Span, status: str) -> bool:
    """Whether a block around the condition was entered by testing `status`."""
    start, end = condition
    block = end if outline.code[end : end + 1] == "{" else start - 1
    for _ in range(DEEPEST_BLOCK):
        block = outline.parents.get(block, 0)
        header = outline.before(block, HEADER_REACH).rstrip().rpartition("\n")[2]
        if _mentions(header, "(?:if|switch)") and _mentions(header, status):
            return True
    return False


def _mentions(code: str, name: str) -> bool:
    return bool(re.search(rf"\b{name}\b", code))


RULE = CallRule(
    summary="A message that prints one status variable when another was tested.",
    explanation="""
A check copied from a few lines up often keeps the old variable, and then reports a failure with the status of
something that worked. The rule looks at an assertion, or at the first statement of an `if`, whose whole
condition is that one status variable (`rc`, `ret`, `err`, `status`, `closeErr`) shows a failure.

It stays silent if the message has the tested variable too, or if the printed one was used more recently.
Code that is handling the printed failure may also pass it on.
""",
    judge=judge,
    wrong={
        'rc = flush(file);\nif (rc != 0) LOGE("flush failed, ret %d", ret);': (
            'rc = flush(file);\nif (rc != 0) LOGE("flush failed, ret %d", rc);'
        ),
        'CHECK(status.ok()) << "cannot bind: " << ret;': 'CHECK(status.ok()) << "cannot bind: " << status;',
    },
    correct=[
        'if (rc != 0) LOGE("flush failed with %d after %d", rc, ret);',
        'rc = query(socket, &err);\nif (rc != 0) LOGE("query failed: %d", err);',
        'if (rc == 0) LOGI("recovered from %d", err);',
        'if (rc < 0) LOGE("flush failed: %d", errno);',
        'if ((rc != 0)) LOGE("flush failed with %d", rc);',
    ],
)
