"""YAML, where a quote or a `#` means something only outside the scalars, which may run over many lines.

Scalars without quotes are text in a catalogue, and wherever they hold sentences. Others count as code, and
such a block is cut as a script.
"""

from __future__ import annotations

from msglint.startup.lazy import LazyPattern
from msglint.text import literals
from msglint.text.language import COMMENT, STRING, TEXT, Language
from msglint.text.lexer import Lexeme
from msglint.text.scanners import embedded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    Scanning = Generator[Lexeme, None, int]  # Returns where it stopped.

QUOTED = "|".join([literals.quoted('"', multiline=True), literals.raw("'")])
QUOTED_KEY = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\n]|'')*'"""
PLAIN_KEY = r"""[^\s#"'\[{|>](?:[^\n:#]|:(?=\S)|(?<=\S)#)*"""
PROPERTIES = r"(?:[&!]\S*(?:[ \t]+|$))*"  # An anchor and a tag.
WORDS = r"\S+(?:[ \t]+[^\s#]\S*)*"
LINE = LazyPattern(
    r"(?ms)(?P<lead>(?:[ \t]|(?:[-?:]|^---)(?!\S))*)"
    rf"{PROPERTIES}(?:(?:(?P<quoted_key>{QUOTED_KEY})[ \t]*|(?P<key>{PLAIN_KEY})):(?!\S)[ \t]*"
    rf"{PROPERTIES})?"
    rf"(?:(?P<quoted>{QUOTED})|(?P<block>[|>][-+]?(?P<indent>\d?)[-+]?)(?!\S)|(?P<flow>(?=[\[{{]))"
    rf"|(?P<plain>(?!#){WORDS}))?"
)
REST_OF_LINE = LazyPattern(r"""(?:[^\n#]|(?<=[^\s"'\]}])#)*(?P<comment>#.*)?""")
MORE_COMMENTS = LazyPattern(r"(?:\n[ \t]*#.*)*")
# Most lines have one word at most, and the key on the next one shows that their value has ended.
PLAIN_LINES = LazyPattern(r"""(?: *(?:- +)?(?:[\w.-]+: +)?[^\s#"'|>\[{]*\n(?= *(?:- +)?[\w.-]+:\s))*""")
KEY_OF_TEXT = LazyPattern(
    r"(?i)(?:description|summary|title|abstract|about|help|message|msg|label|doc|documentation|note|details)s?$"
)
OPENS_A_SENTENCE = LazyPattern(r"\s*(?:[A-Z][a-z]+|[AI]),? (?:\S+ )?[a-z]+\s+[a-z]")
NEXT_WORDS = LazyPattern(
    rf"(?m)(?:[ \t]*\n)+(?P<margin> *)(?![ #]|(?:---|\.\.\.)(?!\S)|.*:(?!\S))[ \t]*{WORDS}"
)
FIRST_MARGIN = LazyPattern(r"(?:[ \t]*\n)*(?P<margin> *)")
BLOCK_LINES = LazyPattern(r"(?m)(?P<margin> *).*(?:\n(?!---\s)(?:(?P=margin).*|[ \t]*$))*")
FLOW_WORD = r"(?:[^\s,\[\]{}:]|:(?![\s,\[\]{}]))+"
FLOW_TOKEN = LazyPattern(
    rf"(?s)(?P<comment>{literals.HASH})|(?P<quoted>{QUOTED})|(?P<opening>[\[{{])|(?P<closing>[\]}}])"
    rf"|[&!][^\s,\[\]{{}}]*|[?:]|{FLOW_WORD}(?:\s+(?!#){FLOW_WORD})*"
)


def scan(text: str, language: Language) -> Iterator[Lexeme]:
    is_catalogue = language.is_catalogue
    at, parent = 0, -1  # The column of the key or the dash that a value belongs to.
    key = ""
    while at < len(text):
        if not is_catalogue:
            at = PLAIN_LINES.match_at(text, at).end()
        line = LINE.match_at(text, at)
        if line["quoted_key"]:
            yield *line.span("quoted_key"), STRING, language
        if line["quoted_key"] or line["key"]:
            parent, key = len(line["lead"]), line["key"] or line["quoted_key"][1:-1]
        elif marks := line["lead"].rstrip():
            parent = -1 if marks == "---" else len(marks) - 1
        at = line.end()
        if line["quoted"]:
            yield *line.span("quoted"), STRING, language
        elif line["flow"] is not None:
            at = yield from _flow(text, at, language)
        elif line["plain"]:
            at = _end_of_plain(text, at, parent)
            if not line["plain"].startswith("*") and _is_text(text[line.start("plain") : at], key, language):
                yield line.start("plain"), at, TEXT, language
        rest = REST_OF_LINE.match_at(text, at)
        if rest["comment"]:
            end = rest.end("comment")
            if not line["block"]:
                end = MORE_COMMENTS.match_at(text, end).end()
            yield rest.start("comment"), end, COMMENT, language
            at = end + 1
        else:
            at = rest.end() + 1
        if line["block"]:
            at = yield from _block(text, at, parent, int(line["indent"] or 0), key, language)


def _is_text(scalar: str, key: str, language: Language) -> bool:
    if language.is_catalogue:
        return True
    return " " in scalar and bool(OPENS_A_SENTENCE.match(scalar) or KEY_OF_TEXT.search(key[-20:]))


def _end_of_plain(text: str, at: int, parent: int) -> int:
    while (more := NEXT_WORDS.compiled.match(text, at)) and len(more["margin"]) > parent:
        at = more.end()
    return at


def _block(text: str, start: int, parent: int, indent: int, key: str, language: Language) -> Scanning:
    """Unless its header gives the indent, its first line does."""
    first = FIRST_MARGIN.match_at(text, start)
    width = max(parent, 0) + indent if indent else len(first["margin"])
    if not parent < width <= len(first["margin"]):
        return start
    at = min(BLOCK_LINES.match_at(text, first.end() - width).end() + 1, len(text))
    content = text[start:at]
    if _is_text(content, key, language):
        if content.strip():
            yield at - len(content.lstrip()), start + len(content.rstrip()), TEXT, language
    elif "#" in content or '"' in content or "'" in content:
        yield from embedded(text, start, at, "script")
    return at


def _flow(text: str, start: int, language: Language) -> Scanning:
    depth = 0
    for token in FLOW_TOKEN.compiled.finditer(text, start):
        if token["comment"] or token["quoted"]:
            yield *token.span(), COMMENT if token["comment"] else STRING, language
        elif token["opening"]:
            depth += 1
        elif token["closing"]:
            depth -= 1
            if depth == 0:
                return token.end()
    return len(text)
