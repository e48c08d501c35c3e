"""Print so that users' text stays text: it moves no cursor, and gives a CI runner no command."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TextIO

BOLD, DIM, RED, GREEN, YELLOW, BLUE = "1", "2", "1;31", "32", "33", "34"
STAND_IN = "\ufffd"
BLANKS = "\t\xa0\u3000"
# Runners obey these anywhere in a line.
CI_COMMANDS = {"##[": "# [", "##vso[": "# vso["}


def inert(text: str) -> str:
    """The text with each control or invisible character replaced by a harmless one."""
    if not text.isprintable():
        text = "".join([c if c.isprintable() else _stand_in(c) for c in text])
    return disarmed(text) if "##" in text else text


def _stand_in(character: str) -> str:
    return " " if character in BLANKS else STAND_IN


def disarmed(text: str) -> str:
    for command, harmless in CI_COMMANDS.items():
        text = text.replace(command, harmless)
    return text


def location(path: str, line: int, column: int) -> str:
    # GitHub obeys a line that starts with "::".
    prefix = "./" if path.lstrip().startswith(":") else ""
    return f"{prefix}{inert(path)}:{line}:{column}"


def counted(number: int, singular: str, plural: str = "") -> str:
    noun = singular if number == 1 else plural or f"{singular}s"
    return f"{number:,} {noun}"


def first_of(items: list[str], most: int = 5) -> str:
    shown = ", ".join(items[:most])
    return f"{shown} and {len(items) - most:,} more" if len(items) > most else shown


def wants_colour(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR") or not stream.isatty():
        return False
    if os.name == "nt":
        return "WT_SESSION" in os.environ or "TERM" in os.environ
    return os.environ.get("TERM") != "dumb"


class Paint:
    def __init__(self, has_colour: bool) -> None:
        self._has_colour = has_colour

    def __call__(self, text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if self._has_colour and text else text


def tell(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def complain(message: str) -> None:
    tell(f"msglint: error: {inert(message)}")
