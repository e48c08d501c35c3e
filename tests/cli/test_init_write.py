"""`msglint init --write`, and the warnings of plain `init`."""

import pytest
import yaml

from msglint.migration.origin import Origin, of_clone
from tests.support import Repository
from tests.support.init import HOOKS, init

URL = "https://git.example.org/msglint.git"
WRITE = "--write", "--repo", URL, "--rev", "1.0"
ENTRY = {"repo": URL, "rev": "1.0", "hooks": [{"id": "msglint"}]}
OTHER = "- repo: meta\n  hooks:\n  - id: identity\n"
PREK = '# Ours\n[[repos]]\nrepo = "meta"  # why\nhooks = [{ id = "identity" }]\n'
LAYOUTS = [
    "",
    "# Nothing yet.\n",
    "---\n",
    f"repos:\n{OTHER}",
    f"---\n# Top\nrepos:\n{OTHER}\n# About CI\nci:\n    skip:   [ 'a',\n      b ]\n",
    f"repos:\n{OTHER}  # - id: off\n\n{OTHER}    args: &a [x]\n{OTHER}    args: *a\n...\n",
    "repos:\n    -   repo: meta  # why\n        hooks:\n        -   id: identity\n"
    "            exclude: |\n              # no comment\n",
    f"repos:\n{OTHER}".rstrip(),
    f"\ufeffrepos:\n{OTHER}\nfail_fast: yes\n".replace("\n", "\r\n"),
    "repos:\n  -\n    repo: meta\n    hooks: [{id: identity}]\n",
    "repos:\n  - {repo: meta, hooks: [{id: identity}]}\nfail_fast: true\n",
    "fail_fast: true\n",
]
WITHOUT_A_BLOCK = [
    "# Top\n---\nrepos: []  # Top\n",
    "repos:\nci: {}  # Top\n",
    "repos: [{repo: meta, hooks: [{id: identity}]}] # Top",
]


def keeps_every_line(before, after):
    rest = iter(after.splitlines())
    return all(line in rest for line in before.splitlines())


@pytest.mark.parametrize("hooks", LAYOUTS + WITHOUT_A_BLOCK)
def test_the_hook_is_added_once_and_nothing_else_changes(folder, hooks):
    assert "warning: teammates" not in init(folder, {HOOKS: hooks}, *WRITE)
    after, config = folder.read(HOOKS), folder.read("msglint.toml")
    old = yaml.safe_load(hooks) or {}
    assert yaml.safe_load(after) == old | {"repos": [*(old.get("repos") or ()), ENTRY]}
    assert (
        keeps_every_line(hooks, after) if hooks in LAYOUTS else after.count("# Top") == hooks.count("# Top")
    )
    assert after.count("\r\n") == (after.count("\n") if "\r" in hooks else 0)
    assert folder.run("pre-commit", "validate-config", HOOKS).returncode == 0
    assert "has the hook already" in init(folder, {}, *WRITE)
    assert (folder.read(HOOKS), folder.read("msglint.toml")) == (after, config)


def test_the_entry_takes_the_layout_of_the_others(folder):
    other = "-   repo: meta\n    hooks:\n    -   id: identity\n\n"
    init(folder, {HOOKS: f"repos:\n{other}{other}# CI\nci: {{}}\n"}, *WRITE)
    ours = f"-   repo: {URL}\n    rev: '1.0'\n    hooks:\n    -   id: msglint\n\n"
    assert folder.read(HOOKS) == f"repos:\n{other}{other}{ours}# CI\nci: {{}}\n"


@pytest.mark.parametrize(
    "prek",
    [
        "",
        PREK,
        f"{PREK}\n[update]\ncooldown_days = 1",
        'repos = [\n  { repo = "meta", hooks = [{ id = "identity" }] },\n]\n',
    ],
)
def test_the_file_of_prek_wins(repo, prek):
    assert "`prek install`" in init(repo, {"prek.toml": prek, HOOKS: "repos: []\n"}, *WRITE)
    assert keeps_every_line(prek, repo.read("prek.toml")) and repo.read("prek.toml").count(URL) == 1
    assert repo.run("prek", "validate-config", "prek.toml").returncode == 0
    assert repo.read(HOOKS) == "repos: []\n"


def test_unless_pre_commit_is_what_runs(repo):
    repo.stage({"prek.toml": PREK, HOOKS: "repos: []\n"})
    assert repo.run("pre-commit", "install").returncode == 0
    init(repo, {}, *WRITE)
    assert URL in repo.read(HOOKS) and repo.read("prek.toml") == PREK


def test_from_a_subfolder_the_hook_goes_to_the_top(repo):
    repo.write("inner/a.txt", "")
    assert repo.msglint("init", *WRITE, cwd="inner").returncode == 0
    assert yaml.safe_load(repo.read(HOOKS)) == {"repos": [ENTRY]}


@pytest.mark.parametrize("name", [HOOKS, "prek.toml"])
def test_without_a_repository_to_name_the_hook_runs_the_installed_msglint(repo, name):
    said = init(repo, {name: ""}, "--write", "--repo", "https://example.com/msglint.git")
    assert "teammates must install it" in said
    repo.stage({"a.txt": "the cahce\n", name: repo.read(name)})
    assert "`cahce` is misspelt" in repo.run("prek", "run").stdout


@pytest.mark.parametrize(
    "hooks", ["repos: [", "- a\n", "repos: 1\n", "repos:\n- repo: a\n", "a: 1\n---\nb: 2\n"]
)
def test_a_broken_file_stops_it_before_anything_is_written(folder, hooks):
    folder.write(HOOKS, hooks)
    done = folder.msglint("init", *WRITE)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and HOOKS in done.stderr
    assert [file.name for file in folder.path.iterdir()] == [HOOKS] and folder.read(HOOKS) == hooks
    assert f"warning: {HOOKS}" in init(folder, {})


@pytest.mark.parametrize(
    ("files", "warning"),
    [
        ({HOOKS: f"repos:\n{OTHER}"}, None),
        ({HOOKS: f"repos:\n{OTHER}ci:\n  skip: [msglint]\n"}, "appending this would break"),
        ({HOOKS: "repos: []\n"}, "appending this would break"),
        ({HOOKS: f"ci: {{}}\nrepos:\n{OTHER}"}, "pre-commit.ci checks all files"),
        ({"prek.toml": PREK}, "prek reads prek.toml"),
    ],
)
def test_plain_init_warns_of_what_appending_would_do(folder, files, warning):
    said = init(folder, files, "--repo", URL)
    assert warning in said if warning else "warning" not in said
    assert all(folder.read(name) == content for name, content in files.items())


@pytest.mark.parametrize("options", [[], ["--write"]])
def test_a_url_on_this_machine_is_warned_of(folder, options):
    assert "teammates cannot use file:///x" in init(folder, {}, "--repo", "file:///x", *options)


@pytest.mark.parametrize("url", ["/x", "../x", "C:\\x", "C:/x", "FILE:///x", "http://localhost:8/x"])
def test_what_only_this_machine_can_reach(url):
    assert not Origin(url, "").is_shared
    assert Origin("git@git.example.org:a/b", "").is_shared


def test_a_clone_gives_the_remote_that_has_its_commit(tmp_path):
    clone = Repository(tmp_path / "clone")
    pushed = clone.commit({"a": ""})
    clone.git("remote", "add", "origin", URL.replace("//", "//me:secret@"))
    clone.git("update-ref", "refs/remotes/origin/main", pushed)
    assert of_clone(str(clone.path), "file:///x") == (URL, pushed)
    unpushed = clone.commit({"b": ""})
    assert of_clone(str(clone.path), "file:///x") == ("file:///x", unpushed)


@pytest.mark.parametrize("header", ["|", ">", "|+", "|-", "|2 # Ours"])
def test_a_file_that_ends_in_a_block_scalar_without_a_newline(repo, header):
    old = f"repos:\n- repo: local\n  hooks:\n  - id: a\n    exclude: {header}\n      ^old/"
    repo.write(".pre-commit-config.yaml", old)
    assert repo.msglint("init", "--write").returncode == 0
    first, second = yaml.safe_load(repo.read(".pre-commit-config.yaml"))["repos"]
    assert first["hooks"] == [{"id": "a", "exclude": "^old/"}] and second["hooks"][0]["id"] == "msglint"


def test_no_hook_is_printed_for_a_file_that_has_it(folder):
    folder.write(HOOKS, f"repos:\n{OTHER}  - id: msglint\n")
    done = folder.msglint("init")
    assert done.stdout == "" and "has the hook already" in done.stderr and "Add this" not in done.stderr
