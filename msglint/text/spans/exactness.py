"""How far a file is lexed exactly. Past a literal that its lexer does not know, a comment may be data."""

from __future__ import annotations

from msglint.startup.lazy import LazyPattern
from msglint.text.document import Document
from msglint.text.languages import COMMENT

EXACT = frozenset(
    """python java kotlin csharp go rust javascript typescript ruby elixir php swift shell cmake toml css html
    android properties gettext latex asciidoc markdown rst text commit-message notebook
    dart zig nix powershell graphql clojure fortran verilog vhdl resx xliff fluent roff
    ocaml fsharp matlab pascal""".split()
)
CLOSED_LINE = r"""(?:[^"'\n#\\]|\\.|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')*(?:#.*|\\)?$"""
YAML_TEMPLATE = LazyPattern(r"(?m)^ *(?:\{[{%]|<%)", needs=["{{", "{%", "<%"])
# These are exact up to the first match outside a comment.
EXACT_UNTIL = {
    "c": LazyPattern(r"(?m)= ?\[\{$", needs=["[{\n"]),  # TableGen's strings.
    "haskell": LazyPattern(r"\[[\w.]+\|", needs=["|"]),  # Quasi-quotes.
    "lisp": LazyPattern(r"#<<|@\w*\{", needs=["#<<", "@"]),  # Racket's long strings.
    # A string that runs over lines, and XML.
    "basic": LazyPattern(r"""(?m)^(?:[^"'\n]|"[^"\n]*")*"[^"\n]*$|[=(,]\s*<\w|Return <"""),
    "erlang": LazyPattern(r"""[=(,\[{>]\s*~[sSbB]?["'/(\[{<|`#]""", needs=["~"]),  # A sigil.
    "groovy": LazyPattern(r"[=~(,]\s*\$?/(?![/*])", needs=["/"]),  # A slashy string.
    "json": LazyPattern(r"[:,\[]\s*'[^\"\n]*//", needs=["//"]),  # JSON5's single quotes.
    "lua": LazyPattern(r"\[=*\[", needs=["[[", "[="]),
    "markup": LazyPattern(r"<!\[CDATA\[|<\?(?!xml)", needs=["<![", "<?"]),
    "sql": LazyPattern(r"""\$\w*\$|\\'|\b[qQ]'|["`\[][^"`\]\n]*(?:--|/\*|')"""),
    "yaml": YAML_TEMPLATE,
    "locale-yaml": YAML_TEMPLATE,
    # Many languages share this lexer, so any literal that may run over lines ends its knowledge.
    "script": LazyPattern(
        rf"""(?m)^(?!{CLOSED_LINE})|<<|\"\"\"|''$|\bq[qrwx]? ?[^\w\s](?!.*[)}}\]/|])"""
        r"|^define\b|^__[A-Z]+__$|^=\w"
    ),
}


def exact_end(document: Document) -> int:
    language = document.language.name
    if language in EXACT:
        return len(document.text)
    if language not in EXACT_UNTIL:
        return 0
    pattern = EXACT_UNTIL[language]
    if pattern.may_match(document.text):
        for found in pattern.compiled.finditer(document.text):
            if document.segments.kind_at(found.start()) != COMMENT:
                return found.start()
    return len(document.text)
