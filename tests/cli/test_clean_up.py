"""The short formats, `--fix-prose`, the names of files, `locale` and `check-in`."""

import pytest


def test_the_concise_and_grouped_formats(folder):
    folder.write("a.py", "# the Cahce\n" * 4 + 'log("dims is empty")\n')
    folder.write("b.py", "# the cahce\n")
    concise = folder.msglint("--format", "concise")
    assert concise.stdout.splitlines()[0] == "a.py:1:7: misspelling: `Cahce` is misspelt. Write `Cache`."
    assert len(concise.stdout.splitlines()) == 6 and "Found 6 problems" in concise.stderr
    assert [line.strip() for line in folder.msglint("--format", "grouped").stdout.splitlines()] == [
        "5  `cahce` (misspelling) write `cache`",
        *("a.py:1:7", "b.py:1:7", "a.py:2:7", "and 2 more"),
        "1  `dims is` (agreement) write `dims are` or `'dims' is`",
        "a.py:5:6",
    ]


def test_only_a_long_report_points_to_them(folder):
    folder.write("a.py", "# the cahce\n" * 5)
    assert "--format grouped" not in folder.msglint().stderr
    folder.write("a.py", "# the cahce\n" * 50)
    assert all(way in folder.msglint().stderr for way in ("--review", "--format grouped", "--write-baseline"))


def test_fix_prose_guesses_only_where_people_read(folder):
    kept = (
        'max_lenght = table["the adress key"]\nif text == "that is not allow":\n    pass\n'
        'note = "names is empty"\n# >>> run(contant)\n# See max_lenght.\n'
    )
    folder.write("a.py", '# We start reblaancing the cahce.\nlog("this type is not support")\n' + kept)
    assert folder.msglint("--fix-prose").returncode == 1
    assert (
        folder.read("a.py") == '# We start rebalancing the cache.\nlog("this type is not supported")\n' + kept
    )


@pytest.mark.parametrize(
    ("option", "note"),
    [
        ("--fix-prose", "did not fix a.py:1: it is quoted at tests/test_a.py:3"),
        ("--unsafe-fixes", "the old words of a.py:1 still stand at tests/test_a.py:3"),
    ],
)
def test_a_note_says_where_else_a_message_stands(repo, option, note):
    repo.commit({"a.py": 'raise E("this type is not support here")\nlog("other dims is empty")\n'})
    repo.commit({"tests/test_a.py": 'import a\n\nraises(match="type is not support")\n'})
    notes = [line for line in repo.msglint(option, "a.py").stderr.splitlines() if "note" in line]
    assert notes == [f"msglint: note: {note}"]
    assert ("is not support here" in repo.read("a.py")) == (option == "--fix-prose")


NAMED = {
    "recieve/a.py": "",
    "recieve/b.py": "",
    "docs/theAdress.png": "",
    "teh.c": "",
    "cahce-size.md": "Fine.\n",
}


def test_a_folder_is_reported_once_and_a_file_at_its_start(repo):
    repo.stage(NAMED)
    expected = [
        ("cahce-size.md", 1, "cahce"),
        ("docs/theAdress.png", 1, "Adress"),
        ("recieve/a.py", 1, "recieve"),
    ]
    assert repo.found() == repo.found() == repo.found("--staged") == expected
    assert {(one["rule"], one["column"], one["fix"]) for one in repo.findings()} == {("file-name", 1, None)}
    assert "  1 | docs/theAdress.png\n    |         ^^^^^^ write `Address`" in repo.msglint().stdout


def test_in_a_commit_only_a_new_path_counts(repo):
    repo.commit(NAMED | {"good.py": "x = 1\n"})
    repo.stage({"recieve/c.py": "", "cahce-size.md": "Still fine.\n"})
    assert repo.found("--staged") == []
    repo.git("mv", "good.py", "recieve/formated.py")
    assert repo.found("--staged") == [("recieve/formated.py", 1, "formated")]


@pytest.mark.parametrize(
    "files",
    [
        {"msglint.toml": 'allow = ["cahce"]'},
        {"msglint.toml": 'ignore = ["file-name"]'},
        {"msglint.toml": 'exclude = ["*.py"]'},
        {".gitattributes": "*.py linguist-vendored"},
        {"my_cahce.py": "# msglint: ignore-file\n"},
    ],
)
def test_a_name_can_be_excused(repo, files):
    repo.stage({"my_cahce.py": ""} | files)
    assert repo.found() == []


def test_a_projects_own_corrections_count_in_names(folder):
    folder.write("msglint.toml", 'corrections = { wodget = "widget" }')
    folder.write("wodget.py", "")
    assert folder.found() == [("wodget.py", 1, "wodget")]


BOTH = '# The colour of the center.\nlog("cannot initialise the neighbor\'s map")\n'
BOTH += 'behaviour = t["grey key"] + flavor\n'


@pytest.mark.parametrize(
    ("locale", "expected"),
    [("en", []), ("en-US", ["colour", "initialise"]), ("EN_gb", ["center", "neighbor"])],
)
def test_a_locale_holds_in_messages_and_prose_alone(folder, locale, expected):
    folder.write("msglint.toml", f'locale = "{locale}"')
    folder.write("a.py", BOTH + "# The behaviour of `color`, the flavor, and the Labour party.\n")
    assert [text for _, _, text in folder.found()] == expected
    folder.msglint("--fix-prose")
    assert folder.found() == [] and BOTH.splitlines()[2] in folder.read("a.py")


@pytest.mark.parametrize(
    ("place", "expected"),
    [("comments", "cahce"), ("strings", "adress"), ("Documents", "recieve"), ("identifiers", "formated")],
)
def test_check_in_limits_the_kinds_of_text(folder, place, expected):
    folder.write("a.py", 'formated_axis = log("the adress")  # the cahce\n')
    folder.write("a.md", "We recieve it.\n")
    assert len(folder.found()) == 4
    folder.write("msglint.toml", f'check-in = ["{place}"]')
    assert [text for _, _, text in folder.found()] == [expected]
    assert folder.msglint("--commit-msg", "-", stdin="Flush the cahce\n").returncode == 1


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ('locale = "fr"', "unknown locale"),
        ("check-in = []", "nothing would be"),
        ('check-in = ["comment"]', "did you mean"),
    ],
)
def test_bad_values_are_named(folder, line, said):
    folder.write("msglint.toml", line)
    done = folder.msglint()
    assert done.returncode == 2 and said in done.stderr


def test_a_name_gets_no_advice_to_comment_its_line(folder):
    folder.write("my_cahce.py", "")
    assert folder.msglint().stderr.endswith("run `msglint allow WORD`.\n")
