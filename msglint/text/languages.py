"""The table of languages: what their comments and strings look like, and which files are theirs."""

from __future__ import annotations

from msglint.startup.function_tools import cached_property
from msglint.text import literals as s

# The kinds of text in a file.
CODE = "code"
COMMENT = "comments"
STRING = "strings"
DOCUMENT = "documents"
COMMIT_MESSAGE = "commit-messages"
TEXT = "text"  # A string without quotes, such as the text of a page. It counts as a string.

# Among what joins literals, these stand for nothing at all, and for a macro such as PRIu64.
ADJACENT, MACRO = "_", "MACRO"


class Language:
    def __init__(
        self,
        files: str,
        *lexemes: str,
        comments: str = "",
        strings: str = "",
        rest: str = CODE,
        joins: str = "",
        escapes: bool = True,
        free_text: bool = False,
        scanner: str = "",
        has_docstrings: bool = False,
    ) -> None:
        self.name = ""  # Its key in the table.
        self.scanner = scanner  # The module of scanners/ that cuts it, if `lexemes` cannot.
        self.has_lexemes = bool(lexemes or scanner)
        self.files = files.split()  # Extensions, with their dot, and whole names.
        self._lexemes = lexemes
        self.comment_marks = tuple(comments.split())
        self.string_marks = strings  # First characters that would open no string in another language.
        self.has_docstrings = has_docstrings
        self.rest = rest  # The kind of all that lies between the lexemes.
        self.joins = tuple(joins.encode().split())  # The operators that join literals.
        self.escapes = escapes  # Whether a backslash escapes an apostrophe in a single-quoted string.
        self.free_text = free_text or rest != CODE  # Whether sentences may stand outside any quotes.

    @cached_property
    def pattern(self) -> str:
        return "|".join(self._lexemes)

    @cached_property
    def openings(self) -> set[str]:
        """The first characters of the lexemes."""
        return {"\n" if lexeme[:2] == r"\n" else lexeme.removeprefix("\\")[0] for lexeme in self._lexemes}

    @cached_property
    def delimiters(self) -> tuple[s.Delimiters, ...]:
        """Empty unless the reader in C can follow every lexeme."""
        delimiters = tuple(lexeme.delimiters for lexeme in self._lexemes if isinstance(lexeme, s.Simple))
        return delimiters if len(delimiters) == len(self._lexemes) else ()

    @property
    def is_plain_text(self) -> bool:
        return self.name in ("text", "markdown", "rst", "prose", "unknown")


C_COMMENTS = (s.SLASHES, s.STAR_BLOCK)
NESTING_COMMENTS = (s.SLASHES, s.NESTED_STAR_BLOCK)
QUOTES = "\"'"
FORTRAN = (
    s.line_comment("!"),
    # An ampersand carries a string on to the next line.
    *(rf"{quote}(?:[^{quote}\n&]+|{quote * 2}|&[ \t]*\n?)*{quote}?" for quote in QUOTES),
)
PROSE = (*s.FENCES, s.CODE_SPAN, s.paragraph_break(s.INDENTED_BLOCK, s.QUOTED_INDENTED_BLOCK, starting=" >"))

LANGUAGES = {
    "c": Language(
        ".c .h .cc .cpp .cxx .c++ .hh .hpp .hxx .inl .inc .ipp .tcc .cu .cuh .cl .mm .metal .glsl .hlsl"
        " .comp .proto .thrift .fbs .td .sol .ino .wgsl .vert .frag",
        *C_COMMENTS,
        s.CPP_RAW,
        s.DOUBLE,
        s.CHARACTER,
        comments="// /*",
        joins="_ << + MACRO",
    ),
    "python": Language(
        ".py .pyi .pyw .pyx .pxd .bzl .bazel .star .gd .mojo sconstruct sconscript",
        s.HASH,
        s.TRIPLE_DOUBLE,
        s.TRIPLE_SINGLE,
        s.f_string('"'),
        s.f_string("'"),
        s.DOUBLE,
        s.SINGLE,
        comments="#",
        joins="_ +",
        has_docstrings=True,
    ),
    "java": Language(
        ".java .vala",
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
        s.interpolated('"', "$", s.DOLLAR_BRACES, multiline=False),
        s.CHARACTER,
        comments="// /*",
        joins="+",
    ),
    "groovy": Language(
        ".groovy .gradle jenkinsfile",
        *C_COMMENTS,
        s.TRIPLE_DOUBLE,
        s.TRIPLE_SINGLE,
        s.interpolated('"', "$", s.DOLLAR_BRACES, multiline=False),
        s.SINGLE,
        comments="// /*",
        joins="_ +",
    ),
    "csharp": Language(
        ".cs",
        *C_COMMENTS,
        rf'"(?:(?<=\$@")|(?<=@\$"))(?:[^"{{]+|""|\{{\{{|{s.BRACES_ON_A_LINE}|\{{)*"?',
        s.raw('"', after="@"),
        r'""(?P<more>"{1,16}).*?(?:""(?P=more)|\Z)',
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
        s.LONG_DOUBLE,
        s.CHARACTER,
        comments="// /*",
    ),
    "javascript": Language(".js .jsx .mjs .cjs .tsx", scanner="javascript", joins="+"),
    "typescript": Language(".ts .mts .cts", scanner="javascript", joins="+"),
    "ruby": Language(".rb .rake .gemspec .cr gemfile rakefile", scanner="ruby", joins="_ + <<"),
    "elixir": Language(".ex .exs", scanner="ruby", joins="<>"),
    "php": Language(".php .phtml", scanner="php", joins=". +"),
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
        s.heredoc(r"<<(?<![<\d]<<)-?[ \t]*", end=r"(?=[ \t]*(?:[\n)`]|\Z))"),
        s.interpolated('"', "$`", rf"\${s.PARENTHESES}|{s.DOLLAR_BRACES}|`[^`\n]*`"),
        s.quoted("'", multiline=True, after="$"),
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
        s.LONG_DOUBLE,
        comments="#",
    ),
    "yaml": Language(".yml .yaml .cff", scanner="yaml", comments="#", escapes=False, free_text=True),
    "toml": Language(
        ".toml",
        s.HASH,
        s.TRIPLE_DOUBLE,
        s.block("'''", "'''"),
        s.DOUBLE,
        s.RAW_SINGLE,
        comments="#",
        escapes=False,
    ),
    "json": Language(".json .jsonc .json5 .jsonl", *C_COMMENTS, s.DOUBLE, comments="// /*"),
    "css": Language(".css .scss .less", s.STAR_BLOCK, s.DOUBLE, s.SINGLE, comments="/*", free_text=True),
    "sql": Language(
        ".sql",
        s.DASHES,
        s.STAR_BLOCK,
        s.raw("'"),
        comments="-- /*",
        escapes=False,
        joins="||",
    ),
    "lua": Language(
        ".lua",
        s.block("--[[", "]]"),
        s.DASHES,
        s.DOUBLE,
        s.SINGLE,
        comments="--",
        joins="..",
    ),
    "dart": Language(
        ".dart",
        *NESTING_COMMENTS,
        *(s.block(quote * 3, quote * 3, after="r") for quote in QUOTES),
        *(s.raw(quote, multiline=False, after="r") for quote in QUOTES),
        s.TRIPLE_DOUBLE,
        s.TRIPLE_SINGLE,
        *(s.interpolated(quote, "$", s.DOLLAR_BRACES, multiline=False) for quote in QUOTES),
        comments="// /*",
        joins="_ +",
    ),
    "d": Language(".d .di", *C_COMMENTS, s.raw("`"), s.LONG_DOUBLE, s.CHARACTER, comments="// /*"),
    "haxe": Language(".hx", *C_COMMENTS, s.LONG_DOUBLE, s.quoted("'", multiline=True), comments="// /*"),
    "zig": Language(
        ".zig .zon",
        s.SLASHES,
        s.line_comment("\\"),
        s.DOUBLE,
        s.CHARACTER,
        comments="//",
        strings="\\",
        joins="++",
    ),
    "haskell": Language(
        ".hs .hsc .elm .purs .idr",
        s.hard("-->", "-(?=->)"),  # An operator.
        s.DASHES,
        s.nested_block("{-", "-}"),
        s.TRIPLE_DOUBLE,
        s.DOUBLE,
        s.character(s.BEFORE_A_VALUE),
        comments="-- {-",
        joins="++ <>",
    ),
    "ocaml": Language(
        ".ml .mli .sml",
        s.ML_COMMENT,
        s.hard("{", r"\{(?:%%?[\w.]{1,40} ?)?(?P<tag>[a-z_]{0,16})\|.*?(?:\|(?P=tag)\}|\Z)"),
        s.LONG_DOUBLE,
        s.character(s.BEFORE_A_VALUE + "."),
        comments="(*",
        joins="^",
    ),
    "fsharp": Language(
        ".fs .fsi .fsx",
        s.SLASHES,
        s.hard("(*)", r"\(\*\)"),  # An operator.
        s.ML_COMMENT,
        s.block("``", "``"),  # A name, which may be a sentence.
        s.RAW_TRIPLE_DOUBLE,
        s.raw('"', after="@"),
        s.LONG_DOUBLE,
        s.character(s.BEFORE_A_VALUE),
        comments="// (*",
        joins="+",
    ),
    "erlang": Language(
        ".erl .hrl .escript rebar.config",
        s.PERCENT,
        s.escaping("$\\"),
        s.escaping("$"),
        s.RAW_TRIPLE_DOUBLE,
        s.LONG_DOUBLE,
        s.SINGLE,
        comments="%",
        joins="_ ++",
    ),
    "clojure": Language(".clj .cljs .cljc .edn", s.SEMICOLON, s.ESCAPED, s.LONG_DOUBLE, comments=";"),
    "lisp": Language(
        ".lisp .lsp .asd .el .scm .ss .sld .rkt .fnl .emacs",
        s.SEMICOLON,
        s.nested_block("#|", "|#"),
        s.ESCAPED,
        s.hard("?", r"""\?(?<=[ \t\n(\[']\?)[";]""", after=" \t\n(['"),  # A character of Emacs Lisp.
        s.LONG_DOUBLE,
        comments="; #|",
    ),
    "fortran": Language(".f90 .f95 .f03 .f08 .fypp", *FORTRAN, comments="!", escapes=False, joins="//"),
    "fortran-77": Language(".f .for .f77", *FORTRAN, comments="!", escapes=False, joins="//"),
    "matlab": Language(
        "",
        s.block("%{\n", "%}"),
        s.hard("%", r"%[^\n]*(?:\n[ \t]*%(?!\{\n)[^\n]*)*"),  # Its lines end where a block opens.
        s.line_comment("..."),
        s.RAW_DOUBLE,
        s.raw("'", multiline=False, after=s.BEFORE_A_VALUE),
        comments="% ...",
        escapes=False,
        joins="_ +",
    ),
    "nix": Language(
        ".nix",
        s.HASH,
        s.STAR_BLOCK,
        rf"''(?<![\w']'')(?:[^'$]+|''[$']|''\\.|{s.DOLLAR_BRACES}|'(?!')|\$)*(?:'')?",
        s.interpolated('"', "$", s.DOLLAR_BRACES),
        comments="# /*",
        escapes=False,
        joins="+",
    ),
    "powershell": Language(
        ".ps1 .psm1 .psd1",
        s.block("<#", "#>"),
        s.line_comment("#", after=" \t\n;({})"),
        "`[\"'#]",
        *(s.block(f"{quote}\n", f"\n{quote}@", after="@") for quote in QUOTES),
        rf'"(?:[^"`$]+|""|`.|\${s.PARENTHESES}|[`$])*"?',
        s.raw("'"),
        comments="# <#",
        escapes=False,
        free_text=True,
        joins="+",
    ),
    "graphql": Language(".graphql .graphqls .gql", s.HASH, s.RAW_TRIPLE_DOUBLE, s.DOUBLE, comments="#"),
    "verilog": Language(".vh .sv .svh", *C_COMMENTS, s.DOUBLE, comments="// /*"),
    "vhdl": Language(
        ".vhd .vhdl .adb .ads",
        s.DASHES,
        s.STAR_BLOCK,
        s.RAW_DOUBLE,
        s.character(s.BEFORE_A_VALUE),
        comments="-- /*",
        escapes=False,
        joins="&",
    ),
    "assembly": Language(".asm .nasm", s.SEMICOLON, s.DOUBLE, s.RAW_SINGLE, comments=";", escapes=False),
    # Each processor has a mark of its own, which on the others is an operator.
    "gnu-assembly": Language(
        ".s",
        *C_COMMENTS,
        *(s.line_comment(f"{mark} ", after=" \t\n") for mark in "#@;"),
        s.DOUBLE,
        s.CHARACTER,
        comments="/* // # @ ;",
    ),
    "pascal": Language(
        ".pas .dpr .lpr",
        s.SLASHES,
        s.block("{", "}"),
        s.block("(*", "*)"),
        s.RAW_SINGLE,
        comments="// { (*",
        escapes=False,
        joins="+",
    ),
    "basic": Language(".vb .vbs .bas", s.line_comment("'"), s.RAW_DOUBLE, comments="'", escapes=False),
    "vim": Language(".vim .vimrc", s.HASH_AFTER_SPACE, s.DOUBLE, s.RAW_SINGLE, comments="#", escapes=False),
    "batch": Language(".bat .cmd", s.HASH_AFTER_SPACE, s.RAW_DOUBLE, comments="#", free_text=True),
    "script": Language(
        ".pl .pm .r .jl .tf .hcl .nim .coffee .fish .mk .am .ac .m4 .cfg .conf .ini .env .awk .tcl .gn"
        " .gitignore .gitattributes .editorconfig makefile gnumakefile dockerfile",
        s.HASH_AFTER_SPACE,
        s.ESCAPED,
        s.DOUBLE,
        s.quoted("'", after=s.BEFORE_A_WORD),
        comments="#",
        escapes=False,
        free_text=True,
    ),
    "markup": Language(".xml .xsd .xsl", s.MARKUP_COMMENT, comments="<!--", free_text=True),
    "html": Language(".html .htm .xhtml .vue .svelte", scanner="html", escapes=False, joins="+"),
    "android": Language("", scanner="html", escapes=False),
    "resx": Language(".resx .resw", scanner="html", escapes=False),
    "xliff": Language(".xlf .xliff", scanner="html", escapes=False),
    "properties": Language(".properties", scanner="properties", escapes=False),
    "fluent": Language("", scanner="properties", escapes=False),
    "locale-yaml": Language("", scanner="yaml", escapes=False),
    "gettext": Language(".po .pot", s.HASH, s.DOUBLE, comments="#", joins="_"),
    "latex": Language(
        ".tex .ltx",
        s.PERCENT,
        rf"\\begin\{{(?P<tag>{s.LATEX_CODE})\*?\}}.*?(?:\\end\{{(?P=tag)\*?\}}|\Z)",
        r"\\verb(?P<mark>[^a-z\s*])[^\n]{0,500}?(?P=mark)",
        s.block("\\[", "\\]"),
        rf"\\(?:{s.LATEX_PROSE})\b\*?\{{?",
        rf"\\(?:[A-Za-z@]+\*?(?:\[[^\[\]\n]{{0,200}}\]|{s.BRACES})*|.)",
        r"\$\$?[^$]{0,2000}\$\$?",
        r"\}",
        s.PARAGRAPH_BREAK,
        comments="%",
        rest=DOCUMENT,
    ),
    "asciidoc": Language(
        ".adoc .asciidoc",
        *s.FENCES,
        r"\n(?P<rule>-{4,}|\.{4,}|\+{4,})\n.*?(?:\n(?P=rule)(?![^\n])|\Z)",
        s.CODE_SPAN,
        r"\n(?=\n(?:-{4}|\.{4}|\+{4}))",
        s.PARAGRAPH_BREAK,
        rest=DOCUMENT,
    ),
    "roff": Language(
        ".man .mdoc .roff",
        r"""\\"[^\n]*(?:\n[.']\\"[^\n]*)*""",
        s.ROFF_VERBATIM,
        s.ROFF_REQUEST,
        r"\.(?<![^\n]\.)(?=[A-Za-z])[^\n]*",  # One on the first line.
        s.PARAGRAPH_BREAK,
        comments='\\"',
        rest=DOCUMENT,
    ),
    "markdown": Language(".md .markdown .mdx", *PROSE, rest=DOCUMENT),
    "rst": Language(
        ".rst",
        s.paragraph_break(s.REST_CODE_BLOCK, s.REST_DIRECTIVE, starting=".>-*"),
        s.hard("::", s.REST_LITERAL_BLOCK),
        s.hard("`", s.REST_LITERAL),
        s.hard("`", s.REST_ROLE),
        rest=DOCUMENT,
    ),
    "text": Language(
        ".txt .text .rdoc .pod readme changes changelog news todo install faq release-notes",
        *s.FENCES,
        r"\n----\n.*?(?:\n----|\Z)",
        s.CODE_SPAN,
        s.INDENTED_BLOCK,
        s.PARAGRAPH_BREAK,
        rest=DOCUMENT,
    ),
    "commit-message": Language("commit_editmsg merge_msg", *PROSE, rest=COMMIT_MESSAGE),
    "patch": Language(".patch .diff", free_text=True),
    "notebook": Language(".ipynb", scanner="notebook", free_text=True, joins="_ + <<"),
    "prose": Language("", s.PARAGRAPH_BREAK, rest=DOCUMENT),  # English in markup of an unknown kind.
    "unknown": Language("", free_text=True),
}
ALIASES = {"c++": "c", "cpp": "c", "cuda": "c", "c#": "csharp", "vue": "html"}
ALIASES |= {"xml": "markup", "restructuredtext": "rst", "bash": "shell"}
ALIASES |= {"f#": "fsharp", "scheme": "lisp", "elisp": "lisp", "systemverilog": "verilog", "asm": "assembly"}
# Endings that languages share. A file is of the first if it has one of the marks, and else of the second.
SHARED_ENDINGS = {
    ".m": ("c", ("#import", "#include", "@import", "\n@end", "// ", "\n//", "\n/*"), "matlab"),
    ".v": ("ocaml", ("\nRequire ", "\nFrom ", "\nProof."), "verilog"),  # Rocq has OCaml's comments.
    ".ftl": ("", ("<#", "<@", "${"), "fluent"),  # Or a template of FreeMarker.
    **{f".{section}": ("roff", ("\n.TH ", "\n.SH ", "\n.Dd"), "") for section in range(1, 10)},
}

for _name, _language in LANGUAGES.items():
    _language.name = _name
BY_FILE = {file: name for name, language in LANGUAGES.items() for file in language.files}
BY_INTERPRETER = {"python": "python", "node": "javascript", "ruby": "ruby", "perl": "script", "sh": "shell"}
TEMPLATE_SUFFIX = ".in"
SAMPLE_CHARACTERS = 20_000
CHARACTERS_TO_A_THE = 300  # Plain English has "the" three times as often, and code with comments less often.


def detect(path: str, text: str, custom: dict[str, str]) -> str:
    """The name of a file's language. `custom` maps more extensions and names, in lower case."""
    name = path.rpartition("/")[2].lower()
    for ending, language in custom.items():
        if name == ending or (ending[0] == "." and name.endswith(ending)):
            return language
    name = name.removesuffix(TEMPLATE_SUFFIX)
    if name.startswith("requirements") and name.endswith(".txt"):
        return "script"
    ending = name[name.rfind(".") :]
    if found := BY_FILE.get(name) or BY_FILE.get(ending) or _by_marks(ending, text):
        if found == "yaml":
            from msglint.text.paths import is_catalogue

            return "locale-yaml" if is_catalogue(path) else found
        if found == "markup" and "/values" in f"/{path}" and "<resources" in text[:2000]:
            return "android"
        return found
    if text.startswith("#!"):
        first_line = text[:100].partition("\n")[0]
        return next((found for program, found in BY_INTERPRETER.items() if program in first_line), "unknown")
    sample = text[:SAMPLE_CHARACTERS]
    return "prose" if sample.count(" the ") > max(len(sample) // CHARACTERS_TO_A_THE, 2) else "unknown"


def _by_marks(ending: str, text: str) -> str:
    if ending not in SHARED_ENDINGS:
        return ""
    marked, marks, other = SHARED_ENDINGS[ending]
    sample = "\n" + text[:SAMPLE_CHARACTERS]
    return marked if any(mark in sample for mark in marks) else other
