"""Read the comments that switch checking off: msglint's own, and the line directives of other checkers."""

from __future__ import annotations

import re
from bisect import bisect_right

from msglint.text.document import Document
from msglint.text.languages import CODE, STRING

DIRECTIVE = (
    r"(?i)\b(?P<tool>msglint|codespell|cspell|spell-?checker) ?: ?"
    r"(?P<action>(?:ignore|disable)(?:-next(?:-line)?|-line|-file)?|off|on|enable)(?![\w-])"
    r"(?:[ =:]*[\[(](?P<listed>[^\])\n]{0,500})[\])]|(?P<bare>[ =:](?:[ ,]*\w[\w'-]*){1,50}))?"
)
TOOLS = ("msglint", "codespell", "cspell", "checker")
LINE, NEXT_LINE, FILE, OFF, ON = range(5)
OWN_ACTIONS = {"ignore": LINE, "ignore-line": LINE, "ignore-next-line": NEXT_LINE, "ignore-file": FILE}
SWITCHES = {"off": OFF, "on": ON}
OTHERS_ACTIONS = {
    **SWITCHES,
    **{"ignore-line": LINE, "disable-line": LINE, "disable": OFF, "enable": ON},
    **dict.fromkeys(["ignore-next-line", "disable-next-line", "disable-next"], NEXT_LINE),
}
EVERYTHING = ""


class Directive:
    def __init__(self, match: re.Match[str], line: int) -> None:
        self.start, self.end = match.span()
        self.line = line
        self.is_own = match["tool"].lower() == "msglint"
        self.names = (match["listed"] or match["bare"] or "").lower().strip("=:").replace(",", " ").split()
        self.used: set[str] = set()
        action = match["action"].lower()
        if self.is_own:
            self.action = (OWN_ACTIONS | SWITCHES).get(action)
        elif action == "ignore":
            # codespell's covers its line. cspell's lists words for the whole file.
            self.action = LINE if match["tool"].lower() == "codespell" else FILE if self.names else None
        else:
            self.action = OTHERS_ACTIONS.get(action)
            self.names = self.names if match["tool"].lower() == "codespell" else []


class Suppressions:
    def __init__(self, document: Document) -> None:
        self.directives = _read(document)
        self._starts = [directive.start for directive in self.directives]
        self._by_line: dict[tuple[int, str], Directive] = {}
        self._by_file: dict[str, Directive] = {}
        # For each name, the lines at which it goes off or on, and the directive that turned it off.
        self._switches: dict[str, list[tuple[int, Directive | None]]] = {}
        off: set[str] = set()
        for directive in self.directives:
            everything = [*off] if directive.action == ON else [EVERYTHING]
            for name in directive.names or everything:
                if directive.action in (LINE, NEXT_LINE):
                    self._by_line[directive.line + (directive.action == NEXT_LINE), name] = directive
                elif directive.action == FILE:
                    self._by_file.setdefault(name, directive)
                elif directive.action == OFF and name not in off:
                    off.add(name)
                    self._switches.setdefault(name, []).append((directive.line, directive))
                elif directive.action == ON and name in off:
                    off.remove(name)
                    self._switches[name].append((directive.line + 1, None))

    def cover(self, offset: int, lines: range, names: list[str]) -> bool:
        """Whether a problem is switched off, under one of its `names`. Notes the directives that did it."""
        nearest = bisect_right(self._starts, offset) - 1
        if nearest >= 0 and offset < self.directives[nearest].end:
            return True
        covered = False
        for name in (EVERYTHING, *names):
            switches = self._switches.get(name, [])
            latest = bisect_right(switches, lines[0], key=lambda switch: switch[0])
            found = [self._by_file.get(name), *(self._by_line.get((line, name)) for line in lines)]
            for directive in (*found, switches[latest - 1][1] if latest else None):
                if directive:
                    directive.used.add(name)
                    covered = True
        return covered


def _read(document: Document) -> list[Directive]:
    lowered = document.text.lower()
    if not any(tool in lowered for tool in TOOLS):
        return []
    directives = []
    for match in re.finditer(DIRECTIVE, document.text):
        directive = Directive(match, document.position(match.start())[0])
        index = document.pieces.index_at(match.start())
        kind = document.pieces.kind(index)
        # A string or a code sample that only shows a directive must not silence the rest of its file.
        is_shown = kind == STRING or (kind == CODE and index % 2 == 1)
        if directive.action is not None and (directive.action in (LINE, NEXT_LINE) or not is_shown):
            directives.append(directive)
    return directives
