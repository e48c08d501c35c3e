"""Turn literals, comments and paragraphs into the text that a reader gets, keeping every offset."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache

from msglint.syntax.document import Document
from msglint.syntax.languages import COMMENT, LANGUAGES, STRING
from msglint.syntax.lexer import Pieces

VALUE = "\x01"  # Stands where code splices a value between two literals.
LONGEST_SPLICE = 200
QUOTES = "\"'`"
LITERAL_PREFIXES = ("u8", "rb", "rf", "fr", "f", "r", "u", "b", "L", "R", "$", "@", "s")
OPENING_MARKS = re.compile(r"""\n([ \t]*(?:/[/*]+[!<]?|\*+/?(?!\w)|#+|--+|<!--|["']{3}))""")
CLOSING_MARKS = ("*/", "-->", '"""', "'''")
SENTENCE_END = re.compile(r"[.!?\n](?:(?<!\n)(?=\s)(?<!\.\w\.)|(?<=\n)(?=[ \t]*\n))")
LONGEST_SECTION = 2000
SHORT_MESSAGE = 200
CONTRACTION = r"[A-Za-z]'[A-Za-z]{1,2}\b"
PREFIX = r"\b(?:[bfrsuLR]|u8|rb|rf|fr)'"

SQL = (
    r"(?is)\s*\(?(?:select\s.{0,2000}\sfrom\s\S+(?:\s+where|\s*;?\s*$)|insert\s+(?:or \w+ |ignore )?into\b"
    r"|delete\s+from\b|update\s+\S+\s+set\b|(?:create|alter|drop)\s+(?:\w+\s+){1,3}if\s+(?:not\s+)?exists"
    r"|(?-i:(?:CREATE|ALTER|DROP|WHERE|AND|SELECT|WITH) |select\s.{0,2000}\sfrom\s))"
    r"|.{0,2000}(?:\bnot\s+exists\s*\(|(?-i:NOT EXISTS))"
)
REGEX = r"\\\\?[dswb][+*{]|\(\?[:Pi<=!]|\[\^|\.[*+]\??[^ ]|^\^"
CODE_SIGNS = r"[;{}]\s*$|\w\(.*\)(?::|\s*$)|\s=\s|&&|\|\||\$\(|>>?\w|^\s*(?:def|class|import|if|for) .*:$"
ONE_LINE_OF_CODE = r"; *\}|\) *\{ |=>|; *(?:then|do)\b|\" -\w\w? \""


class Message:
    """A sentence or more. `text` is as long as the source that it covers, with all but the words blanked."""

    __slots__ = (
        "document",
        "first_piece",
        "is_cut_after",
        "is_cut_before",
        "is_last",
        "kind",
        "last_piece",
        "start",
        "text",
    )

    def __init__(self, document: Document, kind: str, first_piece: int, last_piece: int, text: str) -> None:
        self.document = document
        self.kind = kind
        self.first_piece, self.last_piece = first_piece, last_piece
        self.text = text
        self.start, self.is_last = 0, True  # Its place in the whole, if it is a section.
        self.is_cut_before = self.is_cut_after = False  # In the middle of a sentence.

    def offset(self) -> int:
        return self.document.pieces.starts[self.first_piece] + self.start

    def sections_around(self, offsets: list[int]) -> Iterator[Message]:
        """Of a long message, the sentences that hold any of the sorted offsets."""
        if len(self.text) <= SHORT_MESSAGE:
            yield self
            return
        text, origin = self.text, self.offset()
        ends = [0, *(match.end() for match in SENTENCE_END.finditer(text)), len(text)]
        done = 0
        for offset in (offset - origin for offset in offsets):
            if offset >= done:
                index = bisect_right(ends, offset)
                start, end = ends[index - 1], ends[index]
                # A sentence of over a page is cut at even steps, with room for a phrase that lies across one.
                step = start + (offset - start) // LONGEST_SECTION * LONGEST_SECTION
                done = min(step + LONGEST_SECTION, end)
                yield self._section(
                    max(step - SHORT_MESSAGE, start), min(done + SHORT_MESSAGE, end), start, end
                )

    def _section(self, start: int, end: int, sentence_start: int, sentence_end: int) -> Message:
        section = Message(self.document, self.kind, self.first_piece, self.last_piece, self.text[start:end])
        section.start, section.is_last = start, end == len(self.text)
        section.is_cut_before = start > sentence_start or (self.is_cut_before and not start)
        section.is_cut_after = end < sentence_end or (self.is_cut_after and section.is_last)
        return section

    def reads_as_prose(self) -> bool:
        """A lone word does not, nor do the SQL, regular expressions and code that a string holds."""
        text = self.text
        if not any(
            " " in self.document.pieces[index] for index in range(self.first_piece, self.last_piece + 1, 2)
        ):
            return False
        if self.document.pieces.form(self.first_piece) != STRING:
            return True
        if re.match(SQL, text) or re.search(REGEX, text.strip()):
            return False
        # Line breaks between joined literals are layout, and no part of the message.
        breaks = r"\n|\\n" if self.first_piece == self.last_piece else r"\\n"
        lines = [line for line in re.split(breaks, text) if line.strip()]
        if len(lines) <= 1:
            return not re.search(ONE_LINE_OF_CODE, text)
        if any(line.rstrip().endswith(("&&", "EOF")) for line in lines):
            return False  # A shell script.
        return sum(bool(re.search(CODE_SIGNS, line[-LONGEST_SPLICE:])) for line in lines) * 4 < len(lines)


def message_at(document: Document, index: int) -> Message:
    """A comment without its marks, a paragraph, or all the literals that are joined to the one at `index`."""
    parts, kind = document.pieces, document.pieces.kind(index)
    if parts.form(index) != STRING:
        text = without_marks(parts[index]) if kind == COMMENT else parts[index]
        return Message(document, kind, index, index, text)
    while (earlier := _neighbour(parts, index, -2)) and _link(parts, earlier, index) is not None:
        index = earlier
    texts, last = [_content(parts[index])], index
    while (later := _neighbour(parts, last, 2)) and (link := _link(parts, last, later)) is not None:
        texts += link, _content(parts[later])
        last = later
    message = Message(document, STRING, index, last, "".join(texts))
    # In `'it's` a quote also reads as the apostrophe of a word, which the message then has only half of.
    if "'" in (parts.head(index, 1), parts.tail(last, 1)):
        opening, closing = (
            parts.tail(index - 1, 3) + parts.head(index, 4),
            parts.tail(last, 2) + parts.head(last + 1, 3),
        )
        message.is_cut_before = bool(re.search(CONTRACTION, opening) and not re.search(PREFIX, opening))
        message.is_cut_after = bool(re.search(CONTRACTION, closing))
    return message


def without_marks(comment: str) -> str:
    chunks = OPENING_MARKS.split("\n" + comment)  # A plain first character lets `re` skip ahead.
    chunks[1::2] = ["\n" + " " * len(marks) for marks in chunks[1::2]]
    text = "".join(chunks)[1:]
    closing = next(filter(text.endswith, CLOSING_MARKS), "")
    return text.removesuffix(closing) + " " * len(closing)


def is_in_message(document: Document, index: int) -> bool:
    """Whether the string literal at `index` belongs to a message that reads as prose."""
    if index not in document.prose_literals:
        message = message_at(document, index)
        literals = range(message.first_piece, message.last_piece + 1, 2)
        document.prose_literals.update(dict.fromkeys(literals, message.reads_as_prose()))
    return document.prose_literals[index]


def _content(literal: str) -> str:
    quote = literal[0]
    if quote not in QUOTES:
        opening = (
            literal.find("\n")
            if quote == "<"
            else len(re.findall(r"^(?:[%~][a-zA-Z]?|[#=[]*)[^\w\s]{0,3}", literal)[0])
        )
        return " " * opening + literal[opening:] if opening > 0 else literal
    width = 3 if literal.startswith(quote * 3) and len(literal) > 5 else 1
    blank = " " * width
    return (
        blank + literal[width:-width] + blank
        if literal[-1] == quote and len(literal) > 1
        else blank + literal[width:]
    )


def _neighbour(pieces: Pieces, index: int, step: int) -> int:
    """The next literal that way, which may lie past one comment, or else 0."""
    for other in index + step, index + 2 * step:
        form = pieces.form(other) if 0 < other < len(pieces) else ""
        if form != COMMENT:
            return other if form == STRING else 0
    return 0


def _link(pieces: Pieces, first: int, second: int) -> str | None:
    """What stands for all between two literals, if the code there joins them."""
    code, language = pieces.head(first + 1, LONGEST_SPLICE + 1), pieces.language_at(first).name
    if second == first + 2:
        return _as_link(code, language) if len(code) <= LONGEST_SPLICE else None
    # The gate counts on the comment's ending as a word or a sentence does.
    ending = pieces.tail(first + 2, 2)
    code += pieces.head(first + 3, LONGEST_SPLICE + 1)
    is_plain = len(code) <= LONGEST_SPLICE and (ending[-1].isalnum() or ending[-1] == "." or ending == "*/")
    link = _as_link(code, language) if is_plain else None
    return " " * (pieces.starts[second] - pieces.starts[first + 1]) if link and link.isspace() else None


@lru_cache(10_000)
def _as_link(code: str, language: str) -> str | None:
    if ";" in code:
        return None
    joins = LANGUAGES[language].joins
    gap = code.replace("\\\n", "").strip()
    if code[-1:].strip() and gap.endswith(LITERAL_PREFIXES):
        is_only_prefix = not gap[:-2].strip("<+ \n\t")
        gap = (gap.rstrip("u8rbfLR$@s") if is_only_prefix else gap.removesuffix("f")).rstrip()
    if gap in joins or (not gap and "_" in joins):
        return " " * len(code)
    is_macro = language == "c" and gap.isidentifier() and gap[:3].isupper()  # As PRIu64 is.
    return VALUE.center(len(code)) if is_macro or _is_splice(gap, joins) else None


def _is_splice(gap: str, joins: list[str]) -> bool:
    for operator in joins:
        if gap.startswith(operator) and gap.endswith(operator) and operator != "_":
            return (
                gap.count("(") == gap.count(")")
                and ("," not in gap or "(" in gap.partition(",")[0])
                and " ? " not in gap
            )
    return False
