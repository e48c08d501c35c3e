"""The patterns of what is not plain prose in a comment, a document or a message, and the role of each."""

from __future__ import annotations

from msglint.intervals import Span
from msglint.startup.lazy import LazyPattern
from msglint.text.placeholders import ANY_BRACES, MAPPING_KEY, TEMPLATE_TAG
from msglint.text.spans.role import NOT_OURS, PINNED, SAMPLE, Role

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

LONGEST_QUOTATION = 120


class Markup(LazyPattern):
    """Covers its match, or the group `part` if it has one.

    Each starts at a line break or at a mark, and has bounds, so that a long line takes linear time. `re`
    skips to a line break ten times as fast as it tries `^` everywhere, so the text must start with one.
    """

    def __init__(self, source: str, *, needs: Sequence[str] = (), any_case: bool = False) -> None:
        super().__init__("(?m)" + source, needs=needs, any_case=any_case)

    def spans(self, text: str) -> list[Span]:
        group = self.compiled.groupindex.get("part", 0)
        return [match.span(group) for match in self.compiled.finditer(text)]


class LineMarkup(Markup):
    """It never spans lines, so only the line in question is searched for it."""


class ClosingMarkup(Markup):
    """Also covers the clause that it ends. To look ahead for it from everywhere is ten times as slow."""

    def spans(self, text: str) -> list[Span]:
        spans = []
        for start, end in super().spans(text):
            reach = max(start - LONGEST_QUOTATION, 0)
            boundary = max(text.rfind(mark, reach, start) for mark in '"\n.;\u201c')
            spans.append((max(boundary + 1, reach), end))
        return spans


class Table:
    """The markup of one kind of text, by role."""

    def __init__(self, by_role: dict[Role, list[Markup]]) -> None:
        self.by_role = by_role
        self._needs: dict[tuple[Role, bool], list[tuple[str, bool, Markup]]] = {}

    def extended(self, more: dict[Role, list[Markup]]) -> Table:
        return Table({role: markups + more.get(role, []) for role, markups in self.by_role.items()})

    def possible_in(self, text: str, least: Role, is_line: bool) -> tuple[Markup, ...]:
        """Those of that role or a further one that may match. Asking each would take three times as long."""
        if (least, is_line) not in self._needs:
            wanted = [one for role, some in self.by_role.items() if role >= least for one in some]
            self._needs[least, is_line] = [
                (needed, one.any_case, one)
                for one in wanted
                if isinstance(one, LineMarkup) == is_line
                for needed in one.needs or [""]
            ]
        lowered = text.lower()
        needs = self._needs[least, is_line]
        possible = {one for needed, any_case, one in needs if needed in (lowered if any_case else text)}
        return tuple(possible)  # It is kept for each passage, and even an empty set is large.


LINE = r"\n[ \t]*"  # The start of a line, with its indent.
REST_OF_PARAGRAPH = r"(?:\n.*\S.*)*"
INDENTED_BLOCK = r"(?:\n(?P=indent)[ \t]+\S.*|\n[ \t]*$)*"


def _any_of(words: list[str]) -> str:
    return f"(?:{'|'.join(words)})"


# Other people's words.
COPYRIGHT_LINE = LineMarkup(
    r"\n[^\w\n]{0,40}(?i:(?:portions )?(?:copyright\b[ :]*(?:\(c\)|\xa9|\d{4}|(?-i:[A-Z]))"
    r"|(?:\(c\)|\xa9) ?\d{4}|SPDX-)).*",
    needs=["copyright", "(c)", "\xa9", "spdx-"],
    any_case=True,
)
LONG_LICENCES = ["Permission is hereby granted", "Redistribution and use in source"]
LICENCES = [
    *LONG_LICENCES,
    "Licensed under the",
    "Licensed to the",
    "This program is free software",
    "This library is free software",
    "THE SOFTWARE IS PROVIDED",
]
LICENCE_PARAGRAPH = Markup(rf"{_any_of(LICENCES)}.*{REST_OF_PARAGRAPH}", needs=LICENCES)
REST_OF_LICENCE = Markup(rf"{_any_of(LONG_LICENCES)}[\s\S]*", needs=LONG_LICENCES)
JOURNAL_NAME = LineMarkup(  # J. Appl. Math. 12
    r"[A-Z](?<!\w.)[a-z]{0,9}\.(?: (?:& |and )?[A-Z][a-z]{1,9}\.){1,6},? \d", needs=[". "]
)
CITATION = LineMarkup(
    r"\n.{0,200}(?:\bet al\b|\bdoi: ?10\.|\barXiv:|\bpp\. ?\d).*", needs=["et al", "doi:", "arXiv:", "pp."]
)
SIC = ClosingMarkup(
    r"[\[(](?i:sic)[.!]?[\])](?:[^\"\n\u201d]{0,120}[\"\u201d])?", needs=["[sic", "(sic"], any_case=True
)
QUOTATION = Markup(
    r"\"(?<!\w\")(?:[^\"\n]|\n(?!\n)){1,300}\"(?!\w)|\u201c[^\u201d]{1,300}\u201d"
    r"|'(?<!\w')\w[^'\n]{0,200}'(?!\w)",
    needs=['"', "\u201c", "'"],
)

# Markup that any prose may have.
CODE_SPAN = Markup(r"`(`?)(?:[^`\n]|\n(?![ \t]*\n)){1,300}`\1", needs=["`"])
PLACEHOLDER = LineMarkup(f"{TEMPLATE_TAG}|{ANY_BRACES}|%{MAPPING_KEY}", needs=["{", "%("])
HTML_TAG_OR_CODE = Markup(
    r"(?i)<(code|tt|pre|kbd|samp|var|c)\b[^<>]{0,200}>[\s\S]{0,5000}?</\1>|</?[A-Za-z][^<>]{0,500}>",
    needs=["<"],
)
DOCTEST = Markup(rf"{LINE}>>>.*{REST_OF_PARAGRAPH}", needs=[">>>"])
LITERAL_BLOCK = Markup(
    r"\n(?P<indent>[ \t]*)(?![ \t])(?:\.\. (?:code|sourcecode|math|doctest|test)\S*.*"
    rf"|(?!\.\. ).*::$|(?:Examples?|Usage):$){INDENTED_BLOCK}",
    needs=[".. ", "::", "Example:", "Examples:", "Usage:"],
)
LINK_TARGET = LineMarkup(r"\]\([^()\s]{0,500}|\]\[[^\[\]\n]{0,100}\]", needs=["](", "]["])
LINK_DEFINITION = LineMarkup(LINE + r"\[[^\[\]\n]{1,100}\]:.*", needs=["]:"])
SHORTCUT_LINK = LineMarkup(r"\[[^\[\]\n]{1,100}\](?![(\[])", needs=["["])
PROSE_DIRECTIVES = (
    "note|warning|tip|hint|seealso|important|caution|attention|danger|admonition|deprecated|version|todo"
)
DESCRIBING_DIRECTIVES = (
    "function|method|class|attribute|data|module|exception|option|envvar|describe|topic|figure|list-table"
)
RST_DIRECTIVE = LineMarkup(rf"{LINE}\.\. (?:_|\||\[|(?!{PROSE_DIRECTIVES})[\w:-]+::).*", needs=[".. "])
BODY_OF_UNKNOWN_DIRECTIVE = Markup(
    rf"\n(?P<indent>[ \t]*)\.\. (?!(?:\w+:)?(?:{PROSE_DIRECTIVES}|{DESCRIBING_DIRECTIVES}))[\w:-]+::.*"
    + INDENTED_BLOCK,
    needs=[".. "],
)
SUBSTITUTION_OR_MATH = LineMarkup(r"\|\w[^|\n]{0,60}\w\||\$[^$\n]{1,200}\$", needs=["|", "$"])
UNDERLINED_HEADING = Markup(
    LINE + r"\S.*\n[ \t]*(?P<rule>[-=~^*+#\"'`])(?P=rule){2,}[ \t]*$",
    needs=[rule * 3 for rule in "-=~^*+#\"'`"],
)

# Any tool may read a comment, so a line counts as prose only if it opens and ends as prose does.
BULLET = r"(?:[-*+\u2022]+|\(?\w{1,2}[.)])[ \t]+"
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
    ]
)
DESCRIBED_NAME = r"[*\w.]+(?: \(.*\))?:\s|:\w[^:\n]*:\s"  # size: ..., :param size: ...


def _other_lines(opening: str) -> Markup:
    return LineMarkup(rf"{LINE}(?![ \t]|(?:{BULLET})?(?:{opening})).+|\n.*[;{{}}](?<!\w\}})[ \t]*$")


NO_PROSE_LINE = _other_lines(PROSE_OPENING)
NO_DOCUMENTING_LINE = _other_lines(f"{PROSE_OPENING}|{DESCRIBED_NAME}")
EXPECTED_OUTPUT = Markup(rf"{LINE}(?:Unordered o|O)utput:[\s\S]*", needs=["utput:"])

# Names and code in comments.
DOC_TAG_WITH_NAME = LineMarkup(
    r"[@\\](?:t?param|arg|prop(?:erty)?|throws|exception|retval|see|ref|link|copydoc|[pac]|class|file|var"
    r"|name|type(?:def)?|(?:def|in|addto)group|def|fn|extends|template)\b"
    r"(?:\[[\w, ]*\])?(?: *\{[^{}\n]*\})? *\S+",
    needs=["@", "\\"],
)
PARAMETER_NAME = LineMarkup(
    LINE + r"(?::\w[^:\n]{0,80}:|(?:[*-][ \t]*)?\w+(?: \([^()\n]{0,80}\):| : .*|:(?= |$)))", needs=[":"]
)
FENCED_CODE = Markup(r"(?P<fence>```|~~~)[\s\S]*?(?:(?P=fence)|\Z)", needs=["```", "~~~"])
DOXYGEN_CODE = Markup(
    r"[@\\](?:code|verbatim|dot|f[\[$])[\s\S]*?(?:[@\\](?:end(?:code|verbatim|dot)|f[\]$])|\Z)",
    needs=["@", "\\"],
)
JSDOC_EXAMPLE = Markup(rf"{LINE}@example\b.*(?:\n(?![ \t]*@).*)*", needs=["@example"])
# A tool may read these: a usage line, YAML after its dashes, and what stands under a tag of its own.
USAGE_LINE = LineMarkup(rf"{LINE}[Uu]sage: .*", needs=["sage: "])
EMBEDDED_YAML = Markup(rf"{LINE}---[ \t]*\n\s*\w+:[\s\S]*", needs=["---"])
BODY_OF_UNKNOWN_TAG = Markup(
    rf"{LINE}@(?!{PROSE_TAGS})\w+[ \t]*\n[ \t]*\S+:.*(?:\n(?![ \t]*@).*)*", needs=["@"]
)
GODOC_CODE = LineMarkup(rf"{LINE} \t\S.*", needs=[" \t"])
INDENTED_CODE = Markup(
    r"\n(?P<indent>[ \t]*)(?![ \t]|\.\. |[-@\\]|\d+\.).+\n[ \t]*\n"
    rf"(?P<part>(?P=indent)(?: {{4}}|\t).*{INDENTED_BLOCK})",
    needs=["\n\n", " \n", "\t\n"],
)

# The markup of one kind of document.
MDX_IMPORT = Markup(rf"\n(?:import|export) .*{REST_OF_PARAGRAPH}", needs=["\nimport ", "\nexport "])
CODE_UNDER_HEADING = Markup(r"\n#.*(?P<part>(?:\n+(?:    |\t).*)+)", needs=["\n    ", "\n\t"])
ADMONITION = LineMarkup(rf"{LINE}(?::::|!!!)[ \t]*\S+", needs=[":::", "!!!"])
ATX_HEADING = LineMarkup(rf"\n[ \t>]*(?:{BULLET})?#{{1,6}}[ \t].*", needs=["#"])
HTML_HEADING = Markup(r"(?i)<h\d[\s\S]{0,300}?</h\d>", needs=["</h", "</H"])
RST_FIELD = LineMarkup(rf"{LINE}:[\w-]+:.*", needs=[":"])
GRID_TABLE_ROW = LineMarkup(rf"{LINE}[|+].*[|+]$", needs=["|", "+"])
SIMPLE_TABLE = Markup(rf"{LINE}=+ +=[ =]*{REST_OF_PARAGRAPH}", needs=["= "])
TABULAR_LINE = LineMarkup(r"\n.*(?:\S\t|=|\|).*", needs=["\t", "=", "|"])
ASCIIDOC_INLINE = LineMarkup(
    r"\b[a-z]{2,12}::?[^\s\[]{0,200}\[|<<[^,>\n]{1,100}|\+[^+\n]{1,200}\+", needs=["[", "<", "+"]
)
ASCIIDOC_ATTRIBUTE_OR_LITERAL = LineMarkup(r"\n(?::[\w!-]+:| ).*", needs=["\n:", "\n "])
ASCIIDOC_HEADING = LineMarkup(r"\n[=#]{1,6} .*", needs=["\n=", "\n#"])

IN_MESSAGES = Table(
    {
        NOT_OURS: [COPYRIGHT_LINE, JOURNAL_NAME, SIC],
        SAMPLE: [CODE_SPAN, PLACEHOLDER, HTML_TAG_OR_CODE],
        PINNED: [QUOTATION],
    }
)
LINKS = [LINK_TARGET, LINK_DEFINITION, SHORTCUT_LINK]
IN_PROSE = IN_MESSAGES.extended(
    {
        NOT_OURS: [LICENCE_PARAGRAPH, CITATION],
        SAMPLE: [DOCTEST, LITERAL_BLOCK, *LINKS, RST_DIRECTIVE, SUBSTITUTION_OR_MATH],
        PINNED: [UNDERLINED_HEADING, BODY_OF_UNKNOWN_DIRECTIVE],
    },
)
NAMES = [DOC_TAG_WITH_NAME, PARAMETER_NAME]
CODE_BLOCKS = [FENCED_CODE, DOXYGEN_CODE, JSDOC_EXAMPLE, GODOC_CODE, INDENTED_CODE]
TABLES = [GRID_TABLE_ROW, SIMPLE_TABLE]
FOR_TOOLS = [USAGE_LINE, EMBEDDED_YAML, BODY_OF_UNKNOWN_TAG]
IN_ANY_COMMENT = IN_PROSE.extended(
    {SAMPLE: NAMES + CODE_BLOCKS, PINNED: [REST_OF_LICENCE, *TABLES, *FOR_TOOLS]}
)
IN_COMMENTS = IN_ANY_COMMENT.extended({SAMPLE: [EXPECTED_OUTPUT, NO_PROSE_LINE]})
IN_DOC_COMMENTS = IN_ANY_COMMENT.extended({SAMPLE: [NO_DOCUMENTING_LINE]})
IN_DOCUMENTS = {
    "markdown": IN_PROSE.extended(
        {SAMPLE: [MDX_IMPORT, CODE_UNDER_HEADING, ADMONITION], PINNED: [ATX_HEADING, HTML_HEADING]}
    ),
    "rst": IN_PROSE.extended({SAMPLE: [RST_FIELD], PINNED: TABLES}),
    "text": IN_PROSE.extended({PINNED: [TABULAR_LINE]}),
    "asciidoc": IN_PROSE.extended(
        {SAMPLE: [ASCIIDOC_INLINE, ASCIIDOC_ATTRIBUTE_OR_LITERAL], PINNED: [ASCIIDOC_HEADING]}
    ),
}
