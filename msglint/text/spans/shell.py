"""Work out what a string of a shell script is for. What a script prints is often a value, or a file."""

from __future__ import annotations

from msglint.startup.lazy import LazyPattern
from msglint.text.calls import callees
from msglint.text.lexer import Segments
from msglint.text.spans.role import DATA, MESSAGE, OTHER_STRING, Role

COMMAND = LazyPattern(r"(?:^|[;&|({`\n]|\b(?:then|else|do)\b)[ \t@]*(?P<name>[^\s;&|({`]+)[^;&|({`\n]*$")
PRINTERS = ("echo", "printf")
REPORTERS = ("say", "usage", "fail", "abort", "log")
REDIRECTION = r"(?:\|(?!\|)|(?<!2)>(?! ?&2| ?/dev/stderr))"
REDIRECTED = LazyPattern(rf"[^\n;&]*&?{REDIRECTION}", needs=["|", ">"])
TO_ERRORS = LazyPattern(r"[^\n;|]*> ?(?:&2|/dev/stderr)", needs=[">"])
REDIRECTED_BLOCK = LazyPattern(rf"\b(?:done|fi|esac|exec)\b[^\n;|>]*{REDIRECTION}", needs=["|", ">"])


def role_of(before: str, literal: str, after: str) -> Role:
    before = before.replace("\\\n", " ")
    command = COMMAND.search(before)
    name = command["name"] if command else ""
    if literal.startswith("<<"):
        line = before[-80:].rpartition("\n")[2] + literal.partition("\n")[0]
        return OTHER_STRING if name == "cat" and not REDIRECTED.match(line) else DATA
    if before.endswith("="):
        return DATA if callees.names_data(callees.trailing_name(before[:-1])) else OTHER_STRING
    is_shown = name in PRINTERS + REPORTERS or callees.kind_of("", name) in (callees.LOG, callees.ERROR)
    if not (command and is_shown):
        return DATA
    is_kept = command[0].startswith(("(", "`")) or " -v " in command[0] or REDIRECTED.match(command[0][1:])
    return OTHER_STRING if is_kept or REDIRECTED.match(after.replace("\\\n", " ")) else MESSAGE


def prints_result(before: str, after: str) -> bool:
    """Whether a message goes to standard output."""
    command = COMMAND.search(before.replace("\\\n", " "))
    return bool(command and command["name"] in PRINTERS and not TO_ERRORS.match(after))


class Blocks:
    """A function, a group or a loop may have its output taken, far from the line that prints."""

    def __init__(self, segments: Segments) -> None:
        self._inside: set[int] = set()  # The literals that stand in brackets.
        self._is_any_redirected = False
        braces = parentheses = backticks = 0
        for index in range(0, len(segments), 2):
            code = segments[index]
            for mark in code:
                if mark in "{}":
                    braces = braces + 1 if mark == "{" else max(braces - 1, 0)
                elif mark in "()":
                    parentheses = parentheses + 1 if mark == "(" else max(parentheses - 1, 0)
            backticks += code.count("`")
            if braces or parentheses or backticks % 2:
                self._inside.add(index + 1)
            if REDIRECTED_BLOCK.search(code):
                self._is_any_redirected = True

    def may_capture(self, index: int) -> bool:
        return self._is_any_redirected or index in self._inside
