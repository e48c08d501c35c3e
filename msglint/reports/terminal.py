"""Print so that users' text stays text: it moves no cursor, and gives a CI runner no command."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TextIO

STAND_IN = "\ufffd"
# Runners obey these anywhere in a line.
CI_COMMANDS = {"##[": "# [", "##vso[": "# vso["}


def inert(text: str) -> str:
    """The text with each control or invisible character replaced by one that is harmless."""
    if not text.isprintable():
        text = "".join([c if c.isprintable() else " " if c in "\t\xa0\u3000" else STAND_IN for c in text])
    for command, harmless in CI_COMMANDS.items():
        text = text.replace(command, harmless)
    return text


def location(path: str, line: int, column: int) -> str:
    # GitHub obeys a line that starts with "::".
    return f"{'./' * path.lstrip().startswith(':')}{inert(path)}:{line}:{column}"


def wants_colour(stream: TextIO) -> bool:
    environment = os.environ
    if environment.get("NO_COLOR"):
        return False
    understands_colour = (
        environment.get("TERM") != "dumb"
        if os.name != "nt"
        else "WT_SESSION" in environment or "TERM" in environment
    )
    return stream.isatty() and understands_colour


def tell(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def complain(message: str) -> None:
    tell(f"msglint: error: {inert(message)}")
