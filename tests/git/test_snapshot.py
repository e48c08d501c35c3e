"""`--changed`: what the working tree adds to HEAD."""

import os

from tests.support import needs_permissions


def state(repo):
    return {path: path.read_bytes() for path in (repo.path / ".git").rglob("*") if path.is_file()}


def test_staged_unstaged_and_untracked_lines_count_and_nothing_is_written(repo, tmp_path, monkeypatch):
    repo.commit({"a.py": "# the old cahce\n", "old.py": "# we recieve it\n", ".gitignore": "*.log\n"})
    repo.stage({"a.py": "# the old cahce\n# a staged adress\n", "b.py": "# it is seperate\n"})
    repo.write("a.py", "# the old cahce\n# a staged adress\n# an unstaged lenght\n")
    repo.write("b.py", "# it is separate\n")
    repo.write("sub/new.md", "It is untracked and sucessful.\n")
    repo.write("run.log", "the cahce is ignored\n")
    os.rename(repo.path / "old.py", repo.path / "moved.py")
    repo.git("init", "--quiet", "nested")
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    before = state(repo)
    assert repo.found("--changed") == [
        ("a.py", 2, "adress"),
        ("a.py", 3, "lenght"),
        ("sub/new.md", 1, "sucessful"),
    ]
    assert repo.found("--changed", ".", cwd="sub") == [("new.md", 1, "sucessful")]
    assert state(repo) == before and list(scratch.iterdir()) == []


def test_a_fix_touches_only_the_new_lines(repo):
    repo.commit({"a.py": "# the old cahce\n"})
    repo.write("a.py", "# the old cahce\n# the new cahce\n")
    assert repo.msglint("--changed", "--fix").returncode == 1
    assert repo.read("a.py") == "# the old cahce\n# the new cache\n"
    assert repo.msglint("--changed").returncode == 0


def test_before_the_first_commit_all_is_new(repo):
    repo.write("a.py", "# the new cahce\n")
    assert repo.found("--changed") == [("a.py", 1, "cahce")]


@needs_permissions
def test_an_unreadable_file_is_an_error(repo):
    repo.write("a.py", "# the new cahce\n").chmod(0)
    done = repo.msglint("--changed")
    assert done.returncode == 2 and "a.py" in done.stderr


def test_it_needs_a_repository(repo):
    done = repo.msglint("--changed", cwd="..")
    assert done.returncode == 2 and "not a git repository" in done.stderr
