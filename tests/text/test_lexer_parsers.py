import random

import pytest

from msglint.text.language import COMMENT, STRING
from tools.compare_lexers import GRAMMARS, Parse, first_disagreement, real_parse

# Values and comments that may stand side by side in any order. The first item holds them.
SAMPLES = {
    ".c": (
        "void f() { g(%s); }",
        [r'"a \" b // c"', r'L"a\\"', "'\"'", r"'\''", '"a\\\nb"', 'u8"a" "b"', "a / b"],
        ['/* a " b */', "// it's\n", "/** a **/", "/*/ a */"],
    ),
    ".cc": (
        "void f() { g(%s); }",
        ['R"(a " b)"', 'u8R"x(a )" b\nc)x"', 'LR"(a\\)"', "1'000'000", '"a"_b'],
        ['/* R"( */', '// a "b\n'],
    ),
    ".java": (
        "class A { Object[] a = {%s}; }",
        ['"""\n a "b" \\""" c\n"""', '""', r"'\u0041'", "'\"'", '"/* a"'],
        ["/** it's */", "// a\n"],
    ),
    ".go": ("package a\nvar b = f(%s)\n", ['`a "b\\`', "``", "'`'", r"'\U0001f600'", '"`a"'], ["/* ` */"]),
    ".rs": (
        "fn f<'a>(b: &'a c) { g(%s); }",
        [
            'r"a\\"',
            'br##"a "# b"##',
            "b'\"'",
            '"a\nb"',
            "r#type",
            r"'\u{10ffff}'",
            "'a: loop {}",
            "h::<'a, 'b>()",
        ],
        ["/* a /* b */ c */", "// it's\n"],
    ),
    ".cs": (
        "class A { object[] a = {%s}; }",
        [
            '@"a\\"',
            '@"a ""b"" c"',
            '$"a {f("b")} {{c"',
            '$@"a {f("b")} ""c\\"',
            '""""a """ b""""',
            '"""a\\"""',
        ],
        ["/// <a>it's</a>\n", "/* a */"],
    ),
    ".py": (
        "f(%s)\n",
        [
            '"""a "b" \\""" c"""',
            r"rb'a\'b'",
            "F\"{a['b']} {{\"",
            "'a' '''b'''",
            '"#a"',
            '"a\\\nb"',
            '\n"""a"""',
        ],
        ["# it's\n"],
    ),
    ".js": (
        "f(%s);",
        [
            "/['\"/]a/g",
            "a / b / c",
            "a++ / 2",
            "`a ${`b ${'}'}`} c`",
            "typeof /'/",
            "a < b",
            "(a) / b",
            "'a\\\nb'",
        ],
        ["/* ` */", "// it's\n"],
    ),
    ".tsx": (
        "f(%s);",
        [
            "<a b='c\\' {...d}>it's // e{/* f */}<g /></a>",
            "<>a &amp; b</>",
            "<T,>(a: T) => 'b'",
            "<A<B> c />",
        ],
        ["/* <a> */"],
    ),
    ".ts": ("f(%s);", ["<A>b", "a! / b / 'c'", "g<A>('b')", "a as `b${C}`"], ["// <a>\n"]),
    ".rb": (
        "f(%s)\n",
        [
            '"a #{g("}")} b"',
            "%q(a (b) c)",
            "%w[a 'b]",
            "/a'#{b}/",
            "%r{a'b}",
            "a / b",
            "a % b",
            "$'",
            "?'",
            "`a`",
        ],
        ["# it's\n"],
    ),
    ".php": (
        "<?php f(%s);",
        ['"a {$b["c"]} d"', "'a\n\\' ?> b'", "<<<A\n it's\n AB\n A", "<<<'END'\n\"a\nEND", "`a`"],
        ["# it's\n", "// a?\n", "/* ?> */"],
    ),
}
SOURCES = [
    ("a.c", '#define A(b) f(#b, "c") /* d */\n#include "e.h"\n'),
    ("a.py", 'def f(): """a"""\nclass B:\n    # c,\n    r"""d"""\n'),
    ("a.py", 'f(a,  # b\n  """c"""\n  "d")\ne = {"f":\n  """g"""}\n"""h""".strip()\n'),
    ("a.py", "a = 'caf\u00e9'  # \u4e2d\nb = 1\n"),
    ("a.js", "#!/usr/bin/env node\nif (f(a)) /'b/.test(c); d = 'e'"),
    ("a.js", "a = /* b */ /'c/; d = e /* f */ / g / 'h'"),
    ("a.jsx", "a = <pre>b</pre>; c = <d e=<f>it's</f> // g\n/>"),
    ("a.tsx", "let a: <T>(b: T) => void = c('d'); e = <T extends F>(g) => 'h'"),
    ("a.rb", "f(<<~A, <<-'B') # c\n  it's\nA\n  \"d\n  B\ne 'f'\n"),
    (
        "a.rb",
        "=begin\nit's\n=end\nclass << self\n  def /(a)\n    b.split /'/\n  end\nend\nc << d\n__END__\nit's\n",
    ),
    ("a.php", "<p>it's</p><?php // a ?> it's <?= f('b') ?>\n<?php #[C]\nfunction d() {}"),
    ("a.sh", 'a="`b "$c"`/d $(e "f")" # g\nh $# $\'i\\\'j\' k#l\n'),
    ("a.sh", "cat <<  A\nit's\nA\nc $((1 << d)) 'e'\n"),
    ("a.md", "a ``b ` c`` d \\`e\n\n````f\n```\n````\ng\n~~~\nh\n~~~\n"),
    ("a.md", "a\n  \n    b\n  \n\tc\n\nd\n\n\n    e\n"),
    ("a.md", "> a\n>\n>     b\n>\n> c\n"),
    ("a.md", "- a `b\n- c `d` e\n\n| f | g |\n|---|---|\n| h`i | j |\n| k`l | m |\n"),
    ("a.rst", "a\n\n.. note::\n\n   b ``c`` d::\n\n      e\n\n   f\n"),
    ("a.rst", "a `b <https://example.com>`_ c :d:`e` f `g h`_ i ``j`k`` l\n"),
    ("a.rst", "a:: \n\n\n  b\n \n  c\n\nd\n\n.. code :: e\n\n   f\n\n>>> g\nh\n\ni\n"),
]


def assert_agreement(name, source):
    parse = real_parse(source, GRAMMARS[name[name.index(".") :]])
    assert parse.is_clean, source
    assert first_disagreement(source, name, parse) is None, source


@pytest.mark.parametrize(("name", "source"), SOURCES)
def test_sources_are_read_as_their_parser_reads_them(name, source):
    assert_agreement(name, source)


@pytest.mark.parametrize(("suffix", "value"), [(key, value) for key in SAMPLES for value in SAMPLES[key][1]])
def test_a_literal_ends_where_its_parser_ends_it(suffix, value):
    assert_agreement(f"a{suffix}", SAMPLES[suffix][0] % f'{value}, after, "text"')


@pytest.mark.parametrize("suffix", SAMPLES)
def test_literals_and_comments_in_any_order(suffix):
    rng, (frame, values, comments) = random.Random(suffix), SAMPLES[suffix]
    for _ in range(60):
        items = [f"{rng.choice(['', *comments])} {value}" for value in rng.choices(values, k=6)]
        assert_agreement(f"a{suffix}", frame % ", name, ".join(items))


@pytest.mark.parametrize("spans", [[], [(2, 5, COMMENT)], [(0, 5, STRING)], [(2, 8, STRING)]])
def test_one_letter_of_another_kind_is_a_disagreement(spans):
    assert first_disagreement('a "b" c;', "a.c", Parse([(2, 5, STRING)])) is None
    assert first_disagreement('a "b" c;', "a.c", Parse(spans))
