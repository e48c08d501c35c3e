"""The real `msglint-lsp`, over its pipes."""

import re
import shutil

import pytest
from conftest import PROJECT

from benchmarks.lsp_client import Client
from msglint import check_text
from msglint.editor.ignoring import ignoring_edit
from msglint.reader import read
from msglint.syntax.source import SourceFile


@pytest.fixture
def editor(folder):
    client = Client(folder.path)
    yield client
    assert client.close() == 0


def uri(folder, name):
    return (folder.path / name).as_uri()


def spans(diagnostics):
    return [
        tuple(one["range"][end][part] for end in ("start", "end") for part in ("line", "character"))
        for one in diagnostics
    ]


def fixes(editor, uri, diagnostic):
    context = {"diagnostics": [diagnostic]}
    actions = editor.ask(
        "textDocument/codeAction", textDocument={"uri": uri}, range=diagnostic["range"], context=context
    )
    return {action["title"]: action for action in actions}


def applied(text, action):
    lines = [line.encode("utf-16-le") for line in re.findall(r"[^\n]*\n?", text)]
    [[edit]] = action["edit"]["changes"].values()
    [(line, start, _, end)] = spans([edit])
    lines[line] = lines[line][: 2 * start] + edit["newText"].encode("utf-16-le") + lines[line][2 * end :]
    return b"".join(lines).decode("utf-16-le")


def test_it_reports_as_you_type(folder, editor):
    file = uri(folder, "new folder/é.py")
    assert editor.open(file, "# the cache\n") == []
    [one] = editor.change(file, "# the cahce\n")
    assert (one["code"], one["source"], one["message"]) == (
        "misspelling",
        "msglint",
        "`cahce` is misspelt. Write `cache`.",
    )
    editor.tell("textDocument/didClose", textDocument={"uri": file})
    assert editor.next_diagnostics(file) == []
    assert len(editor.open("untitled:Untitled-1", "the cahce\n")) == 1


def test_it_finds_what_the_command_line_does(folder, editor):
    text = '# the cahce, the dimesion and the adress\nlog("dims is empty")  # a whitelist\n'
    text += 'x = "lenght"  # msglint: ignore\n'
    folder.write("msglint.toml", 'allow = ["adress"]\nexclude = ["/gen/"]\nbanned = ["whitelist"]\n')
    folder.write("inner/msglint.toml", 'ignore = ["agreement"]')
    folder.write("old.py", "# the dimesion\n")
    assert folder.msglint("--write-baseline").returncode == 0
    counts = []
    for name in "a.py", "old.py", "gen/a.py", "inner/a.py", "a.lock", "recieve.py":
        folder.write(name, text)
        shown = editor.open(uri(folder, name), text)
        expected = [(one["line"] - 1, one["column"] - 1, one["rule"]) for one in folder.findings(name)]
        assert (
            sorted((*span[:2], one["code"]) for span, one in zip(spans(shown), shown, strict=True))
            == expected
        )
        counts.append(len(shown))
    assert counts == [4, 3, 0, 3, 0, 5]


@pytest.mark.parametrize(("encoding", "start"), [("utf-16", 13), ("utf-8", 17), ("utf-32", 12)])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_positions_are_in_the_agreed_units(folder, encoding, start, line_end):
    client = Client(folder.path, (encoding,))
    text = f"# a\f b\u2028 c{line_end}# 😀 and — a cahce{line_end}"
    assert spans(client.open(uri(folder, "a.py"), text)) == [(1, start, 1, start + 5)]
    assert client.close() == 0


def test_each_suggestion_and_ignoring_the_line(folder, editor):
    file, text = uri(folder, "a.py"), "\ufefflog(\"😀\", 'dims is empty')\r\n"
    [one] = editor.open(file, text)
    offered = fixes(editor, file, one)
    assert {title: applied(text, action) for title, action in offered.items() if "edit" in action} == {
        "Write `dims are`": text.replace("dims is", "dims are"),
        "Write `'dims' is`": text.replace("dims is", "\\'dims\\' is"),
        "Ignore this line": text.replace(")", ")  # msglint: ignore"),
    }
    assert editor.change(file, applied(text, offered["Ignore this line"])) == []


def test_a_name_keeps_its_case(folder, editor):
    file, text = uri(folder, "a.c"), "int maxLenght;\n"
    assert (
        applied(text, fixes(editor, file, editor.open(file, text)[0])["Write `Length` (only here)"])
        == "int maxLength;\n"
    )


def test_allowing_a_word_edits_the_configuration_and_clears_every_text(folder, editor):
    folder.write("msglint.toml", "# Ours\nallow = []\n")
    first, second = uri(folder, "a.py"), uri(folder, "deep/b.py")
    editor.open(first, "# the cahce\n")
    command = fixes(editor, second, editor.open(second, "# the Cahce\n")[0])["Allow `cahce` in this project"][
        "command"
    ]
    editor.ask("workspace/executeCommand", command=command["command"], arguments=command["arguments"])
    assert folder.read("msglint.toml") == '# Ours\nallow = ["cahce"]\n'
    assert editor.diagnostics == {first: [], second: []}


def test_it_takes_every_notice_without_complaint(folder, editor):
    file = uri(folder, "a.py")
    editor.open(file, "# the cahce\n")
    editor.tell("textDocument/didSave", textDocument={"uri": file})
    editor.tell("workspace/didChangeWatchedFiles", changes=[{"uri": file, "type": 2}])
    assert (editor.change(file, "# the cache\n"), editor.shown) == ([], [])


def test_it_notices_the_configuration_by_itself_and_outlives_a_bad_one(folder, editor):
    def save(name, text):
        folder.write("saving", text).replace(folder.path / name)
        return len(editor.next_diagnostics(file))

    file = uri(folder, "a.py")
    assert len(editor.open(file, "# the cahce and the dimesion\n")) == 2
    assert save("msglint.toml", 'dictionaries = ["words.txt"]') == 0
    editor.tell(
        "textDocument/didChange",
        textDocument={"uri": file, "version": 9},
        contentChanges=[{"text": "# the cahce and the adress\n"}],
    )
    assert save("words.txt", "cahce") == 1
    assert editor.shown == ["msglint: cannot read words.txt: no such file or directory; check the path"]
    assert save("words.txt", "") == 2
    assert save("msglint.toml", "allow = [") == 0
    assert "msglint.toml is not valid TOML" in editor.shown[1]
    assert save("msglint.toml", "") == 2


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.go", "x := 1 // the cahce\n", "x := 1 // the cahce // msglint: ignore\n"),
        ("a.css", "/* the cahce */\n", "/* the cahce */ /* msglint: ignore */\n"),
        ("a.md", "The cahce.\n", "The cahce. <!-- msglint: ignore -->\n"),
        ("a.html", "<p>The cahce</p>\n", "<p>The cahce</p> <!-- msglint: ignore -->\n"),
        ("a.jsx", "x = <p>\n  The cahce\n</p>\n", "x = <p>\n  The cahce{/* msglint: ignore */}\n</p>\n"),
        (
            "a.jsx",
            "x = <p>\nThe cahce\n  is full</p>",
            "x = <p>\nThe cahce {/* msglint: ignore */}\n  is full</p>",
        ),
        ("a.mdx", "The cahce.\n", "The cahce. {/* msglint: ignore */}\n"),
        ("a.md", "# The cahce\n", "<!-- msglint: ignore-next-line -->\n# The cahce\n"),
        ("a.md", "The cahce of `a`\n\n`b` too\n", "The cahce of `a` <!-- msglint: ignore -->\n\n`b` too\n"),
        ("a.xml", "<a>\n<b>the cahce</b>\n</a>", "<a>\n<b>the cahce</b> <!-- msglint: ignore -->\n</a>"),
        (
            "a.xml",
            '<a>\n<b c="the cahce"\n/></a>',
            '<a>\n<!-- msglint: ignore-next-line -->\n<b c="the cahce"\n/></a>',
        ),
        ("a.yml", "a: the cahce\n  is full\n", "# msglint: ignore-next-line\na: the cahce\n  is full\n"),
        ("a.yml", "a: it is\n  the cahce\nb: 1\n", "a: it is\n  the cahce  # msglint: ignore\nb: 1\n"),
        ("a.go", "//go:generate cahce\n", "// msglint: ignore-next-line\n//go:generate cahce\n"),
        ("en.po", 'msgid "the cahce"\n', '# msglint: ignore-next-line\nmsgid "the cahce"\n'),
        ("a.yml", "a:\n  b: the cahce\n", "a:\n  b: the cahce  # msglint: ignore\n"),
        ("a.ini", "a = the cahce\n", "# msglint: ignore-next-line\na = the cahce\n"),
        (
            "a.py",
            'if x:\n  y = "the cahce" \\\n    + z\n',
            'if x:\n  # msglint: ignore-next-line\n  y = "the cahce" \\\n    + z\n',
        ),
        ("a.py", 'x = """\nthe cahce\n"""\n', None),
        ("a.c", "#define A \\\n  cahce \\\n  b\n", None),
        ("a.md", "```\nthe cahce\n```\n", None),
        ("a.yml", "a: |\n  b\n    the cahce\n", None),
        ("a.json", '{"a": "the cahce"}\n', None),
        ("a.py", 'def f():\n    """One.\n\n    The cahce.\n    """\n', None),
        ("a.css", "/* one\n the cahce\n two */\n", None),
        ("a.pl", "print <<END;\nthe cahce\nEND\n", None),
        ("a.txt", "Empty the cahce.\n", None),
        ("en.po", 'msgid "a"\nmsgstr "the cahce"\n', None),
        ("a.yml", "a: it is\n  the cahce\n  of ours\n", None),
        ("a.yml", 'a: "it is\n  the cahce\n  of ours"\n', None),
        ("a.yml", "a: >\n  the cahce\n", None),
        ("a.xml", '<a\n  b="the cahce"\n  c="d">\n</a>\n', None),
        ("a.xml", "<a>\nthe cahce\n</a>\n", None),
        ("a.xml", "<a><![CDATA[<b>\n<i>the cahce</i>\n<b>]]></a>\n", None),
        ("a.xml", "<a><!-- <b/>\n<i>the cahce</i>\n<b/> --></a>\n", None),
        ("a.html", '<a\n  title="the cahce"\n  href="b">c</a>\n', None),
        ("a.html", "<title>\nThe cahce\n</title>\n", None),
        ("a.html", "{% blocktrans %}\nThe cahce\n{% endblocktrans %}\n", None),
        ("a.md", "---\ntitle: The cahce\n---\n", None),
        ("a.md", '[one]: https://example.org "The cahce"\n', None),
        ("a.md", '[one]: https://example.org\n  "The cahce"\n', None),
        ("a.md", "| The cahce | b |\n|---|---|\n", None),
        ("a.md", "The cahce\n=========\n", None),
        ("a.md", '<img\n  alt="The cahce"\n  src="a.png">\n', None),
        ("a.md", "<!-- One\nthe cahce\nand more -->\n", None),
        ("a.yml", "a: [one,\n  the cahce\n  is full]\n", None),
        ("a.md", "See [the cahce\ndocs].\n", None),
        ("a.md", '??? note "The cahce"\n', None),
        ("a.html", '<script type="application/json">\n{"a": "the cahce"}\n</script>\n', None),
        ("a.html", "---\ntitle: The cahce\n---\n", None),
        ("a.go", "// Output:\n// the cahce\n", None),
        ("a.js", "// eslint-disable-next-line\nf('the cahce') // eslint-disable-line\n", None),
        ("Dockerfile", "# syntax=the/cahce\n", None),
        ("a.sh", "a=${b:-one\nthe cahce is\nfull}\n", None),
        ("a.mdx", 'import a from "the cahce"\n', None),
    ],
)
def test_the_comment_goes_only_where_it_is_one(name, text, expected):
    [finding] = check_text(text, name)
    edit = ignoring_edit(
        read(SourceFile(text, name)), finding, lambda changed: read(SourceFile(changed, name))
    )
    at = SourceFile(text, name).offset_at(edit.line, edit.column) if edit else 0
    assert (edit and text[:at] + edit.new + text[at:]) == expected
    assert not expected or check_text(expected, name) == []


IN_NEOVIM = """
vim.cmd("edit a.py")
assert(vim.wait(30000, function() return #vim.diagnostic.get(0) > 0 end), "no finding")
local finding = vim.diagnostic.get(0)[1]
io.stdout:write(finding.message)
vim.api.nvim_win_set_cursor(0, { finding.lnum + 1, finding.col })
vim.ui.select = function(items, _, choose) choose(items[1]) end
vim.lsp.buf.code_action()
assert(vim.wait(30000, function() return #vim.diagnostic.get(0) == 0 end), "no fix")
vim.cmd("write")
"""


@pytest.mark.skipif(not shutil.which("nvim"), reason="Neovim is not installed")
def test_neovim_shows_a_finding_and_applies_its_fix_with_the_documented_set_up(folder):
    [set_up] = re.findall(r"(?s)```lua\n(.*?)```", (PROJECT / "docs/editors.md").read_text(encoding="utf-8"))
    folder.write("init.lua", set_up + IN_NEOVIM)
    folder.write("a.py", "# 😀 the cahce\n")
    homes = {f"XDG_{kind}_HOME": str(folder.path / kind) for kind in ("CACHE", "STATE", "DATA")}
    done = folder.run(
        "nvim", "--headless", "--clean", "-n", "-c", "luafile init.lua", "-c", "qall!", env=homes
    )
    assert done.stdout == "`cahce` is misspelt. Write `cache`.", done.stderr
    assert folder.read("a.py") == "# 😀 the cache\n"
