"""A file's code with its comments and literals blanked, and its brackets paired."""

from __future__ import annotations

import re

from msglint.intervals import Span
from msglint.text.document import Document
from msglint.text.languages import STRING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

LITERAL = '"'  # Stands for each character of a string literal.
OPENER_OF = {")": "(", "]": "[", "}": "{"}
BRACKETS_AND_OPERATORS = re.compile(r"[(\[{)\]},;+%:\n]|<<|\.format(?:ted)?(?=\()")


class Outline:
    """`code` is as long as the text. A bracket that has no partner is in neither `closers` nor `openers`."""

    def __init__(self, document: Document) -> None:
        self.document = document
        segments = document.segments
        texts = [segments[index] for index in range(len(segments))]
        for index in range(1, len(texts), 2):
            texts[index] = (LITERAL if segments.kind(index) == STRING else " ") * len(texts[index])
        self.code = "".join(texts)
        self.closers: dict[int, int] = {}
        self.parents: dict[int, int] = {}  # For each opening bracket, the one that it stands in.
        self._pair_brackets()
        self.openers = {closer: opener for opener, closer in self.closers.items()}

    def _pair_brackets(self) -> None:
        code = self.code
        unclosed: list[int] = []
        for bracket in re.finditer(r"[(\[{)\]}]", code):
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
