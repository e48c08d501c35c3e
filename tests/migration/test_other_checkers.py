"""What `msglint init` imports from typos, codespell and cspell."""

import json
import random
import re
from fnmatch import fnmatchcase

import pytest
from pathspec import GitIgnoreSpec

from msglint.migration import globs
from tests.support.imported import TYPO, left_out, reported
from tests.support.init import HOOKS, init, settings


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
def test_it_finds_a_set_up_wherever_that_is_kept(folder, name, content):
    said = init(folder, {name: content})
    assert said.startswith(f"Wrote msglint.toml, with the settings of {name}.\nAdd")
    assert re.search(rf"To retire \w+: (delete|remove its settings from) {name}", said)
    assert settings(folder) == {"allow": ["cahce"]}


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
        ("cspell.json", '{"words": [', "cspell.json is not valid JSON"),
        ("cspell.json", '{"words": 1}', "cspell.json has a value of the wrong type"),
        ("cspell.yaml", "words: [", "cspell.yaml is not valid YAML"),
        ("typos.toml", f'files.extend-exclude = ["{"{a,b}" * 30}"]', "more than 1,000 patterns"),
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


def test_a_pattern_for_short_words_leaves_the_grammar_on(folder):
    init(folder, {"typos.toml": '[default]\nextend-ignore-words-re = ["^[a-zA-Z]{1,4}$"]'})
    folder.write("a.py", '# teh cahce is larger thank it\nlog("dims is empty")\n')
    assert [one["rule"] for one in folder.findings()] == ["misspelling", "wrong-word", "agreement"]
    assert folder.found()[0][2] == "cahce"


@pytest.mark.parametrize(
    ("typos", "left"),
    [
        ('files.extend-exclude = ["*.{md,ml}", "{,x}a.txt"]', ".h.txt deep/b.txt deep/down/c.txt"),
        ("files.ignore-hidden = true", "a.md a.ml a.txt deep/b.txt deep/down/c.txt"),
        ("type.ocaml.check-file = false\ntype.txt.extend-words.cahce = 'cahce'", "a.md"),
        ("default.check-file = false\ntype.md.check-file = true", "a.md"),
        ("default.extend-ignore-re = ['[[:alpha:]]{5}(?Rm:$)']", ""),
    ],
)
def test_typos_chooses_the_same_files(folder, typos, left):
    files = dict.fromkeys([".h.txt", "a.md", "a.ml", "a.txt", "deep/b.txt", "deep/down/c.txt"], TYPO)
    assert left_out(init(folder, files | {"typos.toml": typos})) == []
    assert reported(folder) == left.split()


@pytest.mark.parametrize(
    ("typos", "left"), [("", ["b.txt"]), ("files.ignore-dot = false", ["a.txt", "b.txt", "d/b.txt"])]
)
def test_the_ignore_files_of_typos(folder, typos, left):
    files = dict.fromkeys(["a.txt", "b.txt", "d/b.txt"], TYPO) | {
        ".ignore": "# Ours\r\na.txt\r\n",
        "d/.ignore": "b.txt",
    }
    init(folder, files | {"typos.toml": f"default.locale = 'en'\n{typos}"})
    assert reported(folder) == left


def test_a_set_up_in_a_subfolder_governs_only_that(folder):
    files = dict.fromkeys(
        ["a.txt", "gen/a.txt", "p[1]/a.txt", "p[1]/x/gen/a.txt"], "the cahce and the dimesion\n"
    )
    files["p[1]/_typos.toml"] = 'files.extend-exclude = ["gen"]\ndefault.extend-words.cahce = "cahce"'
    files["examples/typos.toml"] = "[broken"
    [broken] = left_out(init(folder, files))
    assert broken.startswith("examples/typos.toml is not valid TOML")
    assert [(path, text) for path, _, text in folder.found("p[1]", "gen")] == [
        ("gen/a.txt", "cahce"),
        ("gen/a.txt", "dimesion"),
        ("p[1]/a.txt", "dimesion"),
    ]


def test_codespell_skips_the_same_files():
    chance = random.Random(1)
    names = ["a", "ab", "b.c", "ba.c"]
    for _ in range(3000):
        path = "/".join(chance.choices(names, k=chance.randint(1, 4)))
        glob = chance.choice(["", "./"]) + "/".join(
            "".join(chance.choices(["a", "b", "*", "*", "b.c"], k=chance.randint(1, 2)))
            for _ in range(chance.randint(1, 3))
        )
        parts = path.split("/")
        leading = ["/".join(parts[:count]) for count in range(1, len(parts) + 1)]
        tried = [*parts, *leading, *(f"./{one}" for one in leading)]
        is_skipped = any(fnmatchcase(one, glob) for one in tried)
        assert GitIgnoreSpec.from_lines(globs.from_fnmatch(glob)).match_file(path) == is_skipped, (glob, path)


def test_the_lines_that_codespell_excludes(folder):
    files = {".codespellrc": "[codespell]\nexclude-file = lines.txt", "lines.txt": "(the cahce)\n"}
    init(folder, files | {"a.txt": "(the cahce)\nnot (the cahce)\n"})
    assert folder.found() == [("a.txt", 2, "cahce")]


@pytest.mark.parametrize(
    "hook",
    [
        "{args: [-L, 'cahce,foo', --skip=b.txt], exclude: ^c/, id: codespell}",
        "args: ['--ignore-words-list=cahce', -S, b.txt]\n"
        "    exclude: |\n      (?x)^(\n        c/.*  # Ours\n      )$\n    id: codespell",
        "{id: spelling, entry: uv run codespell -Lcahce, files: '(?i)^A'}",
        "{id: typos, args: [--config, ci/words.cfg, --exclude, '{b,c}*', --force-exclude]}",
        "{id: cspell, args: [--no-progress, -c, ci/words.yml, -e, b.txt], exclude: ^c/}",
    ],
)
def test_the_options_of_a_hook(folder, hook):
    files = dict.fromkeys(["a.txt", "ab/a.txt", "b.txt", "c/a.txt"], "the cahce and the dimesion\n")
    files |= {"ci/words.cfg": 'default.extend-words.cahce = "cahce"', "ci/words.yml": "words: [cahce]"}
    files[HOOKS] = f"exclude: ^ab/\nrepos:\n- repo: local\n  hooks:\n  - {hook}\n"
    assert left_out(init(folder, files)) == []
    assert folder.found() == [("a.txt", 1, "dimesion")]


def test_a_hook_in_the_file_of_prek(folder):
    hook = '{ id = "typos", args = ["-w", "--binary"], exclude = { glob = "b/**" }, types = ["rust"] }'
    files = {"a.txt": TYPO, "b/a.txt": TYPO, "prek.toml": f'[[repos]]\nrepo = "x"\nhooks = [{hook}]'}
    assert left_out(init(folder, files)) == [
        "prek.toml, the typos hook: -w --binary; give the hook `args: [--fix]` instead",
        "prek.toml, the typos hook: `types`; copy it to msglint's hook",
    ]
    assert reported(folder) == ["a.txt"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("cspell.json", '\ufeff// Ours\r\n{"$schema": "https://a/b", /* x */\r\n\t"words": ["cahce",],}'),
        (".vscode/cSpell.json", '{"ignoreWords": ["cahce"]}'),
        (".cspell.config.yml", "words:\n  - cahce\nignorePaths:\n"),
        ("cspell.config.toml", 'words = ["cahce"]'),
        ("package.json", '{"name": "a", "cspell": {"words": ["cahce"]}}'),
    ],
)
@pytest.mark.parametrize("is_named", [False, True])
def test_it_finds_the_set_up_of_cspell(folder, name, content, is_named):
    assert left_out(init(folder, {name: content}, *["--from", name] * is_named)) == []
    assert settings(folder) == {"allow": ["cahce"]}


def test_cspell_settings_are_carried_over(folder):
    cspell = {
        "import": ["ci/more.json", "@cspell/dict-de/cspell-ext.json"],
        "language": "en,de",
        "flagWords": ["whitelist->allowlist", "master: main, primary", "dummy"],
        "files": ["*.txt", "src"],
        "ignorePaths": ["*.{gen,log}.txt", "!(a).md"],
        "patterns": [{"name": "ticket", "pattern": ["/ID-\\w+/g"]}],
        "ignoreRegExpList": ["ticket", "Urls", "note: [^]{5}"],
        "dictionaryDefinitions": [
            {"name": name, "path": f"./ci/{name}.dic"} for name in ("plain", "marked", "off")
        ],
        "dictionaries": ["plain", "marked", "python"],
        "overrides": [
            {"filename": "src/**", "words": ["dimesion"]},
            {"filename": "off.txt", "enabled": False},
        ],
    }
    text = "The recieve adress lenght seperate ID-cahce and NOTE: cahce of the dimesion.\n"
    files = dict.fromkeys(["a.txt", "a.md", "a.gen.txt", "off.txt", "docs/a.txt", "src/deep/a.md"], text)
    files |= {"ci/more.json": '{"words": ["recieve"]}', "ci/plain.dic": "# Ours\nadress\n"}
    files |= {"ci/marked.dic": "*lenght*\n!blacklist\n", "ci/off.dic": "seperate\n"}
    assert left_out(init(folder, files | {"cspell.json": json.dumps(cspell)})) == [
        "cspell.json: import @cspell/dict-de/cspell-ext.json, which is missing",
        "cspell.json: language de",
        "cspell.json: the path pattern !(a).md",
        "cspell.json: cspell's own dictionaries python",
    ]
    assert folder.found() == [
        ("a.txt", 1, "seperate"),
        ("a.txt", 1, "dimesion"),
        ("src/deep/a.md", 1, "seperate"),
    ]
    assert settings(folder)["banned"] == {
        "whitelist": "allowlist",
        "master": ["main", "primary"],
        "dummy": "",
        "blacklist": "",
    }


@pytest.mark.parametrize(
    ("uses_it", "left"), [(True, "a.md docs/b.md"), (False, "a.md docs/b.md docs/c.txt out/d/e.md")]
)
def test_cspell_may_skip_tracked_files_that_git_ignores(repo, uses_it, left):
    repo.commit(dict.fromkeys(["a.md", "docs/b.md", "docs/c.txt", "out/d/e.md"], TYPO))
    init(repo, {".gitignore": "out/\n*.txt\n", "cspell.json": json.dumps({"useGitignore": uses_it})})
    assert reported(repo) == left.split()
    assert settings(repo).get("exclude", []) == ["/docs/c.txt", "/out"] * uses_it


def test_settings_that_are_a_program_are_named(folder):
    [said] = left_out(init(folder, {"cspell.config.mjs": "export default {}"}))
    assert said.startswith("cspell.config.mjs: it is a program")


def allowing(word, table=""):
    return f"[{table}default.extend-words]\n{word} = '{word}'\n"


@pytest.mark.parametrize(
    ("files", "allowed", "shadowed"),
    [
        ({"typos.toml": "", "pyproject.toml": allowing("lenght", "tool.typos.")}, [], "pyproject.toml"),
        ({"_typos.toml": allowing("cahce"), ".typos.toml": allowing("lenght")}, ["cahce"], ".typos.toml"),
        (
            {
                "Cargo.toml": allowing("cahce", "package.metadata.typos."),
                "pyproject.toml": allowing("lenght", "tool.typos.")
                + "[tool.codespell]\nignore-words-list = 'teh'",
            },
            ["cahce", "teh"],
            "pyproject.toml",
        ),
        ({"Cargo.toml": "[package]", "pyproject.toml": allowing("cahce", "tool.typos.")}, ["cahce"], ""),
        (
            {"cspell.json": '{"words": ["cahce"]}', "cspell.config.yaml": "words: [teh]"},
            ["cahce"],
            "cspell.config.yaml",
        ),
        (
            {"cspell.json": '{"import": "cspell.config.yaml"}', "cspell.config.yaml": "words: [teh]"},
            ["teh"],
            "",
        ),
    ],
)
def test_a_file_that_another_shadows_is_not_imported(folder, files, allowed, shadowed):
    said = left_out(init(folder, files))
    assert settings(folder).get("allow", []) == allowed
    assert [line.partition(":")[0] for line in said] == shadowed.split()


@pytest.mark.parametrize(
    ("name", "content", "lines"),
    [
        ("typos.toml", "default.extend-ignore-re = ['^skip.*']", [2, 3]),
        ("typos.toml", "default.extend-ignore-re = ['(?m)^skip.*']", [3]),
        ("typos.toml", "default.extend-ignore-re = ['.*end$']", [1, 2, 3]),
        ("typos.toml", r"default.extend-ignore-re = ['.*end\s*$']", [1, 2]),
        ("typos.toml", "default.extend-ignore-re = ['(?m:^the .*)|^skip.*']", [2]),
        ("typos.toml", "default.extend-ignore-re = ['(?m)(?-m:^skip.*)|^the .*']", [2]),
        ("typos.toml", r"default.extend-ignore-re = ['\^|skip[^$\n]*']", [3]),
        (".codespellrc", "[codespell]\nignore-regex = ^skip.*", [3]),
        (".codespellrc", "[codespell]\nignore-multiline-regex = ^skip.*?end", [2, 3]),
        ("cspell.json", '{"ignoreRegExpList": ["/^skip.*/g"]}', [2, 3]),
        ("cspell.json", '{"ignoreRegExpList": ["/^skip.*/gm"]}', [3]),
        ("cspell.json", '{"ignoreRegExpList": ["^skip.*"]}', [3]),
        ("cspell.json", '{"ignoreRegExpList": ["/skip.*end/gs"]}', [3]),
        (".codespellrc", "[codespell]\nignore-regex = end[^x]*end", [1, 2, 3]),
        (".codespellrc", "[codespell]\nignore-regex = (?s)skip.*", [3]),
    ],
)
def test_an_anchor_keeps_its_meaning(folder, name, content, lines):
    init(folder, {name: content, "a.txt": "skip the cahce end\nskip the cahce end\nthe cahce end\n"})
    assert [line for _, line, _ in folder.found()] == lines


@pytest.mark.parametrize(
    ("pattern", "found"),
    [
        ('"[^"]*"', ["recieve", "lenght", "widht"]),
        ("[^ ]{40,}", ["recieve", "lenght", "widht", "cahce"]),
        (r".*\s\s+.*", ["recieve", "lenght", "widht", "cahce"]),
        (r"\s(lenght|widht)\s", ["recieve", "cahce"]),
    ],
)
def test_a_pattern_of_codespell_sees_one_line_at_a_time(folder, pattern, found):
    text = 'A 3" disk. We recieve the lenght\nand the widht\nof a 5" disk.\nIt has a "cahce" too.\n'
    init(folder, {".codespellrc": f"[codespell]\nignore-regex = {pattern}", "a.txt": text})
    assert [text for _, _, text in folder.found("a.txt")] == found


@pytest.mark.parametrize("defined_in", ["ci/cspell.json", "ci/deep/more.json", "cspell.json"])
@pytest.mark.parametrize("used_in", ["ci/cspell.json", "cspell.json"])
def test_cspell_shares_definitions_with_the_files_that_it_imports(folder, defined_in, used_in):
    tables = {
        "cspell.json": {"import": "./ci/cspell.json"},
        "ci/cspell.json": {"import": ["deep/more.json"]},
        "ci/deep/more.json": {"import": "../../cspell.json"},
    }
    tables[defined_in] |= {
        "dictionaryDefinitions": [{"name": "ours", "path": "../" * defined_in.count("/") + "ours.dic"}],
        "patterns": [{"name": "ticket", "pattern": "ID \\w+"}],
    }
    tables[used_in] |= {"dictionaries": ["ours"], "ignoreRegExpList": ["ticket"]}
    files = {name: json.dumps(table) for name, table in tables.items()}
    files |= {"ours.dic": "cahce\n", "a.txt": "the cahce of ID lenght has an adress\n"}
    assert left_out(init(folder, files)) == []
    assert folder.found() == [("a.txt", 1, "adress")]


def test_two_folders_may_import_one_file(folder):
    files = dict.fromkeys(["a/cspell.json", "b/cspell.json"], '{"import": "../base.json"}')
    files |= dict.fromkeys(["a/a.txt", "b/a.txt", "c/a.txt"], TYPO)
    init(folder, files | {"base.json": '{"words": ["cahce"]}'})
    assert folder.found("a", "b", "c") == [("c/a.txt", 1, "cahce")]


@pytest.mark.parametrize("language", ["en", "en-US, en_GB", "en,de"])
def test_an_override_can_allow_every_dialect_again(folder, language):
    cspell = {"language": "en-GB", "overrides": [{"filename": "api/**", "language": language}]}
    files = dict.fromkeys(["a.md", "api/a.md"], "The behavior of the colour is odd.\n")
    init(folder, files | {"cspell.json": json.dumps(cspell)})
    assert folder.found() == [("a.md", 1, "behavior")]
