"""What Pygments takes for comments and strings, in the languages that are compared with no parser."""

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Error, String, _TokenType, is_token_subtype

from msglint.text.language import CODE, COMMENT, STRING

ANY = "any"
PYGMENTS_LEXERS = {
    "haskell": ".hs",
    "ocaml": ".ml .mli",
    "fsharp": ".fs .fsx",
    "erlang": ".erl .hrl",
    "clojure": ".clj",
    "emacs-lisp": ".el",
    "common-lisp": ".lisp",
    "fortran": ".f90",
    "matlab": ".m",
    "dart": ".dart",
    "zig": ".zig",
    "nix": ".nix",
    "powershell": ".ps1 .psm1",
    "graphql": ".graphql",
    "systemverilog": ".sv",
    "vhdl": ".vhd",
    "nasm": ".asm",
}
# The first that a token's type is below decides.
KINDS = [
    (Comment.Preproc, ANY),
    (Comment.PreprocFile, ANY),
    (Comment.Hashbang, ANY),
    (Comment, COMMENT),
    (String.Char, ANY),
    (String.Affix, ANY),
    (String.Doc, ANY),
    (String.Symbol, ANY),
    (String, STRING),
]
SPLICE_OPENINGS = ("${", "$(")
BRACKETS = {"{": 1, "(": 1, "}": -1, ")": -1}


def lex(text: str, language: str) -> tuple[list[tuple[int, int, str]], bool]:
    """The spans that are no code, and whether Pygments met no error."""
    tokens = list(get_lexer_by_name(language).get_tokens_unprocessed(text + "\n"))
    spans: list[tuple[int, int, str]] = []
    depth, previous = 0, ""
    for start, token, value in tokens:
        kind = _kind(token, value)
        follows_string = bool(spans) and spans[-1][2] == STRING
        if depth or (follows_string and value in SPLICE_OPENINGS):
            depth += 0 if kind == STRING and token is not String.Interpol else BRACKETS.get(value[-1:], 0)
            kind = STRING
        elif follows_string and previous == "$":
            kind = STRING
        has_prefix = kind == STRING and not follows_string and value.startswith(("r'", 'r"'))
        spans.append((start + has_prefix, min(start + len(value), len(text)), kind))
        previous = value
    return spans, all(token is not Error for _, token, _ in tokens)


def _kind(token: _TokenType, value: str) -> str:
    is_quoted = value.endswith(("'", '"', "``"))
    return next(
        (kind for parent, kind in KINDS if is_token_subtype(token, parent)), ANY if is_quoted else CODE
    )
