"""A sentence as guards see it: tokens that know their neighbours, and runs of them."""

from __future__ import annotations

from itertools import pairwise

from msglint import lexicon
from msglint.rules.grammar import parts
from msglint.rules.grammar.parts import ADVERB, NAME, NOT, NUMBER, PUNCTUATION, STOP, SUBORDINATOR, Part
from msglint.startup.function_tools import lru_cache, reduce
from msglint.text import paths, reading
from msglint.text.language import DOCUMENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from msglint.text.document import Document

EDGE = "."  # The word of all punctuation.
PLACEHOLDER = "%"  # The word of a value or a quotation.
PART_AND_WORD = {
    reading.STOP: (STOP, EDGE),
    reading.COMMA: (parts.COMMA, EDGE),
    reading.VALUE: (parts.VALUE, PLACEHOLDER),
    reading.QUOTATION: (parts.QUOTATION, PLACEHOLDER),
}
CLAUSE_BREAK = PUNCTUATION | SUBORDINATOR
LONGEST_CLAUSE = 24
SHORT_MESSAGE = 200
# A sentence of over a page is read in stretches of tokens, with enough on each side for any guard.
STRETCH, CONTEXT = 400, 50


def is_plain_word(text: str) -> bool:
    """Whether it is written as words are, and not as `setUp`, `max_size` or `int8`."""
    is_letters = text.isascii() and text.replace("'", "", 1).isalpha()
    return is_letters and (text.isupper() or text[1:] == text[1:].lower())


@lru_cache(lexicon.MEMO_SIZE)
def _classified(kind: int, text: str) -> tuple[Part, str, frozenset[str]]:
    """A token's part of speech, its word as the tables have it, and its classes."""
    if kind != reading.WORD:
        part, word = PART_AND_WORD.get(kind, (parts.SYMBOL, text))
        return part, word, frozenset()
    word = text.replace("\\'", "'").replace("\u2019", "'")
    if word[0].isdigit():
        return NUMBER, word, frozenset()
    is_plain = is_plain_word(word)
    # The mark keeps `setUp` from being taken for the word "setup".
    word = word.lower() if is_plain or "-" in word else f"{word.lower()}-"
    classes = lexicon.classes(word)
    return parts.likeliest_part(classes) if is_plain else NAME, word, classes


class Token:
    __slots__ = (
        "classes",
        "decorated",
        "end",
        "following",
        "index",
        "part",
        "previous",
        "sentence",
        "start",
        "text",
        "word",
    )
    # Its sentence links it to these. The stop at each end is its own neighbour.
    previous: Token
    following: Token

    def __init__(self, sentence: Sentence, index: int, raw: reading.RawToken) -> None:
        self.sentence = sentence
        self.index = index
        self.start, self.end, kind, self.decorated = raw
        self.text = sentence.message.text[self.start : self.end]
        self.part, self.word, self.classes = _classified(kind, self.text)

    def is_a(self, *parts: Part) -> bool:
        """Whether it is taken for one of these parts of speech."""
        return bool(self.part & (parts[0] if len(parts) == 1 else reduce(int.__or__, parts)))

    def can_be(self, *classes: str) -> bool:
        """Whether dictionaries/grammar has it in one of these classes."""
        return not self.classes.isdisjoint(classes)

    @property
    def previous_main(self) -> Token:
        """The nearest token before it that is neither an adverb nor "not"."""
        return _first_main(reversed(self.before(LONGEST_CLAUSE - 1))) or self.previous

    @property
    def following_main(self) -> Token:
        return _first_main(self.after(LONGEST_CLAUSE - 1)) or self.following

    def before(self, count: int) -> Run:
        return Run(self.sentence.tokens[max(self.index - count, 0) : self.index])

    def after(self, count: int) -> Run:
        return Run(self.sentence.tokens[self.index + 1 : self.index + 1 + count])

    def up_to(self, later: Token) -> Run:
        """It, and all that stands before `later`."""
        return Run(self.sentence.tokens[self.index : later.index])

    @property
    def clause_start(self) -> Token:
        start = self
        while not start.previous.part & CLAUSE_BREAK and self.index - start.index < LONGEST_CLAUSE:
            opener = start.previous
            if opener.word == "sure" or (opener.word == "that" and opener.previous.can_be("reporting")):
                break
            start = opener
        return start

    @property
    def clause_before(self) -> Run:
        return self.clause_start.up_to(self)

    @property
    def clause_opener(self) -> Token:
        """The punctuation, or the word such as "if", that its clause comes after."""
        return self.clause_start.previous

    @property
    def gap_after(self) -> str:
        """What stands between it and the next token: space, or its decoration."""
        return self.sentence.message.text[self.end : self.following.start]

    @property
    def is_in_question(self) -> bool:
        for token in self.after(2 * LONGEST_CLAUSE):
            if token.part == STOP:
                return "?" in token.text
        return False

    @property
    def is_in_test(self) -> bool:
        """Tests label their steps and name their fields more than they write sentences."""
        return paths.is_test(self.sentence.document.path)

    @property
    def is_proper_name(self) -> bool:
        """Whether it is capitalized where only a name would be."""
        return self.text[:1].isupper() and not self.previous.is_a(PUNCTUATION)

    def inflected(self, form: int) -> str:
        return lexicon.inflect(self.word, form)


def _first_main(tokens: Iterable[Token]) -> Token | None:
    for token in tokens:
        if not token.part & (ADVERB | NOT):
            return token
    return None


class Run(list[Token]):
    """Tokens in a row."""

    def has_a(self, *parts: Part) -> bool:
        group = reduce(int.__or__, parts)
        return any(token.part & group for token in self)

    def has_word(self, *words: str) -> bool:
        return any(token.word in words for token in self)

    def mentions(self, *classes: str) -> bool:
        return any(token.can_be(*classes) for token in self)

    def starts_with(self, *parts: Part) -> bool:
        return bool(self) and self[0].is_a(*parts)

    def ends_with(self, *parts: Part) -> bool:
        return bool(self) and self[-1].is_a(*parts)

    def without_trailing(self, part: Part) -> Run:
        return Run(self[:-1]).without_trailing(part) if self.ends_with(part) else self

    def split(self, *parts: Part) -> list[Run]:
        """What lies between the tokens of these parts."""
        runs = [Run()]
        for token in self:
            if token.is_a(*parts):
                runs.append(Run())
            else:
                runs[-1].append(token)
        return runs


class Sentence:
    """All tokens of a short message, or else the sentence of an anchor. The first and the last are stops."""

    def __init__(self, document: Document, fit: reading.Fit) -> None:
        self._segment, _, packed, anchor = fit
        self.document, self.message = document, document.message_at(self._segment)
        self._numbers = memoryview(packed).cast("i")
        self._stretch = anchor // STRETCH
        self._first, self._last = 0, len(self._numbers) // reading.TOKEN_NUMBERS - 1
        if len(self.message.text) > SHORT_MESSAGE:
            self._first = self._end_between(anchor, max(self._stretch * STRETCH - CONTEXT, 0))
            self._last = self._end_between(anchor, min((self._stretch + 1) * STRETCH + CONTEXT, self._last))
        raw = self._raw_tokens(self._first, self._last + 1)
        start, end = raw[0][0], raw[-1][1]
        if raw[0][2] != reading.STOP:
            raw.insert(0, (start, start, reading.STOP, False))
            self._first -= 1
        if end > raw[-1][0] or raw[-1][2] != reading.STOP:
            raw.append((end, end, reading.STOP, False))
        self.tokens = tokens = [Token(self, index, one) for index, one in enumerate(raw)]
        tokens[0].previous, tokens[-1].following = tokens[0], tokens[-1]
        for token, following in pairwise(tokens):
            token.following, following.previous = following, token

    @property
    def is_in_document(self) -> bool:
        return self.document.segments.kind(self._segment) == DOCUMENT

    def holds(self, fit: reading.Fit) -> bool:
        segment, _, _, anchor = fit
        return (
            segment == self._segment
            and anchor // STRETCH == self._stretch
            and self._first < anchor < self._last
        )

    def anchor_of(self, fit: reading.Fit) -> Token:
        return self.tokens[fit[3] - self._first]

    def _raw_tokens(self, start: int, end: int) -> list[reading.RawToken]:
        numbers, size = self._numbers, reading.TOKEN_NUMBERS
        starts, ends, kinds, marks = (numbers[start * size + at : end * size : size] for at in range(size))
        return list(zip(starts, ends, kinds, map(bool, marks), strict=True))

    def _end_between(self, anchor: int, limit: int) -> int:
        step, numbers = 1 if limit > anchor else -1, self._numbers
        for index in range(anchor + step, limit, step):
            at = index * reading.TOKEN_NUMBERS
            if numbers[at + 2] == reading.STOP and self._ends_sentence(numbers[at], numbers[at + 1]):
                return index
        return limit

    def _ends_sentence(self, start: int, end: int) -> bool:
        """A blank line does, and a full stop before a space, but not that of "e.g."."""
        text = self.message.text
        if text.startswith((".", "!", "?"), end - 1):
            return text[end : end + 1].isspace() and text[start - 2 : start - 1] != "."
        return text.count("\n", start, end) > 1

    def discard(self) -> None:
        """It and its tokens point at each other, and the cycle collector is off."""
        for token in self.tokens:
            del token.previous, token.following, token.sentence
