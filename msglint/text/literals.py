"""Patterns for the comments and literals that languages share.

Two habits keep lexing fast and linear. Every pattern starts with a plain character, which lets the lexer skip
ahead to it, so a prefix such as the `r` of a raw string is a look-behind. And closing marks are optional,
so an unclosed string ends its line or file instead of being tried again from each later position.
"""

from __future__ import annotations

# What may touch the opening quote of a literal, longest first.
PREFIXES = ("u8", "rb", "br", "rf", "fr", "$@", "@$", "b", "f", "r", "s", "u", "L", "R", "$", "@")
# The marks of comments that a reader passes over, besides those of C, Python, SQL and HTML.
OWN_MARKS = ";%!@"
BLOCK_OPENINGS = ("(*", "{-", "<#", "#|")
CLOSING_MARKS = ("*/", "-->", '"""', "'''", "*)", "-}", "#>", "|#")

DEEPEST_COMMENT, LONGEST_ESCAPE = 3, 8

# How a lexeme goes on after its opening.
ESCAPES, MULTILINE, DOUBLES, SPLICES = 1, 2, 4, 8  # To its closing, in these ways.
LINES = 16  # To the end of the line, and of each next one that opens so.
NESTS = 32
ONE_CHARACTER = 64  # A character and its closing.
NO_CLOSING = 128  # One more character.
BLANK_LINE = 256  # See `paragraph_break`.
HARD = 512
Delimiters = tuple[bytes, bytes, bytes, int]  # The opening, what must precede it, the closing, those flags.


class Simple(str):
    """A pattern that the reader in C can follow without `re`. At a HARD one, it asks the pattern."""

    delimiters: Delimiters

    def __new__(cls, pattern: str, opening: str, flags: int, closing: str = "", after: str = "") -> Simple:
        self = super().__new__(cls, pattern)
        self.delimiters = opening.encode(), after.encode(), (closing or opening).encode(), flags
        return self


_ESCAPING = {ord(special): f"\\{special}" for special in "\\.*+?()[]{}|^$"}  # A commit does not import `re`.


def _opening(mark: str, after: str) -> str:
    """With `after`, the mark must follow one of those characters. The text's start counts as a line break."""
    mark, escaped = mark.translate(_ESCAPING), after.translate(_ESCAPING)
    if "\n" in after:
        return f"{mark}(?<![^{escaped}]{mark})"
    return f"{mark}(?<=[{escaped}]{mark})" if after else mark


def hard(opening: str, pattern: str, after: str = "") -> str:
    return Simple(pattern, opening, HARD, after=after)


def paragraph_break(*other_lexemes: str, starting: str = "") -> str:
    """With the other lexemes that start at a line break.

    In those, the next line, or the one after a blank line, has one of `starting` after its indent. A space
    stands for any indent after a blank line.
    """
    return Simple("|".join([*other_lexemes, r"\n[ \t]*\n"]), "\n", BLANK_LINE, closing=starting + "\n")


def line_comment(mark: str, after: str = "") -> str:
    """Neighbouring comment lines are one lexeme, as a sentence may run across them."""
    pattern = rf"{_opening(mark, after)}[^\n]*(?:\n[ \t]*{mark.translate(_ESCAPING)}[^\n]*)*"
    return Simple(pattern, mark, LINES, after=after)


def block(opening: str, closing: str, after: str = "") -> str:
    """Text up to the first `closing`."""
    first, rest = closing[0].translate(_ESCAPING), closing[1:].translate(_ESCAPING)
    pattern = rf"{_opening(opening, after)}[^{first}]*(?:{first}(?!{rest})[^{first}]*)*(?:{first}{rest})?"
    return Simple(pattern, opening, MULTILINE, closing, after)


def nested_block(opening: str, closing: str) -> str:
    start, end = opening.translate(_ESCAPING), closing.translate(_ESCAPING)
    plain = f"[^{(closing[0] + opening[0]).translate(_ESCAPING)}]+"
    pattern = ""
    for _ in range(DEEPEST_COMMENT):
        inner = f"|{pattern}" if pattern else ""
        pattern = f"{start}(?:{plain}{inner}|(?!{end}).)*(?:{end})?"
    return Simple(pattern, opening, NESTS, closing)


def character(after: str = "") -> str:
    """A lone apostrophe, as in a lifetime or a digit separator, does not match and so stays code."""
    pattern = _opening("'", after) + rf"(?:\\.[^'\n]{{0,{LONGEST_ESCAPE}}}|[^'\\\n])'"
    return Simple(pattern, "'", ONE_CHARACTER, after=after)


def escaping(mark: str) -> str:
    """A mark that takes the meaning from the character after it."""
    return Simple(f"{mark.translate(_ESCAPING)}.", mark, NO_CLOSING)


def balanced(opening: str, closing: str, depth: int = 3, stop: str = "") -> str:
    other = f"[^{opening}{closing}{stop}]*"
    inner = f"(?:{balanced(opening, closing, depth - 1, stop)}{other})*" if depth > 1 else ""
    return f"{opening}{other}{inner}{closing}"


def quoted(quote: str, *, multiline: bool = False, after: str = "") -> str:
    """A string with backslash escapes."""
    plain = rf"[^{quote}\\]*" if multiline else rf"[^{quote}\\\n]*"
    pattern = rf"{_opening(quote, after)}{plain}(?:\\.{plain})*{quote}?"
    return Simple(pattern, quote, (ESCAPES | MULTILINE) if multiline else ESCAPES, after=after)


def triple_quoted(quote: str) -> str:
    plain = rf"[^{quote}\\]*"
    pattern = rf"{quote * 3}{plain}(?:(?:\\.|{quote}(?!{quote * 2})){plain})*(?:{quote * 3})?"
    return Simple(pattern, quote * 3, ESCAPES | MULTILINE)


def raw(quote: str, *, multiline: bool = True, after: str = "") -> str:
    """A string in which only a doubled quote is special."""
    plain = f"[^{quote}]*" if multiline else rf"[^{quote}\n]*"
    pattern = f"{_opening(quote, after)}{plain}(?:{quote * 2}{plain})*{quote}?"
    return Simple(pattern, quote, (DOUBLES | MULTILINE) if multiline else DOUBLES, after=after)


def interpolated(quote: str, mark: str, splice: str, *, multiline: bool = True, opening: str = "") -> str:
    """A string whose spliced code, which starts with `mark`, may hold quotes of its own."""
    plain = rf"[^{quote}\\{mark}]+" if multiline else rf"[^{quote}\\{mark}\n]+"
    return rf"{opening or quote}(?:{plain}|{splice}|\\.|[\\{mark}])*{quote}?"


def f_string(quote: str) -> str:
    splice, opening = r"\{\{|\{[^{}\n]*\}", f"{quote}(?<=[fF]{quote})"
    pattern = interpolated(quote, "{", splice, multiline=False, opening=opening)
    return Simple(pattern, quote, ESCAPES | SPLICES, after="fF")


def heredoc(opening: str, end: str = r"\b") -> str:
    """`end` is what must follow the closing tag."""
    return rf"""{opening}['"\\]?(?P<tag>[A-Z_a-z][\w-]{{0,60}})(?![\w-]).*?(?:\n[ \t]*(?P=tag){end}|\Z)"""


BRACES = balanced(r"\{", r"\}")
BRACES_ON_A_LINE = balanced(r"\{", r"\}", 2, stop=r"\n")
DOLLAR_BRACES = rf"\${BRACES}"
PARENTHESES = balanced(r"\(", r"\)")

SLASHES = line_comment("//")
HASH = line_comment("#")
HASH_AFTER_SPACE = line_comment("#", after=" \t\n;(")
DASHES = line_comment("--")
SEMICOLON = line_comment(";")
PERCENT = line_comment("%")
STAR_BLOCK = block("/*", "*/")
NESTED_STAR_BLOCK = nested_block("/*", "*/")
ML_COMMENT = nested_block("(*", "*)")
MARKUP_COMMENT = block("<!--", "-->")

DOUBLE = quoted('"')
SINGLE = quoted("'")
TRIPLE_DOUBLE = triple_quoted('"')
TRIPLE_SINGLE = triple_quoted("'")
RAW_TRIPLE_DOUBLE = block('"""', '"""')
LONG_DOUBLE = quoted('"', multiline=True)
RAW_DOUBLE = raw('"', multiline=False)
RAW_SINGLE = raw("'", multiline=False)
CHARACTER = character()
BEFORE_A_VALUE = " \t\n[{(,;=:<>|&+~"  # After anything else, an apostrophe is a prime or a transpose.
# The R must be the whole prefix: a macro such as PRIxPTR may also touch a string.
CPP_RAW = Simple(
    r'"(?<=R")(?:(?<=\bR")|(?<=\b[uUL]R")|(?<=\bu8R"))(?P<tag>[^()\s"\\]{0,16})\(.*?(?:\)(?P=tag)"|\Z)',
    '"',
    HARD,
    after="R",
)
ESCAPED = escaping("\\")
BEFORE_A_WORD = " \t\n[{(,=:"

PARAGRAPH_BREAK = paragraph_break()
NEXT_LINE = r"(?:\n[ \t]*(?=\n))*\n"  # Past any blank ones.
# A stray backquote must not pair with one in the next paragraph, item, row or heading.
SAME_BLOCK = r"\n(?![ \t]*(?:\n|[-*+|] |#{1,6} |```))"
LINE_OF_SPAN = r"[^`\n]{0,1000}"  # Taken whole, it is ten times as fast as one character after another.
CODE_SPAN = hard(
    "`",
    rf"`(?<![`\\]`)(?P<span>`{{0,9}})(?!`){LINE_OF_SPAN}(?:(?:`|{SAME_BLOCK}){LINE_OF_SPAN}){{0,40}}?"
    r"(?<!`)(?P=span)`(?!`)",
)
SAME_PARAGRAPH = r"\n(?![ \t]*\n)"
FENCES = (
    hard("`", r"`(?<![^\s>]`)(?P<ticks>``+)(?![^`\n]*`).*?(?:\n[ \t>]*(?P=ticks)`+(?=[ \t]*(?:\n|\Z))|\Z)"),
    hard("~", r"~(?<![^\s>]~)(?P<tildes>~~+)(?!~)(?<![^\n]~{4})(?<!~{5}).*?(?:\n[ \t>]*(?P=tildes)~+|\Z)"),
)
INDENT = r"(?:    | {0,3}\t)"
NO_ITEM = r"(?![ \t]*(?:(?:[-*+]|\d+\.) |\n))"
INDENTED_BLOCK = rf"\n(?:[ \t]*\n){{1,9}}{INDENT}{NO_ITEM}[^\n]*(?:{NEXT_LINE}{INDENT}[^\n]*)*"
QUOTED_INDENTED_BLOCK = rf"\n> ?\n> {INDENT}{NO_ITEM}[^\n]*(?:\n>(?: {INDENT}[^\n]*| ?(?=\n)))*"

# A directive for code, or a doctest.
REST_CODE_BLOCK = (
    r"\n(?:[ \t]*\n)?(?P<indent> *)(?! )"
    r"(?:\.\. +(?:code|sourcecode|literalinclude|doctest|test|math|raw|toctree|auto)[\w:-]* ?::[^\n]*"
    rf"|>>>[^\n]*(?:\n[^\n]+)*)(?:{NEXT_LINE}(?P=indent)[ \t][^\n]*)*"
)
# Of any other directive only the name, whose colons must not open a literal block.
REST_DIRECTIVE = r"\n(?:[ \t]*\n)? *(?:[-*] +)?\.\. +[\w:-]+ ?::"
REST_LITERAL_BLOCK = rf"::[ \t]*\n[ \t]*(?={NEXT_LINE}(?P<inner>[ \t]+))(?:{NEXT_LINE}(?P=inner)[^\n]*)*"
REST_LITERAL = (
    rf"``(?<![\w`]``)(?=\S).{LINE_OF_SPAN}(?:(?:`|{SAME_PARAGRAPH}){LINE_OF_SPAN}){{0,40}}?(?<!\s)``(?![\w`])"
)
# A role's text or a reference's name. The text of a link that gives its address is prose.
REST_ROLE = (
    rf"`(?<![\w`>\\]`)(?=[^\s`]){LINE_OF_SPAN}(?:{SAME_PARAGRAPH}{LINE_OF_SPAN}){{0,40}}(?<!\s)`(?!(?<=>`)_)"
)

LATEX_CODE = (
    "[vV]erbatim|lstlisting|minted|comment|equation|align|eqnarray|gather|math|displaymath|tikzpicture"
)
LATEX_PROSE = (
    "(?:sub)*(?:section|paragraph)|chapter|part|title|caption|footnote|emph|text(?:bf|it|sl|sc)|item"
)

# Code and tables, and then any other request. Those that set a font hold words of the sentence around them.
ROFF_VERBATIM = r"\n\.(?:nf|EX|Vb|Bd|TS|EQ|de1?|ig)\b.*?(?:\n\.(?:fi|EE|Ve|Ed|TE|EN|\.)(?!\w)[^\n]*|\Z)"
ROFF_REQUEST = r"""\n[.'](?!\\")[^\n]*"""
# Those whose letters would stick to a word: fonts, sizes, strings and special characters.
ROFF_ESCAPE = r"\\(?:[f*n](?:\(..|\[[^\]\n]{0,30}\]|.)|s[-+]?\d|\(..|\[[^\]\n]{0,30}\]|[e&\\])"
