"""The evidence that a repair changes only what people read. Without all of it, a fix is not safe."""

from __future__ import annotations

from msglint import lexicon
from msglint.intervals import Span, covers
from msglint.startup.function_tools import cached_property
from msglint.startup.lazy import LazyPattern
from msglint.text import paths
from msglint.text.languages import COMMENT, STRING, TEXT
from msglint.text.spans import Roles
from msglint.text.spans.exactness import exact_end
from msglint.text.spans.markup import NO_PROSE_LINE
from msglint.text.spans.role import DATA, MESSAGE, OTHER_STRING, PINNED, PROSE, Role
from msglint.text.spans.running_text import KEYWORDS, stands_in_sentence
from msglint.text.words import SMALL_CLASSES, word_pattern

# Their code or data may be bare words, so that a line which is commented out looks like a remark.
WITH_WORDY_CODE = frozenset(
    "script shell sql yaml toml properties text ruby elixir powershell vhdl basic".split()
)
FEWEST_AMONG_WORDY_CODE = 3
# Some of their tools see a quote even in a comment.
NO_APOSTROPHES = ("script", "shell", "sql", "text", "ocaml", "fortran")
SIGNATURES = ("-----BEGIN PGP SIGNED", "SIG # Begin signature")
WITH_TAGS = frozenset("html javascript php notebook markdown latex asciidoc text".split())
PRINTING = LazyPattern(r"\b(?:[Pp]rint(?:f|ln)?|puts|echo|cout|WriteLine|console\.log)\b\W*\w?$")
CODE_OR_ROW = LazyPattern(r"""["'`]+(?:#|//|--)|["'`]+ .*[,;{](?:\\n)?["'`]$|.*\w\\t""")
OPEN_QUOTE = LazyPattern(r"(?<!\w)'\w[^']*$", needs=["'"])


class Safety:
    def __init__(self, roles: Roles) -> None:
        self._roles = roles
        self._document = roles.document
        self._segments = roles.document.segments
        self._echoes: dict[tuple[str, Role], bool] = {}

    def allows(self, start: int, end: int, repair: str) -> bool:
        if not self._is_own_file:
            return False
        if self._roles.reaches(start, PINNED) or self._roles.reaches(end - 1, PINNED):
            return False
        role = max(self._roles.at(start), self._roles.at(end - 1))
        return (
            self._is_lexed_exactly(start)
            and self._stands_in_sentence(start, end, role)
            and self._adds_nothing_special(start, end, repair)
            and not self._is_enclosed(start)
            and not self._has_echo(self._document.text[start:end], DATA if role == PROSE else OTHER_STRING)
        )

    @cached_property
    def _is_own_file(self) -> bool:
        is_signed = any(mark in self._document.text for mark in SIGNATURES)
        return paths.is_own_file(self._document.path) and not is_signed

    def _is_lexed_exactly(self, offset: int) -> bool:
        if self._segments.language_at(self._segments.index_at(offset)).name == "script":
            # Only a line that is all comment is one in each of those languages. In YAML it is a scalar.
            head, _ = self._document.line_around(offset, offset, 400)
            if self._document.language.name != "script" or not head.lstrip().startswith("#"):
                return False
        return offset < self._exact_end

    @cached_property
    def _exact_end(self) -> int:
        return exact_end(self._document)

    def _stands_in_sentence(self, start: int, end: int, role: Role) -> bool:
        before, after = self._roles.text_around(start, end)
        words = self._document.text[start:end]
        index = self._segments.index_at(start)
        line = before.rpartition("\n")[2] + words + after.partition("\n")[0]
        # A page is a template, with lines of code among its text, and a program may print code or data.
        is_printed = role == MESSAGE and self._is_printed(index)
        if is_printed and (line.split()[0] in KEYWORDS or CODE_OR_ROW.match(self._segments.head(index, 400))):
            return False
        if self._segments.form(index) == TEXT and NO_PROSE_LINE.match(f"\n{line.lstrip(' .,:;)')}"):
            return False
        is_terse = is_printed and SMALL_CLASSES.isdisjoint(
            one for word in line.split() for one in lexicon.classes(word)
        )
        is_wordy = is_terse or (role == PROSE and self._segments.language_at(index).name in WITH_WORDY_CODE)
        return stands_in_sentence(before, words, after, FEWEST_AMONG_WORDY_CODE if is_wordy else 1)

    def _is_printed(self, index: int) -> bool:
        """Whether a message goes to standard output."""
        first = self._document.message_at(index).first_segment
        return self._segments.form(index) == STRING and bool(
            PRINTING.search(self._segments.tail(first - 1, 40))
        )

    def _adds_nothing_special(self, start: int, end: int, repair: str) -> bool:
        old = self._document.text[start:end]
        added = {mark for mark in repair if not mark.isalnum() and repair.count(mark) > old.count(mark)}
        if "--" not in repair:
            added -= {" ", "-"}
        if not repair.isascii() and self._document.language.name == "properties":
            return False  # Its encoding is its reader's choice.
        return not added or (added == {"'"} and self._takes_apostrophe(start))

    def _takes_apostrophe(self, offset: int) -> bool:
        """A string goes on to templates, patterns and shells, in each of which it may be a quote."""
        index = self._segments.index_at(offset)
        language = self._segments.language_at(index).name
        if self._segments.kind(index) == STRING or language in NO_APOSTROPHES:
            return False
        return not OPEN_QUOTE.search(self._roles.text_around(offset, offset)[0])

    def _is_enclosed(self, offset: int) -> bool:
        index = self._segments.index_at(offset)
        if (
            self._document.path.endswith((".html", ".htm"))
            and self._segments.language_at(index).name != "html"
        ):
            return True  # A security policy may hold the checksum of an inline script or style.
        return self._segments.kind(index) != COMMENT and covers(self._enclosures, offset)

    @cached_property
    def _enclosures(self) -> list[Span]:
        language = self._document.language
        if language.name not in WITH_TAGS:
            return []
        from msglint.text.spans.enclosures import enclosed_spans

        return enclosed_spans(self._document.text)

    def _has_echo(self, words: str, least: Role) -> bool:
        """Whether the file has the same words in that role or a further one, as a key or a test would."""
        if (words, least) not in self._echoes:
            first = word_pattern().search(words)
            found = words[first.start() :] if first else words
            starts = self._document.uses(found)
            self._echoes[words, least] = any(self._is_echo(at, at + len(found), least) for at in starts)
        return self._echoes[words, least]

    def _is_echo(self, start: int, end: int, least: Role) -> bool:
        if _is_glued(self._document.text, start, end):
            return True
        return self._roles.reaches(start, least) and self._roles.is_ours(start)


def _is_glued(text: str, start: int, end: int) -> bool:
    """Whether words are written as code is, even if in a comment: `size(word`, `a.word`, `word_`."""
    if text.startswith(("_", "("), end) or text.endswith(("_", "$"), 0, start):
        return True
    name_end = text[max(start - 2, 0) : start - 1]
    return text.endswith(("(", "."), 0, start) and (name_end.isalnum() or name_end == "_")
