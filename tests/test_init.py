"""`msglint init`, and what it imports from typos and codespell."""

import re

import pytest
import tomli

HOOKS = ".pre-commit-config.yaml"


def init(folder, files, *arguments):
    """Returns what it said."""
    for name, content in files.items():
        folder.write(name, content)
    done = folder.msglint("init", *arguments)
    assert done.returncode == 0, done.stderr
    return done.stderr


def settings(folder):
    return {key: value for key, value in tomli.loads(folder.read("msglint.toml")).items() if value}


def left_out(said):
    return re.findall("Could not carry over (.*)", said)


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


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("_typos.toml", '[default.extend-words]\ncahce = "cahce"'),
        (".typos.toml", '\ufeff[default.extend-words]\r\n\r\ncahce = "Cahce"\r\n'),
        (".github/scripts/typos.toml", '[default]\nextend-ignore-words-re = ["^cahce$"]'),
        ("pyproject.toml", '[tool.typos.default.extend-words]\ncahce = "cahce"'),
        ("Cargo.toml", '[workspace]\n[package.metadata.typos.default.extend-words]\ncahce = "cahce"'),
        ("pyproject.toml", '[tool.codespell]\nignore-words-list = ["cahce"]'),
        ("setup.cfg", '[codespell]\nignore-words-list = "cahce"  # ours, for now'),
        ("setup.cfg", "[metadata]\nname = 100%\n[codespell]\nignore-words-list = cahce,\n"),
        (".codespellrc", "\ufeff[Codespell]\r\n\r\nIgnore-Words-List =\r\n  cahce\r\ncount\r\n"),
    ],
)
def test_it_finds_a_set_up_wherever_that_is_kept(repo, name, content):
    assert init(repo, {name: content}).startswith(f"Wrote msglint.toml, with the settings of {name}.\nAdd")
    assert settings(repo) == {"allow": ["cahce"]}


def test_typos_settings_are_carried_over(folder):
    typos = """
        [files]
        extend-exclude = ["vendor/"]
        ignore-vcs = false
        [default]
        locale = "en-gb"
        extend-ignore-re = ['(?Rm)^.*# skip$', '\\p{Han}+']
        extend-ignore-identifiers-re = ['^(ba|fo)$']
        extend-words = { cahce = "cahce", colour = "color", blacklist = "" }
        extend-identifiers = { maxLenght = "maxLenght" }
        [type.rust.extend-words]
        ser = "ser"
        [type.ini]
        check-file = false
        [type.samples]
        extend-glob = ["*.snap"]
        check-file = false
    """
    said = left_out(init(folder, {"typos.toml": typos}))
    assert settings(folder) == {
        "allow": ["cahce"],
        "allow-identifiers": ["ba", "fo", "maxLenght"],
        "exclude": ["vendor/", "*.ini", "*.snap"],
        "ignore-patterns": ["(?m)^.*# skip$", r"\p{Han}+"],
        "corrections": {"colour": "color"},
        "banned": {"blacklist": ""},
        "locale": "en-GB",
        "overrides": [{"paths": ["*.rs", "Cargo.toml"], "allow": ["ser"]}],
    }
    assert said == ["typos.toml: files.ignore-vcs"]
    assert folder.found() == []


@pytest.mark.parametrize(
    ("key", "pattern", "left"),
    [
        ("identifiers", "^old_.*$", ["cahce", "adress"]),
        ("identifiers", "_size", ["lenght", "adress"]),
        ("identifiers", "(?i)^NEW", ["lenght", "cahce"]),
        ("words", "^cah.*", ["lenght", "adress"]),
        ("words", "(?i)^(LENGHT|adres+)$", ["cahce"]),
        ("words", "size", ["lenght", "cahce", "adress"]),
    ],
)
def test_a_pattern_for_one_name_covers_no_more_than_it_did(folder, key, pattern, left):
    init(folder, {"typos.toml": f"[default]\nextend-ignore-{key}-re = ['{pattern}']"})
    folder.write("a.py", "old_lenght = my_cahce_size + new_adress\n")
    assert [text for _, _, text in folder.found()] == left


def test_codespell_settings_are_carried_over(folder):
    codespell = (
        "[codespell]\nskip = ./top.py,*/gen/*, docs/*.md\nignore-words = ci/good.txt,gone.txt\n"
        "dictionary = ci/bad.txt,-\nignore-regex = \\bID-\\w+\n"
        "builtin = rare\nwrite-changes =\nquiet-level = 2\n"
    )
    sources = ["top.py", "src/top.py", "src/gen/deep/a.py", "docs/a.md", "docs/deep/b.md"]
    files = dict.fromkeys(sources, "# recieve the colour of ID-adress and so on, then an ID-cahce\n")
    files |= {".codespellrc": codespell, "ci/good.txt": "recieve\n", "ci/bad.txt": "colour->color\n"}
    assert left_out(init(folder, files)) == [
        ".codespellrc: ignore-words gone.txt, which is missing",
        ".codespellrc: builtin",
        ".codespellrc: write-changes; give the hook `args: [--fix]` instead",
    ]
    assert folder.found() == [("src/top.py", 1, "colour")]
    assert r"['\bID-\w+']" in folder.read("msglint.toml")


def test_it_points_to_settings_that_are_passed_as_options(repo):
    hooks = (
        "repos:\n- repo: one\n  hooks:\n  - id: typos\n  - id: other\n    exclude: a\n"
        "- repo: two\n  hooks:\n  - id: codespell\n    args:\n    - -Lcahce\n"
    )
    assert left_out(init(repo, {HOOKS: hooks, ".github/codespell.sh": "codespell -L cahce\n"})) == [
        ".github/codespell.sh: any options that it passes",
    ]
    assert settings(repo) == {"allow": ["cahce"]}


def test_only_the_named_files_are_imported(folder):
    files = {"ci/spell.TOML": 'files.extend-exclude = ["a"]', "typos.toml": 'files.extend-exclude = ["b"]'}
    init(folder, files, "--from", "ci/spell.TOML")
    assert settings(folder) == {"exclude": ["a"]}


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("typos.toml", "[default", "typos.toml is not valid TOML"),
        ("typos.toml", "default = 1", "typos.toml has a value of the wrong type"),
        ("typos.toml", "", "typos.toml has no typos or codespell settings"),
        (".codespellrc", "codespell = yes", ".codespellrc cannot be read"),
        ("gone.toml", None, "gone.toml: no such file"),
    ],
)
def test_a_broken_set_up_writes_nothing(folder, name, content, complaint):
    if content is not None:
        folder.write(name, content)
    done = folder.msglint("init", "--from", name)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert complaint in done.stderr
    assert not (folder.path / "msglint.toml").exists()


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
