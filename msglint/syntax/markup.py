"""The patterns of what is not plain prose in a comment, a document or a message, and the role of each."""

from __future__ import annotations

from msglint.syntax.lazy import LazyPattern
from msglint.syntax.placeholders import ANY_BRACES, MAPPING_KEY, TEMPLATE_TAG
from msglint.syntax.role import NOT_OURS, PINNED, SAMPLE, Role

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

Span = tuple[int, int]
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
        self._needs: dict[Role, list[tuple[str, bool, Markup]]] = {}

    def extended(self, more: dict[Role, list[Markup]]) -> Table:
        return Table({role: markups + more.get(role, []) for role, markups in self.by_role.items()})

    def possible_in(self, text: str, least: Role) -> tuple[Markup, ...]:
        """Those of that role or a further one that may match. Asking each would take three times as long."""
        if least not in self._needs:
            wanted = [one for role, some in self.by_role.items() if role >= least for one in some]
            self._needs[least] = [
                (needed, one.any_case, one) for one in wanted for needed in one.needs or [""]
            ]
        lowered = text.lower()
        possible = {
            one for needed, any_case, one in self._needs[least] if needed in (lowered if any_case else text)
        }
        return tuple(possible)  # It is kept for each passage, and even an empty set is large.


LINE = r"\n[ \t]*"  # The start of a line, with its indent.
REST_OF_PARAGRAPH = r"(?:\n.*\S.*)*"
INDENTED_BLOCK = r"(?:\n(?P=indent)[ \t]+\S.*|\n[ \t]*$)*"


def _any_of(words: list[str]) -> str:
    return f"(?:{'|'.join(words)})"


# Other people's words.
COPYRIGHT_LINE = Markup(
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
JOURNAL_NAME = Markup(  # J. Appl. Math. 12
    r"[A-Z](?<!\w.)[a-z]{0,9}\.(?: (?:& |and )?[A-Z][a-z]{1,9}\.){1,6},? \d", needs=[". "]
)
CITATION = Markup(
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
PLACEHOLDER = Markup(f"{TEMPLATE_TAG}|{ANY_BRACES}|%{MAPPING_KEY}", needs=["{", "%("])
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
LINK_TARGET = Markup(r"\]\([^()\s]{0,500}|\]\[[^\[\]\n]{0,100}\]", needs=["](", "]["])
LINK_DEFINITION = Markup(LINE + r"\[[^\[\]\n]{1,100}\]:.*", needs=["]:"])
SHORTCUT_LINK = Markup(r"\[[^\[\]\n]{1,100}\](?![(\[])", needs=["["])
RST_DIRECTIVE = Markup(
    rf"{LINE}\.\. (?:_|\||\[|(?!note|warning|tip|seealso|important|caution|deprecated|version)[\w:-]+::).*",
    needs=[".. "],
)
SUBSTITUTION_OR_MATH = Markup(r"\|\w[^|\n]{0,60}\w\||\$[^$\n]{1,200}\$", needs=["|", "$"])
UNDERLINED_HEADING = Markup(
    LINE + r"\S.*\n[ \t]*(?P<rule>[-=~^*+#\"'`])(?P=rule){2,}[ \t]*$",
    needs=[rule * 3 for rule in "-=~^*+#\"'`"],
)

# What tools read in comments.
COLON_DIRECTIVE = Markup(
    rf"{LINE}(?:(?:go|nolint|lint|swiftlint|rubocop|phpcs):\S"
    r"|(?:type|pylint|pyright|mypy|ruff|fmt|isort|cython|distutils|yaml-language-server|syntax|coding|vim?|ex"
    r"|RUN|REQUIRES|XFAIL|[A-Z\d-]*CHECK[A-Z\d-]*):).*",
    needs=[":"],
)
TOOLS = "noqa eslint jshint prettier istanbul clang-format shellcheck cgo global sourceMappingURL".split()
TOOL_DIRECTIVE = Markup(rf"{LINE}(?:(?:{_any_of(TOOLS)}|globals)\b|NOLINT).*", needs=[*TOOLS, "NOLINT"])
SIGIL_DIRECTIVE = Markup(
    rf"{LINE}(?:-\*-|\+[a-z]|!/|@ts-|#|<reference|~).*",
    needs=["-*-", "+", "!/", "@ts-", "#", "<reference", "~"],
)
CGO_EXPORT = Markup(rf"{LINE}export \w+$", needs=["export "])
EXPECTED_DIAGNOSTIC = Markup(rf"{LINE}(?:expected-\w+|want [\"`]).*", needs=["expected-", 'want "', "want `"])
EXPECTED_OUTPUT = Markup(rf"{LINE}(?:Unordered o|O)utput:[\s\S]*", needs=["utput:"])
JOB_AND_DOCKER_KEYS = ["SBATCH ", "PBS ", "BSUB ", "syntax=", "escape=", "check="]
JOB_OR_DOCKER_DIRECTIVE = Markup(rf"{LINE}{_any_of(JOB_AND_DOCKER_KEYS)}.*", needs=JOB_AND_DOCKER_KEYS)

# Names and code in comments.
DOC_TAG_WITH_NAME = Markup(
    r"[@\\](?:t?param|arg|prop(?:erty)?|throws|exception|retval|see|ref|link|copydoc|[pac]|class|file|var"
    r"|name|type(?:def)?|(?:def|in|addto)group|def|fn|extends|template)\b"
    r"(?:\[[\w, ]*\])?(?: *\{[^{}\n]*\})? *\S+",
    needs=["@", "\\"],
)
PARAMETER_NAME = Markup(
    LINE + r"(?::\w[^:\n]{0,80}:|(?:[*-][ \t]*)?\w+(?: \([^()\n]{0,80}\):| : .*|:(?= |$)))", needs=[":"]
)
FENCED_CODE = Markup(r"(?P<fence>```|~~~)[\s\S]*?(?:(?P=fence)|\Z)", needs=["```", "~~~"])
DOXYGEN_CODE = Markup(
    r"[@\\](?:code|verbatim|dot|f[\[$])[\s\S]*?(?:[@\\](?:end(?:code|verbatim|dot)|f[\]$])|\Z)",
    needs=["@", "\\"],
)
JSDOC_EXAMPLE = Markup(rf"{LINE}@example\b.*(?:\n(?![ \t]*@).*)*", needs=["@example"])
GODOC_CODE = Markup(rf"{LINE} \t\S.*", needs=[" \t"])
INDENTED_CODE = Markup(
    r"\n(?P<indent>[ \t]*)(?![ \t]|\.\. |[-@\\]|\d+\.).+\n[ \t]*\n"
    rf"(?P<part>(?P=indent)(?: {{4}}|\t).*{INDENTED_BLOCK})",
    needs=["\n\n", " \n", "\t\n"],
)
STATEMENT = Markup(r"\n.*[;{}][ \t]*$", needs=[";", "{", "}"])
ASSIGNMENT_OR_PROMPT = Markup(rf"{LINE}(?:[\w.\[\]]+ ?[-+:]?=|\$) .*", needs=["= ", "$ "])
CALL_OR_SIGNATURE = Markup(rf"{LINE}(?:[\w:<>]+ [*&]?)?[\w.:]+\(.*\)[:,]?[ \t]*$", needs=["("])
SQL_VERBS = ["SELECT", "INSERT INTO", "DELETE FROM"]
SQL_QUERY = Markup(rf"\n.*\b{_any_of(SQL_VERBS)} .*", needs=SQL_VERBS)

# The markup of one kind of document.
MDX_IMPORT = Markup(r"\n(?:import|export) .*", needs=["\nimport ", "\nexport "])
CODE_UNDER_HEADING = Markup(r"\n#.*(?P<part>(?:\n+(?:    |\t).*)+)", needs=["\n    ", "\n\t"])
ADMONITION = Markup(rf"{LINE}(?::::|!!!)[ \t]*\S+", needs=[":::", "!!!"])
ATX_HEADING = Markup(r"\n[ \t>]*#{1,6}[ \t].*", needs=["#"])
HTML_HEADING = Markup(r"(?i)<h\d[\s\S]{0,300}?</h\d>", needs=["</h", "</H"])
RST_FIELD = Markup(rf"{LINE}:[\w-]+:.*", needs=[":"])
GRID_TABLE_ROW = Markup(rf"{LINE}[|+].*[|+]$", needs=["|", "+"])
SIMPLE_TABLE = Markup(rf"{LINE}=+ +=[ =]*{REST_OF_PARAGRAPH}", needs=["= "])
# A plain text file may be a list or a table, so a line must look like part of a sentence.
LINE_WITHOUT_SENTENCE = Markup(r"\n(?!.*[a-z],? [A-Za-z]+,? [A-Za-z]).*")
TABULAR_LINE = Markup(r"\n.*(?:\S\t|=|\|).*", needs=["\t", "=", "|"])
ASCIIDOC_INLINE = Markup(
    r"\b[a-z]{2,12}::?[^\s\[]{0,200}\[|<<[^,>\n]{1,100}|\+[^+\n]{1,200}\+", needs=["[", "<", "+"]
)
ASCIIDOC_ATTRIBUTE_OR_LITERAL = Markup(r"\n(?::[\w!-]+:| ).*", needs=["\n:", "\n "])
ASCIIDOC_HEADING = Markup(r"\n[=#]{1,6} .*", needs=["\n=", "\n#"])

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
        PINNED: [UNDERLINED_HEADING],
    },
)
DIRECTIVES = [COLON_DIRECTIVE, TOOL_DIRECTIVE, SIGIL_DIRECTIVE, CGO_EXPORT, JOB_OR_DOCKER_DIRECTIVE]
EXPECTATIONS = [EXPECTED_DIAGNOSTIC, EXPECTED_OUTPUT]
NAMES = [DOC_TAG_WITH_NAME, PARAMETER_NAME]
CODE_BLOCKS = [FENCED_CODE, DOXYGEN_CODE, JSDOC_EXAMPLE, GODOC_CODE, INDENTED_CODE]
COMMENTED_OUT_CODE = [STATEMENT, ASSIGNMENT_OR_PROMPT, CALL_OR_SIGNATURE, SQL_QUERY]
IN_COMMENTS = IN_PROSE.extended(
    {SAMPLE: DIRECTIVES + EXPECTATIONS + NAMES + CODE_BLOCKS + COMMENTED_OUT_CODE, PINNED: [REST_OF_LICENCE]},
)
IN_DOCUMENTS = {
    "markdown": IN_PROSE.extended(
        {SAMPLE: [MDX_IMPORT, CODE_UNDER_HEADING, ADMONITION], PINNED: [ATX_HEADING, HTML_HEADING]}
    ),
    "rst": IN_PROSE.extended({SAMPLE: [RST_FIELD], PINNED: [GRID_TABLE_ROW, SIMPLE_TABLE]}),
    "text": IN_PROSE.extended({PINNED: [LINE_WITHOUT_SENTENCE, TABULAR_LINE]}),
    "asciidoc": IN_PROSE.extended(
        {SAMPLE: [ASCIIDOC_INLINE, ASCIIDOC_ATTRIBUTE_OR_LITERAL], PINNED: [ASCIIDOC_HEADING]}
    ),
}
