"""`msglint --commit-msg` checks the prose that git is about to commit."""

import shlex

import pytest

SCISSORS = "------------------------ >8 ------------------------"


@pytest.mark.parametrize(
    ("message", "lines"),
    [
        ("Empty the cahce\n\nThe cahce was full.\n", [1, 3]),
        ("Empty it\r\n\r\n# The cahce.\r\nThe cahce was full.\r\n", [4]),
        (f"Empty it\n# {SCISSORS}\nThe cahce was full.\n", []),
        (f"Empty it\n; The cahce.\n# The cahce.\n; {SCISSORS}\nThe cahce.\n", [3]),
        ("Empty it\n\nReported: the cahce\n  and more cahce\nSigned-off-by: A cahce\n\n# Note\n", []),
        ("Empty it\n\nNote: the cahce is full.\n\nSigned-off-by: A cahce\n", [3]),
        ("Empty it\n\nThe cahce is full.\nReviewed-by: A cahce\n", [3]),
        (f"Empty it\nNB : The cahce.\nNB The cahce.\nNB : {SCISSORS}\nThe cahce.\n", [3]),
        ("Merge branch 'b'\n\nThe cahce.\n\n* b: (21 commits)\n  Empty the cahce\n  ...\n", [3]),
        ("Empty it\n\n* first:\n  the cahce\n", [4]),
        ("fix: empty the cahce\n", [1]),
        ("Correct `cahce` in the docs\n", []),
        ("fixup! Empty the cahce\n\nThe cahce.\n", [3]),
        ("# Two commits.\n\nsquash! Empty the cahce\n", []),
        ('Revert "Empty the cahce"\n', []),
        ("Merge branch 'the-cahce' into cahce\n", []),
        ("Merge pull request #1 from the cahce\n", []),
        ("Merge the user's cahce with ours\n", [1]),
        ("Merge the cahce code for #12\n", [1]),
        ("Empty the the store\n", [1]),
        ("", []),
        (b"Caf\xe9 and the cahce\n", [1]),
    ],
)
def test_what_counts_as_prose(folder, message, lines):
    folder.write("message", message)
    assert [line for _, line, _ in folder.found("--commit-msg", "message")] == lines


def test_standard_input(folder):
    assert folder.found("--commit-msg", "-", stdin="Empty the cahce\n# The cahce.\n") == [("-", 1, "cahce")]


def test_allowed_words_hold_and_excludes_do_not(folder):
    folder.write("msglint.toml", 'allow = ["cahce"]\nexclude = ["*"]\n')
    folder.write("message", "Empty the cahce of one dimesion\n")
    assert folder.found("--commit-msg", "message") == [("message", 1, "dimesion")]


@pytest.fixture
def hooked(repo):
    """Git's template for the next commit names a misspelt branch, file and line."""
    repo.msglint("install-hook", "--commit-msg")
    (repo.path / ".git/hooks/pre-commit").unlink()
    repo.git("switch", "--create", "the-cahce")
    repo.stage({"the cahce.txt": "The cahce is full.\n"})
    return repo


def commit(repo, message, settings, *options):
    """Types the message above git's template, unless the options give it."""
    repo.write("../typed", message)
    editor = repo.write("../editor", '#!/bin/sh\ncat ../typed "$1" > ../edited && cp ../edited "$1"\n')
    editor.chmod(0o755)
    flags = [word for setting in settings.split() for word in ("-c", setting)]
    return repo.run("git", *flags, "commit", *options, env={"GIT_EDITOR": shlex.quote(editor.as_posix())})


@pytest.mark.parametrize(
    ("settings", "options", "mark"),
    [
        ("", [], "#"),
        ("", ["--verbose"], "#"),
        ("", ["--no-status"], "#"),
        ("", ["--file=../typed"], "#"),
        ("core.commentChar=;", [], ";"),
        ("core.commentChar=;", [], "#"),
        ("core.commentChar=;", ["--verbose"], ";"),
        ("core.commentChar=auto", [], "#"),
        ("core.commentChar=auto", ["--edit", "--message=#1 is done"], ";"),
        ("commit.cleanup=strip", ["--file=../typed"], "#"),
        ("commit.cleanup=scissors", [], "#"),
        ("commit.cleanup=whitespace", ["--no-status"], "#"),
        ("commit.cleanup=verbatim", ["--no-status"], "#"),
    ],
)
def test_a_comment_is_checked_just_when_git_would_commit_it(hooked, settings, options, mark):
    message = f"Add a file\n\n{mark} One more dimesion here.\n"
    done = commit(hooked, message, settings, *options)
    assert "cahce" not in done.stderr
    if done.returncode:
        assert commit(hooked, message, settings, *options, "--no-verify").returncode == 0
    assert ("dimesion" in hooked.git("log", "--format=%B")) == bool(done.returncode), done.stderr


def test_gits_own_merge_messages_pass(hooked):
    hooked.commit({"the cahce.txt": "First.\n"})
    hooked.git("branch", "other-cahce")
    hooked.commit({"the cahce.txt": "Ours.\n"})
    hooked.git("switch", "other-cahce")
    hooked.commit({"the cahce.txt": "Theirs.\n"})
    hooked.run("git", "merge", "the-cahce")
    hooked.git("commit", "--all", "--no-edit")
    assert "Conflicts" in hooked.git("log", "-1", "--format=%B")


@pytest.mark.parametrize("message", [[], ["--message", "Take the side"]])
def test_the_log_of_a_merge_is_other_commits_text(repo, message):
    repo.commit({"a.txt": "One.\n"})
    repo.git("switch", "--create", "side")
    repo.commit({"b.txt": "Two.\n"}, "Empty the cahce")
    repo.git("switch", "main")
    assert repo.msglint("install-hook", "--commit-msg").returncode == 0
    repo.git("merge", "--no-ff", "--log", "--no-edit", *message, "side")
    assert "cahce" in repo.git("log", "-1")
