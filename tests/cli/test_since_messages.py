"""`msglint --since REF --messages`"""

import json

import pytest

from tests.support import Folder

RANGE = "--since", "main", "--messages"


@pytest.fixture
def branch(repo):
    repo.commit({"src/a.txt": "One.\n"}, "Start the old cahce")
    repo.git("switch", "--create", "the-cahce")
    return repo


def say(repo, message, *options):
    repo.git("commit", "--allow-empty", "--allow-empty-message", "--file=-", *options, stdin=message)
    return repo.git("rev-parse", "HEAD")


def test_messages_follow_the_files_oldest_first(branch):
    first = branch.commit({"z.txt": "The adress.\n"}, "Add one\n\nIt has a dimesion.")
    later = [say(branch, f"Empty cahce {number}") for number in range(4)]
    found = branch.findings(*RANGE)
    assert [one.get("commit") for one in found] == [None, first, *later]
    assert [found[1][key] for key in ("path", "line", "fix")] == [f"commit {first[:12]}", 3, None]
    assert branch.found("--since", "main") == [("z.txt", 1, "adress")]
    assert "6 problems in 1 file and 5 commit messages" in branch.msglint(*RANGE).stderr


def test_every_format_names_the_commit(branch):
    path = f"commit {say(branch, 'Empty the cahce')[:12]}"
    reports = {}
    for name in "text", "concise", "grouped", "github", "gitlab", "sarif":
        done = branch.msglint(*RANGE, "--format", name, cwd="src")
        assert done.returncode == 1 and path in done.stdout and "src" not in done.stdout
        reports[name] = done.stdout
    assert reports["github"].startswith(f"::error title=msglint (misspelling)::In the message of {path}")
    assert json.loads(reports["gitlab"])[0]["location"]["path"] == path
    assert len(json.loads(reports["sarif"])["runs"][0]["results"]) == 1


def test_what_the_hook_skips_is_skipped(branch):
    for message in (
        "",
        "fixup! Empty the cahce",
        'Revert "Empty the cahce"',
        "Correct `cahce`\n\nSigned-off-by: A cahce",
        "Join them\n\n# Conflicts:\n#\tthe cahce.txt",
    ):
        say(branch, message)
    say(branch, "Empty it\r\n\r\n# A committed dimesion.\r\n", "--cleanup=verbatim")
    assert [found[1:] for found in branch.found(*RANGE)] == [(3, "dimesion")]


@pytest.mark.parametrize("message", [[], ["--message", "Take the news"]])
def test_a_merge_of_main_brings_in_none_of_its_messages(branch, message):
    own = say(branch, "Add a dimesion")
    branch.git("switch", "main")
    say(branch, "Empty the cahce")
    branch.git("switch", "the-cahce")
    branch.git("merge", "--log", "--no-edit", *message, "main")
    assert "Empty the cahce" in branch.git("log", "-1")
    assert [one["commit"] for one in branch.findings(*RANGE)] == [own]


def test_the_configuration_holds_and_gits_settings_do_not_matter(branch):
    branch.write("msglint.toml", 'allow = ["cahce"]\nexclude = ["*"]\n')
    branch.git("config", "i18n.commitEncoding", "latin1")
    say(branch, b"Caf\xe9 cahce and dimesion")
    branch.git("config", "i18n.logOutputEncoding", "UTF-16")
    branch.git("notes", "add", "--message", "The adress")
    assert [(one["column"], one["text"]) for one in branch.findings(*RANGE)] == [(16, "dimesion")]


def test_fixing_mends_files_and_reports_messages(branch):
    commit = branch.commit({"b.md": "We empty the cahce first.\n"}, "Empty the cahce first")
    assert [one["commit"] for one in branch.findings(*RANGE, "--fix")] == [commit]
    assert "cache" in branch.read("b.md") and branch.git("rev-parse", "HEAD") == commit


def test_a_shallow_clone_that_hides_commits_is_an_error(branch, tmp_path):
    say(branch, "Empty the cahce")
    say(branch, "Go on")
    branch.git("switch", "main")
    branch.git("merge", "--no-ff", "--no-edit", "the-cahce")
    branch.git("clone", "--depth=2", branch.path.as_uri(), "../clone")
    done = Folder(tmp_path / "clone").msglint("--since", "HEAD^1", "--messages")
    assert done.returncode == 2 and "lacks some of the commits" in done.stderr


@pytest.mark.parametrize("others", [[], ["--staged"], ["--since", "main", "--review"]])
def test_it_needs_a_range(branch, others):
    done = branch.msglint("--messages", *others)
    assert done.returncode == 2 and "--messages" in done.stderr
