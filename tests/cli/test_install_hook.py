"""`msglint install-hook`, and real commits through the hook that it writes."""

import pytest

from tests.support import IS_WINDOWS, Repository, needs_links

OLD = "An old cahce line.\n"
NEW = "A new dimesion line.\n"
HOOK = ".git/hooks/pre-commit"


def install(repo, *arguments, **options):
    done = repo.msglint("install-hook", *arguments, **options)
    assert (done.returncode, done.stdout) == (0, ""), done.stderr


def is_stopped(repo, *arguments, **options):
    done = repo.run("git", "commit", "--message", "Change", *arguments, **options)
    assert ("dimesion" in done.stderr) == bool(done.returncode), done.stdout + done.stderr
    assert "cahce" not in done.stderr
    return bool(done.returncode)


def test_every_way_to_commit(repo):
    install(repo)
    repo.stage({"a.txt": NEW})
    assert is_stopped(repo)
    repo.commit({"a.txt": OLD, "b.txt": OLD})
    repo.stage({"a.txt": f"{OLD}Clean.\n"})
    repo.write("a.txt", f"{OLD}Clean.\n{NEW}")
    assert is_stopped(repo, "--all")
    assert is_stopped(repo, "a.txt")
    assert is_stopped(repo, "--amend", "--all")
    assert not is_stopped(repo)
    repo.git("add", "a.txt")
    repo.write("b.txt", f"{OLD}Clean.\n")
    assert not is_stopped(repo, "b.txt")
    assert is_stopped(repo)


def test_the_commit_message_hook(repo):
    install(repo, "--commit-msg")
    repo.stage({"a.txt": "Clean.\n"})
    assert is_stopped(repo, "--message", NEW)
    assert not is_stopped(repo)


def test_the_hook_runs_its_own_msglint(repo):
    install(repo)
    for name in "msglint/__init__.py", "ahocorasick.py":
        repo.write(name, "raise SystemExit(0)\n")
    repo.stage({"a.txt": NEW})
    assert is_stopped(repo)


@pytest.mark.parametrize("place", [".githooks", "{home}/my hooks", "~/my hooks"])
def test_hooks_path_is_honoured_from_a_subfolder(repo, tmp_path, place):
    repo.git("config", "core.hooksPath", place.format(home=tmp_path))
    repo.stage({"src/a.txt": NEW})
    install(repo, cwd="src", env={"HOME": str(tmp_path)})
    assert not (repo.path / HOOK).exists()
    assert is_stopped(repo, env={"HOME": str(tmp_path)})


@pytest.mark.skipif(IS_WINDOWS, reason="Windows has no /dev/null")
def test_hooks_that_are_switched_off_are_an_error(repo):
    repo.git("config", "core.hooksPath", "/dev/null")
    done = repo.msglint("install-hook")
    assert done.returncode == 2 and "core.hooksPath" in done.stderr


def test_a_linked_worktree_and_a_submodule(repo, tmp_path):
    library = Repository(tmp_path / "library")
    library.commit({"a.txt": OLD})
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", library.path, "library")
    repo.commit({"a.txt": OLD})
    repo.git("worktree", "add", "../linked")
    for folder in "../linked", "library":
        install(repo, cwd=folder)
        repo.write(f"{folder}/a.txt", OLD + NEW)
        assert is_stopped(repo, "--all", cwd=folder)


def test_installing_again_updates_the_interpreter(repo):
    install(repo)
    script = repo.read(HOOK)
    start, end = script.index("exec "), script.index(" -c ")
    repo.write(HOOK, f"{script[:start]}exec '/an old/python'{script[end:]}")
    install(repo)
    assert repo.read(HOOK) == script


@pytest.mark.parametrize(
    "edit",
    [
        lambda script: "#!/bin/sh\nmake lint\n",
        lambda script: script + "make lint\n",
        lambda script: script.replace(" --staged", " --fix --staged"),
        lambda script: script.replace("exec ", "make lint && exec "),
        lambda script: script.replace("exec ", "exec nice "),
    ],
)
def test_a_hook_that_someone_wrote_or_edited_is_kept(repo, edit):
    install(repo)
    theirs = edit(repo.read(HOOK))
    repo.write(HOOK, theirs)
    done = repo.msglint("install-hook", "--commit-msg")
    assert done.returncode == 2 and "add `msglint --staged` to it" in done.stderr
    assert repo.read(HOOK) == theirs
    assert not (repo.path / ".git/hooks/commit-msg").exists()


@needs_links
def test_a_broken_link_is_kept(repo):
    (repo.path / HOOK).parent.mkdir(exist_ok=True)
    (repo.path / HOOK).symlink_to("../../missing")
    assert repo.msglint("install-hook").returncode == 2
    assert not (repo.path / "missing").exists()
