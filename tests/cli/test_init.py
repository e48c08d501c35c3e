"""`msglint init`: the configuration, the hook to append, and the proposals."""

import pytest

from tests.support.init import HOOKS, init, settings


def test_it_writes_a_configuration_that_works(repo):
    assert init(repo, {"setup.cfg": "not INI at all", "a.py": "# the cahce\n"}).startswith(
        "Wrote msglint.toml.\n"
    )
    assert settings(repo) == {}
    assert repo.found() == [("a.py", 1, "cahce")]


@pytest.mark.parametrize(
    "hooks",
    [
        "",
        "repos:\n- repo: meta\n  hooks:\n  - id: identity\n",
        "repos:\n    -   repo: meta\n        hooks:\n        -   id: identity",
    ],
)
def test_the_snippet_can_be_appended_to_the_hooks_file(repo, hooks):
    repo.write(HOOKS, hooks)
    repo.write(HOOKS, hooks + repo.msglint("init").stdout)
    done = repo.run("pre-commit", "validate-config", HOOKS)
    assert (done.returncode, done.stdout) == (0, "")
    assert repo.read(HOOKS).count("repos:") == repo.read(HOOKS).count("- id: msglint\n") == 1


@pytest.mark.parametrize(("name", "content"), [("msglint.toml", ""), ("pyproject.toml", "[tool.msglint]")])
def test_it_overwrites_nothing(folder, name, content):
    folder.write(name, content)
    done = folder.msglint("init")
    assert done.returncode == 2
    assert f"{name} configures msglint already" in done.stderr
    assert [(file.name, file.read_text()) for file in folder.path.iterdir()] == [(name, content)]


def test_in_a_package_it_extends_the_outer_configuration(repo):
    repo.write("msglint.toml", 'allow = ["cahce"]')
    repo.write("inner/a.py", "# the cahce\n")
    repo.msglint("init", cwd="inner")
    assert 'extend = "../msglint.toml"' in repo.read("inner/msglint.toml")
    assert repo.found() == []


OWN_TERM = {
    "persyst/reader.py": "class PersystReader:\n    pass\n\n\ndef open_persyst():\n    pass\n",
    "README.md": "The reader can open the persyst files that are on the disk.\n",
}


def test_the_trees_own_terms_are_proposed_but_not_allowed(repo):
    assert "Proposed 1 of the project's own terms" in init(repo, OWN_TERM)
    assert settings(repo) == {} and repo.found() != []
    repo.write("msglint.toml", repo.read("msglint.toml").replace('# "persyst"', '"persyst"'))
    assert settings(repo) == {"allow": ["persyst"]} and repo.found() == []


def test_a_misspelling_that_was_copied_is_not_proposed(repo):
    names = [
        "recieve_one",
        "recieve_two",
        "recieve_all",
        "recieve_some",
        "conncetivity_of",
        "get_conncetivity",
    ]
    names += ["has_conncetivity", "connectivity"]
    assert "Proposed" not in init(repo, {"a.py": "".join(f"def {name}():\n    pass\n" for name in names)})


def test_vendored_folders_with_findings_are_proposed(repo):
    files = {
        f"{name}/a.c": "// the cahce\n"
        for name in ("third_party/x", "src/lz", "packages/own", "src/a[1]/deps")
    }
    files |= {
        "vendor/a.c": "",
        "LICENSE": "Ours, 2020",
        "packages/own/LICENSE": "Ours, 2021",
        "src/lz/COPYING": "Theirs",
    }
    init(repo, files | {"_typos.toml": '[files]\nextend-exclude = ["*.snap"]\n'})
    repo.write("msglint.toml", repo.read("msglint.toml").replace('# "/', '"/'))
    assert settings(repo) == {"exclude": ["*.snap", "/src/a\\[1]/deps/", "/src/lz/", "/third_party/"]}
    assert repo.found() == [("packages/own/a.c", 1, "cahce")]
