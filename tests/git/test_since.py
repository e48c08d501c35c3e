"""`msglint --since REF` reports what HEAD adds to its merge base with REF."""

import json
import re

import pytest
import yaml

from tests.support import PROJECT, Folder, needs_shell

OLD = "An old cahce line.\n"
NEW = "A new dimesion line.\n"
ADDED = [("a.txt", 2, "dimesion")]


@pytest.fixture
def branched(repo):
    """A branch of two commits. Meanwhile main has mended the old error and made another."""
    repo.commit({"a.txt": OLD})
    repo.git("branch", "feature")
    repo.git("mv", "a.txt", "mended.txt")
    repo.commit({"mended.txt": "An old cache line.\n", "main.txt": "Their caculation.\n"})
    repo.git("switch", "feature")
    repo.commit({"a.txt": OLD + NEW, "b.txt": OLD})
    repo.commit({"b.txt": "Mended within the branch.\n"})
    return repo


def clone(repo, *options):
    repo.git("clone", *options, repo.path.as_uri(), "../clone")
    return Folder(repo.path.parent / "clone")


def test_only_what_the_branch_adds_is_reported(branched):
    assert branched.found("--since", "main") == ADDED
    assert branched.found("--since", "HEAD") == []


def test_any_name_of_a_commit_will_do(branched):
    branched.git("tag", "--annotate", "--message", "Release", "v1", "main")
    branched.write("v1", "A file with the name of the ref.\n")
    for ref in "v1", "HEAD~2", branched.git("rev-parse", "--short", "main"), "main@{0}":
        assert branched.found(f"--since={ref}") == ADDED


def test_commits_are_read_and_not_the_index_or_the_disk(branched):
    branched.stage({"a.txt": "A staged caculation.\n"})
    (branched.path / "a.txt").unlink()
    assert branched.found("--since", "main") == ADDED


def test_lines_merged_in_from_the_base_are_not_blamed(branched):
    branched.run("git", "merge", "main")
    branched.commit({"a.txt": OLD + NEW})
    assert "main.txt" not in [path for path, _, _ in branched.found("--since", "main")]


def test_whole_files_and_paths(branched):
    assert branched.found("--since", "main", "--whole-files") == [("a.txt", 1, "cahce"), *ADDED]
    assert branched.found("--since", "main", "b.txt") == []
    assert branched.found("a.txt", "--since", "main") == ADDED


def test_ci_formats_give_paths_from_the_root(branched):
    branched.commit({"src/c.txt": NEW})
    output = branched.msglint("--since", "main", "--format", "github", cwd="src").stdout
    assert [line.split(",")[0] for line in output.splitlines()] == [
        "::error file=a.txt",
        "::error file=src/c.txt",
    ]


@pytest.mark.parametrize(
    ("options", "ref"),
    [([], "HEAD^1"), ([], "origin/main"), (["--no-single-branch"], "origin/main")],
)
def test_a_shallow_clone_without_the_base_fails_until_it_is_deepened(branched, options, ref):
    shallow = clone(branched, "--depth=1", *options)
    done = shallow.msglint("--since", ref)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "shallow clone" in done.stderr and "--unshallow" in done.stderr
    shallow.run("git", "fetch", "--unshallow", "origin", "main:refs/remotes/origin/main", "feature")
    assert shallow.found("--since", "origin/main") == ADDED


@pytest.mark.parametrize("options", [["--single-branch"], ["--depth=1"]])
def test_the_remedy_for_a_branch_that_the_clone_lacks_works(branched, options):
    partial = clone(branched, *options)
    [command] = re.findall("`(git fetch.*)`", partial.msglint("--since", "origin/main").stderr)
    assert partial.run(*command.split()).returncode == 0
    assert partial.found("--since", "origin/main") == ADDED


def documented_job(mark):
    blocks = re.findall(r"```yaml\n(.*?)```", (PROJECT / "docs/ci.md").read_text(), re.DOTALL)
    document = yaml.safe_load(next(block for block in blocks if mark in block))
    return document.get("jobs", document)["msglint"]


@pytest.fixture
def merged(repo):
    """HEAD merges a branch of two commits into a target that has moved on, as CI services do."""
    repo.commit({"a.txt": OLD})
    repo.git("switch", "--create", "feature")
    repo.commit({"a.txt": OLD + NEW})
    repo.commit({"b.txt": "Clean.\n"})
    repo.git("switch", "main")
    repo.commit({"main.txt": OLD})
    repo.git("merge", "--no-edit", "feature")
    return repo


@needs_shell
def test_the_documented_sarif_job(merged, tmp_path):
    script = documented_job("upload-sarif")["steps"][-2]["run"]
    done = clone(merged, "--depth=1").run("sh", "-ec", script, env={"RUNNER_TEMP": str(tmp_path)})
    assert done.returncode == 0
    assert len(json.loads((tmp_path / "msglint.sarif").read_text())["runs"][0]["results"]) == 3


@needs_shell
@pytest.mark.parametrize("is_merged", [True, False])
def test_the_documented_gitlab_job(merged, is_merged):
    job = documented_job("codequality")
    env = {
        "CI_MERGE_REQUEST_TARGET_BRANCH_SHA": merged.git("rev-parse", "HEAD^1") if is_merged else "",
        "CI_MERGE_REQUEST_DIFF_BASE_SHA": merged.git("rev-parse", "feature~2"),
    }
    build = clone(merged, "--single-branch", "--branch", "main" if is_merged else "feature")
    assert build.run("sh", "-ec", "\n".join(job["script"]), env=env).returncode == 1
    [entry] = json.loads(build.read(job["artifacts"]["reports"]["codequality"]))
    assert entry["location"]["lines"]["begin"] == 2


def test_unrelated_histories_are_an_error(branched):
    branched.git("switch", "--orphan", "alone")
    branched.commit({"c.txt": NEW})
    done = branched.msglint("--since", "main")
    assert done.returncode == 2 and "share no history" in done.stderr
