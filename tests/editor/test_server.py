"""The real `msglint-lsp`, over its pipes."""

import json
import os
import random
import re

import pytest
from lsprotocol import types

from benchmarks.lsp_client import Client
from msglint import check_text
from msglint.check.engine import read
from msglint.editor.ignoring import ignoring_edit
from msglint.editor.texts import CODECS, Text
from msglint.text.languages import ALIASES, all_languages
from msglint.text.languages.ids import language_of
from msglint.text.source import SourceFile
from tests.check.test_usage import MANY_GUESSES, TERM
from tests.support import launcher


def started(*arguments):
    return Client(*arguments, server=launcher.LanguageServer() if launcher.can_fork(os.environ) else None)


@pytest.fixture
def editor(folder):
    client = started(folder.path)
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


def test_the_installed_program_reports_as_you_type(folder):
    editor = Client(folder.path)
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
    assert editor.close() == 0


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
    client = started(folder.path, (encoding,))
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
    at = SourceFile(text, name).offset_at(*edit[:2]) if edit else 0
    assert (edit and text[:at] + edit[3] + text[at:]) == expected
    assert not expected or check_text(expected, name) == []


def test_exit_without_shutdown_is_a_failure(folder):
    assert started(folder.path).close(shuts_down=False) == 1


@pytest.mark.parametrize(
    ("language_id", "name"),
    [("python", "a.py"), ("cpp", "a.cc"), ("shellscript", "a.sh"), ("markdown", "a.md"), ("new", "a.new")],
)
def test_an_untitled_text_is_in_the_language_that_the_editor_names(folder, editor, language_id, name):
    text = 'log("dims is empty")\n# it is larger thank that\n// it is larger thank that\n'
    untitled = editor.open("untitled:Untitled-1", text, language_id)
    assert untitled == editor.open(uri(folder, name), text, "plaintext")
    assert bool(untitled) == (language_id != "new")


def test_a_language_id_is_a_name_an_alias_or_an_extension():
    assert {name: language_of(name) for name in all_languages()} == {name: name for name in all_languages()}
    assert {name: language_of(name) for name in ALIASES} == ALIASES
    ids = ["SCSS", "scala", "tex", "typescriptreact", "gitcommit", "", "new"]
    assert list(map(language_of, ids)) == [
        "css",
        "kotlin",
        "latex",
        "javascript",
        "commit-message",
        None,
        None,
    ]


def test_a_text_that_is_untitled_but_has_a_path_goes_by_it(folder, editor):
    folder.write("inner/msglint.toml", 'allow = ["cahce"]')
    file = uri(folder, "inner/a.py").replace("file://", "untitled:")
    assert spans(editor.open(file, "# the cahce, the adress\n")) == [(0, 17, 0, 23)]


def text_of(source, encoding):
    return Text(types.TextDocumentItem("untitled:a", "", 0, source), encoding)


def test_a_long_line_is_measured_once():
    class Counted(str):
        reads = 0

        def __iter__(self):
            Counted.reads += 1
            return super().__iter__()

        def __getitem__(self, part):
            Counted.reads += 1
            return super().__getitem__(part)

    text = text_of("😀 cahce " * 1000, "utf-16")
    text.lines[0] = Counted(text.lines[0])
    assert [text.position(1, 8 * step + 3).character for step in range(1000)] == list(range(3, 9000, 9))
    assert Counted.reads == 1


@pytest.mark.parametrize("encoding", CODECS)
def test_partial_changes_add_up_to_the_text(encoding):
    def position(units):
        lines = re.split(r"\r\n|\n", "".join(units))
        codec, size = CODECS[encoding]
        return types.Position(len(lines) - 1, len(lines[-1].encode(codec)) // size)

    chance, units, text = random.Random(1), [], text_of("", encoding)
    for _ in range(300):
        start = chance.randint(0, len(units))
        end = min(start + chance.randrange(4), len(units))
        new = chance.choices(["a", "é", "😀", "\n", "\r\n", "\f", "\u2028"], k=chance.randrange(5))
        span = types.Range(position(units[:start]), position(units[:end]))
        text.change(types.TextDocumentContentChangePartial(span, "".join(new)))
        units[start:end] = new
        assert text.source == "".join(units).replace("\r\n", "\n")


CELLS = [
    ("markdown", "# Notes\n\nThe dimesion is larger\nthank the adress."),
    ("python", 'x = 1\n\tlog("😀 \\"a\\"", "dims is empty")  # the cahce\n'),
    ("python", "!echo lenght"),
]


def cell_items(folder, cells=CELLS, first=0):
    notebook = uri(folder, "a.ipynb").replace("file://", "vscode-notebook-cell:")
    return [
        {"uri": f"{notebook}#W{number}%3D", "languageId": language, "version": 0, "text": text}
        for number, (language, text) in enumerate(cells, first)
    ]


def listed(items):
    return [{"kind": 1 if one["languageId"] == "markdown" else 2, "document": one["uri"]} for one in items]


def open_notebook(folder, editor, items):
    notebook = {"uri": uri(folder, "a.ipynb"), "notebookType": "jupyter-notebook", "version": 0}
    notebook["cells"] = listed(items)
    editor.tell("notebookDocument/didOpen", notebookDocument=notebook, cellTextDocuments=items)
    return [editor.next_diagnostics(one["uri"]) for one in items]


def save_notebook(folder, cells):
    saved = [
        {"cell_type": "markdown" if language == "markdown" else "code", "source": text.splitlines(True)}
        | {"metadata": {"vscode": {"languageId": language}}}
        for language, text in cells
    ]
    folder.write("a.ipynb", json.dumps({"cells": saved}, indent=1, ensure_ascii=False))


@pytest.mark.parametrize("as_notebook", [True, False])
def test_cells_get_the_findings_of_their_file(folder, editor, as_notebook):
    assert editor.capabilities["notebookDocumentSync"] == {"notebookSelector": [{"notebook": "*"}]}
    folder.write("msglint.toml", 'allow = ["adress"]')
    save_notebook(folder, CELLS)
    items = cell_items(folder)
    if as_notebook:
        shown = open_notebook(folder, editor, items)
    else:
        shown = [editor.open(one["uri"], one["text"], one["languageId"]) for one in items]
    assert [sorted(spans(one)) for one in shown] == [
        [(2, 4, 2, 12), (3, 0, 3, 5)],
        [(1, 18, 1, 25), (1, 41, 1, 46)],
        [(0, 6, 0, 12)],
    ]
    rules = sorted(one["code"] for cell in shown for one in cell)
    assert rules == sorted(one["rule"] for one in folder.findings("a.ipynb"))


def test_each_cell_has_its_own_language(folder, editor):
    cells = [("sql", "-- It is a empty table."), ("python", "# It is a empty list.\nx = 1 -- a empty")]
    save_notebook(folder, cells)
    shown = open_notebook(folder, editor, cell_items(folder, cells))
    assert [spans(one) for one in shown] == [[(0, 9, 0, 16)], [(0, 8, 0, 15)]]
    assert [text for _, _, text in folder.found()] == ["a empty"] * 2


def test_the_baseline_counts_over_all_cells_and_the_name_is_reported_once(folder, editor):
    cells = [("python", "# the cahce")]
    save_notebook(folder, cells)
    assert folder.msglint("--write-baseline").returncode == 0
    assert sum(map(len, open_notebook(folder, editor, cell_items(folder, cells * 2)))) == 1
    items = [one | {"uri": one["uri"].replace("a.ipynb", "recieve.ipynb")} for one in cell_items(folder)]
    shown = [editor.open(one["uri"], "", "python") for one in items]
    assert [[one["code"] for one in cell] for cell in shown] == [["file-name"], [], []]


def test_a_cell_is_fixed_in_its_own_language(folder, editor):
    items = cell_items(folder)
    _, code, [in_command] = open_notebook(folder, editor, items)
    [grammar] = [one for one in code if one["code"] == "agreement"]
    offered, text = fixes(editor, items[1]["uri"], grammar), items[1]["text"]
    assert applied(text, offered["Write `dims are`"]) == text.replace("dims is", "dims are")
    ignored = applied(text, offered["Ignore this line"])
    assert ignored == text.replace("cahce", "cahce  # msglint: ignore")
    assert editor.change(items[1]["uri"], ignored) == []
    assert "Ignore this line" not in fixes(editor, items[2]["uri"], in_command)


def test_cells_are_typed_in_added_moved_and_closed(folder, editor):
    def change(shown_in, **cells):
        editor.tell("notebookDocument/didChange", notebookDocument=notebook, change={"cells": cells})
        return spans(editor.next_diagnostics(shown_in["uri"]))

    notebook = {"uri": uri(folder, "a.ipynb"), "version": 1}
    [cell] = cell_items(folder, [("python", "x = 1\n# 😀 the cache\n")])
    assert open_notebook(folder, editor, [cell]) == [[]]
    span = {"start": {"line": 1, "character": 11}, "end": {"line": 1, "character": 13}}
    typed = {"document": {"uri": cell["uri"], "version": 1}, "changes": [{"range": span, "text": "hc"}]}
    assert change(cell, textContent=[typed]) == [(1, 9, 1, 14)]
    [off] = cell_items(folder, [("python", "# msglint: off\n")], first=1)
    added = {"start": 1, "deleteCount": 0, "cells": listed([off])}
    assert change(cell, structure={"array": added, "didOpen": [off]}) == [(1, 9, 1, 14)]
    moved = {"start": 0, "deleteCount": 2, "cells": listed([off, cell])}
    assert change(cell, structure={"array": moved}) == []
    removed = {"array": {"start": 0, "deleteCount": 1}, "didClose": [{"uri": off["uri"]}]}
    assert change(cell, structure=removed) == [(1, 9, 1, 14)]
    editor.tell("notebookDocument/didClose", notebookDocument=notebook, cellTextDocuments=[cell])
    assert (editor.next_diagnostics(cell["uri"]), editor.shown) == ([], [])


@pytest.mark.parametrize("guesses", [TERM, MANY_GUESSES], ids=["one guess", "many guesses"])
def test_a_term_counts_once_another_file_is_saved_with_it(repo, editor, guesses):
    repo.commit({"a.py": "pass\n", "new.py": guesses})
    file = uri(repo, "new.py")
    before = len(editor.open(file, guesses))
    repo.write("a.py", TERM * 4)
    editor.tell("textDocument/didSave", textDocument={"uri": uri(repo, "a.py")})
    assert len(editor.change(file, guesses + "\n")) == before - 1 == len(repo.found("new.py"))
