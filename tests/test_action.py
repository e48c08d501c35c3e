"""The GitHub action's gate, on checkouts as shallow as GitHub makes them."""

import json
import re
import sys

import pytest
import yaml
from conftest import PROJECT, Repository

TYPO = "the cahce\n"


@pytest.fixture
def server(tmp_path):
    """`main` has old errors on both sides of the fork, and `topic` adds one in the first of three commits."""
    server = Repository(tmp_path / "server")
    server.git("config", "uploadpack.allowAnySHA1InWant", "true")
    server.commit({"old.txt": TYPO})
    server.commit({"fork.txt": ""})
    server.git("switch", "--create", "topic")
    for name, text in ("new.txt", TYPO), ("b.txt", "b"), ("c.txt", "c"):
        server.commit({name: text})
    server.git("switch", "main")
    server.commit({"later.txt": TYPO + "later\n"})
    server.git("switch", "--create", "merged")
    server.git("merge", "--no-edit", "topic")
    return server


@pytest.fixture
def gate(server, repo, tmp_path):
    def gate(ref, name, event, **inputs):
        repo.git("remote", "add", "origin", server.path.as_uri())
        repo.git("fetch", "--depth=1", "origin", ref)
        repo.git("checkout", "FETCH_HEAD")
        text = re.sub(r"@([\w~]+)", lambda ref: server.git("rev-parse", ref[1]), json.dumps(event))
        (tmp_path / "event.json").write_text(text)
        env = {"GITHUB_EVENT_NAME": name, "GITHUB_EVENT_PATH": str(tmp_path / "event.json")}
        env["GITHUB_SHA"] = server.git("rev-parse", "main" if name == "pull_request_target" else ref)
        env |= {f"INPUT_{key.upper()}": value for key, value in inputs.items()}
        done = repo.run(sys.executable, "-I", PROJECT / "tools/github_gate.py", env=env)
        blamed = re.findall(r"::error file=(\w+)", done.stdout)
        assert done.returncode in (2, int(bool(blamed))) and "Traceback" not in done.stderr, done.stderr
        return done.stderr if done.returncode == 2 else " ".join(blamed)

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
    ],
)
def test_an_input_is_only_data(gate, repo, inputs, complaint):
    assert complaint in gate("topic", "pull_request", REQUEST, **inputs)
    assert not (repo.path / "made").exists()


def test_a_checkout_without_the_request_does_not_pass(gate):
    assert "use `pull_request`" in gate("main", "pull_request_target", REQUEST)


def test_no_script_of_the_action_has_an_expression_in_it():
    action = yaml.safe_load((PROJECT / "action.yml").read_text(encoding="utf-8"))
    [step] = [step for step in action["runs"]["steps"] if "run" in step]
    assert "${{" not in step["run"]
    assert {f"${{{{ inputs.{name} }}}}" for name in action["inputs"]} < set(step["env"].values())
