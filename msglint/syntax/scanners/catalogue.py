"""Files of `key = text` or `key: text`, whose values need no quotes: .properties, and YAML for a locale."""

from __future__ import annotations

import re
from collections.abc import Iterator

from msglint.syntax import literals
from msglint.syntax.languages import COMMENT, LANGUAGES, STRING, TEXT, Language
from msglint.syntax.lexer import Piece

PROPERTIES = re.compile(
    r"^[ \t]*(?:(?P<comment>[#!].*(?:\n[ \t]*[#!].*)*)"
    r"|(?:[^\s=:\\]|\\.)+[ \t]*[=:]?[ \t]*(?P<text>(?:[^\n\\]|\\[\s\S])+)?)",
    re.MULTILINE,
)
KEY = r"""(?:"[^"\n]*"|'[^'\n]*'|[^\s#:"'][^\n#:]*):(?= |$)"""
WORDS = r"(?:[^\n ]| (?!#))*"
DEEPER_LINE = r"\n+(?P=indent) +(?=[^\s#])(?!- |[^\n]*:(?: |$))"
YAML = re.compile(
    rf"^(?P<indent> *)(?! )(?:(?P<comment>{literals.HASH})"
    rf"|(?=- |{KEY})(?:- +)*(?:{KEY})? *(?:[&!]\S+ +)*"
    rf"""(?:(?P<string>{literals.quoted('"', multiline=True)}|{literals.raw("'")})"""
    r"|[|>][-+\d]* *\n+(?P<block>(?P<inner>(?P=indent) +)\S[^\n]*"
    rf"(?:{literals.NEXT_LINE}(?P=inner)[^\n]*)*)"
    rf"""|(?:{DEEPER_LINE}(?!["']))?(?P<text>[^\s|>&*!\[{{#]{WORDS}(?:{DEEPER_LINE}{WORDS})*))?"""
    r" *(?P<remark>(?<= )#[^\n]*)?)",
    re.MULTILINE | re.DOTALL,
)
KINDS = {"comment": COMMENT, "string": STRING, "block": TEXT, "text": TEXT, "remark": COMMENT}


def scan(text: str, language: Language) -> Iterator[Piece]:
    pattern = PROPERTIES if language is LANGUAGES["properties"] else YAML
    groups = [group for group in KINDS if group in pattern.groupindex]
    for found in pattern.finditer(text):
        for group in groups:
            if words := (found[group] or "").lstrip():
                yield found.end(group) - len(words), found.end(group), KINDS[group], language
