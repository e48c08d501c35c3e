"""`--write-baseline`, and the runs after it."""

import json
import random

import pytest

from tests.support import PROJECT, Folder, Repository

NAME = "msglint-baseline.txt"
OLD = {"a.py": "# Flush the cahce.\n# The cahce grows.\n", "src/recieve/b.py": 'log("dims is empty")\n'}


@pytest.fixture
def old(repo):
    repo.stage(OLD)
    done = repo.msglint("--write-baseline")
    assert (done.returncode, done.stdout) == (0, "") and "Recorded 4 findings" in done.stderr
    repo.commit({name: repo.read(name) for name in (NAME, "msglint.toml")})
    return repo


def test_the_file_is_as_this_version_stores_it(old):
    assert old.read(NAME) == (PROJECT / "tests/fixtures/baseline-1.txt").read_text(encoding="utf-8")
    assert old.read("msglint.toml") == f'baseline = "{NAME}"\n'


def test_old_findings_pass_from_any_folder_and_are_not_fixed(old):
    assert old.found() == old.found(cwd="src") == old.found("--report-unused") == []
    assert old.msglint("--unsafe-fixes").returncode == 0 and old.git("status", "--short") == ""
    assert len(old.found("--no-baseline")) == 4


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("mode", [[], ["--staged"]])
def test_moved_lines_pass_and_one_more_occurrence_does_not(old, mode, seed):
    lines = ["    # Flush the cahce.", "# The cahce grows and grows.", *(f"x = {n}" for n in range(9))]
    random.Random(seed).shuffle(lines)
    old.stage({"a.py": "\n".join(lines)})
    assert old.found(*mode) == []
    lines = [line.replace(" and grows", "") for line in lines]
    lines.insert(seed * 4, "# A new cahce.")
    old.stage({"a.py": "\n".join(lines)})
    assert old.found(*mode) == [("a.py", seed * 4 + 1, "cahce")]


def test_a_copy_of_an_old_line_is_reported_in_a_commit(old):
    old.stage({"a.py": OLD["a.py"] + "# Flush the cahce.\n", "c.py": "# Flush the cahce.\n"})
    assert old.found("--staged") == old.found() == [("a.py", 3, "cahce"), ("c.py", 1, "cahce")]


def test_stale_entries_are_shown_where_the_run_covers_them(old):
    old.write("a.py", "# Flush the cahce.\n")
    old.git("rm", "-rq", "src")
    assert old.found() == []
    assert old.found("--report-unused") == [(NAME, 2, "cahce"), (NAME, 3, "recieve"), (NAME, 4, "dims is")]
    assert old.found("--report-unused", "a.py") == [(NAME, 2, "cahce")]
    old.msglint("--write-baseline")
    assert old.found("--report-unused") == []


def test_writing_for_some_files_keeps_the_rest(old):
    old.write("c.py", "# the adress\n")
    old.msglint("c.py", "--write-baseline")
    assert old.found() == old.found("--report-unused") == []


def test_a_named_file_serves_every_configuration(repo):
    repo.stage(
        OLD | {"src/msglint.toml": "", "pyproject.toml": "[tool.msglint]\n# Ours.\n", "t\tb.md": "the cahce"}
    )
    assert repo.msglint("--write-baseline", "ci/old.txt").returncode == 0
    assert repo.read("src/msglint.toml") == 'baseline = "../ci/old.txt"\n' and "# Ours." in repo.read(
        "pyproject.toml"
    )
    assert repo.found() == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_may_be_saved_as_windows_does(old, encoding):
    old.write(NAME, old.read(NAME).replace("\n", "\r\n\r\n").encode(encoding))
    assert old.found() == []


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda text: text[:-9], f"{NAME}:4: this line of the baseline is damaged"),
        (lambda text: text + '["a.py", 3]\n', f"{NAME}:5: this line of the baseline is damaged"),
        (lambda text: text + "<<<<<<< HEAD\n", "is part of a merge conflict"),
        (lambda text: text.replace("version 1", "version 2"), "upgrade msglint"),
        (lambda text: "", "does not start as a baseline does"),
    ],
)
def test_a_damaged_file_is_an_error_and_is_not_overwritten(old, damage, said):
    old.write(NAME, damaged := damage(old.read(NAME)))
    for arguments in [], ["--write-baseline"]:
        done = old.msglint(*arguments)
        assert done.returncode == 2 and said in done.stderr
    assert old.read(NAME) == damaged


@pytest.mark.parametrize(
    "arguments", [["a.py"], ["src"], ["--staged"], ["--fix"], ["--isolated"], ["--select", "article"]]
)
def test_mistaken_arguments_lose_nothing(old, arguments):
    assert old.msglint("--write-baseline", *arguments).returncode == 2
    assert old.git("status", "--short") == ""


def test_a_missing_file_is_an_error(old):
    old.git("rm", "-q", NAME)
    assert "is missing" in old.msglint().stderr


def test_it_lets_pre_commit_gate_all_files(old):
    hook = "repos:\n- repo: local\n  hooks:\n  - {id: m, name: m, entry: msglint, language: system}\n"
    old.commit({".pre-commit-config.yaml": hook})
    assert old.run("pre-commit", "run", "--all-files").returncode == 0
    old.commit({"a.py": OLD["a.py"] + "# One more cahce.\n"})
    assert "a.py:3:12" in old.run("pre-commit", "run", "--all-files").stdout


def test_a_renamed_file_is_followed_in_the_hook_and_in_the_gate(old):
    base = old.git("rev-parse", "HEAD")
    old.git("mv", "a.py", "b.py")
    assert old.found("--staged") == old.found("--staged", "--whole-files") == old.found() == []
    old.git("commit", "--quiet", "--message", "Move it")
    old.git("mv", "b.py", "src/c.py")
    old.commit({NAME: old.read(NAME) + "# A later edit.\n"})
    assert old.found() == old.found(cwd="src") == old.found("--report-unused") == []
    assert old.found("--since", base, "--whole-files") == []
    old.stage({"src/c.py": OLD["a.py"] + "# A new cahce.\n"})
    assert old.found() == old.found("--staged") == [("src/c.py", 3, "cahce")]


def test_a_file_that_only_replaces_a_deleted_one_is_new(old):
    old.git("rm", "--quiet", "a.py")
    old.stage({"b.py": "".join(f"x = {number}\n" for number in range(50)) + "# Flush the cahce.\n"})
    assert old.found() == [("b.py", 51, "cahce")]


def test_a_shallow_clone_knows_a_renamed_file_by_its_lines(old, tmp_path):
    old.git("mv", "a.py", "b.py")
    old.commit({"a0.py": "# Another cahce.\n"})
    old.git("clone", "--quiet", "--depth=1", old.path.as_uri(), str(tmp_path / "shallow"))
    assert Folder(tmp_path / "shallow").found() == [("a0.py", 1, "cahce")]


@pytest.fixture
def blobless_and_offline(old, tmp_path):
    def clone():
        old.git("config", "uploadpack.allowFilter", "true")
        clone = Repository.cloned(old, tmp_path / "blobless", "--filter=blob:none")
        clone.git("remote", "set-url", "origin", (tmp_path / "gone").as_uri())
        return clone

    return clone


def test_a_blobless_clone_follows_renames_without_fetching(old, blobless_and_offline):
    for name, new_name in ("a.py", "b.py"), ("b.py", "c.py"):
        old.git("mv", name, new_name)
        old.commit({new_name: old.read(new_name) + "x = 1\n"})
    done = blobless_and_offline().msglint()
    assert (done.returncode, done.stderr) == (0, "")


def test_a_blobless_clone_says_if_it_may_have_missed_a_rename(old, blobless_and_offline):
    old.git("mv", "a.py", "b.py")
    old.commit({"b.py": old.read("b.py").replace("cahce", "own cahce")})
    done = blobless_and_offline().msglint()
    assert done.returncode == 1 and "may have missed a renamed file" in done.stderr


def test_a_blobless_clone_takes_no_later_file_for_a_deleted_one(old, blobless_and_offline):
    text = old.read("a.py")
    old.git("rm", "--quiet", "a.py")
    old.commit({"other.txt": ""})
    old.commit({"b.py": text})
    assert blobless_and_offline().found() == old.found() != []


def test_a_blobless_clone_follows_a_file_whose_old_name_is_used_again(old, blobless_and_offline):
    old.git("mv", "a.py", "b.py")
    old.commit({"b.py": old.read("b.py") + "x = 1\n"})
    old.commit({"a.py": "from b import *\n"})
    assert blobless_and_offline().found() == old.found() == []


def test_the_encoding_of_logs_does_not_matter(old):
    old.git("mv", "a.py", "b.py")
    old.commit({"c.txt": ""})
    old.git("config", "i18n.logOutputEncoding", "UTF-16")
    assert old.found() == []


def test_a_line_that_a_merge_kept_twice_allows_no_more(old):
    lines = old.read(NAME).splitlines(keepends=True)
    old.write(NAME, "".join(lines + lines[1:]))
    old.write("a.py", OLD["a.py"] + "# A new cahce.\n")
    assert old.found() == [("a.py", 3, "cahce")]


def test_a_file_outside_the_project_is_excused_once_it_is_recorded(old, tmp_path):
    Folder(tmp_path / "outside").write("a.md", "The cahce.\n")
    assert old.msglint("../outside", "--write-baseline").returncode == 0
    assert old.found("../outside") == []


def test_a_moved_file_keeps_the_entries_of_its_name_and_its_content(repo):
    repo.stage({"src/recieve.py": "# We recieve it.\n"})
    repo.msglint("--write-baseline")
    repo.commit({name: repo.read(name) for name in (NAME, "msglint.toml")})
    repo.git("mv", "src", "lib")
    assert repo.found() == []


def test_a_rename_outlasts_a_new_file_in_its_place_and_a_rename_of_the_baseline(old):
    old.git("mv", "a.py", "b.py")
    old.commit({})
    old.git("mv", NAME, "old.txt")
    old.commit({"a.py": "from b import *\n", "msglint.toml": 'baseline = "old.txt"\n'})
    assert old.found() == []


def test_a_sparse_checkout_keeps_the_entries_of_the_files_that_it_lacks(old):
    whole = old.read(NAME)
    old.commit(
        {"msglint.toml": old.read("msglint.toml") + 'allow = ["teh"]\n', "src/c.md": "Open teh file.\n"}
    )
    old.git("sparse-checkout", "set", "docs")
    assert old.found("--report-unused") == []
    assert old.msglint("--write-baseline").returncode == 0
    assert old.read(NAME) == whole
    (old.path / "a.py").unlink()
    old.msglint("--write-baseline")
    assert "a.py" not in old.read(NAME) and "src/recieve/b.py" in old.read(NAME)


@pytest.mark.parametrize("mode", [[], ["--staged"]])
def test_an_error_that_was_recorded_with_other_words_stays_covered(repo, mode):
    old = "# The lock must be initialize first.\n# The pool must be initialize in time.\n"
    repo.commit({"a.py": old})
    repo.msglint("--write-baseline")
    header, entry = repo.read(NAME).splitlines()
    path, rule, text, marks = json.loads(entry)
    rows = [[path, rule, text, marks.split()[0]], [path, rule, "initialize", marks.split()[1]]]
    repo.commit({NAME: "\n".join([header, *map(json.dumps, rows)])})
    assert repo.found("--report-unused") == []
    repo.stage({"a.py": "# The key must be initialize too.\n" + old})
    assert repo.found(*mode) == [("a.py", 1, "be initialize")]


def test_a_baseline_is_not_checked_before_a_configuration_names_it(repo):
    repo.commit(OLD)
    assert "Commit it with the configuration" in repo.msglint("--write-baseline").stderr
    repo.git("add", NAME)
    (repo.path / "msglint.toml").unlink()  # As pre-commit sets aside what is not staged.
    assert repo.found("--staged") == []
