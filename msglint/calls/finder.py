"""Find the calls that log, raise or assert, each with all that it prints and the test that leads to it."""

from __future__ import annotations

import re
from bisect import bisect_left
from functools import cached_property

from msglint.calls.outline import LITERAL, Outline, Span
from msglint.calls.placeholders import KEYWORD, Template
from msglint.syntax import callees
from msglint.syntax.callees import ASSERTION, ERROR, LOG, OUTPUT
from msglint.syntax.document import Document

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

LANGUAGES = frozenset(
    "c python java kotlin groovy csharp go rust javascript typescript ruby php swift lua".split()
)
LONGEST_CALL = 2000
LONGEST_CONDITION = 300
LONGEST_NAME = 60
LONGEST_CHAIN = 8
NEIGHBOURHOOD = 300

NAME = rf"[A-Za-z_]\w{{0,{LONGEST_NAME}}}"
CALLEE = re.compile(
    rf"(?<!\w)(?=[A-Za-z_])(?:(?P<keyword>raise|throw) (?:new )?(?:{NAME}(?:\.|::)){{0,6}})?"
    rf"(?:(?P<receiver>{NAME})(?:\.|::|->))?(?P<name>{NAME})(?:!? ?\(|\s{{0,80}}(?=<<))"
)
STATEMENT = re.compile(r"(?m)^[ \t]{0,200}(assert|raise)\b")
STATEMENT_LANGUAGES = {("assert", "python"): ",", ("assert", "java"): ":", ("raise", "ruby"): ","}
BETWEEN_STATEMENTS = re.compile(r";?\s{0,200}(?:return )?")
STREAM = re.compile(r"\s{0,200}<<")
NEXT_LINK = re.compile(rf"\s{{0,200}}\.\s{{0,200}}{NAME}\(")
TEST_PATH = re.compile(
    r"(?:^|[/_.-])(?:(?:unit_?)?test(?:s|ing|data|utils?)?|\w{1,12}(?<!con)(?<!pro)tests|specs?(?=\.\w+$)|fixtures?)[/_.-]|\wTests?\.\w+$"
)


class Call:
    """A call and its message. `template.text[:message_end]` is the message; any fields follow it."""

    def __init__(self, outline: Outline, kind: str, name: str, start: int) -> None:
        self.outline = outline
        self.kind, self.name = kind, name
        self.start = self.end = start
        self.template = Template(outline)
        self.message_end = 0
        self.asserted: Span | None = None  # The condition, if this is an assertion or stands in one.
        self.shows_operands = False  # CHECK_EQ prints both sides by itself.
        self.is_wrapped = False  # Another call takes this one's result, along with other values.

    @property
    def message(self) -> str:
        return self.template.text[: self.message_end]

    @property
    def is_in_tests(self) -> bool:
        return bool(TEST_PATH.search(self.outline.document.path))

    @property
    def folders(self) -> list[str]:
        return self.outline.document.path.lower().split("/")[:-1]

    @cached_property
    def condition(self) -> Span | None:
        """What the assertion tests, or the `if` whose first statement holds the call."""
        if self.asserted:
            return self.asserted
        outline, code = self.outline, self.outline.code
        reach = max(self.start - LONGEST_CONDITION, 0)
        keywords = [found.end() for found in re.compile(r"\b(?:el)?if\b ?").finditer(code, reach, self.start)]
        if not keywords:
            return None
        start = keywords[-1]
        if outline.document.language.name == "python":
            end = outline.find((":",), start, self.start)
        elif outline.document.language.name in ("go", "rust", "swift"):
            end = outline.find((), start, self.start)
        else:
            start, end = start + 1, outline.closers.get(start, self.start)
        lead = code[end + 1 : self.start].lstrip().removeprefix("{").lstrip()
        return (start, end) if end < self.start and not re.search(r"[;{}\n]", lead) else None

    def neighbours(self) -> Iterator[Call]:
        """The calls in the statements just before and after this one."""
        code = self.outline.code
        for found in CALLEE.finditer(code, max(self.start - NEIGHBOURHOOD, 0), self.start):
            call = _read_call(self.outline, found)
            if call and call.end <= self.start and BETWEEN_STATEMENTS.fullmatch(code, call.end, self.start):
                yield call
        gap = BETWEEN_STATEMENTS.match(code, self.end)
        following = CALLEE.match(code, gap.end()) if gap else None
        if following and (call := _read_call(self.outline, following)):
            yield call


def find_calls(document: Document, spans: list[Span] | None) -> Iterator[Call]:
    """The calls that have a message: all of them, or at least those that touch `spans`."""
    if document.language.name not in LANGUAGES:
        return
    outline = Outline(document)
    ends = sorted(end for _, end in spans or [])
    starts = sorted(start for start, _ in spans or [])

    def is_wanted(offset: int) -> bool:
        # More spans start before the end of the call's reach than end before its start.
        return spans is None or bisect_left(starts, offset + 2 * LONGEST_CALL) > bisect_left(
            ends, offset - LONGEST_CALL
        )

    for found in CALLEE.finditer(outline.code):
        if is_wanted(found.start()) and (call := _read_call(outline, found)):
            yield call
    for found in STATEMENT.finditer(outline.code):
        separator = STATEMENT_LANGUAGES.get((found[1], document.language.name))
        if separator and is_wanted(found.start()) and (call := _read_statement(outline, found, separator)):
            yield call


def _read_statement(outline: Outline, keyword: re.Match[str], separator: str) -> Call | None:
    """`assert ready, "..."` and the like, which need no brackets."""
    call = Call(outline, ASSERTION if keyword[1] == "assert" else ERROR, keyword[1], keyword.start(1))
    start = keyword.end()
    limit = min(start + LONGEST_CALL, len(outline.code))
    call.end = next(
        (
            at
            for mark, at in outline.operators(start, limit)
            if mark in ";([{)]}" or (mark == "\n" and separator == "," and outline.code[at - 1] not in "\\,")
        ),
        limit,
    )
    arguments = outline.split((separator,), start, call.end)
    if call.kind == ASSERTION and arguments:
        call.asserted = arguments.pop(0)
    return call if _read_arguments(call, arguments) else None


def _read_call(outline: Outline, callee: re.Match[str]) -> Call | None:
    kind = ERROR if callee["keyword"] else callees.kind_of(callee["receiver"] or "", callee["name"])
    if not kind:
        return None
    code = outline.code
    call = Call(outline, kind, callee["name"], callee.start())
    call.end = callee.end()
    limit = min(call.end + LONGEST_CALL, len(code))
    arguments = []
    if callee[0].endswith("("):
        opener = callee.end() - 1
        closer = outline.closers.get(opener) or outline.find((";",), opener + 1, limit)
        if closer > limit:
            return None
        arguments = outline.split((",",), opener + 1, closer)
        call.end = closer + 1
        _read_outer_call(call, opener)
    if kind == ASSERTION and arguments:
        call.shows_operands = callees.compares(call.name)
        if call.shows_operands or code[arguments[0][0] : arguments[0][1]].strip(LITERAL):
            call.asserted = arguments[0][0], arguments[min(call.shows_operands, len(arguments) - 1)][1]
            del arguments[: 1 + call.shows_operands]
        if call.shows_operands and not call.name.isupper():
            return None  # Test libraries disagree on which argument is the message.
    target = code[slice(*arguments[0])].lower() if kind == OUTPUT and arguments else ""
    if "stderr" in target or (kind == OUTPUT and "file=sys.stderr" in code[call.start : call.end]):
        call.kind = LOG
    elif call.name.lower().startswith("fprint") and "stdout" not in target:
        return None  # It writes a file.
    if (stream := STREAM.match(code, call.end)) and not outline.before(call.start, 80).rstrip().endswith(
        "<<"
    ):
        call.end = outline.find((";", ","), stream.end(), limit)
        arguments = [outline.trimmed(stream.end(), call.end)] if stream.end() < call.end else []
    if not _read_arguments(call, arguments):
        return None
    for link in _chained_arguments(call, callee):
        call.template.add_fields(link)
    return call


def _read_arguments(call: Call, arguments: list[Span]) -> bool:
    """Fill in the template. Returns whether there is a message."""
    template, code, text = call.template, call.outline.code, call.outline.document.text
    worded = []
    for index, (start, end) in enumerate(arguments):
        keyword = KEYWORD.match(code, start, end)
        if keyword and keyword[1] in ("msg", "message"):
            arguments[index] = start, end = keyword.end(), end
        if LITERAL in code[start:end] and template.has_words((start, end)):
            worded.append(index)
    if not worded:
        return False
    # A tag or an error code may come first: Log.e("Net", "timed out").
    first = next((i for i in worded if re.search(r"[ %{]|[^\0-~]", text[slice(*arguments[i])])), worded[0])
    fields = template.add_message(arguments[first], arguments[first + 1 :])
    call.message_end = len(template.text)
    # Levels, streams and contexts come before a message too, and are not printed.
    language = call.outline.document.language.name
    takes_values_first = (language, call.kind) in (("rust", LOG), ("csharp", ERROR))
    leading = [
        span
        for span in arguments[:first]
        if takes_values_first or code[span[0]] == "{" or code[span[0] : span[1]] in ("e", "err")
    ]
    template.add_fields(fields + leading)
    return True


def _read_outer_call(call: Call, opener: int) -> None:
    """Note what a call such as `CHECK(ok, LOG("..."))` adds to the one inside it."""
    outline = call.outline
    parent = outline.parents.get(opener, -1)
    if parent < 0 or outline.code[parent] != "(" or opener - parent > LONGEST_CALL:
        return
    name = re.search(r"(?<!\w)\w*(?=!? ?$)", outline.before(parent, LONGEST_NAME))
    first_end = outline.find((",",), parent + 1, min(parent + LONGEST_CONDITION, opener))
    if name and callees.kind_of("", name[0]) == ASSERTION and outline.code[first_end] == ",":
        call.asserted = parent + 1, first_end
        call.shows_operands = callees.compares(name[0])
    else:
        call.is_wrapped = outline.code[first_end] == "," or outline.code[call.end : call.end + 1] == ","


def _chained_arguments(call: Call, callee: re.Match[str]) -> Iterator[list[Span]]:
    """The arguments of the other calls in a chain such as `log.With("size", n).Info("...")`."""
    outline = call.outline
    start = callee.start()
    for _ in range(LONGEST_CHAIN):
        before = outline.before(start, LONGEST_CONDITION).rstrip()
        receiver = before.removesuffix(".").rstrip()
        closer = max(start - LONGEST_CONDITION, 0) + len(receiver) - 1
        opener = outline.openers.get(closer)
        if receiver == before or opener is None or call.start - opener > LONGEST_CALL // 2:
            break
        yield outline.split((",",), opener + 1, closer)
        name = re.search(r"(?<!\w)\w*$", outline.before(opener, LONGEST_NAME))
        start = opener - len(name[0] if name else "")
    for _ in range(LONGEST_CHAIN):
        link = NEXT_LINK.match(outline.code, call.end)
        closer = outline.closers.get(link.end() - 1, 0) if link else 0
        if not link or not 0 < closer - call.start < LONGEST_CALL:
            break
        yield outline.split((",",), link.end(), closer)
        call.end = closer + 1
