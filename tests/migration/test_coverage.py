"""Which files stay checked when `msglint init` imports several checkers, and that it never hides them all."""

import json

import pytest

from tests.support.imported import TYPO, left_out, reported
from tests.support.init import HOOKS, init

TREE = dict.fromkeys(["a.md", "a.py", "a.txt", "old/b.py"], TYPO)
EVERY_FILE = " ".join(TREE)
WARNING = "warning: with the imported settings, nothing here would be reported"
PYTHON, MARKDOWN = {"id": "codespell", "files": r"\.py$"}, {"id": "typos", "files": r"\.md$"}
TYPOS_FOR_MARKDOWN = {"typos.toml": "default.check-file = false\ntype.md.check-file = true"}


def hooks(*listed, **top):
    return {HOOKS: json.dumps({**top, "repos": [{"repo": "local", "hooks": listed}]})}


@pytest.mark.parametrize(
    ("files", "left"),
    [
        (hooks(PYTHON, MARKDOWN), "a.md a.py old/b.py"),
        (hooks(PYTHON, MARKDOWN | {"id": "codespell"}), "a.md a.py old/b.py"),
        (hooks(PYTHON, {"id": "typos"}), EVERY_FILE),
        (hooks(PYTHON, MARKDOWN, files="^a"), "a.md a.py"),
        (hooks(PYTHON, MARKDOWN, exclude="^old/"), "a.md a.py"),
        (hooks(PYTHON | {"exclude": "^old/"}, MARKDOWN), "a.md a.py"),
        (hooks(PYTHON | {"exclude": "^old/"}, {"id": "typos"}), "a.md a.py a.txt"),
        (hooks(PYTHON, {"id": "typos", "files": "(?xi) \\.MD$  # Ours"}), "a.md a.py old/b.py"),
        (hooks(PYTHON, {"id": "typos", "files": {"glob": ["*.md", "*.txt"]}}), EVERY_FILE),
        (hooks(PYTHON) | TYPOS_FOR_MARKDOWN, "a.md a.py old/b.py"),
        (hooks(PYTHON) | {"cspell.json": '{"enabled": false}'}, "a.py old/b.py"),
        (hooks({"id": "cspell", "files": "^a"}) | {"cspell.json": '{"files": ["**/*.py"]}'}, "a.py"),
        (
            {"cspell.json": '{"import": "b.json", "files": ["*.py"]}', "b.json": '{"files": ["*.md"]}'},
            "a.md a.py",
        ),
        (hooks(PYTHON) | {"cspell.json": '{"files": ["*.md", "a.t*"]}'}, EVERY_FILE),
        (TYPOS_FOR_MARKDOWN | {"cspell.json": '{"files": ["old"]}'}, "a.md old/b.py"),
        (TYPOS_FOR_MARKDOWN | {".codespellrc": "[codespell]\nskip = old"}, "a.md a.py a.txt"),
    ],
)
def test_what_any_checker_was_pointed_at_stays_checked(folder, files, left):
    said = init(folder, TREE | files)
    assert reported(folder) == left.split()
    assert left_out(said) == [] and WARNING not in said


@pytest.mark.parametrize(
    ("files", "note"),
    [
        (hooks(PYTHON, {"id": "typos", "exclude": r"\.py$"}), rf"{HOOKS}, the typos hook: excluding `\.py$`"),
        (hooks(PYTHON) | {"typos.toml": 'files.extend-exclude = ["*.py"]'}, "typos.toml: excluding `*.py`"),
    ],
)
def test_one_checker_does_not_exclude_the_files_of_another(folder, files, note):
    assert left_out(init(folder, TREE | files)) == [f"{note}, since codespell checks a.py"]
    assert reported(folder) == EVERY_FILE.split()


@pytest.mark.parametrize(
    "files",
    [
        hooks({"id": "typos", "files": r"\.rs$"}),
        hooks({"id": "typos", "files": r"\.yaml$"}),
        hooks({"id": "typos", "exclude": "."}),
        hooks(PYTHON | {"args": ["--skip=*.py"]}),
        {".codespellrc": "[codespell]\nskip = *"},
        {".codespellrc": "[codespell]\nignore-regex = .+"},
        {"typos.toml": "default.check-file = false"},
        {"typos.toml": "default.extend-ignore-words-re = ['.']"},
        {"cspell.json": '{"enabled": false}'},
        {"cspell.json": '{"ignoreRegExpList": ["Everything"]}'},
        {"cspell.json": '{"overrides": [{"filename": "**", "minWordLength": 99}]}'},
    ],
)
def test_settings_that_hide_everything_get_a_warning(folder, files):
    assert WARNING in init(folder, TREE | files)
    assert reported(folder) == []
