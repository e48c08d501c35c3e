"""What versions 1 (commit 3274f92), 2 (commit 27561a0) and 3 (commit 984e5a2) wrote still works.

All wrote the same hooks, in which PYTHON stands for the interpreter.
"""

import shlex
import sys
from pathlib import Path

import pytest

from tests.support import Folder

V1 = Path(__file__).parent / "fixtures" / "v1"
V2, V3 = V1.with_name("v2"), V1.with_name("v3")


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


def test_the_warnings_and_the_shared_settings_of_version_3_open_whole(repo, tmp_path):
    site = Folder(tmp_path / "site")
    site.write("house_style/__init__.py", "")
    site.write("house_style/msglint.toml", (V3 / "package.toml.txt").read_bytes())
    repo.write("msglint.toml", (V3 / "msglint.toml.txt").read_bytes())
    repo.write("msglint-baseline.txt", (V3 / "msglint-baseline.txt").read_bytes())
    repo.stage({"old.py": "# Flush the cahce.\n", "a.py": "# A wodget definately has a empty whitelist.\n"})
    findings = repo.findings(env={"PYTHONPATH": str(site.path)})
    assert [(one["text"], one["level"]) for one in findings] == [
        ("a empty", "warning"),
        ("whitelist", "error"),
    ]


def test_a_rename_that_version_3_left_half_done_is_finished(repo):
    old, new = "from a import recieve_all\n", "from a import receive_all\n"
    repo.commit({"a.py": "def receive_all():\n    pass\n", "use0.py": old, "use1.py": old})
    repo.write(".msglint-journal", (V3 / "journal.txt").read_bytes())
    for temporary in ".e1a1666cc5cc.msglint-tmp", ".c2a39c51a775.msglint-tmp":
        repo.write(temporary, new)
    assert (
        "finished renaming `recieve_all` to `receive_all` in 2 files" in repo.msglint("--unsafe-fixes").stderr
    )
    assert repo.git("status", "--short").split() == ["M", "use0.py", "M", "use1.py"]
    assert repo.read("use0.py") == repo.read("use1.py") == new
