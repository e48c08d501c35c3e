"""`msglint init` imports the options of a workflow's steps."""

import pytest
import yaml

from tests.support.imported import left_out
from tests.support.init import init

WORKFLOW = ".github/workflows/spelling.yml"
TREE = {"a.md": "The cahce has an adress.\n", "old/b.md": "The adress.\n", "ci/words.txt": "cahce\n"}
TREE["ci/names.toml"] = "files.extend-exclude = ['old', 'ci']\ndefault.extend-words.cahce = 'cahce'\n"
CODESPELL = "codespell-project/actions-codespell@v2"


def workflow(*steps):
    return {
        WORKFLOW: yaml.safe_dump({"jobs": {"spelling": {"steps": [{"uses": "actions/checkout@v5"}, *steps]}}})
    }


@pytest.mark.parametrize(
    "step",
    [
        {"uses": CODESPELL, "with": {"skip": "old", "ignore_words_list": "cahce", "check_filenames": True}},
        {"uses": CODESPELL, "with": {"skip": "./old", "ignore_words_file": "ci/words.txt", "only_warn": 1}},
        {"uses": "crate-ci/typos@master", "with": {"config": "ci/names.toml", "files": "."}},
        {"run": "pip install codespell\ncodespell --skip='old,*.po' \\\n  -L cahce && echo done"},
        {"run": "codespell --skip=a#b,old -L cahce"},
        {"run": "cd . && uvx typos --config ci/names.toml  # It's ours"},
    ],
)
def test_a_step_s_options_are_imported(folder, step):
    said = init(folder, TREE | workflow(step))
    assert folder.found("a.md", "old") == [("a.md", 1, "adress")]
    assert left_out(said) == [] and WORKFLOW in said


@pytest.mark.parametrize(
    ("step", "note"),
    [
        ({"uses": CODESPELL, "with": {"skip": "${{ env.SKIP }}"}}, "only the run knows its variables"),
        ({"run": 'codespell -L "$WORDS"'}, "only the run knows its variables"),
        ({"run": "codespell --skip ${{ env.SKIP }} -L foo"}, "--skip ${env.SKIP}, since"),
        ({"run": "cd old && codespell --skip '*.md'"}, "any options that it passes"),
        ({"run": "codespell --skip '*.md'", "working-directory": "old"}, "any options that it passes"),
        ({"run": "codespell -L 'open"}, "any options that it passes"),
        ({"run": "git ls-files | xargs codespell -L cahce"}, "any options that it passes"),
    ],
)
def test_what_a_step_leaves_unclear_is_named(folder, step, note):
    [said] = left_out(init(folder, TREE | workflow(step)))
    assert note in said


def test_an_option_whose_value_is_a_variable_takes_no_other_word(folder):
    init(folder, TREE | workflow({"run": 'codespell --skip "$SKIP" old'}))
    assert folder.found("old") == [("old/b.md", 1, "adress")]
