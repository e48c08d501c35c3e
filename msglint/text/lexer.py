"""Split a file into code, comments and strings. The reader in C does so itself for most languages."""

from __future__ import annotations

from bisect import bisect_right
from itertools import accumulate

from msglint.startup.function_tools import cache, partial
from msglint.startup.stored_patterns import stored_pattern
from msglint.text.language import CODE, COMMENT, COMMIT_MESSAGE, DOCUMENT, STRING, TEXT, Language
from msglint.text.literals import Delimiters

TYPE_CHECKING = False
if TYPE_CHECKING:
    import re
    from collections.abc import Callable, Sequence

    Match = Callable[[int], re.Match[str] | None]
    Lexing = tuple[tuple[Delimiters, ...], bytes, int, bool, Callable[[], Match]]

# A segment's form is its kind, but a string without quotes has a form of its own. The reader numbers them.
FORMS = (CODE, COMMENT, STRING, TEXT, DOCUMENT, COMMIT_MESSAGE)
KINDS = tuple(STRING if form == TEXT else form for form in FORMS)
CODE_FORM, COMMENT_FORM, STRING_FORM = range(3)

# What a lexeme that is neither a comment nor a string starts with: an escape, or a shell's arithmetic.
NOT_A_STRING = "\\("
CONTINUES_AN_EXPRESSION = "([{,=+%\\"
FOLLOWS_AN_OPERAND = ")]},+%"
PREFIX_LETTERS = "rRuUbBfF"
LAYOUT = " \t\n"

# As a scanner gives it: its start, its end, its form and its language.
Lexeme = tuple[int, int, str, Language]


class Segments:
    """A text cut at its comments and literals, or in a document at its code spans and paragraph breaks.

    Those are its lexemes, and have the odd indexes. What lies between them has the even ones.
    """

    def __init__(
        self,
        text: str,
        language: Language,
        starts: Sequence[int],
        forms: bytes,
        scanned: Sequence[Lexeme] = (),
    ) -> None:
        self.text = text
        self.language = language
        self.starts = starts  # Where each segment starts, and then where the text ends.
        self.forms = forms
        self._scanned = scanned

    def __len__(self) -> int:
        return len(self.forms)

    def __getitem__(self, index: int) -> str:
        return self.text[self.starts[index] : self.starts[index + 1]]

    def head(self, index: int, length: int) -> str:
        """The start of a segment. All of it may be too long to copy for each finding."""
        start = self.starts[index]
        return self.text[start : min(start + length, self.starts[index + 1])]

    def tail(self, index: int, length: int) -> str:
        end = self.starts[index + 1]
        return self.text[max(end - length, self.starts[index]) : end]

    def index_at(self, offset: int) -> int:
        return bisect_right(self.starts, offset, 0, len(self.forms)) - 1

    def language_at(self, index: int) -> Language:
        return self._scanned[index // 2][3] if index % 2 and self._scanned else self.language

    def form(self, index: int) -> str:
        return FORMS[self.forms[index]]

    def kind(self, index: int) -> str:
        return KINDS[self.forms[index]]

    def kind_at(self, offset: int) -> str:
        return KINDS[self.forms[self.index_at(offset)]]


def cut(text: str, language: Language) -> Segments:
    rest = bytes([FORMS.index(language.rest)])
    if language.scanner:
        # A clean commit does not import importlib.
        scanner = __import__(f"msglint.text.scanners.{language.scanner}", fromlist=["scan"])
        scanned = list(scanner.scan(text, language))
        starts = [0, *(edge for lexeme in scanned for edge in lexeme[:2]), len(text)]
        forms = bytearray(rest * (len(starts) - 1))
        forms[1::2] = (FORMS.index(lexeme[2]) for lexeme in scanned)
        return Segments(text, language, starts, bytes(forms), scanned)
    if not language.pattern:
        return Segments(text, language, [0, len(text)], rest)
    texts = _split(text, language)
    forms = bytearray(rest * len(texts))
    forms[1::2] = "".join([lexeme[0] for lexeme in texts[1::2]]).encode().translate(_form_by_first(language))
    if language.has_docstrings:
        for index in range(1, len(texts), 2):
            if texts[index].startswith(('"""', "'''")) and _stands_alone(texts, index):
                forms[index] = COMMENT_FORM
    return Segments(text, language, list(accumulate(map(len, texts), initial=0)), bytes(forms))


def lexing_of(text: str, language: Language) -> Lexing:
    """What the reader in C needs to do as `cut` does, for a language that has `delimiters`."""
    load_match = partial(_match_in, text, language)
    rest = FORMS.index(language.rest)
    return language.delimiters, _form_by_first(language), rest, language.has_docstrings, load_match


def _match_in(text: str, language: Language) -> Match:
    return partial(_lexeme_pattern(language).match, text)


@cache
def _lexeme_pattern(language: Language) -> re.Pattern[str]:
    return stored_pattern(f"(?s){language.pattern}")


@cache
def _form_by_first(language: Language) -> bytes:
    """A lexeme's first character tells its form."""
    forms = bytearray([STRING_FORM if language.rest == CODE else CODE_FORM] * 256)
    for first in NOT_A_STRING:
        forms[ord(first)] = CODE_FORM
    for first in language.string_marks:
        forms[ord(first)] = STRING_FORM
    for mark in language.comment_marks:
        forms[ord(mark[0])] = COMMENT_FORM
    return bytes(forms)


def _split(text: str, language: Language) -> list[str]:
    splitter = _splitter(language)
    # Each match gives the nothing before it, its two segments, and the groups that pair a lexeme's tags.
    found, stride = splitter.split(text), splitter.groups + 1
    between, lexemes = found[1::stride], found[2::stride]
    count = lexemes.index("")  # No lexeme is empty, so that is the end of the text.
    texts = [""] * (2 * count + 1)
    texts[::2], texts[1::2] = between[: count + 1], lexemes[:count]
    return texts


@cache
def _splitter(language: Language) -> re.Pattern[str]:
    """Matches the text up to the next lexeme, and that lexeme or the end."""
    # `re` runs through a class of wanted characters twice as fast as it searches past unwanted ones.
    marks = sorted(map(ord, language.openings))
    gaps = zip([0, *(mark + 1 for mark in marks)], [*marks, 256], strict=True)
    plain = "[" + "".join(f"\\x{low:02x}-\\x{high - 1:02x}" for low, high in gaps if low < high) + "]*"
    return stored_pattern(f"(?s)({plain}(?:.{plain})*?)({language.pattern}|\\Z)")


def _stands_alone(texts: list[str], index: int) -> bool:
    """Whether a literal is a whole statement of Python, as a docstring is."""
    after = texts[index + 1]
    if after.startswith(".") or after.lstrip(LAYOUT).startswith(tuple(FOLLOWS_AN_OPERAND)):
        return False
    code, newline, line = texts[index - 1].rstrip(PREFIX_LETTERS).rpartition("\n")
    line = line.strip(LAYOUT)
    if line or (not newline and index > 1):
        return line.startswith(("def ", "async def ", "class ")) and line.endswith(":")
    code = code.rstrip(LAYOUT)
    while not code and index > 1 and texts[index - 2].startswith("#"):
        index -= 2
        code = texts[index - 1].rstrip(LAYOUT)
    return not code.endswith(tuple(CONTINUES_AN_EXPRESSION))
