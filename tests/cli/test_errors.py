"""Bad input exits 2 with one line that names the cause and the remedy. Also pipes and standard input."""

import os
import shlex
import subprocess

import pytest

import msglint
from tests.support import (
    SCRIPTS,
    needs_full_device,
    needs_named_pipes,
    needs_odd_names,
    needs_permissions,
    needs_shell,
    require_git,
)

TYPO = "An old cahce line.\n"
GIT_COMMANDS = ["--staged", "--since main", "install-hook", "learn"]


def assert_refused(done, *words):
    assert done.returncode == 2, done.stdout + done.stderr
    [line] = done.stderr.splitlines()
    assert line.startswith("msglint: error: ")
    assert [word for word in words if word not in line] == [], line


@pytest.mark.parametrize("command", GIT_COMMANDS)
def test_no_repository(folder, command):
    require_git()
    assert_refused(folder.msglint(*command.split()), "not a git repository", "inside one")


@pytest.mark.parametrize("command", GIT_COMMANDS)
def test_no_git(folder, command):
    assert_refused(folder.msglint(*command.split(), env={"PATH": "nothing"}), "git was not found", "install")


@pytest.mark.parametrize("ref", ["mian", "HEAD~5", "--all", "0" * 40, "HEAD:a.txt", "main..HEAD", "^main"])
def test_an_unknown_ref(repo, ref):
    repo.commit({"a.txt": TYPO})
    assert_refused(repo.msglint(f"--since={ref}"), f"unknown ref `{ref}`", "git fetch")


def test_a_branch_without_an_upstream_or_a_commit(repo):
    assert_refused(repo.msglint("--since", "HEAD"), "no commits", "--staged")
    repo.commit({"a.txt": TYPO})
    assert_refused(repo.msglint("--since", "@{upstream}"), "unknown ref `@{upstream}`")


def test_an_unresolved_conflict(repo):
    repo.commit({"a.txt": "First.\n"})
    repo.git("branch", "other")
    repo.commit({"a.txt": "Ours.\n"})
    repo.git("switch", "other")
    repo.commit({"a.txt": TYPO})
    repo.run("git", "merge", "main")
    assert_refused(repo.msglint("--staged"), "a.txt", "conflict", "git add")


def test_a_damaged_repository(repo):
    repo.commit({"a.txt": "First.\n"})
    repo.write("a.txt", TYPO)
    repo.git("update-index", "--cacheinfo", f"100644,{'1' * 40},a.txt")
    assert_refused(repo.msglint("--staged"), "git failed", "git fsck")
    repo.write(".git/index", "Not an index.")
    assert_refused(repo.msglint("--staged"), "git failed", "index")
    assert repo.found() == [("a.txt", 1, "cahce")]


def test_a_bare_repository_has_nothing_staged_to_pass(repo):
    repo.commit({"a.txt": TYPO})
    repo.commit({"b.txt": TYPO})
    repo.git("clone", "--bare", ".", "../bare")
    assert_refused(repo.msglint("--staged", cwd="../bare"), "bare", "--since")
    assert repo.found("--since", "HEAD^", cwd="../bare") == [("b.txt", 1, "cahce")]


@pytest.mark.parametrize(
    "name",
    ["missing.txt", "a.txt/inside", "missing.png", pytest.param("new\nline", marks=needs_odd_names), ""],
)
def test_a_missing_file_does_not_stop_the_others(folder, name):
    folder.write("a.txt", TYPO)
    done = folder.msglint("--format=github", name, "a.txt")
    assert_refused(done, name.partition("\n")[0], "check the path")
    assert "file=a.txt" in done.stdout


@pytest.mark.parametrize("option", ["--staged", "--since=HEAD", "--commit-msg", "--config"])
def test_a_missing_file_in_other_modes(repo, option):
    repo.commit({"a.txt": TYPO})
    assert_refused(repo.msglint(option, "missing"), "missing")


@needs_permissions
@pytest.mark.parametrize("name", ["src/locked.txt", "src/locked", "src"])
@pytest.mark.parametrize("has_git", [True, False])
def test_what_is_unreadable_does_not_stop_the_others(repo, name, has_git):
    for file in "a.txt", "src/locked.txt", "src/locked/b.txt":
        repo.write(file, TYPO)
    (repo.path / name).chmod(0)
    try:
        for paths in [], ["a.txt", "src"]:
            done = repo.msglint("--format=github", *paths, env={} if has_git else {"PATH": "nothing"})
            assert_refused(done, name, "permission")
            assert "file=a.txt" in done.stdout
    finally:
        (repo.path / name).chmod(0o700)


@needs_named_pipes
def test_a_named_pipe_is_refused_at_once(folder):
    os.mkfifo(folder.path / "pipe")
    assert_refused(folder.msglint("pipe"), "pipe", "msglint -")


@pytest.mark.parametrize(
    ("content", "word"),
    [("allow = [\n", "msglint.toml"), ("alow = []\n", "alow"), ('select = ["nonsense"]\n', "nonsense")],
)
def test_a_bad_configuration_fails_even_a_clean_commit(repo, content, word):
    repo.write("msglint.toml", content)
    assert_refused(repo.msglint("--staged"), "msglint.toml", word)
    assert repo.found("--staged", "--isolated") == []


@pytest.mark.parametrize(
    ("arguments", "word"),
    [
        ("--nonsense", "--nonsense"),
        ("--stage", "--stage"),
        ("--select nonsense", "nonsense"),
        ("--ignore ,", "--ignore"),
        ("--format xml", "json"),
        ("--jobs many", "--jobs"),
        ("--jobs -1", "--jobs"),
        ("--since", "--since"),
        ("--since ''", "--since: it is empty"),
        ("--config ''", "--config: it is empty"),
        ("--stdin-filename ''", "--stdin-filename: it is empty"),
        ("--staged --since main", "not allowed"),
        ("--isolated --config a.txt", "not allowed"),
        ("--commit-msg", "one file"),
        ("--commit-msg a.txt a.txt", "one file"),
        ("--commit-msg a.txt --stdin-filename a.txt", "--commit-msg"),
        ("- a.txt", "standard input"),
        ("--staged -", "standard input"),
        ("--stdin-filename b.txt a.txt", "--stdin-filename"),
        ("--diff --format json", "--diff"),
        ("install-hook --force", "--force"),
    ],
)
def test_bad_arguments(folder, arguments, word):
    folder.write("a.txt", TYPO)
    done = folder.msglint(*shlex.split(arguments))
    assert_refused(done, word)
    assert done.stdout == ""


def test_help_and_version(folder):
    assert "--staged" in folder.msglint("--help").stdout
    done = folder.msglint("--version")
    assert (done.returncode, done.stdout) == (0, f"msglint {msglint.__version__}\n")


@pytest.mark.parametrize("name", ["text", "json", "sarif", "github", "gitlab"])
def test_bytes_that_are_not_utf8_and_a_closed_pipe(folder, name):
    folder.write("a.txt", (b"\xe9\xc3 \xed\xa0\x80 " + TYPO.encode()) * 200)
    done = folder.msglint("--format", name, env={"LC_ALL": "C", "PYTHONIOENCODING": "ascii"})
    assert done.returncode == 1 and "cahce" in done.stdout and "Traceback" not in done.stderr
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        command = [SCRIPTS / "msglint", "--format", name]
        done = subprocess.run(command, cwd=folder.path, stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"")


@needs_full_device
def test_a_report_that_cannot_be_written(folder):
    folder.write("a.txt", TYPO)
    assert_refused(folder.run("sh", "-c", "msglint > /dev/full"), "no space")


@needs_shell
def test_git_is_heard_when_standard_input_is_closed(folder):
    require_git()
    assert_refused(folder.run("sh", "-c", "msglint --staged <&-"), "not a git repository")


def test_standard_input(folder):
    assert folder.found("-", stdin=TYPO) == [("-", 1, "cahce")]
    assert "--stdin-filename" in folder.msglint("-", "--fix", stdin=TYPO).stderr
    assert folder.found("-", stdin="") == folder.found("-", stdin=b"\0\1\2" + TYPO.encode()) == []
    assert folder.found("-", stdin=TYPO.encode("utf-16")) == [("-", 1, "cahce")]


def test_the_name_of_standard_input_chooses_language_and_configuration(folder):
    folder.write("src/a.py", TYPO)
    folder.write("src/msglint.toml", 'allow = ["dimesion"]\nexclude = ["skipped.py"]\n')
    text = 'fail("the dims is empty")  # One dimesion only.\n'
    findings = folder.findings("--stdin-filename", "src/a.py", stdin=text)
    assert [(one["path"], one["rule"]) for one in findings] == [("src/a.py", "agreement")]
    assert folder.found("-", "--stdin-filename", "src/skipped.py", stdin=text) == []


@needs_full_device
@pytest.mark.parametrize(
    ("command", "code"),
    [("msglint >&-", 1), ("msglint 2>&-", 1), ("msglint - <&-", 0), ("msglint nope 2>/dev/full", 2)],
)
def test_unusable_streams_keep_the_exit_code(folder, command, code):
    folder.write("a.txt", "the cahce\n")
    done = folder.run("sh", "-c", command)
    assert (done.returncode, "Traceback" in done.stderr) == (code, False)


def test_a_folder_is_no_commit_message(folder):
    done = folder.msglint("--commit-msg", ".")
    assert done.returncode == 2
    assert done.stderr.startswith("msglint: error: .: ")
