"""A comment, a paragraph or joined literals, as a person reads them."""

from __future__ import annotations

from msglint.startup.lazy import LazyPattern
from msglint.text.language import STRING
from msglint.text.lexer import Segments

LONGEST_LINE = 200
NOT_ASCII = LazyPattern(r"[^\0-\x7f]+")
SQL = LazyPattern(
    r"(?is)\s*\(?(?:select\s.{0,2000}\sfrom\s\S+(?:\s+where|\s*;?\s*$)|insert\s+(?:or \w+ |ignore )?into\b"
    r"|delete\s+from\b|update\s+\S+\s+set\b|(?:create|alter|drop)\s+(?:\w+\s+){1,3}if\s+(?:not\s+)?exists"
    r"|(?-i:(?:CREATE|ALTER|DROP|WHERE|AND|SELECT|WITH) |select\s.{0,2000}\sfrom\s))"
    r"|.{0,2000}(?:\bnot\s+exists\s*\(|(?-i:NOT EXISTS))",
    needs="select insert delete update create alter drop where and with exists".split(),
    any_case=True,
)
REGEX = LazyPattern(r"\\\\?[dswb][+*{]|\(\?[:Pi<=!]|\[\^|\.[*+]\??[^ ]|^\^")
CODE_SIGNS = LazyPattern(
    r"[;{}]\s*$|\w\(.*\)(?::|\s*$)|\s=\s|&&|\|\||\$\(|>>?\w|^\s*(?:def|class|import|if|for) .*:$"
)
ONE_LINE_OF_CODE = LazyPattern(r"; *\}|\) *\{ |=>|; *(?:then|do)\b|\" -\w\w? \"")


class Message:
    """`text` is as long as the source that it covers, with all but the words blanked."""

    def __init__(self, segments: Segments, first_segment: int, last_segment: int, content: bytes) -> None:
        self._segments = segments
        self.first_segment, self.last_segment = first_segment, last_segment
        self.kind = segments.kind(first_segment)
        self.start = segments.starts[first_segment]
        self._reads_as_prose: bool | None = None
        if content.isascii():
            self.text = content.decode()
        else:
            # The reader knows only the class of each character outside ASCII.
            source = segments.text[self.start : self.start + len(content)]
            self.text = NOT_ASCII.compiled.sub(
                lambda run: source[run.start() : run.end()], content.decode("latin-1")
            )

    def own_segments(self) -> list[int]:
        """Without the comments between its literals."""
        if self.first_segment == self.last_segment:
            return [self.first_segment]
        indexes = range(self.first_segment, self.last_segment + 1, 2)
        return [index for index in indexes if self._segments.kind(index) == self.kind]

    def reads_as_prose(self) -> bool:
        """A lone word does not, nor do the SQL, regular expressions and code that a string holds."""
        if self._reads_as_prose is None:
            has_space = " " in "".join(map(self._segments.__getitem__, self.own_segments()))
            is_quoted = self._segments.form(self.first_segment) == STRING
            self._reads_as_prose = has_space and not (is_quoted and self._is_code())
        return self._reads_as_prose

    def _is_code(self) -> bool:
        text = self.text
        if SQL.match(text) or REGEX.search(text.strip()):
            return True
        # Line breaks between joined literals are layout, and no part of the message.
        if self.first_segment == self.last_segment:
            lines = text.replace("\\n", "\n").split("\n")
        else:
            lines = text.split("\\n")
        lines = list(filter(str.strip, lines))
        if len(lines) <= 1:
            return bool(ONE_LINE_OF_CODE.search(text))
        if any(line.rstrip().endswith(("&&", "EOF")) for line in lines):
            return True  # A shell script.
        return sum(bool(CODE_SIGNS.search(line[-LONGEST_LINE:])) for line in lines) * 4 >= len(lines)
