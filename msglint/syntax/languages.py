"""The table of languages: what their comments and strings look like, and which files are theirs."""

from __future__ import annotations

from msglint.syntax import literals as s
from msglint.syntax import paths

# The kinds of text in a file.
CODE = "code"
COMMENT = "comments"
STRING = "strings"
DOCUMENT = "documents"
COMMIT_MESSAGE = "commit-messages"
TEXT = "text"  # A string without quotes, such as the text of a page. It counts as a string.


class Language:
    def __init__(
        self,
        files: str,
        *pieces: str,
        comments: str = "",
        rest: str = CODE,
        joins: str = "",
        escapes: bool = True,
        free_text: bool = False,
        scanner: str = "",
    ) -> None:
        self.name = ""  # Its key in the table.
        self.scanner = scanner  # The module of scanners/ that cuts it, if `pieces` cannot.
        self.has_pieces = bool(pieces or scanner)
        self.files = files.split()  # Extensions, with their dot, and whole names.
        self.pattern = "|".join(pieces)
        self.openings = {
            "\n" if p[:2] == r"\n" else p[p[0] == "\\"] for p in pieces
        }  # Their first characters.
        self.comment_marks = tuple(comments.split())
        self.comment_openings = set() if scanner else {mark[0] for mark in self.comment_marks}
        self.rest = rest  # The kind of all that lies between the pieces.
        forms = tuple(piece.form for piece in pieces if isinstance(piece, s.Simple))
        self.forms = forms if len(forms) == len(pieces) and not scanner else ()
        self.joins = joins.split()  # Operators that join literals. "_" is plain adjacency.
        self.escapes = escapes  # Whether a backslash escapes an apostrophe in a single-quoted string.
        self.free_text = free_text or rest != CODE  # Whether sentences may stand outside any quotes.

    @property
    def is_plain_text(self) -> bool:
        return self.name in ("text", "markdown", "rst", "unknown")


C_COMMENTS = (s.SLASHES, s.STAR_BLOCK)
NESTING_COMMENTS = (s.SLASHES, s.NESTED_STAR_BLOCK)
DOLLAR_BRACES = rf"\${s.BRACES}"
WORD_START = r"(?<![^\s\[{(,=:]%s)"
PARAGRAPH_BREAK = r"\n[ \t]*\n"
CODE_SPAN = r"`(?<![`\\]`)(?P<span>`{0,9})(?!`)(?:[^\n]|\n(?![ \t]*\n)){1,1000}?(?<!`)(?P=span)`(?!`)"
FENCES = (
    r"`(?<![^\s>]`)(?P<ticks>``+)(?![^`\n]*`).*?(?:\n[ \t>]*(?P=ticks)`+(?=[ \t]*(?:\n|\Z))|\Z)",
    r"~(?<![^\s>]~)(?P<tildes>~~+)(?!~)(?<![^\n]~{4})(?<!~{5}).*?(?:\n[ \t>]*(?P=tildes)~+|\Z)",
)
INDENTED_BLOCK = r"\n\n(?:    |\t)(?! *(?:[-*+]|\d+\.) )[^\n]*(?:\n+(?:    |\t)[^\n]*)*"
DIRECTIVE_BLOCK = (
    r"\n\n?(?P<indent> *)(?! )"
    r"(?:\.\. (?:code|sourcecode|literalinclude|doctest|test|math|raw|toctree|auto)[^\n]*"
    r"|>>>[^\n]*(?:\n[^\n]+)*)"
    r"(?:\n+(?P=indent)[ \t][^\n]*)*"
)
LITERAL_BLOCK = r"::\n(?=\n(?P<inner>[ \t]+))(?:\n+(?P=inner)[^\n]*)*"
PROSE = (*FENCES, CODE_SPAN, INDENTED_BLOCK, PARAGRAPH_BREAK)

LATEX_CODE = (
    "[vV]erbatim|lstlisting|minted|comment|equation|align|eqnarray|gather|math|displaymath|tikzpicture"
)
LATEX_PROSE = (
    "(?:sub)*(?:section|paragraph)|chapter|part|title|caption|footnote|emph|text(?:bf|it|sl|sc)|item"
)

LANGUAGES = {
    "c": Language(
        ".c .h .cc .cpp .cxx .c++ .hh .hpp .hxx .inl .inc .ipp .tcc .cu .cuh .cl .m .mm .metal .glsl .hlsl"
        " .comp .proto .thrift .fbs .td .zig .sol",
        *C_COMMENTS,
        s.Simple(r'"(?<=R")(?P<tag>[^()\s"\\]{0,16})\(.*?(?:\)(?P=tag)"|\Z)', '"', s.HARD, after="R"),
        s.DOUBLE,
        s.CHARACTER,
        comments="// /*",
        joins="_ << +",
    ),
    "python": Language(
        ".py .pyi .pyw .pyx .pxd .bzl .bazel .star sconstruct sconscript",
        s.HASH,
        s.TRIPLE_DOUBLE,
        s.TRIPLE_SINGLE,
        *(
            s.Simple(
                s.interpolated(
                    quote, "{", r"\{\{|\{[^{}\n]*\}", multiline=False, opening=f"{quote}(?<=f{quote})"
                ),
                quote,
                s.ESCAPES | s.SPLICES,
                after="f",
            )
            for quote in "\"'"
        ),
        s.DOUBLE,
        s.SINGLE,
        comments="#",
        joins="_ +",
    ),
    "java": Language(
        ".java",
        *C_COMMENTS,
        s.TRIPLE_DOUBLE,
        s.DOUBLE,
        s.CHARACTER,
        comments="// /*",
        joins="+",
    ),
    "kotlin": Language(
        ".kt .kts .scala .sbt",
        *NESTING_COMMENTS,
        s.RAW_TRIPLE_DOUBLE,
        s.interpolated('"', "$", DOLLAR_BRACES, multiline=False),
        s.CHARACTER,
        comments="// /*",
        joins="+",
    ),
    "groovy": Language(
        ".groovy .gradle .dart jenkinsfile",
        *C_COMMENTS,
        s.TRIPLE_DOUBLE,
        s.TRIPLE_SINGLE,
        s.interpolated('"', "$", DOLLAR_BRACES, multiline=False),
        s.SINGLE,
        comments="// /*",
        joins="_ +",
    ),
    "csharp": Language(
        ".cs",
        *C_COMMENTS,
        s.raw('"', opening=r'"(?:(?<=@")|(?<=@\$"))'),
        s.RAW_TRIPLE_DOUBLE,
        s.interpolated('"', "{", rf"\{{\{{|{s.BRACES_ON_A_LINE}", multiline=False, opening=r'"(?<=\$")'),
        s.DOUBLE,
        s.CHARACTER,
        comments="// /*",
        joins="+",
    ),
    "go": Language(".go", *C_COMMENTS, s.raw("`"), s.DOUBLE, s.CHARACTER, comments="// /*", joins="+"),
    "rust": Language(
        ".rs",
        *NESTING_COMMENTS,
        s.Simple(r'"(?<=r")[^"]*"?', '"', s.MULTILINE, after="r"),
        s.Simple(r'#(?<=r#)(?P<tag>#{0,16})".*?(?:"#(?P=tag)|\Z)', "#", s.HARD, after="r"),
        s.quoted('"', multiline=True),
        s.CHARACTER,
        comments="// /*",
    ),
    "javascript": Language(".js .jsx .mjs .cjs .tsx", scanner="javascript", joins="+"),
    "typescript": Language(".ts .mts .cts", scanner="javascript", joins="+"),
    "ruby": Language(".rb .rake .gemspec .cr gemfile rakefile", scanner="ruby", joins="_ + <<"),
    "elixir": Language(".ex .exs", scanner="ruby", joins="<>"),
    "php": Language(
        ".php .phtml",
        *C_COMMENTS,
        s.line_comment("#", first=r"#(?!\[)"),
        s.heredoc("<<< ?"),
        s.interpolated('"', "{", r"\{\$[^{}\n]*\}"),
        s.quoted("'", multiline=True),
        s.quoted("`", multiline=True),
        comments="// /* #",
        joins=".",
        scanner="php",
    ),
    "swift": Language(
        ".swift",
        *NESTING_COMMENTS,
        r'#(?P<tag>#{0,16})".*?(?:"#(?P=tag)|\Z)',
        s.TRIPLE_DOUBLE,
        s.interpolated('"', "", rf"\\{s.PARENTHESES}", multiline=False),
        comments="// /*",
        joins="+",
    ),
    "shell": Language(
        ".sh .bash .zsh .ksh .bats .bashrc .zshrc .profile",
        s.HASH_AFTER_SPACE,
        s.ESCAPED,
        rf"\((?=\([^()\n]{{0,200}}<<){s.PARENTHESES}\)",
        s.heredoc(r"<<(?<![<\d]<<)-? ?"),
        s.interpolated('"', "$", rf"\${s.PARENTHESES}|{DOLLAR_BRACES}"),
        s.quoted("'", multiline=True, opening=r"'(?<=\$')"),
        "'[^']*'?",
        comments="#",
        escapes=False,
        free_text=True,
    ),
    "cmake": Language(
        ".cmake cmakelists.txt",
        r"#\[(?P<level>={0,16})\[.*?(?:\](?P=level)\]|\Z)",
        s.HASH,
        s.ESCAPED,
        r"\[(?P<tag>={0,16})\[.*?(?:\](?P=tag)\]|\Z)",
        s.quoted('"', multiline=True),
        comments="#",
    ),
    "yaml": Language(
        ".yml .yaml .cff",
        s.HASH_AFTER_SPACE,
        s.quoted('"', opening='"' + WORD_START % '"'),
        s.raw("'", multiline=False, opening="'" + WORD_START % "'"),
        comments="#",
        escapes=False,
        free_text=True,
    ),
    "toml": Language(
        ".toml",
        s.HASH,
        s.TRIPLE_DOUBLE,
        s.block("'''", "'''"),
        s.DOUBLE,
        s.raw("'", multiline=False),
        comments="#",
        escapes=False,
    ),
    "json": Language(".json .jsonc .json5 .jsonl", *C_COMMENTS, s.DOUBLE, comments="// /*"),
    "css": Language(".css .scss .less", s.STAR_BLOCK, s.DOUBLE, s.SINGLE, comments="/*", free_text=True),
    "sql": Language(
        ".sql",
        s.line_comment("--"),
        s.STAR_BLOCK,
        s.raw("'"),
        comments="-- /*",
        escapes=False,
        joins="||",
    ),
    "lua": Language(
        ".lua",
        s.block(r"--\[\[", r"\]\]"),
        s.line_comment("--"),
        s.DOUBLE,
        s.SINGLE,
        comments="--",
        joins="..",
    ),
    "script": Language(
        ".pl .pm .ps1 .psm1 .r .jl .tf .nix .mk .am .ac .m4 .cfg .conf .ini .env .awk .tcl .gn"
        " .gitignore .gitattributes .editorconfig makefile gnumakefile dockerfile",
        s.HASH_AFTER_SPACE,
        s.ESCAPED,
        s.DOUBLE,
        s.quoted("'", opening="'" + WORD_START % "'"),
        comments="#",
        escapes=False,
        free_text=True,
    ),
    "markup": Language(".xml .xsd .xsl", s.MARKUP_COMMENT, comments="<!--", free_text=True),
    "html": Language(".html .htm .xhtml .vue .svelte", scanner="html", escapes=False),
    "android": Language("", scanner="html", escapes=False),
    "properties": Language(".properties", scanner="catalogue", escapes=False),
    "locale-yaml": Language("", scanner="catalogue", escapes=False),
    "gettext": Language(".po .pot", s.HASH, s.DOUBLE, comments="#", joins="_"),
    "latex": Language(
        ".tex .ltx",
        s.line_comment("%"),
        rf"\\begin\{{(?P<tag>{LATEX_CODE})\*?\}}.*?(?:\\end\{{(?P=tag)\*?\}}|\Z)",
        r"\\verb(?P<mark>[^a-z\s*])[^\n]*?(?P=mark)",
        s.block(r"\\\[", r"\\\]"),
        rf"\\(?:{LATEX_PROSE})\b\*?\{{?",
        rf"\\(?:[A-Za-z@]+\*?(?:\[[^\[\]\n]{{0,200}}\]|{s.BRACES})*|.)",
        r"\$\$?[^$]{0,2000}\$\$?",
        r"\}",
        PARAGRAPH_BREAK,
        comments="%",
        rest=DOCUMENT,
    ),
    "asciidoc": Language(
        ".adoc .asciidoc",
        *FENCES,
        r"\n(?P<rule>-{4,}|\.{4,}|\+{4,})\n.*?(?:\n(?P=rule)(?![^\n])|\Z)",
        CODE_SPAN,
        r"\n(?=\n(?:-{4}|\.{4}|\+{4}))",
        PARAGRAPH_BREAK,
        rest=DOCUMENT,
    ),
    "markdown": Language(".md .markdown .mdx", *PROSE, rest=DOCUMENT),
    "rst": Language(".rst", DIRECTIVE_BLOCK, LITERAL_BLOCK, CODE_SPAN, PARAGRAPH_BREAK, rest=DOCUMENT),
    "text": Language(
        ".txt .text .rdoc .pod readme changes changelog news todo install faq release-notes",
        *FENCES,
        s.block(r"\n----\n", r"\n----"),
        CODE_SPAN,
        INDENTED_BLOCK,
        PARAGRAPH_BREAK,
        rest=DOCUMENT,
    ),
    "commit-message": Language("commit_editmsg merge_msg", *PROSE, rest=COMMIT_MESSAGE),
    "patch": Language(".patch .diff", free_text=True),
    "notebook": Language(".ipynb", scanner="notebook", free_text=True),
    "unknown": Language("", free_text=True),
}
ALIASES = {"c++": "c", "cpp": "c", "cuda": "c", "c#": "csharp", "vue": "html"}
ALIASES |= {"xml": "markup", "restructuredtext": "rst", "bash": "shell"}

for _name, _language in LANGUAGES.items():
    _language.name = _name
BY_FILE = {file: name for name, language in LANGUAGES.items() for file in language.files}
BY_INTERPRETER = {"python": "python", "node": "javascript", "ruby": "ruby", "perl": "script", "sh": "shell"}
TEMPLATE_SUFFIX = ".in"


def detect(path: str, text: str, custom: dict[str, str]) -> str:
    """The name of a file's language. `custom` maps more extensions and names, in lower case."""
    name = path.rpartition("/")[2].lower()
    for ending, language in custom.items():
        if name == ending or (ending[0] == "." and name.endswith(ending)):
            return language
    name = name.removesuffix(TEMPLATE_SUFFIX)
    if name.startswith("requirements") and name.endswith(".txt"):
        return "script"
    if found := BY_FILE.get(name) or BY_FILE.get(name[name.rfind(".") :]):
        if found == "yaml" and paths.is_catalogue(path):
            return "locale-yaml"
        if found == "markup" and "/values" in f"/{path}" and "<resources" in text[:2000]:
            return "android"
        return found
    if text.startswith("#!"):
        first_line = text[:100].partition("\n")[0]
        return next((found for program, found in BY_INTERPRETER.items() if program in first_line), "unknown")
    return "unknown"
