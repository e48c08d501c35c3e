"""Find what is not plain prose in a comment, a document or a message."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from msglint.syntax.document import Document
from msglint.syntax.languages import COMMENT, DOCUMENT
from msglint.syntax.lexer import DEEPEST_INDENT
from msglint.syntax.messages import Message, without_marks
from msglint.syntax.paths import is_test
from msglint.syntax.role import DATA, NOT_OURS, PINNED, PROSE, SAMPLE, Region, Role

# Each starts at a line's start or at a mark, and has bounds, so that a long line takes linear time.
# One that is slow to fail comes in a tuple, with texts of which it needs one.
Patterns = dict[Role, list[str | tuple[str, ...]]]

LINES = r"(?:\n.*\S.*)*"  # The rest of a paragraph.
INDENTED = r"(?:\n(?P=indent)[ \t]+\S.*|\n[ \t]*$)*"
ANYWHERE: Patterns = {
    NOT_OURS: [
        r"^[^\w\n]{0,40}(?i:(?:portions )?(?:copyright\b[ :]*(?:\(c\)|\xa9|\d{4}|(?-i:[A-Z]))"
        r"|(?:\(c\)|\xa9) ?\d{4}|SPDX-)).*",
        r"[A-Z](?<!\w.)[a-z]{0,9}\.(?: (?:& |and )?[A-Z][a-z]{1,9}\.){1,6},? \d",  # J. Appl. Math. 12
    ],
    SAMPLE: [
        r"`(`?)(?:[^`\n]|\n(?![ \t]*\n)){1,300}`\1",
        r"\{\{.{0,200}?\}\}|\{%.{0,200}?%\}|\{[^{}\n]{0,200}\}|%\(\w+\)",
        r"(?i)<(code|tt|pre|kbd|samp|var|c)\b[^<>]{0,200}>[\s\S]{0,5000}?</\1>|</?[A-Za-z][^<>]{0,500}>",
    ],
    PINNED: [
        r"\"(?<!\w\")(?:[^\"\n]|\n(?!\n)){1,300}\"(?!\w)|\u201c[^\u201d]{1,300}\u201d|'(?<!\w')\w[^'\n]{0,200}'(?!\w)"
    ],
}
IN_PROSE: Patterns = {
    NOT_OURS: [
        r"(?:Permission is hereby granted|Redistribution and use in source|Licensed (?:under|to) the"
        rf"|This (?:program|library) is free software|THE SOFTWARE IS PROVIDED).*{LINES}",
        (r"^.{0,200}(?:\bet al\b|\bdoi: ?10\.|\barXiv:|\bpp\. ?\d).*", "et al", "doi:", "arXiv:", "pp."),
    ],
    SAMPLE: [
        rf"^[ \t]*>>>.*{LINES}",
        rf"^(?P<indent>[ \t]*)(?![ \t])(?:\.\. (?:code|sourcecode|math|doctest|test)\S*.*"
        rf"|(?!\.\. ).*::$|(?:Examples?|Usage):$){INDENTED}",
        r"\]\([^()\s]{0,500}|\]\[[^\[\]\n]{0,100}\]",
        r"^[ \t]*\[[^\[\]\n]{1,100}\]:.*",
        r"\[[^\[\]\n]{1,100}\](?![(\[])",
        r"^[ \t]*\.\. (?:_|\||\[|"
        r"(?!note|warning|tip|seealso|important|caution|deprecated|version)[\w:-]+::).*",
        r"\|\w[^|\n]{0,60}\w\||\$[^$\n]{1,200}\$",
    ],
    PINNED: [r"^[ \t]*\S.*\n[ \t]*(?P<rule>[-=~^*+#\"'`])(?P=rule){2,}[ \t]*$"],
}
IN_COMMENTS: Patterns = {
    PINNED: [r"(?:Permission is hereby granted|Redistribution and use in source)[\s\S]*"],
    SAMPLE: [
        # A directive, such as `go:embed` or `eslint-disable`, or an example's expected output.
        r"^[ \t]*(?:(?:go|nolint|lint|swiftlint|rubocop|phpcs):\S"
        r"|(?:type|pylint|pyright|mypy|ruff|fmt"
        r"|isort|noqa|cython|distutils|yaml-language-server|syntax|coding|vim?|ex):"
        r"|noqa\b|-\*-|\+[a-z]|!/|@ts-|#|<reference|export \w+$"
        r"|(?:eslint|jshint|prettier|istanbul|clang-format|shellcheck|cgo|globals?"
        r"|sourceMappingURL)\b|NOLINT"
        r"|(?:RUN|REQUIRES|XFAIL|[A-Z\d-]*CHECK[A-Z\d-]*):|expected-\w+|~|want [\"`]).*",
        r"^[ \t]*(?:(?:SBATCH|PBS|BSUB) |(?:syntax|escape|check)=).*",
        r"^[ \t]*(?:Unordered o|O)utput:[\s\S]*",
        # The name that a tag takes.
        r"[@\\](?:t?param|arg|prop(?:erty)?|throws|exception|retval|see|ref|link|copydoc"
        r"|[pac]|class|file|var|name"
        r"|type(?:def)?|(?:def|in|addto)group|def|fn|extends|template)\b"
        r"(?:\[[\w, ]*\])?(?: *\{[^{}\n]*\})? *\S+",
        r"^[ \t]*(?::\w[^:\n]{0,80}:|(?:[*-][ \t]*)?\w+(?: \([^()\n]{0,80}\):| : .*|:(?= |$)))",
        r"(?P<fence>```|~~~)[\s\S]*?(?:(?P=fence)|\Z)",
        r"[@\\](?:code|verbatim|dot|f[\[$])[\s\S]*?(?:[@\\](?:end(?:code|verbatim|dot)|f[\]$])|\Z)",
        r"^[ \t]*@example\b.*(?:\n(?![ \t]*@).*)*",
        # A sample, set off by a tab or by a blank line and an indent.
        r"^[ \t]* \t\S.*",
        rf"^(?P<indent>[ \t]*)(?![ \t]|\.\. |[-@\\]|\d+\.).+\n[ \t]*\n"
        rf"(?P<part>(?P=indent)(?: {{4}}|\t).*{INDENTED})",
        # Code that was commented out.
        (r"^.*[;{}][ \t]*$", *";{}"),
        r"^[ \t]*(?:[\w.\[\]]+ ?[-+:]?=|\$) .*",
        (r"^[ \t]*(?:[\w:<>]+ [*&]?)?[\w.:]+\(.*\)[:,]?[ \t]*$", "("),
        (r"^.*\b(?:SELECT|INSERT INTO|DELETE FROM) .*", "SELECT", "INSERT", "DELETE"),
    ],
}
IN_DOCUMENTS: dict[str, Patterns] = {
    "markdown": {
        SAMPLE: [
            r"^(?:import|export) .*",
            r"^#.*(?P<part>(?:\n+(?:    |\t).*)+)",
            r"^[ \t]*(?::::|!!!)[ \t]*\S+",
        ],
        PINNED: [r"^[ \t>]*#{1,6}[ \t].*", r"(?i)<h\d[\s\S]{0,300}?</h\d>"],
    },
    "rst": {SAMPLE: [r"^[ \t]*:[\w-]+:.*"], PINNED: [r"^[ \t]*[|+].*[|+]$", rf"^[ \t]*=+ +=[ =]*{LINES}"]},
    # A plain text file may be a list or a table, so a line must look like part of a sentence.
    "text": {PINNED: [r"^(?!.*[a-z],? [A-Za-z]+,? [A-Za-z]).*", r"^.*(?:\S\t|=|\|).*"]},
    "asciidoc": {
        SAMPLE: [r"\b[a-z]{2,12}::?[^\s\[]{0,200}\[|<<[^,>\n]{1,100}|\+[^+\n]{1,200}\+", r"^(?::[\w!-]+:| ).*"],
        PINNED: [r"^[=#]{1,6} .*"],
    },
}
SIC = r"[\[(](?i:sic)[.!]?[\])](?:[^\"\n\u201d]{0,120}[\"\u201d])?"
LONGEST_QUOTATION = 120
FRONT_MATTER = re.compile(r"(---|\+\+\+)[ \t]*\n[\s\S]*?\n(?:\1|\.\.\.)[ \t]*(?:\n|\Z)")
# Among tests and data, a document is input, unless its name or its folder says that it is for people.
FOR_PEOPLE = re.compile(
    r"(?i)(?:^|/)(?:(?:docs?|documentation|manual)/"
    r"|(?:read_?me|change|history|news|todo|install|faq|release|contrib)[^/]*$)"
    r"|\.(?:rdoc|pod)$"
)
DATA_FOLDER = re.compile(r"(?i)(?:^|/)(?:data(?:sets?)?|corp(?:us|ora)|res(?:ources)?|assets|models?)/")

PART_CHARACTERS = 16_384
BETWEEN_BLOCKS = re.compile(r"\n\n(?=[A-Za-z#])")
PAIRING_MARKS = str.maketrans(dict.fromkeys("`~\"'$<[{", "."))


def role_of(document: Document, index: int) -> Role:
    pieces = document.pieces
    if pieces.kind(index) == COMMENT:
        is_for_cgo = (
            pieces.head(index + 1, 20).lstrip().startswith("import ")
            and pieces.head(min(index + 2, len(pieces) - 1), 4) == '"C"'
        )
        return SAMPLE if is_for_cgo else PROSE
    if document.language.name == "prose":
        return PINNED  # Any of it may be markup or code.
    is_input = is_test(document.path) or (
        document.language.name == "text" and DATA_FOLDER.search(document.path)
    )
    return DATA if is_input and not FOR_PEOPLE.search(document.path) else PROSE


def part_around(document: Document, offset: int) -> tuple[int, int]:
    """Code spans cut a paragraph into pieces, so a document is read in parts of many whole paragraphs."""
    text, step = document.text, offset // PART_CHARACTERS

    def cut(step: int) -> int:
        found = (
            BETWEEN_BLOCKS.search(text, step * PART_CHARACTERS, (step + 1) * PART_CHARACTERS)
            if step
            else None
        )
        return found.end() if found else min(step * PART_CHARACTERS, len(text))

    step -= cut(step) > offset
    return cut(step), cut(step + 1)


def regions_of_comment(document: Document, index: int) -> list[Region]:
    pieces = document.pieces
    indent = re.sub(r"[^\t]", " ", pieces.tail(index - 1, DEEPEST_INDENT).rpartition("\n")[2])
    return _regions(indent + without_marks(pieces[index]), pieces.starts[index] - len(indent), "comment")


def regions_of_part(document: Document, start: int, end: int, language: str) -> list[Region]:
    front = FRONT_MATTER.match(document.text)
    known = [(0, min(front.end(), end) - start, SAMPLE)] if front and front.end() > start else []
    return _regions(_without_code(document, start, end), start, language, known)


def _without_code(document: Document, start: int, end: int) -> str:
    """So that a mark in a code sample pairs with none outside it."""
    pieces, parts = document.pieces, []
    for index in range(pieces.index_at(start), pieces.index_at(end - 1) + 1):
        text = document.text[max(pieces.starts[index], start) : min(pieces.starts[index + 1], end)]
        parts.append(text.translate(PAIRING_MARKS) if index % 2 and pieces.kind(index) != DOCUMENT else text)
    return "".join(parts)


def regions_of_message(message: Message) -> list[Region]:
    return _regions(message.text, message.offset(), "message")


@cache
def _patterns(place: str) -> list[tuple[Role, str, list[str]]]:
    tables = [ANYWHERE]
    if place != "message":
        tables += IN_PROSE, IN_COMMENTS if place == "comment" else IN_DOCUMENTS.get(place, {})
    return [
        (role, one, []) if isinstance(one, str) else (role, one[0], list(one[1:]))
        for table in tables
        for role, some in table.items()
        for one in some
    ]


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    """`re` skips ahead to a line break ten times as fast as it tries `^` everywhere."""
    return re.compile(pattern.replace("^", "\n", pattern.startswith("^")), re.MULTILINE)


def _matches(text: str, place: str) -> Iterator[Region]:
    after_break = "\n" + text
    for role, pattern, needed in _patterns(place):
        if not needed or any(map(text.__contains__, needed)):
            for match in _compiled(pattern).finditer(after_break):
                is_part = "part" in match.re.groupindex
                start, end = match.span("part" if is_part else 0)
                yield start - (is_part or pattern[0] != "^"), end - 1, role


def _regions(text: str, offset: int, place: str, known: list[Region] | None = None) -> list[Region]:
    """Sorted and apart. Where two overlap, the role that is further from prose wins."""
    roles, found = bytearray(len(text)), list(_matches(text, place))
    # From the mark backwards, since trying each position for a mark ahead takes ten times all the rest.
    for mark in re.finditer(SIC, text):
        before = text[max(mark.start() - LONGEST_QUOTATION, 0) : mark.start()]
        found.append((mark.start() - len(re.split('["\n.;\u201c]', before)[-1]), mark.end(), NOT_OURS))
    for start, end, role in sorted([*found, *(known or [])], key=lambda region: region[2]):
        roles[start:end] = bytes([role]) * (end - start)
    return [
        (offset + run.start(), offset + run.end(), run[0][0]) for run in re.finditer(rb"([^\0])\1*", roles)
    ]
