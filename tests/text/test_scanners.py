import random
import re

import pytest
import yaml

from msglint.text.language import CODE, COMMENT, STRING, TEXT
from msglint.text.languages import all_languages, language_named
from msglint.text.lexer import cut
from tests.support.planted import YAML, random_text
from tests.support.sources import FRAGMENTS

MARKS = {CODE: "code", COMMENT: "note", STRING: "string", TEXT: "text"}
CASES = [
    ("javascript", "a = /'/; b / c / `d${`e`}`", ["code /'/", "string `d${`e`}`"]),
    ("javascript", "<p id='a'>\n  It's {b} here\n</p>", ["string 'a'", "text It's ", "text  here"]),
    ("javascript", "<code>a b</code>; c < d > 'e'", ["code a b", "string 'e'"]),
    ("javascript", "a = <b>'c'", ["string 'c'"]),
    ("javascript", "a = /[ 'b'\nc = /d/", ["string 'b'", "code /d/"]),
    ("typescript", "<A>b + 'c' + '</A>'", ["string 'c'", "string '</A>'"]),
    ("ruby", "f <<~A, 'b' # c\n  d\nA\ne", ["string 'b'", "note # c", "string \n  d\n"]),
    ("ruby", '"a #{"b"}" + %(c (d)) % e / f', ['string "a #{"b"}"', "string %(c (d))"]),
    ("ruby", "split /#/ # a", ["code /#/", "note # a"]),
    ("elixir", 'x = """\n"a"\n"""\n?" # b', ['string """\n"a"\n"""', "note # b"]),
    ("elixir", '@moduledoc ~S"""\n"a"\n"""\n@tag "b"', ['note """\n"a"\n"""', 'string "b"']),
    ("elixir", '~S(a #{) <> "b #{"c"}"', ["string ~S(a #{)", 'string "b #{"c"}"']),
    ("php", "<p>It's <?= f('a') // b ?> here</p>", ["text It's ", "string 'a'", "note // b ", "text  here"]),
    ("php", "<a title=\"b <?= 'c' ?>\">", ["string 'c'"]),
    ("php", "f('a'); # b", ["string 'a'", "note # b"]),
    ("html", '<!-- a --><p title="b > c">It\'s</p>', ["note <!-- a -->", 'string "b > c"', "text It's"]),
    ("html", "<pre><b>a</b></pre>b", ["code a", "text b"]),
    ("html", "<select><option>a<option>b</select>c", ["code a", "code b", "text c"]),
    (
        "html",
        "<script>a('<p>') // b</script><style>/* c */</style>",
        ["string '<p>'", "note // b", "note /* c */"],
    ),
    ("html", "<template><p>a {{ b < c }} d</p></template>", ["text a ", "text  d"]),
    ("html", "<script lang=ts><A>b</script>", []),
    ("html", "{#if a > b}<p on:c={() => d}>e</p>{/if}", ["text e"]),
    ("android", "<resources><string>a <b>c</b></string><color>d</color></resources>", ["text a ", "text c"]),
    ("android", '<string translatable="false">a</string>', ['string "false"']),
    ("properties", "# a\n! b\nc\\ d = e \\\n  f\ng:h\ni", ["note # a\n! b", "text e \\\n  f", "text h"]),
    (
        "locale-yaml",
        "en:\n  a: It's b # c\n  d: 'e' # f",
        ["text It's b", "note # c", "string 'e'", "note # f"],
    ),
    ("locale-yaml", "a: |\n  b: c\n\n  - d # e\nf: g\n  h\n", ["text b: c\n\n  - d # e", "text g\n  h"]),
    ("locale-yaml", "a:\n  b c\nd:\n  -   e\n  - f: &g h\ni: *g", ["text b c", "text e", "text h"]),
    (
        "latex",
        "a \\emph{b} $c$ \\ref{d} % e",
        ["code \\emph{", "code }", "code $c$", "code \\ref{d}", "note % e"],
    ),
    ("latex", "5\\% \\verb|%| a", ["code \\%", "code \\verb|%|"]),
    ("latex", "\\begin{align*}a\\end{align*} b", ["code \\begin{align*}a\\end{align*}"]),
    ("asciidoc", "a `b`\n\n----\nc\n\nd\n----\ne", ["code `b`", "code \n", "code \n----\nc\n\nd\n----"]),
]
MORE_FRAGMENTS = [
    *["<?php ", "<? ", "?>", "<p>", "</p>", "<a b=", "/>", "<script>", "</script>", "<style>", "<string>"],
    *["{{", "}}", "<<~A", "<<<A", "\nA\n", "%w(", "~s(", "=begin", "a: ", "- ", "|\n", "  ", "::\n", ".. a"],
]
# What may be opened again and again, and never closed.
OPENINGS = [
    "`${",
    '"#{',
    "<a>",
    "(<a>{",
    "(<a b={",
    "/[",
    "(/",
    "// ?><? ",
    "<a '",
    "{",
    "- ",
    " \n",
    "::\n\n",
]


@pytest.mark.parametrize(("language", "source", "expected"), CASES)
def test_segments(language, source, expected):
    segments = cut(source, language_named(language))
    assert [f"{MARKS[segments.form(at)]} {segments[at]}" for at in range(1, len(segments), 2)] == expected


def assert_in_order(text, name):
    segments = cut(text, language_named(name))
    starts = segments.starts
    assert starts == sorted(starts) and (starts[0], starts[-1]) == (0, len(text)), text
    assert all(segments[at] and segments.kind(at) for at in range(1, len(segments), 2)), text


@pytest.mark.parametrize("name", all_languages())
def test_any_text_gives_segments_in_order(name):
    rng = random.Random(name)
    for _ in range(400):
        assert_in_order("".join(rng.choices(FRAGMENTS + MORE_FRAGMENTS * 2, k=rng.randrange(40))), name)


@pytest.mark.parametrize("name", [name for name, language in all_languages().items() if language.scanner])
def test_deep_nesting_does_not_exhaust_the_stack(name):
    for opening in OPENINGS:
        assert_in_order(opening * 1200, name)


@pytest.mark.parametrize("seed", range(20))
def test_yaml_has_its_comments_where_a_real_parser_has_no_token(seed):
    text = "\n".join(random_text(random.Random(seed), YAML)) + "\n"
    scalars = [token for token in yaml.scan(text) if isinstance(token, yaml.ScalarToken)]
    segments = cut(text, language_named("locale-yaml"))
    for at in (found.start() for found in re.finditer("All", text)):
        line_start = text.rfind("\n", 0, at)
        # A block's token starts at its header, which may have a comment.
        starts = [(one, one.start_mark.index) for one in scalars]
        is_in_scalar = any(
            start <= at < one.end_mark.index and not (one.style in ("|", ">") and start > line_start)
            for one, start in starts
        )
        assert (segments.kind_at(at) == COMMENT) != is_in_scalar, text
