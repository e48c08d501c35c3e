"""A sentence as guards see it: tokens that know their neighbours, and runs of them."""

from __future__ import annotations

from functools import reduce
from itertools import takewhile
from operator import or_

from msglint.dictionary import lexicon
from msglint.grammar.parts import ADVERB, NOT, PUNCTUATION, STOP, SUBORDINATOR, Part
from msglint.syntax import paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.syntax.messages import Message

Entry = tuple[int, str, Part, str]  # A token's start, text and part, and its word as patterns see it.
CLAUSE_BREAK = PUNCTUATION | SUBORDINATOR
LONGEST_CLAUSE = 24


class Token:
    __slots__ = ("classes", "decorated", "end", "index", "part", "sentence", "start", "text", "word")

    def __init__(self, sentence: Sentence, index: int) -> None:
        self.sentence = sentence
        self.index = index
        self.start, self.text, self.part, self.word = sentence.entries[index]
        self.end = self.start + len(self.text)
        self.classes = lexicon.classes(self.word)
        self.decorated = index in sentence.decorated  # As "node" is in `node[%s]`.

    def is_a(self, *parts: Part) -> bool:
        """Whether it is taken for one of these parts of speech."""
        return bool(self.part & (parts[0] if len(parts) == 1 else reduce(or_, parts)))

    def can_be(self, *classes: str) -> bool:
        """Whether dictionaries/grammar has it in one of these classes."""
        return not self.classes.isdisjoint(classes)

    @property
    def previous(self) -> Token:
        return self.sentence.tokens[max(self.index - 1, 0)]

    @property
    def following(self) -> Token:
        tokens = self.sentence.tokens
        return tokens[min(self.index + 1, len(tokens) - 1)]

    @property
    def previous_main(self) -> Token:
        """The nearest token before it that is neither an adverb nor "not"."""
        return self._main(range(self.index - 1, max(self.index - LONGEST_CLAUSE, -1), -1)) or self.previous

    @property
    def following_main(self) -> Token:
        return self._main(range(self.index + 1, self.index + LONGEST_CLAUSE)) or self.following

    def _main(self, indexes: range) -> Token | None:
        tokens = self.sentence.tokens
        return next((tokens[index] for index in indexes if not tokens[index].part & (ADVERB | NOT)), None)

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
    def clause_after(self) -> Run:
        return Run(takewhile(lambda token: not token.part & CLAUSE_BREAK, self.after(LONGEST_CLAUSE - 1)))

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
        return "?" in next((token.text for token in self.after(2 * LONGEST_CLAUSE) if token.is_a(STOP)), "")

    @property
    def is_in_test(self) -> bool:
        """Tests label their steps and name their fields more than they write sentences."""
        return paths.is_test(self.sentence.message.document.path)

    @property
    def is_proper_name(self) -> bool:
        """Whether it is capitalized where only a name would be."""
        return self.text[:1].isupper() and not self.previous.is_a(PUNCTUATION)

    @property
    def is_likely_verb(self) -> bool:
        """Whether a word that can be a verb is likely one here, and not a name."""
        if self.can_be("state-verb"):
            return not self.text.isupper() or self.previous.text.isupper()
        return not (self.decorated or self.is_proper_name) and lexicon.is_often_verb(self.word)

    def inflected(self, form: int) -> str:
        return lexicon.inflect(self.word, form)


class Run(list[Token]):
    """Tokens in a row."""

    def has_a(self, *parts: Part) -> bool:
        group = reduce(or_, parts)
        return any(token.part & group for token in self)

    def has_only(self, *parts: Part) -> bool:
        group = reduce(or_, parts)
        return all(token.part & group for token in self)

    def has_word(self, *words: str) -> bool:
        return any(token.word in words for token in self)

    def mentions(self, *classes: str) -> bool:
        return any(token.can_be(*classes) for token in self)

    def starts_with(self, *parts: Part) -> bool:
        return bool(self) and self[0].is_a(*parts)

    def ends_with(self, *parts: Part) -> bool:
        return bool(self) and self[-1].is_a(*parts)

    def is_just(self, *parts: Part) -> bool:
        """Whether it is one token, of one of these parts."""
        return len(self) == 1 and self.has_a(*parts)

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

    def has_in_order(self, first: Part, later: Part) -> bool:
        return any(run.has_a(later) for run in self.split(first)[1:])


class Sentence:
    """The tokens of a message, or of a section of a long one. The first and the last are stops."""

    def __init__(self, message: Message, entries: list[Entry], decorated: set[int]) -> None:
        self.message = message
        self.entries = entries
        self.decorated = decorated
        self._tokens: list[Token] = []

    @property
    def tokens(self) -> list[Token]:
        """Made on first use, since in most sentences no pattern fits."""
        if not self._tokens:
            self._tokens = [Token(self, index) for index in range(len(self.entries))]
        return self._tokens

    def discard(self) -> None:
        """It and its tokens point at each other, and the cycle collector is off."""
        self._tokens.clear()
