"""Find and read the calls that log, raise or assert."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator

from msglint.intervals import Span
from msglint.rules.calls.call import LONGEST_CONDITION, Call
from msglint.rules.calls.template import KEYWORD, Template
from msglint.text.calls import callees
from msglint.text.calls.callees import ASSERTION, ERROR, LOG, LONGEST_CALLEE, OUTPUT
from msglint.text.calls.outline import LITERAL, Outline
from msglint.text.document import Document

LONGEST_CALL = 2000
LONGEST_CHAIN = 8
NEIGHBOURHOOD = 300

NAME = r"[A-Za-z_]\w{0,60}"
CALLEE = re.compile(
    rf"(?<!\w)(?=[A-Za-z_])(?:(?P<keyword>{callees.RAISE})(?:{NAME}(?:\.|::)){{0,6}})?"
    rf"(?:(?P<receiver>{NAME})(?:\.|::|->))?(?P<name>{NAME})(?:!? ?\(|\s{{0,80}}(?=<<))"
)
STATEMENT = re.compile(r"(?m)^[ \t]{0,200}(assert|raise)\b")
STATEMENT_LANGUAGES = {("assert", "python"): ",", ("assert", "java"): ":", ("raise", "ruby"): ","}
BETWEEN_STATEMENTS = re.compile(r";?\s{0,200}(?:return )?")
STREAM = re.compile(r"\s{0,200}<<")
NEXT_LINK = re.compile(rf"\s{{0,200}}\.\s{{0,200}}{NAME}\(")
MORE_THAN_A_TAG = re.compile(r"[ %{]|[^\0-~]")


def find_calls(document: Document, spans: list[Span] | None) -> Iterator[Call]:
    """The calls that have a message: all of them, or at least those that touch `spans`."""
    if not document.language.has_calls:
        return
    outline = Outline(document, 0, len(document.text))
    ends = sorted(end for _, end in spans or [])
    starts = sorted(start for start, _ in spans or [])

    def is_wanted(offset: int) -> bool:
        started = bisect_left(starts, offset + 2 * LONGEST_CALL)
        ended = bisect_left(ends, offset - LONGEST_CALL)
        return spans is None or started > ended

    for found in CALLEE.finditer(outline.code):
        if is_wanted(found.start()) and (call := _read_call(outline, found)):
            yield call
    for found in STATEMENT.finditer(outline.code):
        separator = STATEMENT_LANGUAGES.get((found[1], document.language.name))
        if separator and is_wanted(found.start()) and (call := _read_statement(outline, found, separator)):
            yield call


def neighbours(call: Call) -> Iterator[Call]:
    """The calls in the statements just before and after one."""
    outline, code = call.outline, call.outline.code
    for found in CALLEE.finditer(code, max(call.start - NEIGHBOURHOOD, 0), call.start):
        other = _read_call(outline, found)
        if other and other.end <= call.start and BETWEEN_STATEMENTS.fullmatch(code, other.end, call.start):
            yield other
    gap = BETWEEN_STATEMENTS.match(code, call.end)
    following = CALLEE.match(code, gap.end()) if gap else None
    if following and (other := _read_call(outline, following)):
        yield other


def _read_statement(outline: Outline, keyword: re.Match[str], separator: str) -> Call | None:
    """`assert ready, "..."` and the like, which need no brackets."""
    kind = ASSERTION if keyword[1] == "assert" else ERROR
    end = min(keyword.end() + LONGEST_CALL, len(outline.code))
    for mark, at in outline.operators(keyword.end(), end):
        ends_with_line = mark == "\n" and separator == "," and outline.code[at - 1] not in "\\,"
        if ends_with_line or mark in ";([{)]}":
            end = at
            break
    arguments = outline.split((separator,), keyword.end(), end)
    asserted = arguments.pop(0) if kind == ASSERTION and arguments else None
    template = _read_arguments(outline, kind, arguments)
    return Call(outline, kind, keyword[1], keyword.start(1), end, template, asserted) if template else None


def _read_call(outline: Outline, callee: re.Match[str]) -> Call | None:
    name = callee["name"]
    declared = outline.document.message_calls
    kind = ERROR if callee["keyword"] else callees.kind_of(callee["receiver"] or "", name, declared)
    if not kind:
        return None
    code = outline.code
    start, end = callee.span()
    limit = min(end + LONGEST_CALL, len(code))
    arguments: list[Span] = []
    asserted, shows_operands, is_wrapped = None, False, False
    if callee[0].endswith("("):
        opener = end - 1
        closer = outline.closers.get(opener) or outline.find((";",), opener + 1, limit)
        if closer > limit:
            return None
        arguments = outline.split((",",), opener + 1, closer)
        end = closer + 1
        asserted, shows_operands, is_wrapped = _read_outer_call(outline, opener, end)

    if kind == ASSERTION and arguments:
        shows_operands = callees.compares(name)
        if shows_operands and not name.isupper():
            return None  # Test libraries disagree on which argument is the message.
        if shows_operands or code[slice(*arguments[0])].strip(LITERAL):
            operands = arguments[:2] if shows_operands else arguments[:1]
            asserted = operands[0][0], operands[-1][1]
            arguments = arguments[len(operands) :]

    target = code[slice(*arguments[0])] if kind == OUTPUT and arguments else ""
    if "stderr" in target.lower() or (kind == OUTPUT and "file=sys.stderr" in code[start:end]):
        kind = LOG
    elif callees.prints_to_file(name, target):
        return None

    stream = STREAM.match(code, end)
    if stream and not outline.before(start, 80).rstrip().endswith("<<"):
        end = outline.find((";", ","), stream.end(), limit)
        arguments = [outline.trimmed(stream.end(), end)] if stream.end() < end else []
    template = _read_arguments(outline, kind, arguments)
    if not template:
        return None
    for opener, closer in _earlier_links(outline, start):
        template.add_fields(outline.split((",",), opener + 1, closer))
    for opener, closer in _later_links(outline, start, end):
        template.add_fields(outline.split((",",), opener + 1, closer))
        end = closer + 1
    return Call(outline, kind, name, start, end, template, asserted, shows_operands, is_wrapped)


def _read_arguments(outline: Outline, kind: str, arguments: list[Span]) -> Template | None:
    """What they print, if there is a message among them."""
    template, code, text = Template(outline), outline.code, outline.document.text
    arguments = [_without_message_keyword(code, span) for span in arguments]
    worded = [
        index
        for index, (start, end) in enumerate(arguments)
        if LITERAL in code[start:end] and template.has_words((start, end))
    ]
    if not worded:
        return None
    # A tag or an error code may come first: Log.e("Net", "timed out").
    first = next((i for i in worded if MORE_THAN_A_TAG.search(text, *arguments[i])), worded[0])
    fields = template.add_message(arguments[first], arguments[first + 1 :])
    # Levels, streams and contexts come before a message too, and are not printed.
    takes_values_first = (outline.document.language.name, kind) in (("rust", LOG), ("csharp", ERROR))
    for start, end in arguments[:first]:
        if takes_values_first or code[start] == "{" or code[start:end] in ("e", "err"):
            fields.append((start, end))
    template.add_fields(fields)
    return template


def _without_message_keyword(code: str, argument: Span) -> Span:
    keyword = KEYWORD.match(code, *argument)
    if keyword and keyword["name"] in callees.MESSAGE_KEYWORDS and keyword.end() < argument[1]:
        return keyword.end(), argument[1]
    return argument


def _read_outer_call(outline: Outline, opener: int, end: int) -> tuple[Span | None, bool, bool]:
    """`asserted`, `shows_operands` and `is_wrapped`, for a call in another: `CHECK(ok, LOG("..."))`."""
    parent = outline.parents.get(opener, -1)
    if parent < 0 or outline.code[parent] != "(" or opener - parent > LONGEST_CALL:
        return None, False, False
    _, name = callees.callee_before(outline.before(parent, LONGEST_CALLEE))
    first_end = outline.find((",",), parent + 1, min(parent + LONGEST_CONDITION, opener))
    follows_an_argument = outline.code[first_end] == ","
    if follows_an_argument and callees.kind_of("", name) == ASSERTION:
        return (parent + 1, first_end), callees.compares(name), False
    return None, False, follows_an_argument or outline.code.startswith(",", end)


def _earlier_links(outline: Outline, call_start: int) -> Iterator[Span]:
    """The brackets of the calls that lead up to one in a chain: `log.With("size", n).Info("...")`."""
    start = call_start
    for _ in range(LONGEST_CHAIN):
        before = outline.before(start, LONGEST_CONDITION).rstrip()
        receiver = before.removesuffix(".").rstrip()
        closer = max(start - LONGEST_CONDITION, 0) + len(receiver) - 1
        opener = outline.openers.get(closer)
        if receiver == before or opener is None or call_start - opener > LONGEST_CALL // 2:
            return
        yield opener, closer
        start = opener - len(callees.trailing_name(outline.before(opener, LONGEST_CALLEE)))


def _later_links(outline: Outline, call_start: int, end: int) -> Iterator[Span]:
    for _ in range(LONGEST_CHAIN):
        link = NEXT_LINK.match(outline.code, end)
        closer = outline.closers.get(link.end() - 1) if link else None
        if not link or not closer or closer - call_start >= LONGEST_CALL:
            return
        yield link.end() - 1, closer
        end = closer + 1
