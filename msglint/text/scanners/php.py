"""PHP, which stands between `<?php` and `?>` in a page of HTML."""

from __future__ import annotations

from bisect import bisect_right

from msglint.startup.stored_patterns import stored_pattern
from msglint.text import literals
from msglint.text.language import COMMENT, STRING, Language
from msglint.text.lexer import Lexeme
from msglint.text.scanners import embedded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

OPENING = stored_pattern(r"(?i)<\?(?:php\b|=|(?=\s))")
REST_OF_LINE = r"[^\n?]*(?:\?(?!>)[^\n?]*)*"  # A closing tag ends a line comment too.
COMMENTS = [rf"{mark}{REST_OF_LINE}(?:\n[ \t]*{mark}{REST_OF_LINE})*" for mark in ("//", r"#(?!\[)")]
STRINGS = [
    literals.heredoc(r"<<<[ \t]*"),
    literals.interpolated('"', "{", rf"(?=\{{\$){literals.BRACES_ON_A_LINE}"),
    literals.quoted("'", multiline=True),
    literals.quoted("`", multiline=True),
]
IN_CODE = stored_pattern("(?s)" + "|".join([r"\?>", literals.STAR_BLOCK, *COMMENTS, *STRINGS]))


def scan(text: str, language: Language) -> Iterator[Lexeme]:
    code: list[Lexeme] = []
    edges: list[int] = []  # Where code starts and ends, in turn.
    page, at = [], 0
    # A fragment with no opening tag and no markup is all code.
    opening = OPENING.search(text) or (
        None if text.lstrip().startswith("<") else stored_pattern("").match(text)
    )
    while opening:
        page.append(text[at : opening.start()])
        at = opening.end()
        while (found := IN_CODE.search(text, at)) and found[0] != "?>":
            at = found.end()
            code.append((found.start(), at, COMMENT if found[0][0] in "/#" else STRING, language))
        at = found.end() if found else len(text)
        edges += opening.start(), at
        # The page sees a template's code, of the same length.
        length = at - opening.start()
        page.append(("{" + "_" * (length - 2) + "}")[:length])
        opening = OPENING.search(text, at) if found else None
    markup = "".join([*page, text[at:]])
    own = (lexeme for lexeme in embedded(markup, 0, len(markup), "html") if _holds_no_code(lexeme, edges))
    return iter(sorted([*code, *own], key=lambda lexeme: lexeme[0]))


def _holds_no_code(lexeme: Lexeme, edges: list[int]) -> bool:
    passed = bisect_right(edges, lexeme[0])
    return passed % 2 == 0 and passed == bisect_right(edges, lexeme[1] - 1)
