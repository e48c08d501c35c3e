import random
import re

import pytest

from msglint import check_text
from msglint.reader import read
from msglint.syntax import stored_patterns
from msglint.syntax.languages import CODE, COMMENT, DOCUMENT, LANGUAGES, STRING
from msglint.syntax.lexer import cut
from msglint.syntax.source import SourceFile
from msglint.syntax.stored_patterns import stored_pattern

KINDS = {"CODE": CODE, "NOTE": COMMENT, "TEXT": STRING, "PROSE": DOCUMENT}
# Each word in capitals names the kind of text that it stands in.
SOURCES = [
    ("a.c", 'CODE("TEXT \\" TEXT // TEXT"); /* NOTE " */ CODE // NOTE\nCODE'),
    ("a.c", "char q = '\"'; CODE(1'000); CODE(\"TEXT\")"),
    ("a.c", 'CODE("TEXT\nCODE'),
    ("a.cc", 'R"x(TEXT )" TEXT\n)x" CODE'),
    ("a.cc", 'CODE("%" PRIxPTR"(TEXT) TEXT"); CODE'),
    ("a.sh", "cat <<A\nA TEXT\nA\nCODE"),
    ("a.cu", "CODE<<<1, 2>>>(); // NOTE"),
    ("a.py", '"""NOTE"""\nCODE = """TEXT " # TEXT\n"""  # NOTE'),
    ("a.py", "def CODE():\n    r'''NOTE'''\n    CODE('TEXT \\' TEXT', CODE)"),
    ("a.py", 'f"TEXT {x["k"]} TEXT" + CODE'),
    ("A.java", 'CODE("""\n  TEXT "TEXT"\n  """); CODE(\'"\'); /** NOTE */'),
    ("a.kt", '/* NOTE /* NOTE */ NOTE */ CODE("TEXT ${f("x")} TEXT") """TEXT\\""" CODE'),
    ("a.cs", '@"TEXT\\" CODE @"TEXT "" TEXT" CODE $"TEXT {f("x")} TEXT" CODE'),
    ("a.go", 'CODE(`TEXT "\n\\`, CODE, \'`\', "TEXT")'),
    ("a.rs", 'fn CODE<\'a>(x: &\'a CODE) { r#"TEXT " TEXT"#; \'"\'; CODE; "TEXT\nTEXT" } /* /* */ NOTE */'),
    ("a.js", "x = /['\"]CODE/; CODE(`TEXT ${f(`x`)} TEXT`); a / CODE / b; // NOTE"),
    ("a.tsx", "<p>it's TEXT</p>; CODE('TEXT')"),
    (
        "a.rb",
        'CODE "TEXT #{f("x")} TEXT" # NOTE\n=begin\nNOTE\n=end\nx = <<~END\n TEXT \'\nEND\nCODE %w(TEXT)',
    ),
    ("a.php", "<?php #[CODE]\n# NOTE\nCODE('TEXT'); <<<END\nTEXT '\nEND;\nCODE"),
    ("a.swift", 'CODE("TEXT \\(f("x")) TEXT") #"TEXT " TEXT"# CODE """\nTEXT\n"""'),
    ("a.sh", 'CODE $# ${#CODE} \'TEXT\\\' "TEXT $(f "x") TEXT" # NOTE\ncat <<END\nTEXT \'\nEND\nCODE'),
    ("CMakeLists.txt", 'CODE("TEXT" [=[TEXT ]] TEXT]=]) #[[ NOTE\nNOTE ]] CODE # NOTE'),
    ("a.yml", "CODE: it's a#CODE # NOTE\nCODE: 'TEXT '' TEXT'\nCODE: \"TEXT # TEXT\""),
    ("a.toml", "CODE = 'TEXT\\' # NOTE\nCODE = '''\nTEXT'''\nCODE = \"TEXT\""),
    ("a.json", '{"TEXT": "TEXT \\" TEXT", "k": CODE}'),
    ("a.md", "PROSE `CODE` PROSE\n\n```\nCODE\n```\nPROSE\n\n    CODE\n\nPROSE"),
    ("a.rst", "PROSE ``CODE`` PROSE::\n\n  CODE\n\nPROSE\n\n.. code-block:: c\n\n   CODE\n\nPROSE"),
    ("a.txt", "PROSE it's `CODE`"),
    ("tool", '#!/usr/bin/env python\nCODE("TEXT")'),
    ("A.PY", "CODE # NOTE"),
    ("a.dart", "CODE('TEXT ${f('x')} TEXT', r'TEXT\\', CODE); /* /* */ NOTE */ CODE // NOTE"),
    ("a.zig", 'CODE =\n    \\\\TEXT // TEXT\n; CODE(\'"\', "TEXT"); // NOTE'),
    ("a.hs", "CODE' '\"' \"TEXT\" {- NOTE {- -} NOTE -} CODE --> CODE -- NOTE"),
    ("a.ml", '(* NOTE (* *) NOTE *) CODE \'a CODE \'"\' {x|TEXT " |} TEXT|x} CODE "TEXT\nTEXT"'),
    ("a.fs", 'CODE (*) CODE @"TEXT\\" CODE (* NOTE *) ``a " b`` CODE // NOTE'),
    ("a.erl", 'CODE($", $%, $\\", CODE, "TEXT"). % NOTE'),
    ("a.clj", '(CODE \\" \\; CODE "TEXT\nTEXT") ; NOTE'),
    ("a.el", '(CODE ?" ?\\" CODE "TEXT") #| NOTE |# CODE ; NOTE'),
    ("a.f90", "CODE('TEXT '' ! TEXT\\', CODE, \"TEXT &\n &TEXT\") ! NOTE"),
    ("a.f", "C     NOTE\n      CALL CODE('TEXT')\n*     NOTE"),
    ("a.m", "CODE = a' * CODE'; CODE('TEXT '' TEXT') % NOTE\n %{\nNOTE\n%}\nCODE"),
    ("a.m", '#import <a.h>\nCODE(a % CODE, @"TEXT"); // NOTE'),
    ("a.nix", "CODE = ''\n TEXT ''${ # TEXT\n''; CODE = \"TEXT ${f \"x\"} TEXT\"; # NOTE"),
    ("a.ps1", '<# NOTE #> CODE "TEXT `" $(f "x") TEXT" a#CODE @\'\nTEXT \' TEXT\n\'@\nCODE # NOTE'),
    ("a.graphql", '"""\nTEXT\n"""\ntype CODE { a(b: "TEXT") } # NOTE'),
    ("a.v", 'CODE = 8\'hff; CODE("TEXT"); // NOTE'),
    ("a.v", "Require Import A.\n(* NOTE *) CODE"),
    ("a.vhd", "CODE'length CODE = '\"' report \"TEXT\\\" CODE; -- NOTE"),
    ("a.asm", "CODE db 'TEXT ; TEXT', 0 ; NOTE"),
    ("a.S", 'mov CODE, #CODE @ NOTE\n/* NOTE */ .ascii "TEXT" # NOTE'),
    ("a.pas", "{ NOTE } CODE('TEXT '' TEXT'); (* NOTE *) CODE // NOTE"),
    ("a.vb", "CODE(\"TEXT ' TEXT\") ' NOTE"),
    ("a.vim", '" NOTE\nCODE "TEXT"'),
    ("a.bat", 'REM NOTE\n:: NOTE\nCODE "TEXT"'),
    ("a.resx", '<data name="k"><value>TEXT</value></data><!-- NOTE -->'),
    ("a.ftl", "# NOTE\nCODE = TEXT"),
    ("a.1", '.TH CODE 1\n.\\" NOTE\nPROSE\n.nf\nCODE\n.fi\nPROSE'),
]
FRAGMENTS = [
    *"\"'`\\/*#<>{}()[]$@%=-~:rRf \n\n\n\t\r\0\x01\x02\u00e9\u4e2d\u2019\u0130\udce9",
    *['"""', "'''", "```", "/*", "*/", "//", "<<END\n", "\nEND\n", "${", "#{", 'R"x(', ')x"', "<!--", "-->"],
    *["cahce", " dims is ", " not support ", " the the ", " a empty ", "%s", "{}", " + ", " << ", " fail."],
    *["(*", "*)", "{-", "-}", "#|", "|#", "<#", "#>", "; ", "! ", "-- ", "''", "\\e[1;31m", "\\033[", "m"],
    *["msglint: off", "msglint: on", " less then 3", "ed,please go", "reblaancing", "\\n", " dont "],
]


@pytest.mark.parametrize(("name", "source"), SOURCES)
def test_kinds_of_text(name, source):
    pieces = read(SourceFile(source, name)).pieces
    marks = list(re.finditer("|".join(KINDS), source))
    assert [pieces.kind(pieces.index_at(mark.start())) for mark in marks] == [KINDS[m[0]] for m in marks]


def noise(rng):
    return "".join(rng.choices(FRAGMENTS, k=rng.randrange(40)))


@pytest.mark.parametrize("name", [name for name, language in LANGUAGES.items() if language.pattern])
def test_skipping_ahead_finds_the_pieces_that_a_plain_search_does(name):
    rng, language = random.Random(name), LANGUAGES[name]
    for _ in range(300):
        text = noise(rng)
        edges = [at for match in re.finditer(language.pattern, text, re.DOTALL) for at in match.span()]
        assert cut(text, language).starts == [0, *edges, len(text)]


@pytest.mark.parametrize("name", LANGUAGES)
def test_findings_in_random_text_point_at_their_text(name):
    rng, found = random.Random(name), 0
    ending = [*LANGUAGES[name].files, {"matlab": ".m", "fluent": ".ftl"}.get(name, ".xyz")][0]
    filename = f"a{ending}" if ending[0] == "." else ending
    for _ in range(300):
        text = '{"source": "' * (name == "notebook") + noise(rng)
        lines = SourceFile(text, filename).source.split("\n")
        for finding in check_text(text, filename):
            covered = lines[finding.line - 1 : finding.end_line]
            covered[-1] = covered[-1][: finding.end_column - 1]
            assert "\n".join(covered)[finding.column - 1 :] == finding.text
            found += 1
    assert found


@pytest.mark.parametrize("name", [name for name, language in LANGUAGES.items() if language.pattern])
def test_a_stored_pattern_is_the_one_that_re_compiles(name):
    source = f"(?s){LANGUAGES[name].pattern}"
    stored_pattern.cache_clear()
    assert stored_pattern(source) == re.compile(source)
    stored_pattern.cache_clear()
    assert source in stored_patterns._stored(stored_patterns.PATH)
    assert stored_pattern(source) == re.compile(source)


def test_positions_and_line_starts_agree_with_splitting():
    rng = random.Random(1)
    for _ in range(40):
        lines = ["x" * rng.choice([0, 0, 1, 50, 2047, 2048, 5000]) for _ in range(rng.randrange(1, 12))]
        document, start = SourceFile("\n".join(lines), "a.txt"), 0
        for number, line in enumerate(lines, 1):
            assert document.offset_at(number) == start
            assert document.position(start + len(line)) == (number, len(line) + 1)
            start += len(line) + 1
        assert document.offset_at(len(lines) + 1) == document.offset_at(len(lines) + 5) == start
