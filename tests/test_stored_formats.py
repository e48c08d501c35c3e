"""What version 1 (commit 3274f92) wrote still works. In its hooks, PYTHON stands for the interpreter."""

import shlex
import sys
from pathlib import Path

import pytest

V1 = Path(__file__).parent / "fixtures" / "v1"


def test_its_configuration_and_word_list_open_whole(folder):
    folder.write("msglint.toml", (V1 / "msglint.toml.txt").read_bytes())
    folder.write("msglint-words.txt", (V1 / "msglint-words.txt").read_bytes())
    for name in "a.py", "vendor/a.py":
        folder.write(name, "# The cahce has a wonderfuul colour.\n")
    found = [(one["path"], one["rule"], one["suggestions"]) for one in folder.findings()]
    assert found == [("a.py", "misspelling", ["wonderful"]), ("a.py", "misspelling", ["color"])]


@pytest.mark.parametrize(
    ("hook", "text", "message"), [("pre-commit", "the cahce", "Add"), ("commit-msg", "fine", "Add the cahce")]
)
def test_its_hooks_stop_a_commit(repo, hook, text, message):
    script = (V1 / hook).read_text().replace("PYTHON", shlex.quote(sys.executable))
    repo.write(f".git/hooks/{hook}", script).chmod(0o755)
    repo.stage({"a.md": text})
    done = repo.run("git", "commit", "--message", message)
    assert done.returncode == 1
    assert "`cahce` is misspelt" in done.stderr
