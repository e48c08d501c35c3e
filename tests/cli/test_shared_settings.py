"""Settings over many repositories: packages, `~`, `--exclude`, `--show-settings` and word lists."""

import os

import pytest
import tomli

TYPO = "# Flush the cahce and the dimesion.\n"


@pytest.fixture
def installed(tmp_path, monkeypatch):
    package = tmp_path / "site" / "acme_words"
    (package / "strict").mkdir(parents=True)
    for folder in package, package / "strict":
        (folder / "__init__.py").write_text("raise SystemExit('its code ran')\n")
    (package / "msglint.toml").write_text('dictionaries = ["words.txt"]\nexclude = ["/vendor/"]\n')
    (package / "words.txt").write_text("cahce\nunneeded\n")
    (package / "strict" / "msglint.toml").write_text('banned = ["flush"]\n')
    monkeypatch.setenv("PYTHONPATH", str(package.parent))
    return package


@pytest.mark.parametrize("name", ["package:acme_words", "package:acme-words", "Package: Acme_Words"])
def test_a_package_is_extended_without_running_its_code(repo, installed, name):
    repo.stage({"msglint.toml": f'extend = "{name}"\n', "a.py": TYPO, "vendor/b.py": TYPO})
    assert (
        repo.found() == repo.found("--staged") == repo.found("--report-unused") == [("a.py", 1, "dimesion")]
    )


def test_an_inner_package_is_extended(repo, installed):
    repo.stage({"msglint.toml": 'extend = "package:acme_words.strict"\n', "a.py": "# Flush it.\n"})
    assert repo.found() == [("a.py", 1, "Flush")]


def test_an_upgrade_or_a_removal_of_the_package_is_noticed(repo, installed):
    repo.stage({"msglint.toml": 'extend = "package:acme_words"\n', "a.py": TYPO})
    assert len(repo.found()) == 1
    (installed / "words.txt").write_text("cahce\ndimesion\n")
    assert repo.found() == []
    done = repo.msglint("--exit-zero", env={"PYTHONPATH": ""})
    assert done.returncode == 2 and "is not installed" in done.stderr
    assert "additional_dependencies" in done.stderr


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("json", "has no msglint.toml"),
        ("os", "has no msglint.toml"),
        ("", "no package's"),
        ("../a", "no package's"),
    ],
)
def test_a_wrong_package_is_an_error(folder, name, cause):
    folder.write("msglint.toml", f'extend = "package:{name}"\n')
    done = folder.msglint()
    assert done.returncode == 2 and cause in done.stderr


def test_nothing_is_written_into_a_package(repo, installed):
    repo.stage({"msglint.toml": 'extend = "package:acme_words"\n', "a.py": TYPO})
    assert repo.msglint("allow", "--dictionary", installed / "words.txt", "foo").returncode == 2
    (installed / "msglint.toml").write_text('baseline = "old.txt"\n')
    done = repo.msglint("--write-baseline")
    assert done.returncode == 2 and "which a package cannot" in done.stderr


def test_a_tilde_is_the_home_folder(repo, tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    (home / "words.txt").write_text("cahce\n")
    (home / "base.toml").write_text('allow = ["dimesion"]\n')
    env = {"HOME": str(home), "USERPROFILE": str(home)}
    repo.stage({"msglint.toml": 'extend = "~/base.toml"\ndictionaries = ["~/words.txt"]\n', "a.py": TYPO})
    assert repo.found(env=env) == []
    assert repo.found("--config=~/base.toml", "a.py", env=env) == [("a.py", 1, "cahce")]
    assert repo.msglint("allow", "--dictionary=~/words.txt", "teh", env=env).returncode == 0
    assert (home / "words.txt").read_text() == "cahce\nteh\n"


@pytest.mark.parametrize("mode", [[], ["--staged"], ["--isolated"], ["a.py", "b.md", "src/c.py"]])
def test_exclude_adds_to_the_configuration(repo, mode):
    repo.stage(dict.fromkeys(["a.py", "b.md", "src/c.py"], "# The cahce.\n"))
    assert repo.found("--exclude", "*.md", "--exclude=src/", *mode) == [("a.py", 1, "cahce")]
    repo.write("msglint.toml", 'exclude = ["a.py"]\n')
    assert len(repo.found("--exclude", "*.md", *mode)) == (2 if "--isolated" in mode else 1)


def test_exclude_starts_from_the_current_folder_and_spoils_no_record(repo):
    repo.stage({"msglint.toml": 'allow = ["dimesion"]\n', "src/c.py": TYPO})
    assert repo.found("--exclude", "/c.py", cwd="src") == []
    assert repo.found("--exclude", "src", "--report-unused") == []
    assert repo.msglint("--exclude", "src", "--write-baseline").returncode == 2


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("alpha\r\nomega\r\n", "alpha\r\nCahce\r\nomega\r\n"),
        ("\ufeff# Ours\nomega", "\ufeff# Ours\nomega\nCahce\n"),
        ("", "Cahce\n"),
        ("cahce\n", "cahce\n"),
    ],
)
def test_allow_writes_to_a_word_list(repo, before, after):
    repo.stage({"msglint.toml": 'dictionaries = ["words.txt"]\n', "words.txt": before, "src/a.md": "cahce"})
    assert repo.msglint("allow", "--dictionary", "../words.txt", "Cahce", cwd="src").returncode == 0
    assert repo.read("words.txt") == after and repo.found() == []


@pytest.mark.parametrize("arguments", [["other.txt", "foo"], ["words.txt", "a->b"], ["words.txt", "#foo"]])
def test_allow_refuses_what_would_have_no_effect(repo, arguments):
    repo.stage({"msglint.toml": 'dictionaries = ["words.txt"]\n', "words.txt": "", "other.txt": ""})
    assert repo.msglint("allow", "--dictionary", *arguments).returncode == 2
    assert repo.read("words.txt") == repo.read("other.txt") == ""


def test_show_settings_names_the_source_of_each(repo):
    root = 'dictionaries = ["words.txt"]\nexclude = ["*.snap"]\nlocale = "en-GB"\n'
    own = 'extend = ".."\nwarn = ["article"]\n[[overrides]]\npaths = ["tests/"]\nignore = ["near-miss"]\n'
    repo.stage({"msglint.toml": root, "words.txt": "cahce\nfoo->bar\n", "pkg/msglint.toml": own})
    repo.stage({"pkg/tests/a.py": TYPO})
    done = repo.msglint("--show-settings", "pkg/tests/a.py", "--extend-select", "missing-unit")
    assert (done.returncode, done.stderr) == (0, "")
    lines = [line.strip() for line in done.stdout.splitlines()]
    assert lines[0] == "# pkg/tests/a.py is checked, in the language `python`."
    assert {
        '"misspelling",  # default',
        '"missing-unit",  # the command line',
        "# near-miss is off: pkg/msglint.toml (override for tests/)",
        'locale = "en-GB"  # msglint.toml',
        'warn = ["article"]  # pkg/msglint.toml',
        '"*.snap",  # msglint.toml',
        '"cahce",  # words.txt',
        '"foo" = ["bar"]  # words.txt',
    } <= set(lines)
    assert tomli.loads(done.stdout)["allow"] == ["cahce"]


@pytest.mark.parametrize(
    ("path", "state"),
    [
        ("a.snap", "is excluded by msglint.toml"),
        ("Cargo.lock", "is skipped: lock file"),
        ("new.py", "does not exist"),
        (".", "is a folder"),
    ],
)
def test_show_settings_says_whether_a_file_is_checked(repo, path, state):
    repo.stage({"msglint.toml": 'exclude = ["*.snap"]\n', "a.snap": "", "Cargo.lock": ""})
    done = repo.msglint("--show-settings", path)
    assert done.returncode == 0 and state in done.stdout.splitlines()[0]


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no such path")
@pytest.mark.parametrize("is_repository", [True, False])
def test_folders_500_deep(folder, is_repository):
    path = "d/" * 500 + "a.md"
    folder.run("mkdir", "-p", "d/" * 500)
    folder.write(path, "The cahce.\n")
    folder.write(".gitattributes", "b.md linguist-generated\n")
    if is_repository:
        folder.run("git", "init", "--quiet")
    assert folder.found() == [(path, 1, "cahce")]
    folder.run("rm", "-r", "d")


def test_a_package_s_patterns_start_where_it_is_extended(repo, installed):
    repo.stage({"msglint.toml": 'extend = "package:acme_words"\n', "sub/msglint.toml": 'extend = ".."\n'})
    repo.stage({"vendor/a.py": TYPO, "sub/vendor/a.py": TYPO})
    assert repo.found() == [("sub/vendor/a.py", 1, "dimesion")]


def test_exclude_takes_an_absolute_path_and_reaches_above_the_current_folder(repo):
    repo.stage({"docs/a.md": TYPO, "sub/a.py": ""})
    assert repo.found("--exclude", repo.path.resolve() / "docs") == []
    assert repo.found("--exclude", "docs", "..", cwd="sub") == []
    assert repo.msglint("--exclude", "../docs", "..", cwd="sub").returncode == 2
