"""The evidence that one file must give before a fix is safe."""

import pytest

from msglint import check_text

SAFE = [
    ("a.py", "# We recieve it here.\n"),
    ("a.py", "# TODO: recieve the rest\n"),
    ("a.py", "# It is a part of the\n# cahce.\n"),
    ("a.py", 'def f():\n    """Empty the cahce.\n\n    Notes\n    -----\n    """\n'),
    ("a.py", "# It is in the the journal.\n"),
    ("a.py", "# We want to to hide this.\n"),
    ("a.py", "# Try to to open the file.\n"),
    ("a.py", "# Use the given given format.\n"),
    ("a.py", "# It returns an span.\n"),
    ("a.py", "# Flush the page-cahce first.\n"),
    ("a.py", "# We cant open the file.\n"),
    ("a.c", "/** @brief Empties the cahce. */\n"),
    ("a.yml", "a: 1  # The size of the cahce.\n"),
    ("a.yml", "a: |\n  b\n# It doesnt change.\n"),
    ("locales/en.yml", "a: We recieve your order soon\n"),
    ("a.sh", 'echo "cannot open the cahce" >&2\n'),
    ("a.sh", 'f() {\n  echo "cannot open the cahce" >&2\n}\n'),
    ("a.lua", "-- We recieve it here.\nx = [[a]]\n"),
    ("a.pl", "# We recieve it here.\nprint <<END;\nEND\n"),
    ("a.html", "{% if a %}<p>We recieve your order.</p>{% endif %}\n"),
    ("a.md", "It doesnt open at night.\n"),
    ("A.java", 'log.info("the cahce is full");\n'),
    ("src/__xpu__conv2d_pass.cc", "// We recieve it here.\n"),
    ("docs/migrations/a.md", "We recieve it here.\n"),
]
UNSAFE = {
    "a key of a translation": [
        ("a.js", 'console.log(i18n.t("We recieve your order"));\n'),
        ("a.js", "console.log(t`We recieve your order`);\n"),
        ("a.jsx", "x = <Trans><b>We recieve your order</b></Trans>;\n"),
        ("a.html", "<p i18n>We recieve your order</p>\n"),
        ("a.html", "{% blocktrans %}We recieve your order{% endblocktrans %}\n"),
        ("a.html", "<p>{t}We recieve your order{/t}</p>\n"),
        ("a.html", '<input i18n-placeholder placeholder="Enter your adress here">\n'),
        ("a.sh", 'echo $"We recieve your order"\n'),
        ("a.pot", 'msgid "We recieve your order"\nmsgstr ""\n'),
    ],
    "no sentence": [
        ("a.py", "# pylint: disable=no-cahce-in-the-loop\n"),
        ("a.py", "# import the_rest as recieve\n"),
        ("a_test.go", "// Output: the seperate value\n"),
        ("a.rst", "See the notes on seperate_ for more.\n"),
        ("words.txt", "apple\nrecieve\npear\n"),
        ("a.sh", 'echo "git checkout seperate"\n'),
        ("a.sh", "# Provides: recieve\n"),
        ("a.js", "// eslint-disable-next-line seperate\n"),
        ("a.js", "/* global recieve */\n"),
        ("a.qmd", "It is $x + recieve y$ here.\n"),
        ("a.qmd", "$$\nx + recieve y\n$$\n"),
        ("a.md", "One.\n\n* * *\n\n    make the begining target\n"),
        ("a.sql", "-- name: recieve all the rows\n"),
        ("a.go", "//go:generate stringer -type Recieve for the rest\n"),
        ("a.conf", "#include recieve\n"),
        ("a.c", "// total = sum of the lenght;\n"),
        ("a.py", 'print("run it with --mode recieve to go on")\n'),
        ("a.py", 'print("name,the lenght of it,owner")\n'),
        ("a.py", '"""Usage: tool recieve the FILE"""\n'),
        ("a.md", "1. ## How we recieve the data\n"),
        ("a.html", "<!-- ko with: recieved -->\n"),
        ("a.rst", ".. toctree::\n\n   how to recieve it\n"),
        ("a.py", '"""One.\n\nWhat has occured here\n---------------------\n"""\n'),
        ("a.py", '"""One.\n\n============== =\nIt has occured 1\n============== =\n"""\n'),
    ],
    "not surely a comment": [
        ("a.yml", "a: |\n  # We recieve it here.\n"),
        ("a.yml", 'a: "one\n  # We recieve it here."\n'),
        ("a.lua", "x = [[\n-- We recieve it here.\n]]\n"),
        ("a.pl", "print <<END;\n# We recieve it here.\nEND\n"),
        ("a.sql", "select $$\n-- We recieve it here.\n$$;\n"),
        ("a.xml", "<a><![CDATA[<!-- We recieve it here. -->]]></a>\n"),
        ("a.ml", "let s = {%sql|select 1 (* We recieve it here. *) |}\n"),
        ("a.vb", 'Dim s = "one\n\' We recieve it here.\n"\n'),
        ("a.vb", "Dim s = <a>it's here. We recieve it here.</a>\n"),
        ("a.erl", "f() -> ~s/abc % We recieve it here.\n/.\n"),
        ("a.el", '(setq v [?" "a ; We recieve it here."])\n'),
        ("a.d", "auto s = `\n// We recieve it here.\n`;\n"),
        ("a.vala", 'var s = """\n// We recieve it here.\n""";\n'),
        ("a.hx", 'var s = "\n// We recieve it here.\n";\n'),
        ("a.zig", "const a =\n    \\\\ // We recieve it here.\n;\n"),
    ],
    "output that may be kept": [
        ("a.sh", '{\n  echo "we recieve the data"\n} > out\n'),
        ("a.sh", 'for a in b; do\n  echo "we recieve the data"\ndone | sort\n'),
        ("a.sh", 'f() {\n  echo "we recieve the data"\n}\n'),
        ("a.py", 'print("name\\tthe lenght of it")\n'),
        ("a.py", 'print("# The recieved ones are a counter")\n'),
        ("a.py", 'print("from tools import recieve, a")\n'),
        ("a.py", 'retry_on_error("could not recieve the data")\n'),
        ("A.java", 'writer.println("we recieve the data");\n'),
    ],
    "an apostrophe that means something": [
        ("locales/en.yml", "a: It doesnt open at night\n"),
        ("A.java", 'log.info("the job {0} doesnt start", name);\n'),
        ("a.jsx", "x = <p>It doesnt open at night.</p>;\n"),
        ("a.sh", 'echo "the job doesnt start"\n'),
        ("a.sh", "a=$(\n  # It doesnt change.\n  b\n)\n"),
        ("a.js", "/**\n * It says 'the job\n * that we run doesnt start\n * at night'\n */\n"),
    ],
    "not the project's own": [
        ("docs/assets/js/lunr.js", "/**\n * @license MIT\n */\n// We recieve it here.\n"),
        ("vendor/a.go", "// We recieve it here.\n"),
        ("src/Third-Party/a.c", "// We recieve it here.\n"),
        ("db/migrate/20240101_a.rb", "# We recieve it here.\n"),
        ("sql/V2__add.sql", "-- We recieve it here.\n"),
        ("SECURITY.md", "-----BEGIN PGP SIGNED MESSAGE-----\n\nWe recieve it here.\n"),
        ("testdata/a.c", "// We recieve it here.\n"),
    ],
    "an uncertain repair": [
        ("a.md", "Replace recieve with receive in all the names.\n"),
        ("a.md", "We mended the typo recieve in all the names.\n"),
        ("a.py", "# Clamp the width the the screen.\n"),
        ("a.py", "# It was made at the Recieve Institute.\n"),
        ("a.py", "# It uses Machin's formula for the value.\n"),
        ("a.py", "# We have to the the conversion here.\n"),
        ("a.py", "# It reads the KEYWODS record of a file.\n"),
        ("a.py", "# Large tables doesnt fit in it.\n"),
        ("a.py", "# People are wont to forget it.\n"),
        ("a.py", "# The cant of the rail is small.\n"),
        ("a.py", "# Set the track cant to zero.\n"),
        ("a.py", "# We see that it dont start.\n"),
        ("CHANGES.md", "The option was written adress before this; it is address now.\n"),
        ("a.py", "# The reply is not yet receiv ed by then.\n"),
        ("a.js", 'console.error("Couldnt\' find an entry");\n'),
        ("a.py", "# It opens an decodes the whole stream.\n"),
        ("a.py", "# Tell whether a character can be an used in a value.\n"),
        ("a.py", "# It is set the the default value.\n"),
        ("a.py", "# Turn the flag on on Windows only.\n"),
        ("a.py", "# It is the value to compare to to decide.\n"),
        ("a.py", "# It is a proof. Comput J 6 has it.\n"),
        ("a.py", "# There are more methods are are only for it.\n"),
        ("a.py", "# Note that is is a proxy.\n"),
    ],
}


@pytest.mark.parametrize(("name", "text"), SAFE)
def test_a_sentence_that_only_people_read_is_safe(name, text):
    assert [one.fix for one in check_text(text, name)] == ["safe"]


@pytest.mark.parametrize(
    ("name", "text"), [pytest.param(*case, id=why) for why, cases in UNSAFE.items() for case in cases]
)
def test_without_evidence_it_is_reported_but_not_safe(name, text):
    [finding] = check_text(text, name)
    assert finding.fix != "safe"


@pytest.mark.parametrize("cut", ["a help-\n# ful hint", "the infor\n# mation in it"])
def test_half_of_a_word_at_the_end_of_a_line_is_not_fixed(cut):
    assert "safe" not in [one.fix for one in check_text(f"# We give {cut} here.\n", "a.py")]
