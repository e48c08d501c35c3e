"""Compare what the lexer takes for comments and strings with what real parsers do.

A file agrees when each of its letters gets the same kind from both. The conventions:
- A triple-quoted Python string that is a whole statement is a comment.
- Code that is spliced into a literal belongs to it. A regular expression is code, as is a literal's prefix.
- A heredoc's tag and a `#!` line may be of any kind.
- Text in JSX is a string, unless it stands directly in an element for code, such as `<pre>`.
- The HTML around PHP is not compared, as the PHP parser does not read it.
- A document has only code and prose. Raw HTML, link definitions, targets and comments are not compared.
- Where Pygments is the reference, a character, a symbol, and a name or number in quotes may be of any kind.
- In reST, a role's text, a reference's name, a directive's name and a whole directive for code are code.
"""

import argparse
import ast
import io
import re
import tokenize
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple
from unittest import mock

import tree_sitter
from docutils import frontend, nodes, utils
from docutils.parsers import rst
from docutils.parsers.rst import directives, roles
from markdown_it import MarkdownIt

from msglint.text.encoding import normalize
from msglint.text.language import CODE, COMMENT, DOCUMENT, STRING
from msglint.text.languages import detect, language_named
from msglint.text.lexer import cut
from tools.pygments_kinds import ANY, PYGMENTS_LEXERS, lex

KINDS = [CODE, COMMENT, STRING, DOCUMENT, ANY]
GRAMMARS = {".c": "c", ".h": "cpp", ".cc": "cpp", ".cpp": "cpp", ".java": "java", ".go": "go", ".rs": "rust"}
GRAMMARS |= {".js": "javascript", ".jsx": "javascript", ".mjs": "javascript", ".cjs": "javascript"}
GRAMMARS |= {".ts": "typescript", ".tsx": "tsx", ".rb": "ruby", ".php": "php", ".cs": "c_sharp"}
GRAMMARS |= {".sh": "bash", ".py": "python", ".md": "markdown", ".rst": "rst"}
GRAMMARS |= {ending: name for name, endings in PYGMENTS_LEXERS.items() for ending in endings.split()}
NODES = {
    COMMENT: "comment line_comment block_comment html_comment documentation_comment",
    STRING: "string string_literal raw_string_literal char_literal character_literal rune_literal"
    " interpreted_string_literal verbatim_string_literal interpolated_string_expression template_string"
    " template_literal_type jsx_text html_character_reference encapsed_string heredoc_body nowdoc_body"
    " shell_command_expression subshell string_array symbol_array delimited_symbol raw_string ansi_c_string",
    CODE: "regex preproc_arg",
    ANY: "heredoc_start heredoc_end heredoc_beginning hash_bang_line text",
}
PREFIX = re.compile(rb"""[A-Za-z8]{1,3}(?=#*["'])""")
FOR_CODE = re.compile(rb"<(?:code|pre|kbd|style|script|samp|option)[\s>]")
CODE_DIRECTIVES = re.compile("code|sourcecode|literalinclude|doctest|test|math|raw|toctree|auto")
REST_NODES = {"literal": CODE, "literal_block": CODE, "doctest_block": CODE, "target": ANY, "comment": ANY}
NEVER = 5  # Above the level of any of docutils' messages.

Span = tuple[int, int, str]


class Parse(NamedTuple):
    spans: list[Span]  # Where two overlap, the later one counts.
    is_clean: bool = True
    rest: str = CODE


def real_parse(text: str, grammar: str) -> Parse:
    if grammar in ("python", "markdown", "rst"):
        return {"python": _python, "markdown": _markdown, "rst": _rst}[grammar](text)
    if grammar in PYGMENTS_LEXERS:
        return Parse(*lex(text, grammar))
    source = text.encode(errors="replace")
    root = tree_sitter.Parser(_grammar(grammar)[0]).parse(source).root_node
    spans = list(_node_spans(root, source, grammar))
    if len(source) != len(text):
        offsets = list(accumulate((byte & 0xC0 != 0x80 for byte in source), initial=0))
        spans = [(offsets[start], offsets[end], kind) for start, end, kind in spans]
    return Parse(spans, not root.has_error)


@cache
def _grammar(name: str) -> tuple[tree_sitter.Language, tree_sitter.Query]:
    module = import_module(f"tree_sitter_{'typescript' if name == 'tsx' else name}")
    language = tree_sitter.Language((getattr(module, f"language_{name}", None) or module.language)())
    patterns = [
        f"({node}) @{kind}"
        for kind, names in NODES.items()
        for node in names.split()
        if language.id_for_node_kind(node, True) and (name, node) != ("bash", "subshell")
    ]
    return language, tree_sitter.Query(language, " ".join(patterns))


def _node_spans(root: tree_sitter.Node, source: bytes, grammar: str) -> Iterator[Span]:
    language, query = _grammar(grammar)
    captures = tree_sitter.QueryCursor(query).captures(root)
    found = [(node, kind) for kind, some in captures.items() for node in some]
    reached = 0
    for node, kind in sorted(found, key=lambda pair: (pair[0].start_byte, -pair[0].end_byte)):
        start, end = node.byte_range
        if start < reached and kind != ANY:
            continue
        reached = max(reached, end)
        if node.type == "preproc_arg":  # The grammars leave a macro's body unread.
            body = source[start:end].replace(b"#", b" ")
            inner = _node_spans(tree_sitter.Parser(language).parse(body).root_node, body, grammar)
            yield from ((start + low, start + high, what) for low, high, what in inner)
        elif node.parent and node.parent.type == "jsx_element":
            yield start, end, CODE if FOR_CODE.match(source, node.parent.start_byte) else kind
        else:
            prefix = kind == STRING and "doc" not in node.type and PREFIX.match(source, start)
            yield prefix.end() if prefix else start, end, kind


def _line_starts(text: str) -> list[int]:
    return list(accumulate((len(line) + 1 for line in text.split("\n")), initial=0))


def _python(text: str) -> Parse:
    try:
        tokens, tree = list(tokenize.generate_tokens(io.StringIO(text).readline)), ast.parse(text)
    except (SyntaxError, ValueError, tokenize.TokenError):
        return Parse([], is_clean=False)
    lines, spans, opened = _line_starts(text), [], []
    statements = {
        (node.lineno, node.col_offset)
        for node in ast.walk(tree)
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant | ast.JoinedStr)
    }
    for token in tokens:
        name = tokenize.tok_name[token.type]
        if name == "COMMENT" or name.endswith(("STRING", "STRING_START")):
            opened.append(token)
        if name == "COMMENT" or name.endswith(("STRING", "STRING_END")):
            first = opened.pop()
            bare = first.string.lstrip("rRuUbBfFtT")
            start = lines[first.start[0] - 1] + first.start[1] + len(first.string) - len(bare)
            is_note = name == "COMMENT" or (first.start in statements and bare[:3] in ('"""', "'''"))
            spans.append((start, lines[token.end[0] - 1] + token.end[1], COMMENT if is_note else STRING))
    return Parse(spans)


def _find(text: str, code: str, start: int, end: int) -> re.Match[str] | None:
    """Neither parser of documents says where inline code stands, or keeps its layout."""
    return re.compile(r"[\s>]*".join(map(re.escape, code.split()))).search(text, start, end)


def _markdown(text: str) -> Parse:
    lines, spans, at = _line_starts(text), [], 0
    for block in (
        MarkdownIt("commonmark", {"inline_definitions": True}).enable("table").parse(text.replace("\r", " "))
    ):
        start, end = (lines[line] for line in block.map or (0, 0))
        if block.type in ("fence", "code_block", "html_block", "definition"):
            spans.append((start, min(end, len(text)), CODE if block.type in ("fence", "code_block") else ANY))
        for token in (inner for child in block.children or [] for inner in child.children or [child]):
            if token.type == "code_inline":
                code = f"{token.markup} {token.content} {token.markup}"
                ways = (_find(text, way, max(at, start), end) for way in (code, code.replace("|", r"\|")))
                if not (found := next(filter(None, ways), None)):
                    return Parse(spans, False, DOCUMENT)
                spans.append((found.start(), at := found.end(), CODE))
    return Parse(spans, rest=DOCUMENT)


class AnyDirective(rst.Directive):
    """Stands in for every directive, since most are Sphinx's or a project's own."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        if CODE_DIRECTIVES.match(self.name):
            return [nodes.literal_block(self.block_text)]
        self.state.nested_parse(self.content, self.content_offset, body := nodes.Element())
        return [nodes.literal(f".. {self.name} ::"), *body.children]


def _rst(text: str) -> Parse:
    def any_role(_: str, source: str, *__: Any) -> tuple[list[nodes.Node], list[nodes.Node]]:
        return [nodes.literal(source[source.index("`") :])], []

    with (
        mock.patch.object(directives, "directive", return_value=(AnyDirective, [])),
        mock.patch.object(roles, "role", return_value=(any_role, [])),
    ):
        document = utils.new_document("", frontend.get_default_settings(rst.Parser))
        document.reporter = utils.Reporter("", NEVER, NEVER)
        rst.Parser().parse(text, document)
    spans: list[Span] = []
    at = 0
    is_clean = all(message["level"] < 3 for message in document.findall(nodes.system_message))
    for node in document.findall(nodes.TextElement):
        if isinstance(node.parent, nodes.system_message):
            continue
        source, kind = node.rawsource, REST_NODES.get(node.tagname)
        if node.tagname == "reference" and re.fullmatch(r"`[^<]*`__?", source):
            kind = CODE
        elif node.tagname == "target" and not source.startswith((".. ", "_`")):
            continue
        if (kind or node.tagname == "paragraph") and (found := _find(text, source, at, len(text))):
            spans += [(*found.span(), kind)] if kind else []
            at = found.end() if kind else found.start()
    return Parse(spans, is_clean, DOCUMENT)


def _paint(length: int, spans: list[Span], rest: str) -> bytearray:
    kinds = bytearray([KINDS.index(rest)]) * length
    for start, end, kind in spans:
        kinds[start:end] = bytes([KINDS.index(kind)]) * (end - start)
    return kinds


def first_disagreement(text: str, name: str, parse: Parse) -> str | None:
    segments = cut(text, language_named(detect(name, text, {})))
    real = _paint(len(text), parse.spans, parse.rest)
    for index in range(len(segments)):
        start, end = segments.starts[index : index + 2]
        kind = KINDS.index(segments.kind(index))
        if real.count(kind, start, end) == end - start:
            continue
        for at in range(start, end):
            if real[at] != kind and KINDS[real[at]] != ANY and text[at].isalpha():
                line, near = text.count("\n", 0, at) + 1, (text[max(at - 40, 0) : at], text[at : at + 40])
                return f"{name}:{line}: {KINDS[real[at]]} taken for {KINDS[kind]}: {'>>'.join(near)!r}"
    return None


def compare(tree: Path, grammars: list[str]) -> None:
    counts: defaultdict[str, Counter[tuple[bool, bool]]] = defaultdict(Counter)
    for path in sorted(tree.rglob("*")):
        if (grammar := GRAMMARS.get(path.suffix, "")) in grammars and path.is_file():
            text = normalize(path.read_bytes().decode("utf-8-sig", "replace"))
            parse = real_parse(text, grammar)
            difference = first_disagreement(text, str(path.relative_to(tree)), parse)
            counts[grammar][parse.is_clean, not difference] += 1
            if difference:
                print(f"{'' if parse.is_clean else '(not parsed) '}{difference}")
    for grammar, count in sorted(counts.items()):
        parsed = count[True, True] + count[True, False]
        print(
            f"{tree.name} {grammar}: {count.total()} files, {count[True, True]} of {parsed} parsed agree"
            f" ({count[True, True] / max(parsed, 1):.2%}),"
            f" and {count[False, True]} of {count.total() - parsed} that the parser finds errors in"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("trees", nargs="+", type=Path, metavar="TREE")
    parser.add_argument("--only", action="append", choices=sorted(set(GRAMMARS.values())))
    arguments = parser.parse_args()
    for tree in arguments.trees:
        compare(tree, arguments.only or list(GRAMMARS.values()))


if __name__ == "__main__":
    main()
