"""The one reader of calls: code with its comments and literals blanked, and its brackets paired."""

from __future__ import annotations

from msglint.intervals import Span
from msglint.startup.function_tools import cached_property
from msglint.startup.stored_patterns import stored_pattern
from msglint.text.calls import callees
from msglint.text.document import Document
from msglint.text.language import STRING
from msglint.text.literals import PREFIXES
from msglint.text.messages import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

LITERAL = '"'  # Stands for each character of a string literal.
OPENER_OF = {")": "(", "]": "[", "}": "{"}
BRACKETS = stored_pattern(r"[(\[{)\]}]")
BRACKETS_AND_OPERATORS = stored_pattern(r"[(\[{)\]},;+%:\n]|<<|\.format(?:ted)?(?=\()")
LONG_LITERAL, LONG_BLANK = stored_pattern('"""+'), stored_pattern("   +")
REACH_BEFORE, REACH_AFTER = 1500, 200
DEEPEST_CALL = 5


def blanked(document: Document, start: int, end: int) -> str:
    """As long as that part of the text."""
    segments, texts = document.segments, []
    for index in range(segments.index_at(start), segments.index_at(end) + 1):
        first, last = max(segments.starts[index], start), min(segments.starts[index + 1], end)
        if index % 2:
            texts.append((LITERAL if segments.kind(index) == STRING else " ") * (last - first))
        else:
            texts.append(document.text[first:last])
    return "".join(texts)


class Outline:
    """Offsets count from `start`. A bracket that has no partner is in neither `closers` nor `openers`."""

    def __init__(self, document: Document, start: int, end: int) -> None:
        self.document = document
        self.code = blanked(document, start, end)
        self.closers: dict[int, int] = {}
        self.parents: dict[int, int] = {}  # For each opening bracket, the one that it stands in.
        self.unclosed: list[int] = []
        self._pair_brackets()

    @cached_property
    def openers(self) -> dict[int, int]:
        return {closer: opener for opener, closer in self.closers.items()}

    def _pair_brackets(self) -> None:
        code, unclosed = self.code, self.unclosed
        for bracket in BRACKETS.finditer(code):
            mark, at = bracket[0], bracket.start()
            if mark not in OPENER_OF:
                if unclosed:
                    self.parents[at] = unclosed[-1]
                unclosed.append(at)
                continue
            # Both branches of an #if may open the same call. The end of the block sets that right.
            while mark == "}" and unclosed and code[unclosed[-1]] != "{":
                unclosed.pop()
            if unclosed and code[unclosed[-1]] == OPENER_OF[mark]:
                self.closers[unclosed.pop()] = at

    def operators(self, start: int, end: int) -> Iterator[tuple[str, int]]:
        """The marks outside nested brackets. A bracket that is not closed before `end` is the last."""
        while found := BRACKETS_AND_OPERATORS.search(self.code, start, end):
            mark, at, start = found[0], found.start(), found.end()
            if self.closers.get(at, end) < end:
                start = self.closers[at] + 1
                continue
            yield mark, at
            if mark in "([{)]}":
                return

    def find(self, marks: tuple[str, ...], start: int, end: int) -> int:
        """Where an expression stops: at one of `marks`, a bracket that is not its own, or `end`."""
        return next((at for mark, at in self.operators(start, end) if mark in marks or mark in "([{)]}"), end)

    def split(self, separators: tuple[str, ...], start: int, end: int) -> list[Span]:
        """The stretches between the separators, without the blank ones and the space around each."""
        spans = []
        for mark, at in self.operators(start, end):
            if mark in separators:
                spans.append(self.trimmed(start, at))
                start = at + len(mark)
        spans.append(self.trimmed(start, end))
        return [span for span in spans if span[0] < span[1]]

    def trimmed(self, start: int, end: int) -> Span:
        code = self.code[start:end].lstrip(" \t\n\\")
        return end - len(code), end - len(code) + len(code.rstrip(" \t\n\\"))

    def before(self, offset: int, reach: int) -> str:
        return self.code[max(offset - reach, 0) : offset]


class Argument:
    """Where a literal stands in one of the brackets around it, which opens at `opener`."""

    def __init__(
        self, code: str, opener: int, commas: list[int], end: int, declared: tuple[str, ...]
    ) -> None:
        self.bracket = code[opener]
        self.before = _shortened(code[:opener])
        self.inside = code[opener + 1 : end]  # The code between the bracket and the literal.
        self.position = len(commas)
        self.lead = code[max(commas, default=opener) + 1 : end].lstrip()  # Its own code before the literal.
        self.receiver, self.name = callees.callee_before(self.before)
        self.is_declared = self.bracket == "(" and callees.is_declared(declared, self.receiver, self.name)

    @property
    def purpose(self) -> str:
        return callees.LOG if self.is_declared else callees.purpose_of(self.receiver, self.name)


class Site:
    """The code around a message's literals. Only so much is read, so that a large file stays cheap."""

    def __init__(self, document: Document, message: Message) -> None:
        self.document, self.start = document, message.start
        end = message.start + len(message.text)
        self._outline = Outline(document, max(self.start - REACH_BEFORE, 0), self.start)
        code = self._outline.code
        prefix = callees.trailing_name(code)
        self._code = code.removesuffix(prefix) if prefix in PREFIXES else code.rstrip("@$")
        self.before = _shortened(self._code)
        self.after = _shortened(blanked(document, end, end + REACH_AFTER))

    @cached_property
    def arguments(self) -> list[Argument]:
        """The brackets of its statement that it stands in, innermost first."""
        arguments = []
        end = len(self._code)
        for opener in self._outline.unclosed[: -DEEPEST_CALL - 1 : -1]:
            marks = list(self._outline.operators(opener + 1, end))
            if any(mark == ";" for mark, _ in marks):
                break
            commas = [at for mark, at in marks if mark == ","]
            arguments.append(Argument(self._code, opener, commas, end, self.document.message_calls))
            end = opener
        return arguments


def _shortened(code: str) -> str:
    """With two characters for each literal, comment and indent, so that a pattern sees as much code."""
    return LONG_BLANK.sub("  ", LONG_LITERAL.sub(2 * LITERAL, code))
