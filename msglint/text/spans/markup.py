"""The patterns of what is not plain prose in a comment, a document or a message, and the role of each."""

from __future__ import annotations

from msglint.intervals import Span
from msglint.startup.lazy import LazyPattern
from msglint.text.placeholders import ANY_BRACES, MAPPING_KEY, TEMPLATE_TAG
from msglint.text.spans.roles import CODE, DIRECTIVE, HEADING, NOT_OURS, OTHER_STRING, PINNED, Role

LONGEST_QUOTATION = 120


class Markup(LazyPattern):
    """Gives a role to its match, or to the group `span` if it has one. A match has one of `needs`.

    Each starts at a line break or at a mark, and has bounds, so that a long line takes linear time. `re`
    skips to a line break ten times as fast as it tries `^` everywhere, so the text starts with one.
    """

    def __init__(self, role: Role, source: str, *needs: str) -> None:
        super().__init__("(?m)" + source, needs=needs)
        self.role = role

    def spans(self, text: str) -> list[Span]:
        group = self.compiled.groupindex.get("span", 0)
        return [match.span(group) for match in self.compiled.finditer(text)]


class LineMarkup(Markup):
    """It never spans lines, so only a line with a candidate is searched for it."""


class ClosingMarkup(Markup):
    """Also covers the clause that it ends. To look ahead for it from everywhere is ten times as slow."""

    def spans(self, text: str) -> list[Span]:
        spans = []
        for start, end in super().spans(text):
            reach = max(start - LONGEST_QUOTATION, 0)
            boundary = max(text.rfind(mark, reach, start) for mark in '"\n.;\u201c')
            spans.append((max(boundary + 1, reach), end))
        return spans


LINE = r"\n[ \t]*"  # The start of a line, with its indent.
REST_OF_PARAGRAPH = r"(?:\n.*\S.*)*"
INDENTED_BLOCK = r"(?:\n(?P=indent)[ \t]+\S.*|\n[ \t]*$)*"
BULLET = r"(?:[-*+\u2022]+|\(?\w{1,2}[.)])[ \t]+"

# Other people's words.
COPYRIGHT_LINE = LineMarkup(
    NOT_OURS,
    r"\n[^\w\n]{0,40}(?i:(?:portions )?(?:copyright\b[ :]*(?:\(c\)|\xa9|\d{4}|(?-i:[A-Z]))"
    r"|(?:\(c\)|\xa9) ?\d{4}|SPDX-)).*",
    *("opyright", "OPYRIGHT", "(c)", "(C)", "\xa9", "SPDX-"),
)
LICENCES = [
    "Permission is hereby granted",
    "Redistribution and use in source",
    "Licensed under the",
    "Licensed to the",
    "is free software",
    "THE SOFTWARE IS PROVIDED",
]
LICENCE_PARAGRAPH = Markup(NOT_OURS, rf"(?:{'|'.join(LICENCES)}).*{REST_OF_PARAGRAPH}", *LICENCES)
JOURNAL_NAME = LineMarkup(  # J. Appl. Math. 12
    NOT_OURS, r"[A-Z](?<!\w.)[a-z]{0,9}\.(?: (?:& |and )?[A-Z][a-z]{1,9}\.){1,6},? (?:\d|vol\.|p\.)", ". "
)
CITATION = LineMarkup(
    NOT_OURS, r"\n.{0,200}(?:\bet al\b|\bdoi: ?10\.|\barXiv:|\bpp\. ?\d).*", "et al", "doi:", "arXiv:", "pp."
)
SIC = ClosingMarkup(
    NOT_OURS, r"[\[(](?i:sic)[.!]?[\])](?:[^\"\n\u201d]{0,120}[\"\u201d])?", "sic", "Sic", "SIC"
)
QUOTATION = Markup(
    PINNED,
    r"\"(?<!\w\")(?:[^\"\n]|\n(?!\n)){1,300}\"(?!\w)|\u201c[^\u201d]{1,300}\u201d"
    r"|'(?<!\w')\w[^'\n]{0,200}'(?!\w)",
    *"\"\u201c'",
)

# What any text may have.
CODE_SPAN = Markup(CODE, r"`(`?)(?:[^`\n]|\n(?![ \t]*\n)){1,300}`\1", "`")
PLACEHOLDER = LineMarkup(CODE, rf"{TEMPLATE_TAG}|{ANY_BRACES}|%{MAPPING_KEY}|@:\w+", "{", "%(", "@:")
HTML_TAG_OR_CODE = Markup(
    CODE,
    r"(?i)<(code|tt|pre|kbd|samp|var|c)\b[^<>]{0,200}>[\s\S]{0,5000}?</\1>|</?[A-Za-z][^<>]{0,500}>",
    "<",
)
OPTION_VALUE = LineMarkup(PINNED, r"--[A-Za-z][\w-]{0,60} \w+", "--")
ROW_OF_FIELDS = LineMarkup(PINNED, LINE + r"\w[^,\n]{0,200}(?:,[^,\s][^,\n]{0,200}){2,}$", ",")
IN_MESSAGES = [
    COPYRIGHT_LINE,
    JOURNAL_NAME,
    SIC,
    QUOTATION,
    CODE_SPAN,
    PLACEHOLDER,
    HTML_TAG_OR_CODE,
    OPTION_VALUE,
    ROW_OF_FIELDS,
]

NO_SMALL_WORD = r"(?!.*\b(?:the|a|to|of|is|it)\b)"
# It has too few words to show that it is no command or setting, and no capital, small word or full stop.
BARE_CODE = LineMarkup(PINNED, rf"{LINE}(?![ \t]|[A-Z][a-z]+ ){NO_SMALL_WORD}\S+(?: +\S+){{0,2}}(?<![.!]) *$")

# A program may print code or a table, and a page is a template with lines of code among its text.
PRINTED_CODE = Markup(OTHER_STRING, r"\A\n\s*(?:#|//|--|from \S+ import |import )[\s\S]*|\n.{0,200}\w\\t.*")
TEMPLATE_CODE = LineMarkup(DIRECTIVE, rf"{LINE}(?:[@#%]\w.*|.*[;{{][ \t]*$)", *"@#%;{")
IN_OUTPUT = [*IN_MESSAGES, PRINTED_CODE, BARE_CODE]
IN_PAGES = [*IN_MESSAGES, TEMPLATE_CODE]

# What comments and documents may have.
DOCTEST = Markup(CODE, rf"{LINE}(?:>>|iex)>.*{REST_OF_PARAGRAPH}", ">>>", "iex>")
LITERAL_BLOCK = Markup(
    CODE,
    r"\n(?P<indent>[ \t]*)(?![ \t])(?:\.\. (?:code|sourcecode|math|doctest|test)\S*.*"
    rf"|(?!\.\. ).*::$|Examples?:$|[Uu]sage:.*){INDENTED_BLOCK}",
    *(".. ", "::", "Example:", "Examples:", "sage:"),
)
LINK_LABEL = LineMarkup(CODE, rf"\[[^\[\]\n]{{1,100}}\](?![(]|\[[^\]])|{LINE}\[[^\[\]\n]{{1,100}}\]:.*", "[")
RST_REFERENCE = LineMarkup(CODE, r"\b(?<!_)[^\W_][\w.-]{0,60}_(?!\w)", "_")
MATH = Markup(CODE, r"\$\$[^$]{1,2000}\$\$|\$(?! )[^$\n]{1,200}(?<! )\$(?!\w)", "$")
PROSE_DIRECTIVES = (
    "note|warning|tip|hint|seealso|important|caution|attention|danger|admonition|deprecated|version|todo"
)
RST_OPTION = r"\n[ \t]+:(?!alt|caption)[\w-]+:.*"
RST_DIRECTIVE = Markup(
    DIRECTIVE, rf"{LINE}\.\. (?:_|\||\[|(?!{PROSE_DIRECTIVES})[\w:-]+::).*(?:{RST_OPTION})*", ".. "
)
UNDERLINED_HEADING = Markup(
    HEADING,
    LINE + r"\S.*\n[ \t]*(?P<rule>[-=~^*+#\"'`])(?P=rule){2,}[ \t]*$",
    *(rule * 3 for rule in "-=~^*+#\"'`"),
)
RST_TABLE = Markup(PINNED, rf"{LINE}=+ +=[ =]*${REST_OF_PARAGRAPH}", "= ")
TABLE_ROW = LineMarkup(PINNED, rf"{LINE}(?:\|.*\|$|\S+ {{3,}}\S.*)", "|", "   ")
IN_PROSE = [
    *IN_MESSAGES,
    LICENCE_PARAGRAPH,
    CITATION,
    DOCTEST,
    LITERAL_BLOCK,
    LINK_LABEL,
    RST_DIRECTIVE,
    MATH,
]

# Any tool may read a comment, so a line counts as prose only if it opens and ends as prose does.
LABELS = "TODO|FIXME|XXX|HACK|NOTE|NB|BUG|WARN|WARNING|IMPORTANT|SAFETY|todo|fixme|note|e\\.g\\.|i\\.e\\."
PROSE_TAGS = (
    "brief|short|details|desc|description|summary|remarks?|note|warning|attention|todo|deprecated|pre|post"
    "|returns?|should|item|li|apiNote|implNote|implSpec|fileoverview|abstract|discussion|result"
)
NAMING_TAGS = "t?param|arg|prop(?:erty)?|throws?|exception|retval|[ic]?var"
PROSE_OPENING = "|".join(
    [
        rf"(?:{LABELS})(?![\w-])",
        rf"[@\\](?i:{PROSE_TAGS}|{NAMING_TAGS})\b",
        r"[A-Z][a-z]+:\s|[A-Z]+-?\d+:\s|[CL]\{",  # Returns: ..., E501: ..., and a name in Epytext.
        # A word or a name, but no keyword in capitals, and no target of an assignment.
        r"(?![A-Z]{4,}\b.*[a-z])\w(?:[\w.'/-]|[^\0-~])*(?:\(\))?[,;?!)]*(?!\S| ?[-+:]?= )",
        r"""["'`(\[{<]|[^\0-~]|\$[a-z]""",
        r"[:+*_](?:.{0,80}? (?:the|a|to|of|is|it|in|as|be|that)\b){2}",  # A sentence that opens with a name.
    ]
)
DESCRIBED_NAME = r"[*\w.]+(?: \(.*\))?:\s|:\w[^:\n]*:\s"  # size: ..., :param size: ...


def _other_lines(opening: str) -> Markup:
    return LineMarkup(
        DIRECTIVE, rf"{LINE}(?![ \t]|(?:{BULLET})?(?:{opening})).+|\n.*[;{{}}](?<!\w\}})[ \t]*$"
    )


NO_PROSE_LINE = _other_lines(PROSE_OPENING)
NO_DOCUMENTING_LINE = _other_lines(f"{PROSE_OPENING}|{DESCRIBED_NAME}")
STATEMENT = LineMarkup(
    PINNED,
    rf"{LINE}(?:from \S+ import|import \S+(?: as|$)|\w+ \w+: \w+ *$|[\w *&]{{0,40}}\w::\w+\("
    rf"|{NO_SMALL_WORD}(?:export|global|include|[a-z]+-[a-z-]+) +\w+(?:, *\w+)* *$).*",
)
GO_EXAMPLE_OUTPUT = Markup(CODE, rf"{LINE}(?:Unordered o|O)utput:[\s\S]*", "utput:")

# Names and code in comments.
DOC_TAG_WITH_NAME = LineMarkup(
    CODE,
    r"[@\\](?:t?param|arg|prop(?:erty)?|throws|exception|retval|see|ref|link|copydoc|[pac]|class|file|var"
    r"|name|type(?:def)?|(?:def|in|addto)group|def|fn|extends|template)\b"
    r"(?:\[[\w, ]*\])?(?: *\{[^{}\n]*\})? *\S+",
    *"@\\",
)
PARAMETER_NAME = LineMarkup(
    CODE, LINE + r"(?::\w[^:\n]{0,80}:|(?:[*-][ \t]*)?\w+(?: \([^()\n]{0,80}\):| : .*|:(?= |$)))", ":"
)
FENCED_CODE = Markup(
    CODE, r"```[^`]*(?:`(?!``)[^`]*)*(?:```)?|~~~[^~]*(?:~(?!~~)[^~]*)*(?:~~~)?", "```", "~~~"
)
DOXYGEN_CODE = Markup(
    CODE,
    r"[@\\](?<!\{@)(?:code|verbatim|dot|f[\[$])[\s\S]*?(?:[@\\](?:end(?:code|verbatim|dot)|f[\]$])|\Z)",
    *"@\\",
)
JSDOC_EXAMPLE = Markup(CODE, rf"{LINE}@example\b.*(?:\n(?![ \t]*@).*)*", "@example")
GODOC_CODE = LineMarkup(CODE, rf"{LINE} \t\S.*", " \t")
INDENTED_CODE = Markup(
    CODE,
    r"\n(?P<indent>[ \t]*)(?![ \t]|\.\. |[-@\\]|\d+\.)[^\n]+\n[ \t]*\n"
    rf"(?P<span>(?P=indent)(?: {{4}}|\t).*{INDENTED_BLOCK})",
    *("\n\n", " \n", "\t\n"),
)
IN_ANY_COMMENT = [
    *IN_PROSE,
    DOC_TAG_WITH_NAME,
    PARAMETER_NAME,
    FENCED_CODE,
    DOXYGEN_CODE,
    JSDOC_EXAMPLE,
    GODOC_CODE,
    INDENTED_CODE,
]
IN_DOC_COMMENTS = [
    *IN_ANY_COMMENT,
    NO_DOCUMENTING_LINE,
    RST_REFERENCE,
    UNDERLINED_HEADING,
    RST_TABLE,
    TABLE_ROW,
]
IN_COMMENTS = [*IN_ANY_COMMENT, NO_PROSE_LINE, STATEMENT, GO_EXAMPLE_OUTPUT]
AMONG_BARE_CODE = [*IN_COMMENTS, BARE_CODE]

# The markup of one kind of document.
MDX_IMPORT = Markup(CODE, rf"\n(?:import|export) .*{REST_OF_PARAGRAPH}", "\nimport ", "\nexport ")
CODE_UNDER_HEADING = Markup(CODE, r"\n#.*(?P<span>(?:\n+(?:    |\t).*)+)", "\n    ", "\n\t")
MARKDOWN_HEADING = Markup(
    HEADING, rf"\n[ \t>]*(?:{BULLET})?#{{1,6}}[ \t].*|<[hH]\d[\s\S]{{0,300}}?</[hH]\d>", "#", "</"
)
SETTING_OR_ROW = LineMarkup(PINNED, r"\n(?:.*\S\t|[ \t]*[\w.]+ ?=|\w+$).*")
ASCIIDOC_TARGET = LineMarkup(CODE, r"\b[a-z]{2,12}::?[^\s\[]{0,200}\[|<<[^,>\n]{1,100}", "[", "<<")
HEADING_AFTER_EQUALS = LineMarkup(HEADING, r"\n={1,6} .*", "\n=")
IN_DOCUMENTS = {
    "": IN_PROSE,
    "markdown": [*IN_PROSE, UNDERLINED_HEADING, MARKDOWN_HEADING, MDX_IMPORT, CODE_UNDER_HEADING],
    "rst": [*IN_PROSE, RST_REFERENCE, UNDERLINED_HEADING, RST_TABLE, TABLE_ROW],
    "text": [*IN_PROSE, UNDERLINED_HEADING, SETTING_OR_ROW],
    "asciidoc": [*IN_PROSE, HEADING_AFTER_EQUALS, ASCIIDOC_TARGET],
    "typst": [*IN_MESSAGES, LICENCE_PARAGRAPH, CITATION, HEADING_AFTER_EQUALS],
}
