"""A file that has been read. Rules ask it what stands where, and how a word is used."""

from __future__ import annotations

from msglint.startup.function_tools import cached_property
from msglint.text.characters import as_bytes
from msglint.text.language import CODE
from msglint.text.lexer import Segments
from msglint.text.source import SourceFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from msglint.text.messages import Message
    from msglint.text.reading import Reading
    from msglint.text.spans import Classifier
    from msglint.text.spans.roles import Role
    from msglint.text.tokens import Token

MANY_LETTERS, GRAM = 150_000, 4  # With more in its distinct words, it indexes them by runs of letters.
BEFORE_A_WORD = bytes(code for code in range(256) if not bytes([code]).isalpha())


class Document(SourceFile):
    """`reader.read` makes it. Each answer is worked out once, since one file may hold many findings."""

    def __init__(self, file: SourceFile, reading: Reading, segments: Segments | None) -> None:
        self.path, self.source, self.text = file.path, file.source, file.text
        self.language, self._origins = file.language, file._origins
        self.message_calls, self.has_bom = file.message_calls, file.has_bom
        self.reading = reading
        self._handed_segments = segments
        self._messages: dict[int, Message] = {}
        self._uses: dict[str, list[int]] = {}
        self._is_in_code: dict[str, bool] = {}
        self.token_kinds: dict[tuple[int, int], str] = {}  # By their spans. `Token.kind` fills it.
        self._has: dict[str, bool] = {}

    @cached_property
    def segments(self) -> Segments:
        if self._handed_segments:
            return self._handed_segments
        starts, forms = self.reading.segments()
        return Segments(self.text, self.language, memoryview(starts).cast("P"), forms)

    def message_at(self, index: int) -> Message:
        """A comment without its marks, a paragraph, or all the literals that are joined to one."""
        message = self._messages.get(index)
        if message is None:
            from msglint.text.messages import Message

            message = Message(self.segments, *self.reading.message(index))
            for segment in message.own_segments():
                self._messages[segment] = message
        return message

    def role_at(self, offset: int) -> Role:
        """What the text there is for."""
        return self._classifier.role_at(self, offset)

    @cached_property
    def _classifier(self) -> Classifier:
        from msglint.text.spans import Classifier

        return Classifier(self)

    def token_at(self, start: int, end: int) -> Token:
        from msglint.text.tokens import Token

        return Token(self, start, end)

    def places(self, word: str) -> list[int]:
        """Where a word stands in any case, by itself or as a part of a name."""
        return self.reading.places(as_bytes(word))

    def uses(self, words: str) -> list[int]:
        """Where some words stand in any case, with no other letter touching them."""
        if words not in self._uses:
            wanted = as_bytes(words)
            places = self.reading.find(wanted, True)
            if wanted.isalpha():
                places = sorted({*places, *self.reading.find(wanted + b"'s", True)})
            self._uses[words] = places
        return self._uses[words]

    def is_in_code(self, word: str) -> bool:
        """Whether one of its uses stands outside comments and strings, or in a code span."""
        if word not in self._is_in_code:
            self._is_in_code[word] = CODE in map(self.segments.kind_at, self.uses(word))
        return self._is_in_code[word]

    def find(self, text: str) -> list[int]:
        """Where a name or a phrase stands in any case, also inside a longer name."""
        from_first_word = as_bytes(text).lstrip(BEFORE_A_WORD)
        starts = self.reading.find(from_first_word, False)
        if lead := text[: len(text) - len(from_first_word)]:
            return [start - len(lead) for start in starts if self.text.endswith(lead, 0, start)]
        return starts

    def places_of_name(self, name: str) -> list[int]:
        """Where it stands whole, and in this letter case."""
        starts = [start for start in self.find(name) if self.text.startswith(name, start)]
        return [start for start in starts if self.token_at(start, start + len(name)).name == name]

    def has(self, text: str) -> bool:
        if text not in self._has:
            self._has[text] = bool(self.find(text))
        return self._has[text]

    def has_in_a_word(self, letters: str) -> bool:
        """Whether any of its words holds some lower-case letters, as "configured" holds "configure"."""
        if len(self._words) < MANY_LETTERS or len(letters) < GRAM:
            return letters in self._words
        return any(letters in word for word in self._words_by_gram.get(letters[:GRAM], ()))

    @cached_property
    def _words(self) -> str:
        return self.reading.words()

    @cached_property
    def _words_by_gram(self) -> dict[str, list[str]]:
        by_gram: dict[str, list[str]] = {}
        for word in self._words.split():
            for start in range(len(word) - GRAM + 1):
                by_gram.setdefault(word[start : start + GRAM], []).append(word)
        return by_gram
