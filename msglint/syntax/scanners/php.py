"""PHP, which stands between `<?php` and `?>` in a page of HTML."""

from __future__ import annotations

import re
from collections.abc import Iterator
from heapq import merge

from msglint.syntax.languages import COMMENT, STRING, Language
from msglint.syntax.lexer import Piece
from msglint.syntax.scanners import embedded

OPENING = re.compile(r"<\?(?:php\b|=|(?=\s))", re.IGNORECASE)


def scan(text: str, language: Language) -> Iterator[Piece]:
    code, page = [], []
    pattern, at = re.compile(rf"\?>|{language.pattern}", re.DOTALL), 0
    # A fragment with no opening tag and no markup is all code.
    opening = OPENING.search(text) or (None if text.lstrip().startswith("<") else re.match("", text))
    while opening:
        page.append(text[at : opening.start()])
        at = opening.end()
        while (found := pattern.search(text, at)) and found[0] != "?>":
            at = found.end()
            if found[0].startswith(("//", "#")) and "?>" in found[0]:
                at = found.start() + found[0].index("?>")
            code.append(
                (
                    found.start(),
                    at,
                    COMMENT if found[0].startswith(language.comment_marks) else STRING,
                    language,
                )
            )
        at = found.end() if found else len(text)
        # The page sees a template's code, of the same length.
        page.append(
            "{" + "_" * (at - opening.start() - 2) + "}"
            if at - opening.start() > 1
            else "_" * (at - opening.start())
        )
        opening = OPENING.search(text, at) if found else None
    markup = "".join([*page, text[at:]])
    # An attribute or a comment with code in it is no piece of its own.
    own = (
        piece for piece in embedded(markup, 0, len(markup), "html") if "{_" not in markup[piece[0] : piece[1]]
    )
    return merge(code, own, key=lambda piece: piece[0])
