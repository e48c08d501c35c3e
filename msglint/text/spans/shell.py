"""Work out what a string of a shell script is for. What a script prints is often a value, or a file."""

from __future__ import annotations

from msglint.startup.lazy import LazyPattern
from msglint.text.calls import callees
from msglint.text.calls.outline import Site
from msglint.text.spans.roles import DATA, MESSAGE, OTHER_STRING, TRANSLATION_KEY, Role

COMMAND = LazyPattern(r"(?:^|[;&|({`\n]|\b(?:then|else|do)\b)[ \t@]*(?P<name>[^\s;&|({`]+)[^;&|({`\n]*$")
PRINTERS = ("echo", "printf")
REPORTERS = ("say", "usage", "fail", "abort", "log")
REDIRECTED = LazyPattern(r"[^\n;&]*&?(?:\|(?!\|)|(?<!2)>(?! ?&2| ?/dev/stderr))", needs=["|", ">"])
TO_ERRORS = LazyPattern(r"[^\n;|]*> ?(?:&2|/dev/stderr)", needs=[">"])


def role_of(site: Site) -> Role:
    before, after = site.before[-300:].replace("\\\n", " "), site.after.replace("\\\n", " ")
    if site.document.text.startswith('$"', site.start - 1):
        return TRANSLATION_KEY
    if before.endswith("="):
        return DATA if callees.names_data(callees.trailing_name(before[:-1])) else OTHER_STRING
    command = COMMAND.search(before)
    name = command["name"] if command else ""
    if site.document.text.startswith("<<", site.start):
        return OTHER_STRING if name == "cat" and ">" not in before.rpartition("\n")[2] else DATA
    if name in REPORTERS or callees.kind_of("", name, site.document.message_calls) in (
        callees.LOG,
        callees.ERROR,
    ):
        return MESSAGE
    if not (command and name in PRINTERS):
        return DATA
    if TO_ERRORS.match(after):
        return MESSAGE
    # A function, a group or a loop may have its output taken, far from the line that prints.
    is_in_block = before.rpartition("\n")[2][:1].isspace() or command[0].startswith(tuple("({`"))
    return OTHER_STRING if is_in_block or REDIRECTED.match(after) else MESSAGE
