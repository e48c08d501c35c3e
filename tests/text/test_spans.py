"""What text is for decides whether its fix is safe, whether its grammar counts, and whether it is checked."""

import cProfile
import sys

import pytest

from msglint import check_text
from msglint.check.engine import read
from msglint.startup.lazy import LazyPattern
from msglint.text.paths import is_test
from msglint.text.source import SourceFile

# In each, § stands for a sentence with a misspelling, or with a grammar error.
MISSPELT, UNGRAMMATICAL = "we could not recieve the data", "the table does not contains the key"

MESSAGES = [
    ("a.py", 'raise ValueError("§")'),
    ("a.py", 'raise Broken(f"{name}: §")'),
    ("a.py", 'log.warning("%s: §", name)'),
    ("a.py", 'print("§: {}".format(name), file=sys.stderr)'),
    ("a.py", 'assert size > 0, "§"'),
    ("a.py", 'parser.add_argument("-x", help="§")'),
    ("a.py", 'warnings.warn("§")'),
    ("a.py", 'raise ValueError(\n    "first of all, "  # Why.\n    "§"\n)'),
    ("a.cc", 'LOG(ERROR) << name << ": §";'),
    ("a.cc", 'CHECK_EQ(a, b) << "§";'),
    ("a.cc", 'LOG(ERROR) << StringPrintf("§: %d", size);'),
    ("a.cc", 'throw std::runtime_error("§");'),
    ("a.cc", 'static_assert(sizeof(int) == 4, "§");'),
    ("a.cc", 'DEFINE_int32(port, 80, "§");'),
    ("a.c", 'fprintf(stderr, "§\\n");'),
    ("a.c", '#error "§"'),
    ("a.go", 'return fmt.Errorf("§: %w", err)'),
    ("a.go", 'panic("§")'),
    ("A.java", 'throw new IllegalStateException("§: " + name);'),
    ("A.java", 'System.out.println(String.format("§: %s", name));'),
    ("A.cs", 'Console.WriteLine("§");'),
    ("a.rs", 'let file = open().expect("§");'),
    ("a.rs", 'eprintln!("§: {}", name);'),
    ("a.js", "console.log(`§: ${name}`);"),
    ("a.js", "throw new Error('§');"),
    ("a.rb", 'raise ArgumentError, "§"'),
    ("a.php", '<?php echo "§";'),
    ("a.sh", 'echo "§" >&2'),
    ("CMakeLists.txt", 'message(FATAL_ERROR "§")'),
    ("CMakeLists.txt", 'option(USE_A "§" ON)'),
    ("a.c", 'PyErr_SetString(PyExc_ValueError, "§");'),
    ("a.cc", 'TLOGERROR("§" << endl);'),
    ("a.rb", 'logger&.info "§"'),
    ("a.html", "<p>Sorry, §.</p>"),
    ("a.html", '<img alt="§">'),
    ("a.vue", "<template><p>{{ name }}: §</p></template>"),
    ("a.svelte", "{#if failed}<p>§</p>{/if}"),
    ("a.tsx", "const a = <p>§</p>;"),
    ("res/values/strings.xml", '<resources><string name="a">§</string></resources>'),
    ("messages.properties", "error.one=§"),
    ("po/en.po", 'msgid "key"\nmsgstr "§"'),
    ("config/locales/en.yml", "en:\n  failed: §"),
    ("locales/en.json", '{"failed": "§"}'),
]
PROSE = [
    ("a.py", "# Here §."),
    ("a.py", 'def f():\n    """Fail if §.\n\n    >>> f()\n    1\n    """'),
    ("a.py", 'def f(a):\n    """Do it.\n\n    :param a: set if §\n    """'),
    ("a.c", "/**\n * \\param size Zero if §.\n */"),
    ("a.rs", "/// ```\n/// f();\n/// ```\n/// Here §."),
    ("tests/test_a.py", "# Here §."),
    ("a.md", "---\nslug: a\n---\n\n# Title\n\nSee `a` if §."),
    ("a.md", '```\nsay "a\n```\n\nHere §, so "b" is empty.'),
    ("a.md", "See [what to do if §](help.md)."),
    ("a.mdx", "import A from './a'\n\n<A>\n\nHere §.\n\n</A>"),
    ("a.rst", "Title\n=====\n\nHere §.\n\n.. note::\n\n   Done."),
    ("a.tex", "\\section{One}\nIn \\cite{a}, §."),
    ("a.adoc", "= Title\n\nSee xref:a.adoc[] if §."),
    ("docs/LICENSE-CHOICES.md", "Here §."),
    ("CHANGELOG", "* Mend @code in mail.\n* Say so if §."),
    ("notes.txt", "Here §."),
    ("COMMIT_EDITMSG", "Say so if §"),
]
OTHER_STRINGS = [
    ("po/de.po", 'msgid "§"\nmsgstr ""'),
    ("po/de.po", 'msgid "one"\nmsgid_plural "§"\nmsgstr[0] ""'),
    ("app.pot", 'msgid ""\n"§"\nmsgstr ""'),
    ("a.py", 'warnings.warn(_("§"))'),
    ("a.py", 'raise ValueError(gettext(dedent("§")))'),
    ("a.py", 'print(ngettext("one", "§", count))'),
    ("a.py", 'parser.add_argument("-x", help=_("§"))'),
    ("a.c", 'g_warning ("%s", _ ("§"));'),
    ("a.cc", 'qWarning(QObject::tr("§"));'),
    ("a.swift", 'print(NSLocalizedString("§", comment: ""))'),
    ("a.swift", 'print("§".localized)'),
    ("a.js", "throw new Error(t`§`);"),
    ("a.rs", 'eprintln!("{}", tr!("§"));'),
    ("a.sh", 'echo $"§"'),
    ("a.py", 'TEXT = "§"'),
    ("a.py", 'TABLE = {1: "§"}'),
    ("a.py", 'send(socket, "§")'),
    ("a.py", 'print("§", file=output)'),
    ("a.py", 'raise Failed(code, reason="§")'),
    ("a.c", 'fprintf(file, "§");'),
    ("a.go", 'return "§"'),
    ("a.go", 'log.Info("done", slog.String("§", id))'),
    ("a.ts", 'addFileInfo(table, "§");'),
    ("a.py", 'assert size, ("§", 1)'),
    ("a.sh", 'echo "§" > state'),
    ("a.sh", 'sum=$(echo "§" | md5sum)'),
    ("a.json", '{"text": "§"}'),
    ("app.properties", "text=§"),
    ("tests/test_a.py", 'raise ValueError("§")'),
    ("tests/a_test.cc", 'EXPECT_TRUE(LogContains("§"));'),
]
DATA = [
    ("a.py", 'if text == "§": pass'),
    ("a.py", 'assert text == "§"'),
    ("a.py", 'assert "§" in text, "oh no"'),
    ("a.py", 'assert ok, text.startswith("§")'),
    ("a.py", 'if text in ("a", "§"): pass'),
    ("a.py", 'print(row["§"])'),
    ("a.py", 'print(row.get("§"))'),
    ("a.py", 'print({"§": 1})'),
    ("a.py", 'print(text == "§")'),
    ("a.py", 'print(text.replace("§", ""))'),
    ("a.py", 'raise KeyError(re.search("§", text))'),
    ("a.py", 'with pytest.raises(ValueError, match="§"): pass'),
    ("a.py", 'warnings.filterwarnings("ignore", message="§")'),
    ("a.py", 'self.assertRaisesRegex(ValueError, "§", f)'),
    ("a.py", 'os.system("§")'),
    ("a.c", 'assert(strcmp(text, "§") == 0);'),
    ("a.cc", 'CHECK_EQ(text, "§");'),
    ("a.cc", 'EXPECT_THROW_MSG(f(), Error, "§");'),
    ("a.go", 'switch text {\ncase "a", "§":\n}'),
    ("a.go", 'assert.EqualError(t, err, "§")'),
    ("A.java", 'if ("§".equals(text)) {}'),
    ("A.java", 'assertEquals("§", error.getMessage());'),
    ("a.js", 'test("§", expected);'),
    ("a.js", 'expect(f).toThrow("§");'),
    ("a.js", 'assert.equal(text, "§");'),
    ("a.rs", 'match text { "§" => 1 }'),
    ("a.rs", '#[should_panic(expected = "§")]'),
    ("a.rs", 'assert_eq!(text, "§");'),
    ("a.rb", 'when "§"'),
    ("a.php", '<?php $a = ["§" => 1];'),
    ("a.sh", 'grep -q "§" log'),
    ("a.sh", '[ "$a" = "§" ] && echo yes'),
    ("a.sh", 'echo ok; cd "§"'),
    ("a.yml", '"§": 1'),
    ("a.yml", 'run: "§"'),
    ("a.toml", '"§" = 1'),
    ("a.html", '<input value="§">'),
    ("locales/en.json", '{"§": "a"}'),
    ("tests/test_a.py", 'check(parse("§"))'),
    ("tests/pages/a.html", "<p>§</p>"),
]
CODE_AND_PINNED = [
    ("a.py", 'def f():\n    """Do it.\n\n    >>> f()\n    §\n    """'),
    ("a.py", 'def f():\n    """Do it::\n\n        §\n    """'),
    ("a.py", "# Run `§` first."),
    ("a.py", '# The server says "§" then.'),
    ("a.py", "# type: §"),
    ("a.go", "func Example() {\n\t// Output:\n\t// §\n}"),
    ("a.go", "//go:generate echo §"),
    ("a.go", "// Use it so:\n//\n//\techo §\nfunc F() {}"),
    ("a.go", '// int f() { puts("a"); } // §\nimport "C"'),
    ("a.cc", "// CHECK: §"),
    ("a.rs", "    /// Use it so.\n    ///\n    ///     §"),
    ("a.cc", "/** @code\n * §\n * @endcode */"),
    ("a.rs", "/// ```\n/// // §\n/// ```"),
    ("a.rs", "//~ ERROR §"),
    ("a.ex", '@doc """\n    iex> f()\n    §\n"""'),
    ("a.js", "/**\n * @example\n * §\n */"),
    ("A.java", "/** <pre>\n * §\n * </pre> */"),
    ("a.sh", "#SBATCH --comment §"),
    ("Dockerfile", "# syntax=§"),
    ("a.md", "---\ntitle: §\n---\n"),
    ("a.md", "+++\ntitle = '§'\n+++\n"),
    ("a.md", "## Why §"),
    ("a.md", "## Use\n    echo §"),
    ("a.rst", ".. code:: sh\n\n   echo §"),
    ("a.md", "Why §\n---"),
    ("a.md", "See [§].\n\n[§]: a.md"),
    ("a.md", "See [this][§]."),
    ("a.md", "See [[§]]."),
    ("a.md", "{{< note §>}}"),
    ("a.rst", "§\n" + "=" * 40),
    ("a.rst", "+---+\n| § |\n+---+"),
    ("a.rst", ".. _§:"),
    ("a.rst", "See `§`_."),
    ("a.rst", ".. image:: §.png"),
    ("a.adoc", "== Why §"),
    ("a.adoc", "[[§]]\nText."),
    ("a.tex", "See \\ref{§}."),
    ("a.tex", "\\begin{verbatim}\n§\n\\end{verbatim}"),
    ("a.mdx", '<A title="§" />'),
    ("a.html", "<pre>§</pre>"),
    ("a.html", "<select><option>§</option></select>"),
    ("a.html", "<p>{{ § }}</p>"),
    ("res/values/strings.xml", '<resources><string translatable="false">§</string></resources>'),
    ("a.cc", "// void Queue::wait(int §)"),
    ("config/locales/ro.yml", "ro:\n  failed: §"),
    ("res/values-de/strings.xml", '<resources><string name="a">§</string></resources>'),
    ("a.patch", "+# Here §."),
    ("a.csv", "1,§"),
    ("a.txt", "1\t§"),
    ("data/a.txt", "§"),
    ("testdata/a.go", "// Here §."),
]
NOT_OURS = [
    ("LICENSE", "Here §."),
    ("LICENSE-MIT.txt", "Here §."),
    ("a.c", "// Copyright (c) 2020 Those for whom §"),
    ("a.c", "/* Permission is hereby granted, unless\n * §. */"),
    ("a.md", 'It says "§ [sic] today".'),
    ("a.py", "# Smith et al., Why §, 2020."),
]


def findings(name, source, sentence):
    return check_text(source.replace("§", sentence) + "\n", name)


def grades(name, source):
    return [one.fix for one in findings(name, source, MISSPELT)]


@pytest.mark.parametrize(("name", "source"), MESSAGES + PROSE)
def test_what_only_people_read_is_safe_to_mend(name, source):
    assert grades(name, source) == ["safe"]


@pytest.mark.parametrize(("name", "source"), OTHER_STRINGS + DATA + CODE_AND_PINNED)
def test_all_else_is_reported_and_not_safe(name, source):
    assert set(grades(name, source)) == {"unsafe"}


@pytest.mark.parametrize(("name", "source"), MESSAGES)
def test_a_message_has_grammar(name, source):
    assert [one.fix for one in findings(name, source, UNGRAMMATICAL)] == ["safe"]


@pytest.mark.parametrize(("name", "source"), OTHER_STRINGS)
def test_another_sentence_has_grammar_but_no_safe_fix(name, source):
    assert [one.fix for one in findings(name, source, UNGRAMMATICAL)] == ["unsafe"]


@pytest.mark.parametrize(("name", "source"), DATA)
def test_data_has_no_grammar(name, source):
    assert findings(name, source, UNGRAMMATICAL) == []


@pytest.mark.parametrize(("name", "source"), NOT_OURS)
def test_what_is_not_ours_is_not_checked(name, source):
    assert grades(name, source) == []


@pytest.mark.parametrize(
    "comment",
    [
        "cd to the directy",
        "ask Mr Wich about it",
        "see the Comput. part",
        "the first one doesnt' match",
    ],
)
def test_a_word_that_may_be_another_is_not_safe(comment):
    assert "safe" not in [one.fix for one in check_text(f"# {comment}\n", "a.py")]


@pytest.mark.parametrize(
    "path",
    ["conftest.py", "e2e/a.go", "nettests/a.c", "unit_test.c", "ATest.java", "spec/a.rb", "a.spec.tsx"],
)
def test_a_path_shows_a_test(path):
    assert is_test(path)


@pytest.mark.parametrize("path", ["contests/a.c", "latest.py", "subtests.py", "spec/a.md", "device_spec.py"])
def test_other_paths_do_not(path):
    assert not is_test(path)


def test_a_pattern_is_not_compiled_for_text_that_lacks_what_it_needs():
    assert LazyPattern("(", needs=["a", "b"]).search("A c") is None
    assert LazyPattern("(?i)a", needs=["a"], any_case=True).search("A c")


LIST_COMPILED = """
import sys
from msglint import check_text
from msglint.text.spans import markup
assert [one.fix for one in check_text("# We recieve it.", "a.py")] == ["safe"]
assert "msglint.text.spans.strings" not in sys.modules
patterns = {name: one for name, one in vars(markup).items() if isinstance(one, markup.Markup)}
print(*(name for name, one in patterns.items() if "compiled" in vars(one)))
"""


def test_a_plain_comment_needs_two_patterns_of_markup_and_no_reading_of_code(repo):
    done = repo.run(sys.executable, "-c", LIST_COMPILED)
    assert (done.returncode, done.stdout.split()) == (0, ["NO_PROSE_LINE", "STATEMENT"]), done.stderr


@pytest.mark.parametrize(
    ("name", "head", "unit", "tail"),
    [
        ("a.c", "/* ", "the cahce, `a` (sic) and ", "*/"),
        ("a.c", "log(", '"the cahce " ', ");"),
        ("a.py", "", 'log("the cahce"), ', ""),
        ("a.md", "", "the cahce, `a` and [b] ", ""),
    ],
)
def test_work_grows_no_faster_than_the_findings(name, head, unit, tail):
    def steps(repeats):
        document = read(SourceFile(head + unit * repeats + tail, name))
        starts = [len(head) + len(unit) * index + unit.index("cahce") for index in range(repeats)]
        profile = cProfile.Profile()
        profile.runcall(lambda: [document.role_at(start) for start in starts])
        return sum(entry.callcount for entry in profile.getstats())

    steps(1)
    assert steps(3000) < 4 * steps(1000)
