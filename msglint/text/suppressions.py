"""Read the comments that switch checking off: msglint's own, and the line directives of other checkers."""

from __future__ import annotations

from bisect import bisect_right

from msglint.startup.lazy import LazyPattern
from msglint.text.document import Document
from msglint.text.language import CODE, STRING

TYPE_CHECKING = False
if TYPE_CHECKING:
    import re

DIRECTIVE = LazyPattern(
    r"(?i)\b(?P<tool>msglint|codespell|(?P<cspell>cspell|spell-?checker)) ?:[ \t]*"
    r"(?:ignore_?reg_?exp[ \t]+(?P<regex>/[^\n]{1,500}?/[gimsux]*(?!\S)|\S{1,500})"
    r"|(?P<action>(?:ignore|disable)(?:-next(?:-line)?|-line|-file)?|(?:ignore[-_]?)?words?|off|on|enable)"
    r"(?!-?\w)"
    r"(?:[ =:]*[\[(](?P<listed>[^\])\n]{0,500})[\])]|"
    r"(?P<bare>[ =:](?:(?(cspell)[ ,;]|[ ,])*\w+(?:['-]\w+)*){1,500}))?)"
)
TOOL_NAMES = ("msglint", "codespell", "cspell", "spell-checker", "spellchecker")
LINE, NEXT_LINE, FILE, OFF, ON, PATTERN = range(6)
COMMON_ACTIONS = {
    **{"off": OFF, "disable": OFF, "on": ON, "enable": ON, "ignore-line": LINE, "disable-line": LINE},
    **dict.fromkeys(["ignore-next-line", "ignore-next", "disable-next-line", "disable-next"], NEXT_LINE),
}
OWN_ACTIONS = COMMON_ACTIONS | {"ignore": LINE, "ignore-file": FILE, "disable-file": FILE}
SEPARATORS = str.maketrans(",;", "  ")
EVERYTHING = ""
KEY_START = LazyPattern(r"\s*(?:- )?|.*[{,] *")


class Directive:
    def __init__(self, match: re.Match[str], line: int, is_shown: bool, rules: tuple[str, ...]) -> None:
        self.start, self.end = match.span()
        self.line = line
        self.is_shown = is_shown  # In a string or a code sample, where it may be only an example.
        self.is_own = match["tool"].lower() == "msglint"
        names = (match["listed"] or match["bare"] or "").lower().strip("=:").translate(SEPARATORS).split()
        self.names = [name.replace("_", "-") if name.replace("_", "-") in rules else name for name in names]
        self.used: set[str] = set()
        self.is_of_cspell = bool(match["cspell"])
        self.regex = match["regex"] if self.is_of_cspell else None
        action = (match["action"] or "").lower()
        if self.is_own:
            self.action = OWN_ACTIONS.get(action)
        elif not self.is_of_cspell:
            self.action = LINE if action == "ignore" else COMMON_ACTIONS.get(action)
        elif self.regex:
            self.action = PATTERN
        elif action == "ignore" or "word" in action:
            self.action = FILE if self.names else None
        else:
            self.action, self.names = COMMON_ACTIONS.get(action), []


class Suppressions:
    def __init__(self, document: Document, rules: tuple[str, ...]) -> None:
        self.directives = _read(document, rules)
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


def _read(document: Document, rules: tuple[str, ...]) -> list[Directive]:
    directives: list[Directive] = []
    for start in sorted(start for name in TOOL_NAMES for start in document.find(name)):
        match = DIRECTIVE.compiled.match(document.text, start)
        if not match or (directives and match.start() < directives[-1].end):
            continue
        index = document.segments.index_at(match.start())
        kind = document.segments.kind(index)
        is_in_backticks = document.text[match.start() - 1 : match.start()] == "`"
        is_shown = is_in_backticks or kind == STRING or (kind == CODE and index % 2 == 1)
        if (
            kind == CODE
            and document.language.has_lexemes
            and KEY_START.fullmatch(document.line_around(*match.span(), 80)[0])
        ):
            continue  # It is a key or a label, and no comment.
        directive = Directive(match, document.position(match.start())[0], is_shown, rules)
        is_before_blank_line = document.text.startswith("\n", document.offset_at(directive.line + 1))
        if directive.is_of_cspell and directive.action == NEXT_LINE and is_before_blank_line:
            directive.line += 1
        # An example must not silence the rest of its file.
        if directive.action is not None and (directive.action in (LINE, NEXT_LINE) or not is_shown):
            directives.append(directive)
    return directives
