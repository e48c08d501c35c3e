"""The GitHub action's gate, on checkouts as shallow as GitHub makes them."""

import json
import os
import re
import sys
from functools import partial

import pytest
import yaml

from tests.support import IS_WINDOWS, PROJECT, Repository, needs_shell

TYPO = "the cahce\n"
ACTION = yaml.safe_load((PROJECT / "action.yml").read_text(encoding="utf-8"))


@pytest.fixture
def server(tmp_path):
    """`main` has old errors on both sides of the fork, and `topic` adds one in the first of three commits."""
    server = Repository(tmp_path / "server")
    server.git("config", "uploadpack.allowAnySHA1InWant", "true")
    server.commit({"old.txt": TYPO}, "Add the adress")
    server.commit({"fork.txt": ""})
    server.git("switch", "--create", "topic")
    server.commit({"new.txt": TYPO}, "Set the lenght")
    server.commit({"b.txt": "b"})
    server.commit({"c.txt": "c"})
    server.git("switch", "main")
    server.commit({"later.txt": TYPO + "later\n"}, "Use a seperate file")
    server.git("switch", "--create", "merged")
    server.git("merge", "--no-edit", "topic")
    return server


def check_out(server, clone, ref):
    clone.git("config", "remote.origin.url", server.path.as_uri())
    clone.git("config", "remote.origin.fetch", "+refs/heads/*:refs/remotes/origin/*")
    clone.git("fetch", "--depth=1", "origin", ref)
    clone.git("checkout", "FETCH_HEAD")


def run_step(workspace, name, env, inputs=()):
    """As a runner would, with this Python for the one that the action installs."""
    [step] = [step for step in ACTION["runs"]["steps"] if step.get("id") == name]
    values = {f"inputs.{key}": one["default"] for key, one in ACTION["inputs"].items()}
    values |= {f"inputs.{key.replace('_', '-')}": inputs[key] for key in inputs}
    values["steps.python.outputs.python-path"] = str(workspace.path / "tool/bin/python")
    values["steps.install.outputs.python"] = sys.executable
    values["steps.install.outputs.libraries"] = os.environ.get("LD_LIBRARY_PATH", "")
    env = env | {key: values[expression.strip("${ }")] for key, expression in step.get("env", {}).items()}
    env["GITHUB_ACTION_PATH"] = str(PROJECT)
    if IS_WINDOWS:  # Its `bash` may be that of another system.
        return workspace.run(sys.executable, "-I", PROJECT / "tools/github_gate.py", env=env)
    return workspace.run("bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"], env=env)


@pytest.fixture
def check(server, folder, tmp_path):
    """Gives the files and the commits that are blamed, or else the complaint."""

    def check(ref, name, event, **inputs):
        text = re.sub(r"@([\w~]+)", lambda ref: server.git("rev-parse", ref[1]), json.dumps(event))
        (tmp_path / "event.json").write_text(text)
        env = {"GITHUB_EVENT_NAME": name, "GITHUB_EVENT_PATH": str(tmp_path / "event.json")}
        env["GITHUB_SHA"] = server.git("rev-parse", "main" if name == "pull_request_target" else ref)
        done = run_step(folder, "check", env, inputs)
        blamed = re.findall(r"::error file=(\w+)", done.stdout)
        blamed += re.findall(r"In the message of .*?`(\w+)`", done.stdout)
        assert done.returncode in (2, int(bool(blamed))) and "Traceback" not in done.stderr, done.stderr
        return done.stderr if done.returncode == 2 else " ".join(blamed)

    return check


@pytest.fixture
def gate(server, repo, check):
    def gate(ref, name, event, **inputs):
        check_out(server, repo, ref)
        return check(ref, name, event, **inputs)

    return gate


REQUEST = {"pull_request": {"base": {"sha": "@main"}, "head": {"sha": "@topic"}}}


def push(before, ref="topic"):
    return {"before": before, "ref": f"refs/heads/{ref}", "repository": {"default_branch": "main"}}


@pytest.mark.parametrize(
    ("ref", "name", "event", "blamed"),
    [
        ("merged", "pull_request", REQUEST, "new"),
        (
            "merged",
            "pull_request",
            {"pull_request": REQUEST["pull_request"] | {"base": {"sha": "@main~1"}}},
            "new",
        ),
        ("topic", "pull_request", REQUEST, "new"),
        ("topic", "pull_request_target", REQUEST, "new"),
        ("merged", "merge_group", {"merge_group": {"base_sha": "@main"}}, "new"),
        ("topic", "push", push("@topic~3"), "new"),
        ("topic", "push", push("@topic~2"), ""),
        ("topic", "push", push("0" * 40), "new"),
        ("topic", "push", push("1" * 40), "new"),
        ("main", "push", push("0" * 40, "main"), "later old"),
        ("main", "schedule", {}, "later old"),
    ],
)
def test_the_event_chooses_the_base(gate, ref, name, event, blamed):
    assert gate(ref, name, event) == blamed


@pytest.mark.parametrize(
    ("inputs", "blamed"),
    [
        ({"base": "origin/main"}, "new"),
        ({"base": "HEAD~2"}, ""),
        ({"all_files": "True"}, "new old"),
        ({"args": "--ignore 'misspelling, near-miss'"}, ""),
    ],
)
def test_the_inputs(gate, inputs, blamed):
    assert gate("topic", "pull_request", REQUEST, **inputs) == blamed


@pytest.mark.parametrize(
    ("inputs", "complaint"),
    [
        ({"base": "gone"}, "cannot fetch `gone`"),
        ({"base": "--upload-pack=touch made"}, "cannot fetch"),
        ({"args": "'$(touch made)' ; touch made"}, "$(touch made)"),
        ({"args": "it's"}, "check its quotes"),
        ({"all_files": "maybe"}, "true or false"),
        ({"messages": "yes"}, "`messages` is `yes`"),
        ({"messages": "true", "all_files": "true"}, "a step of its own"),
        ({"path": "gone"}, "`path` is `gone`"),
        ({"head": "--all"}, "not `--all`"),
    ],
)
def test_an_input_is_only_data(gate, repo, inputs, complaint):
    assert complaint in gate("topic", "pull_request", REQUEST, **inputs)
    assert not (repo.path / "made").exists()


def test_a_checkout_without_the_request_does_not_pass(gate):
    assert "use `pull_request`" in gate("main", "pull_request_target", REQUEST)


@pytest.mark.parametrize(
    ("ref", "name", "event", "inputs"),
    [
        ("merged", "pull_request", REQUEST, {}),
        ("topic", "pull_request_target", REQUEST, {}),
        ("merged", "merge_group", {"merge_group": {"base_sha": "@main"}}, {}),
        ("topic", "push", push("@topic~3"), {}),
        ("topic", "push", push("@topic~3"), {"base": "main"}),
        ("topic", "schedule", {}, {"all_files": "true"}),
    ],
)
def test_a_stale_workspace_does_not_pass(server, repo, check, ref, name, event, inputs):
    check_out(server, repo, server.git("rev-parse", "topic~3"))
    assert "run actions/checkout first" in check(ref, name, event, **inputs)


def test_a_checkout_of_another_commit_can_be_asked_for(server, repo, check):
    check_out(server, repo, "topic")
    assert check("main", "workflow_dispatch", {}, head="HEAD") == "new old"
    assert check("main", "workflow_dispatch", {}, head=server.git("rev-parse", "topic")) == "new old"
    assert "run actions/checkout first" in check("main", "push", {}, head=server.git("rev-parse", "main"))


@pytest.mark.parametrize("ref", ["topic", "merged"])
def test_a_request_may_be_checked_out_as_it_is_or_merged(server, repo, check, ref):
    check_out(server, repo, ref)
    assert check("merged", "pull_request", REQUEST) == "new"
    assert check("main", "pull_request_target", REQUEST) == "new"


def test_a_checkout_in_a_folder(server, folder, check):
    check_out(server, Repository(folder.path / "our code"), "merged")
    assert "set `path`" in check("merged", "pull_request", REQUEST)
    assert check("merged", "pull_request", REQUEST, path="our code") == "new"


@needs_shell
@pytest.mark.parametrize("name", ["", ".git/HEAD", "source/.git/HEAD", "report.txt", ".hidden"])
def test_it_checks_out_only_into_an_empty_workspace(folder, tmp_path, name):
    if name:
        folder.write(name, "")
    assert run_step(folder, "workspace", {"GITHUB_OUTPUT": str(tmp_path / "output")}).returncode == 0
    assert (tmp_path / "output").read_text() == f"is-empty={'false' if name else 'true'}\n"
    [checkout] = [step for step in ACTION["runs"]["steps"] if "checkout" in step.get("uses", "")]
    assert checkout["if"] == "steps.workspace.outputs.is-empty == 'true'"


@pytest.mark.parametrize("clone", ["shallow", "whole", "kept", "whole and offline"])
@pytest.mark.parametrize(
    ("command", "blamed"),
    [
        ("rebase main", "last new lenght dimesion"),
        ("merge --no-edit main", "last new lenght dimesion"),
        ("reset --hard main", "last dimesion"),
        ("commit --amend --message=Amend", "last dimesion"),
        ("status", "last dimesion"),
    ],
)
def test_a_push_is_not_blamed_for_the_default_branch(server, repo, check, clone, command, blamed):
    server.git("switch", "topic")
    server.git("tag", "before")
    server.git(*command.split())
    server.commit({"last.txt": "the widht\n"}, "Fix the dimesion")
    check_out(server, repo, "topic")
    if clone != "shallow":
        repo.git("fetch", "--unshallow", "--tags", "origin")
    if clone == "kept":
        repo.git("update-ref", "refs/remotes/origin/main", "origin/main~1")
    if clone == "whole and offline":
        repo.git("config", "remote.origin.url", (server.path / "gone").as_uri())
    assert check("topic", "push", push("@before"), messages="true") == blamed


@pytest.mark.parametrize(
    ("ref", "name", "event", "blamed"),
    [
        ("merged", "pull_request", REQUEST, "new lenght"),
        ("topic", "pull_request", REQUEST, "new lenght"),
        ("merged", "merge_group", {"merge_group": {"base_sha": "@main"}}, "new lenght"),
        ("topic", "push", push("0" * 40), "new lenght"),
        ("main", "push", push("@main~1", "main"), "later seperate"),
        ("main", "schedule", {}, "later old"),
    ],
)
def test_it_checks_the_messages_that_the_event_adds(gate, ref, name, event, blamed):
    assert gate(ref, name, event, messages="true") == blamed


def test_it_fetches_all_of_a_long_branch_and_not_all_of_the_history(server, repo, gate):
    server.git("switch", "main")
    for number in range(30):
        server.git("commit", "--allow-empty", f"--message=Step {number}")
    server.git("switch", "--create", "long")
    server.commit({"first.txt": "the widht\n"}, "Fix the dimesion")
    for number in range(5):
        server.git("commit", "--allow-empty", f"--message=Part {number}")
    server.git("switch", "main")
    server.commit({"more.txt": TYPO})
    assert gate("long", "push", push("0" * 40, "long"), messages="true") == "first dimesion"
    assert repo.git("rev-parse", "--is-shallow-repository") == "true"


@pytest.fixture
def old_side_merged(server):
    """By a side branch, `main` reaches its old commits much sooner than those from which `late` forks."""
    server.git("switch", "main")
    server.git("branch", "side")
    server.commit({"theirs.txt": "the widht\n"}, "Fix the dimesion")
    server.git("branch", "late")
    for number in range(30):
        server.git("commit", "--allow-empty", f"--message=Step {number}")
    server.git("switch", "side")
    server.commit({"side.txt": "side\n"})
    server.git("switch", "main")
    server.git("merge", "--no-edit", "side")
    server.git("switch", "late")
    server.commit({"ours.txt": "the heigth\n"})
    server.git("switch", "--create", "trial", "main")
    server.git("merge", "--no-edit", "late")


@pytest.mark.parametrize("ref", ["late", "trial"])
def test_it_is_not_misled_by_an_old_branch_that_main_has_merged(old_side_merged, gate, ref):
    event = {"pull_request": {"base": {"sha": "@main"}, "head": {"sha": "@late"}}}
    assert gate(ref, "pull_request", event, messages="true") == "ours"


def test_without_the_action_such_a_clone_is_said_to_be_too_shallow(old_side_merged, server, tmp_path):
    clone = Repository.cloned(server, tmp_path / "clone", "--depth=5", "--no-single-branch", "--branch=late")
    done = clone.msglint("--since", "origin/main")
    assert done.returncode == 1 and "too shallow" in done.stderr
    passing = clone.msglint("--since", "origin/main", "--ignore=misspelling,near-miss")
    assert passing.returncode == 0 and "too shallow" in passing.stderr
    clone.git("fetch", "--unshallow")
    assert "shallow" not in clone.msglint("--since", "origin/main").stderr


def test_a_checkout_of_another_owner_is_checked(server, repo, check, monkeypatch):
    check_out(server, repo, "topic")
    monkeypatch.setattr(server, "run", partial(server.run, env={"GIT_TEST_ASSUME_DIFFERENT_OWNER": "0"}))
    monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
    assert check("topic", "schedule", {}) == "new old"


@needs_shell
def test_the_python_that_it_sets_up_finds_its_library(folder, tmp_path):
    """As the real one in a container, this one fails unless it is told where that is."""
    script = """#!/bin/sh
        [ -f "${LD_LIBRARY_PATH%%:*}/libpython.so" ] || exit 127
        [ "$3" != venv ] || { mkdir -p "$4/bin" && cp "$0" "$4/bin/python"; }
    """
    folder.write("tool/bin/python", script).chmod(0o755)
    folder.write("tool/lib/libpython.so", "")
    env = {"RUNNER_TEMP": str(tmp_path), "GITHUB_OUTPUT": str(tmp_path / "output")}
    assert run_step(folder, "install", env).returncode == 0
    outputs = dict(line.split("=", 1) for line in (tmp_path / "output").read_text().splitlines())
    assert ACTION["runs"]["steps"][-1]["env"]["LD_LIBRARY_PATH"] == "${{ steps.install.outputs.libraries }}"
    assert folder.run(outputs["python"], env={"LD_LIBRARY_PATH": outputs["libraries"]}).returncode == 0


def test_no_script_of_the_action_has_an_expression_in_it():
    steps = ACTION["runs"]["steps"]
    assert not any("${{" in step.get("run", "") for step in steps)
    assert {f"${{{{ inputs.{name} }}}}" for name in ACTION["inputs"]} < set(steps[-1]["env"].values())
