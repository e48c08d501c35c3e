"""What versions 1 (commit 3274f92) and 2 (commit 27561a0) wrote still works.

Both wrote the same hooks, in which PYTHON stands for the interpreter.
"""

import shlex
import sys
from pathlib import Path

import pytest

V1 = Path(__file__).parent / "fixtures" / "v1"
V2 = V1.with_name("v2")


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


def test_the_imported_configuration_and_the_baseline_of_version_2_open_whole(repo):
    repo.write("msglint.toml", (V2 / "msglint.toml.txt").read_bytes())
    repo.write("msglint-baseline.txt", (V2 / "msglint-baseline.txt").read_bytes())
    repo.write("words.txt", "seperate\n")
    repo.write("src/recieve.py", '# Flush the cahce.\n# The cahce grows.\nlog("dims is empty")\n')
    allowed = "# An adress is definately seperate in dimesion. ID-cahce\nold_cahce = max_lenght\n"
    repo.stage({"a.py": allowed, "a.md": "We recieve it.\n", "vendor/a.py": "# cahce", "gen/a.py": "# cahce"})
    assert repo.found() == []
    assert len(repo.found("--no-baseline")) == 4
    repo.write("b.py", "# The wodget has a whitelist of one color that we recieve.\n")
    assert [text for _, _, text in repo.found()] == ["wodget", "whitelist", "color", "recieve"]
