"""`--exit-zero` and the key `warn`."""

import json
import os
import subprocess

import pytest

from tests.support import SCRIPTS

WARNED = "# Open the the journal.\n"
WRONG = "# Flush the cahce.\n"


@pytest.fixture
def lenient(repo):
    repo.commit({"msglint.toml": 'warn = ["repeated-word"]\n'})
    return repo


def levels(folder, *arguments, **options):
    """The exit code, and each finding's path and level."""
    done = folder.msglint("--format", "json", *arguments, **options)
    return done.returncode, [(one["path"], one["level"]) for one in map(json.loads, done.stdout.splitlines())]


def test_exit_zero_changes_only_the_code(repo):
    repo.stage({"a.py": WRONG})
    for mode in [], ["--staged"], ["--format", "github"], ["--diff"]:
        strict, done = repo.msglint(*mode), repo.msglint("--exit-zero", *mode)
        assert (strict.returncode, done.returncode) == (1, 0)
        assert (done.stdout, done.stderr) == (strict.stdout, strict.stderr)
    assert repo.msglint("--exit-zero", "--fix").returncode == 0 and "cache" in repo.read("a.py")


@pytest.mark.parametrize("arguments", [["a.py", "gone.py"], ["--since", "gone"], ["--select", "gone"]])
def test_exit_zero_hides_no_failure(repo, arguments):
    repo.commit({"a.py": WRONG})
    assert repo.msglint("--exit-zero", *arguments).returncode == 2


def test_a_warning_fails_nothing_in_any_mode(lenient):
    lenient.stage({"a.py": WARNED})
    passed = 0, [("a.py", "warning")]
    assert levels(lenient) == levels(lenient, "--staged") == passed
    assert levels(lenient, "--stdin-filename", "a.py", stdin=WARNED) == passed
    assert levels(lenient, "--commit-msg", "-", stdin="Open the the journal") == (0, [("-", "warning")])
    lenient.commit({}, "Open the the journal")
    code, found = levels(lenient, "--since", "HEAD~", "--messages")
    assert (code, [level for _, level in found]) == (0, ["warning", "warning"])


def test_every_format_tells_a_warning_from_an_error(lenient):
    lenient.write("a.py", WARNED + WRONG)
    assert levels(lenient) == (1, [("a.py", "warning"), ("a.py", "error")])

    def report(name):
        return lenient.msglint("--format", name).stdout

    for name in "text", "concise":
        assert "a.py:1:8: warning: repeated-word: " in report(name)
        assert "a.py:2:13: misspelling: " in report(name)
    assert "(warning: repeated-word)" in report("grouped") and "(misspelling)" in report("grouped")
    assert [line.split()[0] for line in report("github").splitlines()] == ["::warning", "::error"]
    assert [one["severity"] for one in json.loads(report("gitlab"))] == ["info", "minor"]
    assert [one["level"] for one in json.loads(report("sarif"))["runs"][0]["results"]] == ["warning", "error"]
    assert lenient.msglint().stderr.startswith("Found 1 problem and 1 warning in 1 file.")


def test_a_later_list_replaces_an_earlier_one_and_the_cache_notices(lenient):
    lenient.stage({"a.py": WARNED, "src/a.py": WARNED})
    assert levels(lenient)[0] == 0
    lenient.write("msglint.toml", 'warn = ["ALL"]\n[[overrides]]\npaths = ["src/"]\nwarn = []\n')
    assert levels(lenient) == (1, [("a.py", "warning"), ("src/a.py", "error")])


def test_all_covers_names_stale_exceptions_and_the_rule_that_select_leaves_out(repo):
    repo.write("msglint.toml", 'warn = ["all"]\nallow = ["adress"]\nextend-select = ["unknown-word"]\n')
    repo.write("recieve.md", "This is the frobnitz of the file.\n")
    expected = [("msglint.toml", "warning"), ("recieve.md", "warning"), ("recieve.md", "warning")]
    assert levels(repo, "--report-unused") == (0, expected)


def test_fixing_only_warnings_fails_nothing(repo):
    repo.write("msglint.toml", 'warn = ["misspelling"]\n')
    repo.write("a.py", WRONG + "max_lenght = 1\n")
    assert repo.msglint("--diff").returncode == 0
    assert levels(repo, "--fix") == (0, [("a.py", "warning")]) and "cache" in repo.read("a.py")
    repo.write("b.py", WARNED)
    assert repo.msglint("--unsafe-fixes").returncode == 1 and repo.found() == []


def test_an_unknown_rule_is_an_error(folder):
    folder.write("msglint.toml", 'warn = ["near-mis"]\n')
    done = folder.msglint("--exit-zero")
    assert done.returncode == 2
    assert "msglint.toml: in `warn`, unknown rule `near-mis`; did you mean `near-miss`?" in done.stderr


@pytest.mark.parametrize(("text", "arguments"), [(WARNED, []), (WRONG, ["--exit-zero", "--diff"])])
def test_a_closed_pipe_fails_nothing_either(lenient, text, arguments):
    lenient.write("a.py", text * 500)
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        command = [SCRIPTS / "msglint", *arguments]
        done = subprocess.run(command, cwd=lenient.path, stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")
