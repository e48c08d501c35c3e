"""Which configuration governs a file, and what happens when it is wrong."""

import pytest

TYPOS = "# flush the cahce and recieve it\n"


def paths(found):
    return sorted({path for path, _, _ in found})


def words(found):
    return [text for _, _, text in found]


@pytest.mark.parametrize(
    ("name", "header"),
    [("msglint.toml", ""), ("msglint.toml", "[tool.msglint]\n"), ("pyproject.toml", "[tool.msglint]\n")],
)
def test_each_kind_of_file_configures(folder, name, header):
    folder.write(name, header + 'allow = ["cahce"]\n')
    folder.write("a.py", TYPOS)
    assert words(folder.found()) == ["recieve"]
    assert words(folder.found("--isolated", "a.py")) == ["cahce", "recieve"]


def test_its_own_file_wins_and_an_unrelated_pyproject_is_passed_over(folder):
    folder.write("msglint.toml", 'allow = ["cahce"]')
    folder.write("pyproject.toml", '[tool.msglint]\nallow = ["recieve"]')
    folder.write("package/pyproject.toml", '[project]\ndependencies = ["msglint"]')
    folder.write("package/a.py", TYPOS)
    assert words(folder.found()) == ["recieve"]


def test_the_nearest_configuration_governs_in_every_mode(repo):
    outer = 'allow = ["cahce"]\nexclude = ["vendor"]'
    base = repo.commit({"msglint.toml": outer, "inner/msglint.toml": 'allow = ["recieve"]'})
    sources = ["a.py", "inner/deep/b.py", "vendor/c.py"]
    repo.stage(dict.fromkeys(sources, TYPOS))
    expected = [("a.py", 1, "recieve"), ("inner/deep/b.py", 1, "cahce")]
    assert repo.found() == expected
    assert repo.found(*sources) == expected
    assert repo.found(*(repo.path / name for name in sources)) == expected
    assert repo.found("--staged") == expected
    assert repo.found(*sources, env={"PRE_COMMIT": "1", "GIT_INDEX_FILE": ".git/index"}) == expected
    assert [one for name in sources for one in repo.found("--stdin-filename", name, stdin=TYPOS)] == expected
    assert repo.found("..", cwd="vendor") == [(f"../{path}", *rest) for path, *rest in expected]
    assert words(repo.found("--commit-msg", "-", stdin="Flush the cahce and recieve it")) == ["recieve"]
    repo.git("commit", "--message", "Add")
    assert repo.found("--since", base) == expected


def test_the_search_stops_at_the_root_of_the_repository(repo):
    repo.write("../msglint.toml", 'exclude = ["*"]')
    repo.write("a.py", TYPOS)
    assert paths(repo.found()) == ["a.py"]


def test_a_named_configuration_governs_every_file(folder):
    folder.write("ci/words.toml", 'allow = ["cahce"]\nexclude = ["/old"]')
    folder.write("inner/msglint.toml", 'allow = ["recieve"]')
    folder.write("inner/a.py", TYPOS)
    folder.write("old/b.py", TYPOS)
    assert folder.found("--config", "ci/words.toml") == [("inner/a.py", 1, "recieve")]


@pytest.mark.parametrize("parent", ["..", "../pyproject.toml"])
def test_a_package_extends_its_parent(folder, parent):
    folder.write("pyproject.toml", '[tool.msglint]\nallow = ["cahce"]\nexclude = ["/inner/old", "*.txt"]')
    folder.write("inner/msglint.toml", f'extend = "{parent}"\nallow = ["recieve"]\nexclude = ["!new.txt"]')
    for name in "a.py", "old/b.py", "c.txt", "new.txt":
        folder.write(f"inner/{name}", TYPOS + "# the adress is wrong\n")
    assert folder.found() == [("inner/a.py", 2, "adress"), ("inner/new.txt", 2, "adress")]


def test_overrides_apply_to_their_paths_in_order(folder):
    folder.write(
        "msglint.toml",
        '[[overrides]]\npaths = ["tests/*"]\nignore = ["misspelling"]\n'
        '[[overrides]]\npaths = ["*.md"]\nextend-select = ["misspelling"]\nallow = ["cahce"]\n',
    )
    for name in "a.py", "tests/b.py", "tests/deep/c.py", "tests/d.md":
        folder.write(name, TYPOS)
    assert folder.found() == [("a.py", 1, "cahce"), ("a.py", 1, "recieve"), ("tests/d.md", 1, "recieve")]


def test_rules_on_the_command_line_come_last(folder):
    folder.write("msglint.toml", 'select = ["repeated-word"]')
    folder.write("a.py", "# open the the journal in the cahce\n")
    assert words(folder.found()) == ["the the"]
    assert words(folder.found("--extend-select", "misspelling")) == ["the the", "cahce"]
    assert words(folder.found("--select", "all", "--ignore", "repeated-word")) == ["cahce"]


TREE = ["a.py", "docs/a.py", "docs/b.md", "docs/old/c.md", "src/docs/d.py", "src/e.py"]


@pytest.mark.parametrize(
    "patterns",
    [
        ["docs"],
        ["/docs/"],
        ["docs/*"],
        ["docs/*.md"],
        ["**/docs/*", "/a.py"],
        ["docs/*", "!docs/b.md"],
        ["docs/*", "!docs/old"],
        ["*.md", "!docs"],
        ["*", "!*/", "!*.py"],
    ],
    ids=" ".join,
)
def test_excludes_mean_what_they_do_to_git_even_for_passed_paths(repo, patterns):
    for name in TREE:
        repo.write(name, TYPOS)
    options = [f"--exclude={pattern}" for pattern in patterns]
    expected = repo.git("ls-files", "--others", *options).split()
    repo.write("msglint.toml", f"exclude = {patterns}")
    assert paths(repo.found(*TREE)) == expected


def test_unlike_in_git_a_file_can_be_taken_back_from_an_excluded_folder(folder):
    folder.write("msglint.toml", 'exclude = ["./vendor", "!vendor/ours.py"]')
    folder.write("vendor/ours.py", TYPOS)
    folder.write("vendor/theirs.py", TYPOS)
    assert paths(folder.found()) == ["vendor/ours.py"]


def test_folders_above_the_project_are_not_matched(folder):
    folder.write("msglint.toml", f'exclude = ["{folder.path.name}"]')
    assert paths(folder.found(folder.write("a.py", TYPOS))) == ["a.py"]


def test_a_change_to_any_file_of_the_configuration_counts_at_once(folder):
    folder.write("base.toml", 'dictionaries = ["words.txt"]')
    folder.write("msglint.toml", 'extend = "base.toml"')
    folder.write("words.txt", "cahce")
    folder.write("a.py", TYPOS)
    assert words(folder.found()) == ["recieve"]
    folder.write("words.txt", "recieve")
    assert words(folder.found()) == ["cahce"]
    folder.write("base.toml", "")
    assert words(folder.found("a.py")) == ["cahce", "recieve"]


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("allow = [", "msglint.toml is not valid TOML"),
        ("alow = []", "unknown key `alow`; did you mean `allow`?"),
        ('select = ["near-mis"]', "unknown rule `near-mis`; did you mean `near-miss`?"),
        ('allow = "word"', "in `allow`, expected a list of strings"),
        ("allow = []\nALLOW = []", "`allow` is set twice"),
        ('ignore-patterns = ["("]', "`(` is not a Python regular expression"),
        ('languages = { inc = "klingon" }', "unknown language `klingon`"),
        ('languages = { "*" = "c" }', "`*` is not an extension or a file name"),
        ('languages = { "docs/*.txt" = "rst" }', "is not an extension or a file name"),
        ('corrections = { one = "two\\nthree" }', "line break"),
        ('max-file-size = "huge"', "expected a number of bytes"),
        ("[[overrides]]\nallow = []", "each table needs `paths`"),
        ('[overrides]\npaths = ["a"]', "start each with [[overrides]]"),
        ('[[overrides]]\npaths = ["a"]\nexclude = ["b"]', "`exclude` cannot be set in an override"),
        ('extend = "."', "extends itself"),
        ('extend = "gone.toml"', "cannot read gone.toml"),
        ('dictionaries = ["gone.txt"]', "cannot read gone.txt"),
        ('dictionaries = ["half.txt"]', "half.txt:2: a correction needs both sides"),
        ("allow = []\n[tool.msglint]", "keys outside [tool.msglint]"),
        ("\0", "is not a text file"),
    ],
)
def test_a_bad_configuration_stops_the_run_with_one_line(folder, content, complaint):
    folder.write("msglint.toml", content)
    folder.write("half.txt", "word\nwrong->\n")
    done = folder.msglint()
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert complaint in done.stderr


def test_a_file_over_the_size_limit_is_an_error(folder):
    folder.write("msglint.toml", 'max-file-size = "1 KB"')
    folder.write("a.py", "# fine\n" * 200)
    done = folder.msglint()
    assert done.returncode == 2
    assert "a.py: it is larger than 1,000 bytes" in done.stderr


SAVED_AS = {
    "plain": str.encode,
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "latin-1": lambda text: f"# caf\xe9\n{text}".encode("latin-1"),
    "blank lines": lambda text: ("\n" + text.replace("\n", " \t\n\n")).encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "upper case": lambda text: text.upper().replace("WORDS.TXT", "words.txt").encode(),
}


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
@pytest.mark.parametrize("name", ["pyproject.toml", "words.txt", "a.py"])
def test_the_way_that_a_file_was_saved_changes_nothing(folder, name, save):
    files = {
        "pyproject.toml": '[tool.msglint]\nallow = ["cahce"]\ndictionaries = ["words.txt"]\n'
        'ignore = ["repeated-word"]\nbanned = { whitelist = "allowlist" }\n',
        "words.txt": "recieve\nfrobnicate->adjust\n",
        "a.py": TYPOS
        + "# we frobnicate the the whitelist\n# an adress (msglint: ignore)\n# the lenght of it\n",
    }
    for file, text in files.items():
        folder.write(file, save(text) if file == name else text)
    found = [(one["text"], one["suggestions"][0], one["fix"]) for one in folder.findings()]
    if name == "a.py":
        found = [tuple(map(str.lower, one)) for one in found]
    assert found == [
        ("frobnicate", "adjust", "safe"),
        ("whitelist", "allowlist", "unsafe"),
        ("lenght", "length", "safe"),
    ]
