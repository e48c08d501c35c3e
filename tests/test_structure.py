"""Imports run downward only, and a clean commit loads little."""

import ast
import sys

import pytest
from conftest import PROJECT

from msglint import reader

LAYERS = [
    ["errors", "finding", "function_tools", "rule", "runs"],
    ["storage"],
    ["dictionary", "preload"],
    ["syntax"],
    ["spelling", "grammar", "calls"],
    ["rules"],
    ["reader", "settings"],
    ["engine"],
    ["sources", "config", "reports"],
    ["run", "migration"],
    ["fixes"],
    ["commands"],
    ["cli", "editor"],
    ["__main__", "__init__"],
]
HEIGHT = {name: height for height, names in enumerate(LAYERS) for name in names}
# What Python and `functools` do not load by themselves.
STANDARD_MODULES = {"__future__", "_bisect", "_sre", "bisect", "fcntl", "gc", "mmap", "zlib"}
RE_MODULES = {
    "re",
    "enum",
    "copyreg",
    "collections.abc",
    "_sre",
    "_locale",
    "sre_compile",
    "sre_constants",
    "sre_parse",
}
RE_MODULES |= {f"re._{name}" for name in ("casefix", "compiler", "constants", "parser")}
LIST_IMPORTS = """
import functools, os, sys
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
@pytest.mark.parametrize("configuration", ["", 'allow = ["foo"]\nexclude = ["vendor/"]\n'])
def test_a_clean_commit_imports_little(repo, configuration):
    repo.commit({"msglint.toml": configuration} if configuration else {"old.txt": "the cahce\n"})
    repo.stage({"a.py": '# Open the file, if it is there.\nlog("the file is not open")\n'})
    repo.stage({"a.md": "Open the `file`.\n", "a.yml": "name: 'the file'  # Open it.\n"})
    repo.stage({"pyproject.toml": '[project]\nname = "loader"\n'})
    for _ in "compile", "measure":
        done = repo.run(sys.executable, "-c", LIST_IMPORTS)
        assert done.returncode == 0, done.stderr
    modules = set(done.stdout.split())
    own = {name for name in modules if name.startswith("msglint")}
    of_the_twin = set() if reader.IS_IN_C else RE_MODULES | {"array"}
    assert modules - own - of_the_twin - (RE_MODULES if configuration else set()) <= STANDARD_MODULES | {
        "ahocorasick"
    }
    unused = (
        "msglint.reports.text",
        "msglint.fixes",
        "msglint.run.results",
        "msglint.rules.agreement",
        "msglint.grammar.sentence",
        "msglint.spelling.spot",
    )
    assert own.isdisjoint(unused)
