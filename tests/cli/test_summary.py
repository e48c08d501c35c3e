"""The commands that a blocked commit gives work as they are printed."""

import os
import re
import shlex

import pytest

from tests.support import SCRIPTS

OLD = {"old.py": "# the old cahce\n", "a.py": "", "tests/test_a.py": 'assert "could not recieve it" in out\n'}
NEW = '# the new cahce\nprint("we could not recieve it")\n# It may failed here.\nmax_lenght = 1\n'


def commands(said):
    return dict(re.findall(r"(?m)^`(.*msglint.*)` (.*)\.$", said))


def test_the_counts_are_what_the_commands_do_in_that_scope(repo):
    repo.commit(OLD)
    repo.stage({"a.py": NEW})
    offered = commands(repo.msglint("--staged").stderr)
    assert offered == {
        "msglint --staged --fix": "makes 1 fix",
        "msglint --staged --fix-prose": "makes 2 fixes",
        "msglint --staged --review": "asks about the rest",
    }
    assert repo.read("a.py") == NEW
    assert "Made 2 fixes" in repo.msglint("--staged", "--fix-prose").stderr
    assert repo.read("old.py") == OLD["old.py"]


def test_only_the_shortest_way_is_given(repo):
    repo.stage({"a.py": "# the new cahce\n"})
    assert commands(repo.msglint("--staged").stderr) == {"msglint --staged --fix": "makes 1 fix"}


def test_a_command_keeps_the_paths_and_the_settings(repo):
    repo.commit({"my dir/a.py": "# the cahce has a empty list\n", "b.py": "# the cahce\n", "x.toml": ""})
    said = repo.msglint("--ignore", "article", "--config", "x.toml", "my dir").stderr
    repo.run(*shlex.split(next(iter(commands(said)))))
    assert (repo.read("my dir/a.py"), repo.read("b.py")) == (
        "# the cache has a empty list\n",
        "# the cahce\n",
    )
    assert "`msglint allow --config x.toml WORD`" in said


def test_after_commit_all_the_command_sees_what_is_not_staged(repo):
    repo.commit({"a.py": "", "sub/b.py": ""})
    repo.msglint("install-hook")
    repo.write("a.py", "# the new cahce\n")
    repo.write("notes.md", "An untracked cahce.\n")
    [command] = commands(repo.run("git", "commit", "-am", "Add", cwd="sub").stderr)
    repo.run(*shlex.split(command), cwd="sub")
    assert (repo.read("a.py"), repo.read("notes.md")) == ("# the new cache\n", "An untracked cahce.\n")


@pytest.mark.parametrize("is_staged", [True, False])
def test_inside_a_runner_it_has_its_whole_path_and_leaves_what_the_runner_excludes(
    repo, monkeypatch, is_staged
):
    files = dict.fromkeys(["src/a.py", "src/b.py", "left/c.py"], "# the new cahce\n")
    (repo.stage if is_staged else repo.commit)(files)
    others = [
        one
        for one in os.get_exec_path()
        if not any(os.path.exists(f"{one}/msglint{end}") for end in ("", ".exe"))
    ]
    monkeypatch.setenv("PATH", os.pathsep.join([str(SCRIPTS), *others]))
    monkeypatch.setenv("PRE_COMMIT", "1")
    scope = ["--staged"] if is_staged else []
    command = next(iter(commands(repo.run(SCRIPTS / "msglint", *scope, "src/a.py", "src/b.py").stderr)))
    program, *arguments = shlex.split(command)
    assert os.path.isabs(program) and arguments == [*scope, "--fix", "src"]
    monkeypatch.delenv("PRE_COMMIT")
    repo.run(program, *arguments)
    assert repo.found() == [("left/c.py", 1, "cahce")]


def test_allowing_a_word_allows_a_finding_whose_subject_it_is(repo):
    repo.stage({"a.py": 'log.error("the kwargs is empty")\nlog.error("the options is empty")\n'})
    assert "msglint allow WORD" in repo.msglint("--staged").stderr
    repo.msglint("allow", "kwargs")
    assert repo.found("--staged") == [("a.py", 2, "options is")]
    assert repo.found("--report-unused") == [("a.py", 2, "options is")]


def test_a_fix_that_was_not_staged_is_the_way_on(repo):
    repo.stage({"a.py": "# the new cahce\n"})
    repo.msglint("--staged", "--fix")
    said = repo.msglint("--staged").stderr
    assert commands(said) == {} and "stage that with `git add`" in said
