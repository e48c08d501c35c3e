"""Paths check whole files, and folders honour .gitignore, inside a repository or not."""

import os
import random
import shutil
from pathlib import Path

import pytest

from msglint.git import files
from tests.support import Repository, needs_links, needs_odd_names, require_git

TYPO = "An old cahce line.\n"
PATTERN_PARTS = r"a b a b * * ** ** *** *.c x.c ? ?? [ab] [!a] [^b-y] []a] \a \* a* **y [ #".split()


@pytest.fixture(params=["repository", "plain folder", "repository without git"])
def tree(request, folder, monkeypatch, tmp_path):
    if request.param == "repository":
        Repository(folder.path)
    if request.param == "repository without git":
        folder.write(".git/HEAD", "ref: refs/heads/main\n")
        monkeypatch.setenv("PATH", str(tmp_path / "nothing"))
    return folder


def fill(folder, names):
    for name in names.split():
        folder.write(name, TYPO)


def checked(folder, *arguments, **options):
    return " ".join(path for path, _, _ in folder.found(*arguments, **options))


def test_no_path_means_the_current_folder(tree):
    fill(tree, "a.txt .hidden/b.txt src/c.unknown")
    assert checked(tree) == ".hidden/b.txt a.txt src/c.unknown"
    assert checked(tree, cwd="src") == "c.unknown"


def test_each_file_is_checked_once_under_its_shortest_path(tree):
    fill(tree, "a.txt src/b.txt src/deep/c.txt")
    names = "src/", "./src/b.txt", tree.path / "src/b.txt", "src/../a.txt", "."
    assert checked(tree, *names) == "a.txt src/b.txt src/deep/c.txt"
    assert checked(tree, "../..", ".", cwd="src/deep") == "../../a.txt ../b.txt c.txt"


def test_gitignore_is_honoured(tree):
    fill(tree, "a.txt a.log keep.log build/b.txt top.txt src/top.txt src/c.log src/d.log src/e.tmp f.tmp")
    tree.write(".gitignore", "\ufeff*.log\r\n\r\n!keep.log\r\nbuild/\r\n/top.txt\r\n[\r\n!\r\n")
    tree.write("src/.gitignore", "*.tmp\n!d.log\n")
    assert checked(tree) == "a.txt f.tmp keep.log src/d.log src/top.txt"
    assert checked(tree, "src") == "src/d.log src/top.txt"


def test_exceptions_reach_into_folders_as_they_do_for_git(tree):
    fill(tree, "out/keep.txt out/drop.txt src/a.txt src/b.log")
    tree.write(".gitignore", "out/**\n!out/keep.txt\n*.log\n!src/\n")
    assert checked(tree) == "out/keep.txt src/a.txt"


def test_what_is_named_is_checked_even_if_ignored(tree):
    fill(tree, "a.log build/b.txt build/deep/c.txt")
    tree.write(".gitignore", "*.log\nbuild/\n")
    assert checked(tree, "a.log", "build") == "a.log build/b.txt build/deep/c.txt"
    assert checked(tree, "build/deep") == "build/deep/c.txt"


@needs_links
def test_binary_files_symlinks_and_pipes_are_skipped(tree):
    fill(tree, "a.txt ../outside/b.txt")
    tree.write("binary.txt", b"\0\1\2" + TYPO.encode())
    for name, target in {"link": "a.txt", "broken": "nowhere", "loop": ".", "out": "../outside"}.items():
        (tree.path / name).symlink_to(target)
    os.mkfifo(tree.path / "pipe")
    assert checked(tree) == "a.txt"
    assert checked(tree, "link", "broken", "binary.txt") == ""
    assert checked(tree, "out") == "out/b.txt"


def test_names_like_options_commands_and_patterns(tree):
    names = sorted(["-dash", "--fix", "init", "a b/c", "[x]/e", "x/f", "..h/i", "caf\xe9"])
    for name in names:
        tree.write(name, TYPO)
    assert checked(tree) == checked(tree, "--", *names) == " ".join(names)
    assert checked(tree, "[x]", "..h") == "..h/i [x]/e"


@needs_odd_names
def test_odd_names(tree):
    names = sorted(["a b/c\nd", "[x]*/e", ":f/g"])
    for name in names:
        tree.write(name, TYPO)
    assert checked(tree) == checked(tree, "--", *names) == " ".join(names)
    assert checked(tree, "[x]*", ":f") == ":f/g [x]*/e"


def test_an_empty_folder_is_clean(tree):
    assert checked(tree) == ""


def test_a_repository_has_more_ways_to_ignore_and_tracked_files_beat_them(repo):
    repo.commit({"tracked.log": TYPO, "deleted.txt": TYPO}, "Add a cahce")
    (repo.path / "deleted.txt").unlink()
    fill(repo, "a.log src/b.log src/c.txt")
    repo.write(".git/info/exclude", "*.log\n")
    assert checked(repo) == "src/c.txt tracked.log"
    assert checked(repo, cwd="src") == "c.txt"


def test_a_submodule_is_checked_only_when_named(repo, tmp_path):
    library = Repository(tmp_path / "library")
    library.commit({"a.txt": TYPO})
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", library.path, "library")
    assert checked(repo) == ""
    assert checked(repo, "library") == "library/a.txt"
    repo.git("submodule", "deinit", "--force", "library")
    assert checked(repo, ".", "library") == ""


def test_a_repository_within_a_folder_keeps_its_own_ignores(tree):
    require_git()
    if not shutil.which("git"):
        pytest.skip("only git knows which files are tracked")
    inner = Repository(tree.path / "inner")
    inner.commit({"tracked.log": TYPO}, "Add a cahce")
    inner.write(".git/info/exclude", "*.tmp\n")
    inner.write(".gitignore", "*.log\n")
    fill(inner, "a.txt b.log c.tmp")
    assert checked(tree) == checked(tree, "inner") == "inner/a.txt inner/tracked.log"


def test_a_folder_is_listed_rightly_from_inside_a_hook(repo):
    repo.commit({"src/a.txt": TYPO, "b.txt": TYPO})
    assert checked(repo, "src", env={"GIT_DIR": ".git", "GIT_INDEX_FILE": ".git/index"}) == "src/a.txt"


def random_pattern(chance):
    parts = chance.choices(PATTERN_PARTS, k=chance.randint(1, 3))
    return chance.choice(["", "", "/", "!", "!/"]) + "/".join(parts) + chance.choice(["", "", "/", " "])


def test_ignoring_without_git_agrees_with_git(repo, monkeypatch):
    fill(repo, "x.c y a/x.c a/y a/a/x.c a/b/y a/b/a/x.c b/x.c b/a b/b/y")
    monkeypatch.chdir(repo.path)
    chance = random.Random(1)
    for _ in range(30 * int(os.environ.get("FUZZ_ROUNDS", "3"))):
        rules = [[random_pattern(chance) for _ in range(chance.randint(0, 4))] for _ in range(2)]
        for name, patterns in zip([".gitignore", "a/.gitignore"], rules, strict=True):
            Path(name).write_text("\n".join(patterns))
        with monkeypatch.context() as patch:
            patch.setenv("PATH", "nothing")
            listed = sorted(files.expand(["."]))
        assert listed == repo.git("ls-files", "--others", "--exclude-standard").split(), rules
        assert listed == sorted(files.expand(["."])), rules


def test_the_gitignore_of_a_folder_above_counts(tree):
    tree.write(".gitignore", "*.log\n/src/deep/b.txt\n")
    for name in "a.log", "a.txt", "deep/b.txt":
        tree.write(f"src/{name}", "the cahce\n")
    assert tree.found(cwd="src") == [("a.txt", 1, "cahce")]
    assert tree.found("..", cwd="src/deep") == [("../a.txt", 1, "cahce")]
