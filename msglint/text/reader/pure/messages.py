"""Turn a comment, a paragraph or joined literals into the text that a person reads, keeping every offset."""

from __future__ import annotations

import re

from msglint.startup.function_tools import lru_cache
from msglint.text.characters import SPACES, VALUE, WORD_CHARACTERS
from msglint.text.language import ADJACENT, MACRO
from msglint.text.lexer import CODE_FORM, COMMENT_FORM, STRING_FORM, Segments
from msglint.text.literals import BLOCK_OPENINGS, CLOSING_MARKS, OWN_MARKS, PREFIXES
from msglint.text.reading import LONGEST_SPLICE

LINE_MARK = rf"""/[/*]+[!<]?|\*+/?(?![{WORD_CHARACTERS}*/])|#+|--+|<!--|["']{{3}}"""
# By the first character of a comment. Elsewhere, a line that starts with one of these goes on with its text.
OPENING_MARKS = {
    first.encode(): re.compile(rf"\n([ \t]*(?:{f'{first}+|' if first else ''}{LINE_MARK}))".encode())
    for first in ["", *OWN_MARKS]
}
CLOSINGS = tuple(mark.encode() for mark in CLOSING_MARKS)
OPENINGS = tuple(mark.encode() for mark in BLOCK_OPENINGS)
# That of a literal such as `%q(...)` or `r#"..."#`.
ODD_OPENING = rf"(?:[%~][a-zA-Z]?|[#=[]*)[^{WORD_CHARACTERS}{SPACES}]{{0,3}}".encode()
LITERAL_PREFIX = rf"(?<![{WORD_CHARACTERS}])(?:{'|'.join(map(re.escape, PREFIXES))})\Z".encode()
MACRO_NAME = rf"(?!.{{0,2}}[a-z])[{WORD_CHARACTERS}]+".encode()
BETWEEN_LITERALS = b" \t\n\\"


class Messages:
    def __init__(self, content: bytes, segments: Segments) -> None:
        self.content, self.segments = content, segments

    def segment(self, index: int) -> bytes:
        return self.content[self.segments.starts[index] : self.segments.starts[index + 1]]

    def at(self, index: int) -> tuple[int, int, bytes]:
        form = self.segments.forms[index]
        if form != STRING_FORM:
            return (
                index,
                index,
                _without_marks(self.segment(index)) if form == COMMENT_FORM else self.segment(index),
            )
        first = index
        while (earlier := self._next_literal(first, -2)) and self._link(earlier, first) is not None:
            first = earlier
        texts, last = [_without_quotes(self.segment(first))], first
        while (later := self._next_literal(last, 2)) and (link := self._link(last, later)) is not None:
            texts += link, _without_quotes(self.segment(later))
            last = later
        return first, last, b"".join(texts)

    def _next_literal(self, index: int, step: int) -> int:
        """The next literal that way, which may lie past one comment, or else 0."""
        forms = self.segments.forms
        for other in index + step, index + 2 * step:
            form = forms[other] if 0 < other < len(forms) else CODE_FORM
            if form != COMMENT_FORM:
                return other if form == STRING_FORM else 0
        return 0

    def _link(self, first: int, second: int) -> bytes | None:
        """What stands for all between two literals, if the code there joins them."""
        is_past_comment = second > first + 2
        code = (
            self.segment(first + 1) + self.segment(second - 1) if is_past_comment else self.segment(first + 1)
        )
        stand_in = _stand_in(code, self.segments.language.joins) if len(code) <= LONGEST_SPLICE else None
        if stand_in is None or (stand_in and is_past_comment):
            return None
        size = self.segments.starts[second] - self.segments.starts[first + 1]
        return (b" " * ((size - 1) // 2) + stand_in).ljust(size)


def _without_marks(comment: bytes) -> bytes:
    opening_mark = OPENING_MARKS.get(comment[:1], OPENING_MARKS[b""])
    if comment.startswith(OPENINGS):
        comment = b"  " + comment[2:]
    chunks = opening_mark.split(b"\n" + comment)  # A plain first character lets `re` skip ahead.
    chunks[1::2] = [b"\n" + b" " * len(marks) for marks in chunks[1::2]]
    text = b"".join(chunks)[1:]
    closing = next(filter(text.endswith, CLOSINGS), b"")
    return text.removesuffix(closing).ljust(len(text))


def _without_quotes(literal: bytes) -> bytes:
    quote = literal[:1]
    if quote == b"<":  # A here-document.
        opening, closing = max(literal.find(b"\n"), 0), 0
    elif quote not in b"\"'`":
        opening, closing = len(re.findall(b"^" + ODD_OPENING, literal)[0]), 0
    else:
        opening = 3 if literal.startswith(quote * 3) and len(literal) > 5 else 1
        closing = opening if literal.endswith(quote) else 0
    return (b" " * opening + literal[opening : len(literal) - closing]).ljust(len(literal))


@lru_cache(10_000)
def _stand_in(code: bytes, joins: tuple[bytes, ...]) -> bytes | None:
    """What the code between two literals puts into their message, or None if it does not join them."""
    if b";" in code:
        return None
    code = re.sub(LITERAL_PREFIX, b"", code).strip(BETWEEN_LITERALS)
    for joiner in joins:
        if joiner == ADJACENT.encode():
            if not code:
                return b""
        elif joiner == MACRO.encode():
            if re.fullmatch(MACRO_NAME, code):
                return VALUE.encode()
        elif code == joiner:
            return b""
        elif _is_splice(code, joiner):
            return VALUE.encode()
    return None


def _is_splice(code: bytes, joiner: bytes) -> bool:
    """Whether it is one value between two of an operator, as `+ name(a, b) +` is."""
    if not (code.startswith(joiner) and code.endswith(joiner)) or b" ? " in code:
        return False
    return code.count(b"(") == code.count(b")") and b"," not in code.partition(b"(")[0]
