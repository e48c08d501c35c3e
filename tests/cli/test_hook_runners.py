"""The hooks of .pre-commit-hooks.yaml under the real pre-commit and the real prek."""

import json
import shutil
import sys
import zipfile

import pytest
import yaml

from tests.support import PROJECT, QUICK_BUILD, Repository, needs_links, needs_proc

OLD = "An old cahce line.\n"
NEW = "A new dimesion line.\n"
ADDED = [("a.txt", 2)]
WHOLE = [("a.txt", 1), ("a.txt", 2)]
CONFIG = ".pre-commit-config.yaml"


def configuration(**changes):
    """The published hooks, run from the tests' own environment."""
    hooks = yaml.safe_load((PROJECT / ".pre-commit-hooks.yaml").read_text())
    hooks = [hook | {"language": "system", "args": ["--format", "json"]} | changes for hook in hooks]
    return json.dumps({"repos": [{"repo": "local", "hooks": hooks}]})


def blamed(repo, *command, **options):
    """The path and line of each finding. The command must fail if there are any, and only then."""
    done = repo.run(*command, **options)
    lines = [line[line.index("{") :] for line in (done.stdout + done.stderr).split("\n") if '{"path"' in line]
    assert bool(done.returncode) == bool(lines), done.stdout + done.stderr
    return sorted((one["path"], one["line"]) for one in map(json.loads, lines))


def commit(repo, *arguments, **options):
    return blamed(repo, "git", "commit", "--message", "Change", *arguments, **options)


@pytest.fixture(params=["pre-commit", "prek"])
def runner(request):
    return request.param


@pytest.fixture
def install(repo, runner):
    def install(hook_type="pre-commit", **changes):
        repo.stage({CONFIG: configuration(**changes)})
        assert repo.run(runner, "install", "--hook-type", hook_type).returncode == 0

    return install


@pytest.fixture
def edited(repo, install):
    """a.txt has an old error and a staged one."""
    install()
    repo.commit({"a.txt": OLD})
    repo.stage({"a.txt": OLD + NEW})
    return repo


def test_the_first_commit(repo, install):
    install()
    repo.stage({"a.txt": OLD + NEW})
    assert commit(repo) == WHOLE


def test_a_commit_is_stopped_by_a_new_line_only(edited):
    assert commit(edited) == ADDED
    edited.stage({"a.txt": f"{OLD}Mended.\n"})
    assert commit(edited) == []


def test_commit_all_and_commit_path(edited):
    edited.commit({"b.txt": OLD, "c.txt": OLD})
    edited.stage({"b.txt": OLD + NEW})
    edited.write("c.txt", NEW + OLD)
    assert commit(edited, "--all") == [("b.txt", 2), ("c.txt", 1)]
    assert commit(edited, "c.txt") == [("c.txt", 1)]


def test_amending_a_partly_staged_file(edited):
    edited.write("a.txt", f"An unstaged caculation.\n{OLD}{NEW}")
    edited.write("intended.txt", NEW)
    edited.git("add", "--intent-to-add", "intended.txt")
    assert commit(edited, "--amend") == ADDED
    assert edited.read("a.txt").startswith("An unstaged")


@needs_links
def test_renames_odd_names_links_and_submodules(repo, install, tmp_path):
    names = ["-dash", "-", "--stats", "a b\n'c", "caf\xe9", "init", "prek"]
    install()
    repo.commit({"old.txt": "Moved.\n" + OLD, **dict.fromkeys(names, OLD)})
    library = Repository(tmp_path / "library")
    library.commit({"a.txt": OLD})
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", library.path, "library")
    repo.git("mv", "old.txt", "new.txt")
    (repo.path / "link").symlink_to("new.txt")
    repo.git("add", "link")
    repo.stage(dict.fromkeys(names, OLD + NEW))
    assert commit(repo) == [(name, 2) for name in sorted(names)]


def test_a_linked_worktree(edited):
    edited.git("worktree", "add", "../linked")
    edited.write("../linked/a.txt", NEW + OLD)
    assert commit(edited, "--all", cwd="../linked") == [("a.txt", 1)]


def test_merges(repo, install):
    install()
    install("pre-merge-commit")
    repo.commit({"a.txt": "First.\n"})
    repo.git("switch", "--create", "other")
    repo.commit({"theirs.txt": OLD})
    repo.git("switch", "--create", "conflicting")
    repo.commit({"a.txt": OLD})
    repo.git("switch", "main")
    repo.commit({"a.txt": "Our caculation.\n"})
    assert blamed(repo, "git", "merge", "--no-edit", "other") == []
    repo.run("git", "merge", "conflicting")
    repo.stage({"a.txt": f"{OLD}{NEW}Our caculation.\n"})
    assert commit(repo) == ADDED


@needs_proc
def test_a_bare_run_means_the_staged_lines(edited, runner):
    assert blamed(edited, runner, "run") == ADDED
    assert blamed(edited, runner, "run", "msglint", "--verbose", "--color=never") == ADDED


@needs_proc
@pytest.mark.parametrize("runner", ["prek"])
@pytest.mark.parametrize("options", ["-vv", "--refresh", "--no-fail-fast", "--log-file ../log", "-C ."])
def test_options_that_choose_no_files_keep_to_the_staged_lines(edited, runner, options):
    assert blamed(edited, runner, "run", *options.split()) == ADDED


@pytest.mark.parametrize("runner", ["pre-commit"])
def test_batches_are_warned_of_and_can_be_avoided(repo, install, runner):
    repo.commit({f"{number}{'x' * 100}.txt": "Fine.\n" for number in range(200)} | {"a.txt": OLD})
    for folder in "bcdefg":
        shutil.copytree(repo.path, repo.path / folder, ignore=shutil.ignore_patterns("?", ".git", "a.txt"))
    repo.git("add", ".")
    install(args=["--format", "sarif"], verbose=True)
    said = repo.run(runner, "run", "--all-files").stdout
    assert said.count('{"$schema"') > 1 and "set `pass_filenames: false`" in said
    install(args=["--format", "sarif"], pass_filenames=False)
    said = repo.run(runner, "run", "--all-files").stdout
    assert said.count('{"$schema"') == 1 and "cahce" in said and "warning" not in said


def test_named_files_are_whole_even_when_all_are_staged(edited, runner):
    edited.stage({CONFIG: configuration() + "\n"})
    assert blamed(edited, runner, "run", "--all-files") == WHOLE
    assert blamed(edited, runner, "run", "--files", "a.txt") == WHOLE


@needs_proc
def test_all_files_inside_a_git_hook_are_whole(edited, runner):
    edited.stage({CONFIG: configuration() + "\n"})
    edited.write(".git/hooks/pre-commit", f"#!/bin/sh\n{runner} run --all-files\n").chmod(0o755)
    assert commit(edited) == WHOLE


@needs_proc
def test_a_wrapper_around_msglint_changes_nothing(edited, runner):
    wrapper = f"{sys.executable} -c 'import subprocess, sys; sys.exit(subprocess.call(sys.argv[1:]))'"
    edited.stage({CONFIG: configuration(entry=f"{wrapper} msglint"), "prek": "Not the runner.\n"})
    assert blamed(edited, runner, "run") == ADDED
    assert blamed(edited, runner, "run", "--all-files", env={"GIT_INDEX_FILE": ".git/index"}) == WHOLE


def test_whole_files_overrides_the_choice(edited, runner):
    edited.stage({CONFIG: configuration(args=["--format=json", "--whole-files"])})
    assert commit(edited) == blamed(edited, runner, "run", "--all-files") == WHOLE


@needs_proc
def test_staged_does_not_blind_a_run_over_all_files(edited, runner):
    edited.stage({CONFIG: configuration(args=["--format=json", "--staged"])})
    assert commit(edited) == ADDED
    assert blamed(edited, runner, "run", "--all-files") == WHOLE


def test_a_range_is_read_from_git(edited, runner):
    edited.git("branch", "base")
    edited.commit({"a.txt": OLD + NEW})
    edited.git("branch", "tip")
    edited.commit({"a.txt": "Mended later.\n"})
    assert blamed(edited, runner, "run", "--from-ref", "base", "--to-ref", "tip") == ADDED


def test_a_range_without_a_merge_base_warns_and_checks_whole_files(edited, runner):
    edited.git("checkout", "--orphan", "alone")
    edited.commit({"a.txt": OLD + NEW})
    command = runner, "run", "--from-ref", "main", "--to-ref", "alone"
    assert blamed(edited, *command) == WHOLE
    assert "warning: checking whole files" in edited.run(*command).stdout


def test_pushes(repo, install):
    install("pre-push")
    repo.commit({"a.txt": OLD})
    repo.git("init", "--bare", "../remote")
    repo.git("remote", "add", "origin", "../remote")
    assert blamed(repo, "git", "push", "origin", "main") == [("a.txt", 1)]
    repo.git("push", "--no-verify", "origin", "main")
    repo.commit({"a.txt": OLD + NEW})
    assert blamed(repo, "git", "push", "origin", "main") == ADDED
    repo.git("switch", "--create", "feature")
    assert blamed(repo, "git", "push", "origin", "feature") == ADDED


def test_the_commit_message_hook(repo, install):
    install("commit-msg")
    repo.stage({"a.txt": OLD})
    assert commit(repo, "--message", NEW) == [(".git/COMMIT_EDITMSG", 3)]
    assert commit(repo) == []


def test_a_nested_project_of_prek(repo):
    empty = json.dumps({"repos": []})
    repo.commit({CONFIG: empty, f"app/{CONFIG}": configuration(), "app/a.txt": OLD, "a.txt": OLD})
    repo.run("prek", "install")
    repo.git("worktree", "add", "../linked")
    for folder in ".", "../linked":
        repo.write(f"{folder}/app/a.txt", OLD + NEW)
        repo.write(f"{folder}/a.txt", NEW + OLD)
        assert commit(repo, "--all", cwd=folder) == ADDED


def wheel_of_settings(folder):
    files = {
        "acme_words/__init__.py": "raise SystemExit('its code ran')\n",
        "acme_words/msglint.toml": 'allow = ["recieve"]\n',
        "acme_words-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: acme-words\nVersion: 1\n",
        "acme_words-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "acme_words-1.dist-info/RECORD": "",
    }
    with zipfile.ZipFile(folder / "acme_words-1-py3-none-any.whl", "w") as wheel:
        for name, text in files.items():
            wheel.writestr(name, text)
    return wheel.filename


def test_two_repositories_install_the_hook_from_git_and_share_their_settings(repo, tmp_path):
    project = Repository(tmp_path / "project")
    for name in "msglint", "dictionaries", "tools":
        shutil.copytree(PROJECT / name, project.path / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in "pyproject.toml", "README.md", "LICENSE", ".pre-commit-hooks.yaml":
        shutil.copy(PROJECT / name, project.path)
    project.git("add", "--all")
    package = wheel_of_settings(tmp_path)
    hook = {"id": "msglint", "verbose": True, "additional_dependencies": [package]}
    source = {"repo": project.path.as_uri(), "rev": project.commit({}), "hooks": [hook]}
    for one, more, code in (repo, "", 1), (Repository(tmp_path / "other"), 'warn = ["all"]\n', 0):
        settings = f'extend = "package:acme_words"\n{more}'
        one.commit({CONFIG: json.dumps({"repos": [source]}), "msglint.toml": settings, "a.txt": OLD})
        one.run("pre-commit", "install")
        one.stage({"a.txt": OLD + NEW + "We recieve it.\n"})
        done = one.run("git", "commit", "--message", "Change", env=QUICK_BUILD)
        assert done.returncode == code and "a.txt:2:7" in done.stderr, done.stderr
        assert "cahce" not in done.stderr and "recieve" not in done.stderr
        assert ("warning: misspelling" in done.stderr) == bool(more)
