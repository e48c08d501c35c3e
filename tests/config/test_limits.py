"""What is not checked costs nothing, and nothing that a user configures runs away."""

import os
import random

import pytest

from msglint.git import diff
from tests.support import Repository, needs_shell

TYPO = "// the cahce\n"
FILLER = "".join(f"row,{number},some,text\n" for number in range(70_000))


@pytest.fixture
def git_output(monkeypatch, tmp_path):
    """Runs msglint with a git that also notes how many bytes it prints."""
    tools, tally = tmp_path / "tools", tmp_path / "tally"
    tools.mkdir()
    (tools / "git").write_text(f'#!/bin/sh\nPATH="${{PATH#*:}}"\ngit "$@" | tee -a "{tally}"\n')
    (tools / "git").chmod(0o755)

    def run(repo, *arguments):
        found = repo.found(*arguments, env={"PATH": f"{tools}{os.pathsep}{os.environ['PATH']}"})
        return found, tally.stat().st_size

    return run


@needs_shell
@pytest.mark.parametrize("mode", ["--staged", "--since=HEAD~"])
@pytest.mark.parametrize(
    ("name", "header"), [("data.csv", ""), ("big.lock", ""), ("a.go", "// @generated\n")]
)
def test_a_large_file_that_is_not_checked_is_not_read(repo, git_output, mode, name, header):
    assert len(FILLER) > diff.BIG_FILE_THRESHOLD
    repo.commit({"msglint.toml": 'exclude = ["*.csv"]\n', name: header + FILLER * 8})
    (repo.stage if mode == "--staged" else repo.commit)({name: header + FILLER * 8 + TYPO, "a.c": TYPO})
    found, size = git_output(repo, mode)
    assert found == [("a.c", 1, "cahce")]
    assert size < 3 * diff.BIG_FILE_THRESHOLD  # Git may fill a pipe before it is stopped.


@needs_shell
@pytest.mark.parametrize("checked", [1, 1500])
def test_many_excluded_files_are_not_read(repo, git_output, checked):
    repo.commit({"msglint.toml": 'exclude = ["vendor/"]\n'})
    for number in range(60):
        repo.write(f"vendor/{number}.c", f"{number}{FILLER[:300_000]}")
    for number in range(checked):
        repo.write(f"src/{number}.c", TYPO * (number == 0))
    repo.git("add", ".")
    found, size = git_output(repo, "--staged")
    assert found == [("src/0.c", 1, "cahce")]
    assert size < 3_000_000


def test_a_large_checked_file_is_blamed_only_for_its_new_lines(repo):
    repo.commit({"a.txt": "the cahce\n" + FILLER + "the cahce\n"})
    repo.stage({"a.txt": "the cahce\n" + FILLER.replace("row,9,", "the cahce\nrow,9,") + "the cahce\n"})
    assert repo.found("--staged") == [("a.txt", 11, "cahce")]


def test_a_rename_is_found_beside_excluded_files(repo):
    body = "".join(f"// line {number} of the cahce\n" for number in range(20))
    repo.commit({"msglint.toml": 'exclude = ["vendor/"]\n', "old.c": body})
    repo.git("mv", "old.c", "new [1].c")
    repo.stage({"new [1].c": body + "// the adress\n", **{f"vendor/{number}.c": TYPO for number in range(5)}})
    assert repo.found("--staged") == [("new [1].c", 21, "adress")]


def test_a_blobless_clone_fetches_nothing_and_keeps_its_findings(repo, tmp_path):
    repo.commit(
        {"a.c": "int old_cahce;\n", **{f"away/{number}.c": f"int n{number};\n" for number in range(9)}}
    )
    repo.git("config", "uploadpack.allowFilter", "true")
    repo.git("clone", "--quiet", "--filter=blob:none", "--sparse", repo.path.as_uri(), tmp_path / "clone")
    clone = Repository(tmp_path / "clone")
    clone.git("remote", "set-url", "origin", (tmp_path / "gone").as_uri())
    clone.stage({"b.c": "int old_cahce, new_adress;\n"})
    assert clone.found("--staged") == [("b.c", 1, "adress")]


def test_a_pattern_that_never_ends_is_named(folder):
    folder.write("msglint.toml", "ignore-patterns = ['(x|xx)+[yz]']\n")
    for number in range(20):
        folder.write(f"{number}.c", f"{TYPO}// {'x' * 70}\n")
    done = folder.msglint()
    assert done.returncode == 2
    assert "`(x|xx)+[yz]` in `ignore-patterns` takes too long" in done.stderr


def test_a_pattern_with_nested_repeats_ends(folder):
    folder.write("msglint.toml", "ignore-patterns = ['(\\w+\\s?)+:']\n")
    folder.write(
        "a.c", "// the cahce " + " ".join(random.Random(0).choices(["some", "words", "here"], k=14)) + "\n"
    )
    done = folder.msglint()
    assert "cahce" in done.stdout or "takes too long" in done.stderr


def test_a_long_chain_of_configurations_is_stored_once_for_each_file(folder, tmp_path):
    def stored_bytes(length):
        for number in range(length):
            rule = f'extend = "../{number - 1}"' if number else 'allow = ["cahce"]'
            folder.write(f"{length}/{number}/msglint.toml", rule)
            folder.write(f"{length}/{number}/a.c", TYPO)
        cache = tmp_path / f"cache{length}"
        assert folder.found("--no-cache", str(length), env={"MSGLINT_CACHE_DIR": str(cache)}) == []
        return sum(file.stat().st_size for file in cache.iterdir())

    assert stored_bytes(100) < 12 * stored_bytes(10)
