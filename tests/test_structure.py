"""Imports run downward only, and a clean commit loads little."""

import ast
import sys

import pytest

from msglint.text import reader
from tests.support import PROJECT

LAYERS = [
    ["errors", "finding", "intervals"],
    ["storage"],
    ["startup", "lexicon"],
    ["text"],
    ["rules", "settings"],
    ["git", "config", "report"],
    ["check", "migration"],
    ["fix"],
    ["cli", "editor"],
    ["__main__", "__init__"],
]
HEIGHT = {name: height for height, names in enumerate(LAYERS) for name in names}
# All that a clean commit may load. Each costs it half a percent, so each new one is a decision.
STANDARD_MODULES = "__future__ _bisect _functools _sre bisect fcntl gc itertools mmap zlib"
OWN_MODULES = {
    "": "errors finding intervals settings",
    "check": "engine jobs names pipeline planning scheduling",
    "cli": "check options",
    "config": "attributes resolver",
    "git": "changes diff hook",
    "lexicon": "automaton compiled data hash_table keys likeness",
    "report": "progress",
    "rules": "",
    "rules.grammar": "pattern_table",
    "rules.spelling": "scan",
    "startup": "function_tools lazy preload stored_patterns",
    "storage": "cache",
    "text": "characters document encoding language languages lexer literals masks paths"
    " skipped_names skips source",
    "text.languages": "common",
    "text.reader": "_speedups",
    "text.scanners": "html javascript php ruby yaml",
}
CLEAN_FILES = {
    "a.py": '# Open the file, if it is there.\nlog("the file is not open")\n',
    "a.md": "Open the `file`.\n",
    "a.yml": "name: 'the file'  # Open it.\n",
    "a.tsx": "const open = <p>Open it.</p>; // Open the file.\n",
    "a.rb": "puts 'the file' # Open it.\n<<~END\n  text\nEND\n",
    "a.php": "<p>Open it.</p><?php echo 'the file';\n",
    "a.html": "<p>Open it.</p><script>open()</script>\n",
    **dict.fromkeys(["a.c", "a.cs", "a.go", "a.java", "a.kt", "a.rs"], 'open("the file"); // Open it.\n'),
    "a.sh": "echo 'the file' # Open it.\n",
    "pyproject.toml": '[project]\nname = "loader"\n',
}
CONFIGURATION = """
allow = ["foo"]
exclude = ["vendor/"]
[[overrides]]
paths = ["*.md"]
ignore = ["article"]
"""
LIST_IMPORTS = """
import os, sys
before = set(sys.modules)
from msglint.cli import main
assert main(["--staged"]) == 0
print(*set(sys.modules) - before)
"""


def imported_parts(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("msglint"):
            parts = {f"{node.module}.{alias.name}".split(".")[1] for alias in node.names}
            yield from parts - {"__version__"}


def test_imports_run_downward():
    package = PROJECT / "msglint"
    upward = []
    for path in package.rglob("*.py"):
        own = path.relative_to(package).parts[0].removesuffix(".py")
        upward += [(path.name, part) for part in imported_parts(path) if HEIGHT[part] > HEIGHT[own]]
    assert upward == []


@pytest.mark.skipif(sys.platform != "linux", reason="other systems start git through more modules")
@pytest.mark.skipif(not reader.IS_IN_C, reason="the reader in Python is built on `re`")
@pytest.mark.parametrize("configuration", ["", CONFIGURATION])
def test_a_clean_commit_loads_only_these_modules(repo, configuration):
    repo.commit({"msglint.toml": configuration} if configuration else {"old.txt": "the cahce\n"})
    repo.stage(CLEAN_FILES | {".gitattributes": "*.snap generated\n"})
    for _ in "compile", "measure":
        done = repo.run(sys.executable, "-c", LIST_IMPORTS)
        assert done.returncode == 0, done.stderr
    allowed = {"msglint", "ahocorasick", *STANDARD_MODULES.split()}
    for package, names in OWN_MODULES.items():
        prefix = f"msglint.{package}".rstrip(".")
        allowed.update([prefix, *(f"{prefix}.{name}" for name in names.split())])
    assert set(done.stdout.split()) - allowed == set()


@pytest.mark.parametrize(
    ("line", "unused"),
    [
        ("// Open the file.", "ahocorasick"),
        ("// Open the cahce. msglint: ignore", "msglint.rules.grammar.scan"),
        ('log("it has a empty list"); // msglint: ignore', "msglint.rules.spelling.near_miss"),
        ('log("it has a empty list"); // msglint: ignore', "msglint.rules.grammar.agreement"),
    ],
)
def test_a_candidate_loads_only_its_own_rule(repo, line, unused):
    repo.stage({"a.c": line})
    done = repo.run(sys.executable, "-c", LIST_IMPORTS)
    assert done.returncode == 0 and unused not in done.stdout.split(), done.stderr
