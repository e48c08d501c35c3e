"""Split a message into tokens."""

from __future__ import annotations

import re

from msglint.text import characters, placeholders
from msglint.text.characters import SPACES, WORD_CHARACTERS
from msglint.text.reader import patterns
from msglint.text.reader.pure.rows import Row, Rows
from msglint.text.reading import (
    COMMA,
    LONGEST_FIELD,
    LONGEST_QUOTATION,
    QUOTATION,
    STOP,
    SYMBOL,
    VALUE,
    WORD,
    RawToken,
)
from msglint.text.words import COLOUR_CODE

CAPITALS = rf"A-Z\x{characters.CAPITAL:x}"
W = f"[{WORD_CHARACTERS}]"
APOSTROPHE = rf"['\x{characters.APOSTROPHE:x}]"
LINE_BREAK = r"(?:\\n|\n)"
BRACKETS = rf"\[[^\[\]]{{0,{LONGEST_QUOTATION}}}\]"
LINKED_PHRASE = r"\[(?:[^] ]* ){2}[^]]*\]\("  # Three words or more are part of the sentence.
PARENTHESES = rf"\([^()\n]{{0,{LONGEST_FIELD}}}\)"
INNER_APOSTROPHE = rf"(?<={W})'(?={W})"
# The first that matches decides.
KINDS = {
    "plain": rf"(?:{W}+ )+",  # Most tokens. "decorated" matches them too, but one by one.
    "stop": (
        rf"[:()|\x{characters.DASH:x}]|--?(?=[{SPACES}])"
        rf"|[.;!?]{{1,{LONGEST_FIELD}}}(?![{WORD_CHARACTERS}/=.;!?])"
        rf"|{LINE_BREAK}[ \t]*(?:{LINE_BREAK}|(?=[-*@{CAPITALS}]|\d\.))"
    ),
    "space": rf"[{SPACES}]|\\[ntr\n]|{COLOUR_CODE}",
    "brackets": rf"(?={BRACKETS})(?!{LINKED_PHRASE}){BRACKETS}",
    "quotation": (
        rf"""\\?(?<!{W})(?P<quote>``|["`'])"""
        rf"""(?:[^"'`\n]|{INNER_APOSTROPHE}){{1,{LONGEST_QUOTATION}}}(?P=quote)(?!{W})"""
    ),
    "value": rf"(?:{placeholders.AS_TOKEN}){W}*(?:{INNER_APOSTROPHE}{W}+)?",
    "decorated": (
        rf"(?P<word>[-./@<&~\\#]{{0,2}}{W}+(?:(?:::|->|[-./]|\\?{APOSTROPHE}){W}+)*>?)"
        rf"(?P<decoration>(?:{BRACKETS}|{PARENTHESES}|[:=]?(?:%\.?{W}+|\{{{W}*\}})|={W}+)+)?"
    ),
    "symbol": r"[<>=!]=|.",
}
TOKEN = re.compile(f" *(?:{'|'.join(f'(?P<{kind}>{one})' for kind, one in KINDS.items())}|\\Z)".encode())
TWO_SENTENCES = re.compile(rb"[A-Za-z]*[a-z]{2}\.([A-Z][a-z]*)")


class Tokens:
    """The first and the last are stops. At an open end, a value stands for what is out of sight."""

    def __init__(self, table: Rows, text: bytes, is_open_before: bool, is_open_after: bool) -> None:
        self._table, self.text = table, text
        self.tokens: list[RawToken] = []
        self.rows: list[Row] = []
        self._add(0, 0, STOP, self._table.edge)
        if is_open_before:
            self._add(0, 0, VALUE, self._table.value)
        for match in TOKEN.finditer(text):
            kind = match.lastgroup
            if kind == "plain":
                self._add_plain(match.start(kind), match[kind].split())
            elif kind and kind != "space":
                self._read(kind, match)
        if is_open_after and self.tokens[-1][2] not in (STOP, COMMA):
            self._add(len(text), len(text), VALUE, self._table.value)
        self._add(len(text), len(text), STOP, self._table.edge)

    def _add(self, start: int, end: int, kind: int, row: Row) -> None:
        self.tokens.append((start, end, kind, False))
        self.rows.append(row)

    def _add_plain(self, start: int, words: list[bytes]) -> None:
        for word in words:
            end = start + len(word)
            self.tokens.append((start, end, WORD, False))
            start = end + 1
        self.rows += map(self._table.of_word, words)

    def _read(self, kind: str, match: re.Match[bytes]) -> None:
        start, end = match.span(kind)
        if kind == "decorated":
            self._add_word(start, match["word"])
            if match["decoration"]:
                self._decorate()
        elif kind == "brackets" and self._takes_brackets():
            self._decorate()
        elif kind == "stop":
            self._add(start, end, STOP, self._table.edge)
        elif kind != "symbol":
            self._add(
                start, end, QUOTATION if kind == "quotation" else VALUE, self._table.of_value(match[kind])
            )
        elif match[kind] == b",":
            self._add(start, end, COMMA, self._table.edge)
        else:
            self._add(start, end, SYMBOL, self._table.of_symbol(match[kind].decode("latin-1")))

    def _add_word(self, start: int, word: bytes) -> None:
        """A dotted name is one token, but in "failed.Please" a sentence ends."""
        two = b"." in word and TWO_SENTENCES.fullmatch(word)
        if two and self._table.of_word(two[1]).fills(patterns.STARTS_SENTENCE):
            dot = two.start(1) - 1
            self._add(start, start + dot, WORD, self._table.of_word(word[:dot]))
            self._add(start + dot, start + dot + 1, STOP, self._table.edge)
            start, word = start + dot + 1, two[1]
        self._add(start, start + len(word), WORD, self._table.of_word(word))

    def _takes_brackets(self) -> bool:
        """After some tokens they are a tag or a subscript: "[Check] node [3] is"."""
        kind = self.tokens[-1][2]
        return self.rows[-1].fills(patterns.TAKES_BRACKETS) if kind == WORD else kind not in (COMMA, SYMBOL)

    def _decorate(self) -> None:
        start, end, kind, _ = self.tokens[-1]
        self.tokens[-1] = start, end, kind, True
