"""`msglint allow`"""

import pytest


def test_it_starts_a_configuration_at_the_root_of_the_repository(repo):
    repo.write("pyproject.toml", "[project]\n")
    repo.write("src/a.py", "# open the the cahce\n")
    done = repo.msglint("allow", "cahce", "the  the", "CAHCE", cwd="src")
    assert (done.returncode, done.stderr) == (0, "Allowed cahce, the the in ../msglint.toml.\n")
    assert repo.read("msglint.toml") == 'allow = ["cahce", "the the"]\n'
    assert repo.found() == []


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# Ours\nallow = ['one']  # why\n", "# Ours\nallow = ['one', \"cahce\"]  # why\n"),
        ('allow = [\n  "one",  # why\n]\n', 'allow = [\n  "one",  # why\n  "cahce",\n]\n'),
        ('\ufeff# Ours\r\nALLOW = ["one"]\r\n', '\ufeff# Ours\r\nALLOW = ["one", "cahce"]\r\n'),
        ("select = []", 'select = []\nallow = ["cahce"]\n'),
    ],
)
def test_comments_and_layout_are_kept(folder, before, after):
    folder.write("msglint.toml", before)
    assert folder.msglint("allow", "cahce").returncode == 0
    assert folder.read("msglint.toml") == after


@pytest.mark.parametrize("encoding", ["utf-16", "latin-1"])
def test_the_encoding_is_kept(folder, encoding):
    file = folder.write("msglint.toml", "# caf\xe9\nallow = []\n".encode(encoding))
    folder.msglint("allow", "cahce")
    assert file.read_bytes() == '# caf\xe9\nallow = ["cahce"]\n'.encode(encoding)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("msglint.toml", '[[overrides]]\npaths = ["docs"]\n'),
        ("msglint.toml", "[tool.msglint]\n"),
        ("msglint.toml", "# Only a comment"),
        ("pyproject.toml", "[tool.msglint]\n\n# About ruff\n[tool.ruff]\n"),
        ("pyproject.toml", '[[tool.msglint.overrides]]\npaths = ["docs"]\n'),
        ("pyproject.toml", '[tool.msglint]\n[tool.ruff]\n[project]\n[tool.msglint.banned]\nx = "y"\n'),
        ("pyproject.toml", '[tool.msglint.banned]\nx = "y"\n[tool.ruff]\n[tool.msglint]\nallow = ["a"]\n'),
        ("pyproject.toml", "[tool]\nmsglint = { exclude = [] }\n"),
        ("pyproject.toml", "[tool]\nmsglint.exclude = []\nmsglint.ignore = []\n[project]\n"),
        ("pyproject.toml", "tool.msglint.exclude = []\n[project]\n"),
    ],
)
def test_the_word_lands_in_the_right_table(folder, name, content):
    folder.write(name, content)
    folder.write("a.py", "# the lenght of the cahce\n")
    assert folder.msglint("allow", "cahce").returncode == 0
    assert folder.found() == [("a.py", 1, "lenght")]


def test_a_word_that_is_there_changes_nothing(folder):
    folder.write("msglint.toml", 'allow = [ "Cahce" ]')
    done = folder.msglint("allow", "cahce")
    assert (done.returncode, done.stderr) == (0, "Nothing to add: msglint.toml allows that already.\n")
    assert folder.read("msglint.toml") == 'allow = [ "Cahce" ]'


def test_it_edits_the_nearest_configuration_or_the_named_one(folder):
    for name in "msglint.toml", "inner/msglint.toml", "other.toml":
        folder.write(name, "")
    folder.msglint("allow", "near", cwd="inner")
    folder.msglint("allow", "--config", "other.toml", "named")
    assert folder.read("msglint.toml") == ""
    assert folder.read("inner/msglint.toml") == 'allow = ["near"]\n'
    assert folder.read("other.toml") == 'allow = ["named"]\n'


@pytest.mark.parametrize(
    ("content", "arguments"),
    [
        ("", []),
        ("", [" "]),
        ("", ["a\x1b[2Jb"]),
        ("", ["--config", "gone.toml", "word"]),
        ("allow = [", ["word"]),
        ("allow = 1", ["word"]),
    ],
)
def test_bad_input_changes_nothing(folder, content, arguments):
    folder.write("msglint.toml", content)
    done = folder.msglint("allow", *arguments)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert folder.read("msglint.toml") == content
