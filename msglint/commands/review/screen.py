"""Draw one question of a review."""

from __future__ import annotations

import os
from collections.abc import Callable
from textwrap import wrap
from typing import NamedTuple

from msglint.finding import Finding
from msglint.reports.grouped import samples_of, suggestions_of
from msglint.reports.terminal import BLUE, BOLD, DIM, GREEN, RED, YELLOW, Paint, counted, inert
from msglint.reports.text import excerpt
from msglint.rules import FILE_NAME

BAR = 24
MOST_PLACES = 5
OTHER_LINES = 15


class Question(NamedTuple):
    findings: list[Finding]
    number: int
    total: int
    place: tuple[int, int] | None = None  # Which of how many, when going place by place.

    @property
    def can_be_fixed(self) -> bool:
        return any(one.rule != FILE_NAME for one in self.findings)


def draw(
    question: Question | None,
    done: int,
    total: int,
    remark: str,
    obstacle: Callable[[str], str],
    paint: Paint,
    size: os.terminal_size,
) -> list[str]:
    width = max(size.columns - 3, 30)
    filled = BAR * done // total
    bar = paint("\u2501" * filled, GREEN) + paint("\u2500" * (BAR - filled), DIM)
    where = f"Text {question.number:,} of {question.total:,}" if question else "All answered"
    lines = [f"{paint(where, BOLD)}  {bar}  {done:,} of {total:,} findings done", ""]
    keys = {"u": "undo", "q": "save and quit"}
    if question:
        room = (size.lines - OTHER_LINES) // 2
        lines += _body(question, obstacle, paint, width, max(min(room, MOST_PLACES), 1))
        keys = _keys(question) | keys
    if remark:
        lines.append(paint(inert(remark)[:width], DIM))
    row, used = "", 0
    for key, meaning in keys.items():
        if used + len(key + meaning) + 1 > width:
            lines.append(row.rstrip())
            row, used = "", 0
        row += f"{paint(key, BOLD)} {meaning}  "
        used += len(key + meaning) + 3
    return [f"  {line}".rstrip() for line in (*lines, row)]


def _keys(question: Question) -> dict[str, str]:
    is_many = len(question.findings) > 1
    keys = {}
    if question.can_be_fixed:
        count = len(suggestions_of(question.findings))
        if count > 0:
            keys["f"] = "fix all" if is_many else "fix"
        if count > 1:
            keys[f"1-{count}"] = "pick"
        keys["t"] = "type"
    if is_many:
        keys["e"] = "each"
    if not question.place:
        keys["a"] = "allow"
    if any(one.identifier for one in question.findings):
        keys["n"] = "allow names"
    keys["s"] = "skip"
    return keys


def _body(
    question: Question, obstacle: Callable[[str], str], paint: Paint, width: int, most: int
) -> list[str]:
    findings = question.findings
    first = findings[0]
    if question.place:
        count = "place {:,} of {:,}".format(*question.place)
    elif len(findings) > 1:
        files = len({one.path for one in findings})
        count = f"{len(findings):,} places in {counted(files, 'file')}"
    else:
        count = "1 place"
    lines = [f"{paint(inert(' '.join(first.text.split()))[: width // 2], RED)}  {count}"]
    lines += [paint(inert(f"{first.rule}: {' '.join(first.message.split())}")[:width], DIM), ""]
    for one in samples_of(findings, most):
        before, span, after = map(inert, excerpt(one, max((width - len(one.text) - 8) // 2, 10)))
        place = inert(f"{one.path}:{one.line}")
        # GitHub obeys a line that starts with "::", so no line starts with the user's text.
        lines += [paint(f"in {place if len(place) < width - 3 else '...' + place[7 - width :]}", BLUE)]
        lines += [f"{paint('|', BLUE)} {before}{paint(span, RED)}{after}"]
    choices = [
        f"{paint(str(at), BOLD)} {paint(inert(text), GREEN)}"
        for at, text in enumerate(suggestions_of(findings), 1)
    ]
    lines += ["", "   ".join(choices) or "No suggestion."]
    return [
        *lines,
        *(paint(f"! {line}", YELLOW) for line in wrap(inert(_warning(findings, obstacle)), width - 2)[:2]),
        "",
    ]


def _warning(findings: list[Finding], obstacle: Callable[[str], str]) -> str:
    names = list(dict.fromkeys(one.identifier for one in findings if one.identifier))
    if stuck := [name for name in names if obstacle(name)]:
        return f"{_first_of(stuck)} will stay: {obstacle(stuck[0])}."
    if names:
        return f"A fix renames {_first_of(names)} in every file."
    if any(one.rule == FILE_NAME for one in findings):
        return "Files are never renamed; use `git mv`."
    return ""


def _first_of(names: list[str]) -> str:
    others = f" and {len(names) - 1} more" if len(names) > 1 else ""
    return f"`{names[0]}`{others}"
