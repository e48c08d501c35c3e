"""One word in its place: whether it is part of a name, or a word of a sentence."""

from __future__ import annotations

from msglint import lexicon
from msglint.lexicon import automaton
from msglint.text.document import Document
from msglint.text.language import CODE, COMMENT, STRING
from msglint.text.words import LETTERS, SMALL_CLASSES, without_escapes

REACH = 160
NEARBY, BESIDE, BESIDE_SMALL_WORD = 8, 3, 2  # Words.
NAME_CHARACTERS = LETTERS + "0123456789_"
QUOTES = "\"'`\u2018\u2019\u201c\u201d"
OPENING = QUOTES + "([<*_~"
CLOSING = QUOTES + ")]>*_~.,:;!?\\"
COMMENT_MARKS = "/#*!;-%"
MARGIN = " \t\n\"'\\+/#*%>"  # What may stand between a line's text and the next one's.
KEYWORDS = frozenset(
    "const let var function return new export default class extends local public private static case await"
    " async if else then do for while echo type interface throw delete import from as of in".split()
)


class Token:
    def __init__(self, document: Document, start: int, end: int) -> None:
        self.document = document
        self.start, self.end = start, end
        self.text = document.text[start:end]
        self.word = self.text.lower().replace("\u2019", "'")
        self.raw_before, self.raw_after = document.line_around(start, end, REACH)
        self.before, self.after = self.raw_before, self.raw_after
        around = self.before + self.after
        if "\\" in around or "\t" in around:
            self.before, self.after = _unescaped(self.before), _unescaped(self.after)
        segments = document.segments
        self.segment = segments.index_at(start)
        self.segment_kind = segments.kind(self.segment)
        self.name_start = self.before[len(self.before.rstrip(NAME_CHARACTERS)) :]
        self.name_end = self.after[: len(self.after) - len(self.after.lstrip(NAME_CHARACTERS))]
        self.name = self.name_start + self.text + self.name_end
        self._is_plain: bool | None = None

    @property
    def kind(self) -> str:
        """One of those in token_kinds.py."""
        kinds, span = self.document.token_kinds, (self.start, self.end)
        if span not in kinds:
            from msglint.text.token_kinds import kind_of

            kinds[span] = kind_of(self)
        return kinds[span]

    def own_text(self) -> tuple[str, str]:
        """What stands before and after the word on its line, within its comment or string."""
        starts = self.document.segments.starts
        room_before, room_after = self.start - starts[self.segment], starts[self.segment + 1] - self.end
        return self.before[max(len(self.before) - room_before, 0) :], self.after[: max(room_after, 0)]

    def is_plain(self) -> bool:
        """Whether it is a word as prose has them, and no part of a name, a path, an option or a call."""
        if self._is_plain is None:
            self._is_plain = (self.segment_kind != CODE or self._is_free_text()) and self._stands_apart()
        return self._is_plain

    def is_in_code_span(self) -> bool:
        """Whether it stands in a document's backticks, or in a regex literal."""
        is_segment = self.segment_kind == CODE and self.segment % 2 == 1
        return is_segment and not self.document.segments.head(self.segment, 3).startswith(
            ("\n", "```", "~~~", "::")
        )

    def _is_free_text(self) -> bool:
        """Outside comments and strings, it takes a run of English words to tell text from code."""
        if self.is_in_code_span() or not self.document.language.free_text:
            return False
        before = self.before.rpartition(" = ")[2] if self._is_setting() else self.before
        words = [word.strip(".,:!?").lower() for word in (*before.split()[-3:], *self.after.split()[:3])]
        english = [
            word for word in words if len(word) > 1 and word not in KEYWORDS and lexicon.is_english(word)
        ]
        return len(english) >= 2 and not any(word.endswith(("=", ";", "{", "}", "(")) for word in words)

    def _is_setting(self) -> bool:
        """Whether its line is a key, an equals sign and words alone, as in an INI file."""
        key, _, value = (self.before + self.text + self.after).partition(" = ")
        return len(key.split()) == 1 and all(word.strip(".,:!?").isalpha() for word in value.split())

    def _stands_apart(self) -> bool:
        before, after = self.own_text()
        if before.endswith(("--", " -")) or (self.segment_kind == STRING and _is_interpolated(before)):
            return False
        left = _ascii_tail(before.rpartition(" ")[2]).lstrip(COMMENT_MARKS).strip(OPENING)
        right = _ascii_tail(after.partition(" ")[0][::-1])[::-1]
        right = right.removeprefix("\\'s").removeprefix("'s").rstrip(CLOSING + "/")
        if after.startswith("_*"):
            return False  # A family of names.
        if left.endswith(("-", "/")) or right.startswith(("-", "/")):
            return all(
                map(lexicon.is_english, f"{left} {right}".lower().replace("-", " ").replace("/", " ").split())
            )
        starts_word = not left or (left.endswith((",", ":", "]", ">")) and not left.endswith(("::", "->")))
        return starts_word and (not right or right.startswith((",", ":%", ":{", "</")))

    def is_quoted(self) -> bool:
        """Whether it stands alone in quotes: a word that is mentioned or matched, not used."""
        before, after = self.before, self.after.lstrip("\\")
        return bool(before and after) and before[-1] in QUOTES and after[0] in QUOTES

    def neighbours(self) -> list[str]:
        """The word before and the word after, where only spaces or a comma part them from this one."""
        before, after = self.own_text()
        left = before.split()[-1:] if before[-1:] == " " else []
        right = after.split()[1:2] if after[:2] == ", " else after.split()[:1] if after[:1] == " " else []
        words = [word.lstrip(OPENING + "/#").rstrip(",") for word in left] + [
            word.rstrip(CLOSING) for word in right
        ]
        return [word for word in words if word.replace("'", "").isalpha()]

    def nearby_words(self) -> list[str]:
        """The plain words around it on its line, in lower case."""
        chunks = (*self.before.split()[-NEARBY:], *self.after.split()[:NEARBY])
        return list(filter(str.isalpha, (chunk.strip(OPENING + CLOSING).lower() for chunk in chunks)))

    def english_neighbours(self) -> int:
        return sum(
            lexicon.is_english(word.lower()) and (len(word) > 1 or word in "aAI")
            for word in self.neighbours()
        )

    def is_in_sentence(self) -> bool:
        if not self.is_plain():
            return False
        # A misspelt neighbour is English too, or two slips in a row would hide each other.
        listed = automaton.load()
        return self.english_neighbours() > 0 or any(word.lower() in listed for word in self.neighbours())

    def rejoined(self) -> list[str]:
        """What it makes with the letters beyond a line's end, where that may have cut a word in two."""
        text, words = self.document.text, []
        if not self.before.strip(MARGIN):
            line_start = self.start - len(self.raw_before)
            previous = text[max(line_start - REACH, 0) : line_start].rstrip(MARGIN).removesuffix("-")
            words.append(previous[len(previous.rstrip(LETTERS)) :] + self.text)
        if not self.after.removeprefix("-").strip(MARGIN):
            line_end = self.end + len(self.raw_after)
            following = text[line_end : line_end + REACH].lstrip(MARGIN)
            words.append(self.text + following[: len(following) - len(following.lstrip(LETTERS))])
        return [word.lower() for word in words if word != self.text]

    def has_nearby(self, word: str) -> bool:
        """Whether a lower-case word is among the few on each side, on its line or the next."""
        text = self.document.text
        before, after = text[max(self.start - REACH, 0) : self.start], text[self.end : self.end + REACH]
        reach = BESIDE if SMALL_CLASSES.isdisjoint(lexicon.classes(word)) else BESIDE_SMALL_WORD
        chunks = (*before.split()[-reach:], *after.split()[:reach])
        return any(chunk.strip(OPENING + CLOSING).lower() == word for chunk in chunks)

    def is_in_prose(self) -> bool:
        """A string that holds code or a pattern is none."""
        return self.segment_kind != STRING or self.document.message_at(self.segment).reads_as_prose()

    def is_in_format_for_data(self) -> bool:
        return self.document.language.is_for_data and self.segment_kind != COMMENT

    def is_name_in_code(self) -> bool:
        return self.segment_kind != CODE and self.document.is_in_code(self.word)

    def is_name_in_program(self) -> bool:
        """A string may hold one too, such as a key or an option."""
        return (
            self.segment_kind in (CODE, STRING)
            and self.document.language.rest == CODE
            and not self.is_plain()
        )


def _is_interpolated(before: str) -> bool:
    return before.rfind("{") > before.rfind("}")


def _unescaped(text: str) -> str:
    return without_escapes(text).replace("\t", " ")


def _ascii_tail(text: str) -> str:
    """Cut at the last character that is not ASCII, since Chinese text sets no spaces around a word."""
    if text.isascii():
        return text
    return text[max(index for index, character in enumerate(text) if not character.isascii()) + 1 :]
