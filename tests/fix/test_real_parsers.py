"""Seeded files with planted misspellings. After `--fix`, a real parser reads the same data from each.

Slips in comments and messages may be mended. Each other text is data, also where it looks like a comment.
"""

import ast
import json
import os
import random
import subprocess
from xml.etree import ElementTree

import pytest
import tomli
import yaml

from tests.support import needs_shell
from tests.support.planted import YAML, random_text

SEEDS = range(int(os.environ.get("FUZZ_ROUNDS", "1")))
FILES = 25

TOML = [
    "# @",
    'KEY = "@"  # @',
    "KEY = '# @'",
    'KEY = """\n# @\n\\""" # @\n"""  # @',
    "KEY = '''\n# @\n'' # @'''",
    'KEY = """a "b""""  # "c # @',
    "KEY = [  # @\n  '@',  # @\n  { KEY = \"# @\" },\n]",
    '"@ KEY" = 1  # @',
]
JSON = ['"KEY": "@"', '"@ KEY": 1', '"KEY": "// @"', '"KEY": ["/* @ */", "\\" // @"]', '"message KEY": "@"']
XML = [
    "<!-- @ -->",
    "<!--\n  @\n-->",
    "<KEY>@</KEY>",
    "<KEY title='@'/>",
    '<KEY\n  title="@"/><!-- @ -->',
    "<KEY><![CDATA[<!-- @ -->]]></KEY>",
    "<KEY>&lt;!-- @ --&gt;</KEY>",
    "<?KEY <!-- @ --> ?>",
]
PYTHON = [
    "# @",
    'KEY = "@"  # @',
    "KEY = {'@': '# @'}",
    'KEY = """\n# @\n"""',
    "KEY = (\n    '''\n    @\n    '''\n)",
    "KEY = f\"{table['@']} # @\"",
    "if text == '@':\n    print('@')",
    "print(r'@', table[\"@\"])",
    'print(f"@ {size}")  # @',
    'def KEY():\n    """@"""\n    return "@"',
]
SHELL = [
    "# @",
    'echo "@" >&2',
    "echo '@' >&2  # @",
    "KEY='@'; echo \"$KEY\"",
    'KEY="$(echo "@")"; echo "$KEY"',
    "cat <<END\n# @\nEND",
    "cat <<-'END' | cat\n\t# @\n\tEND",
    "sh -c '\n# @\necho \"@\"\n'",
    '{\n  # @\n  echo "@"\n} | cat',
    'KEY() {\n  echo "@"\n}\necho "$(KEY)"',
    'case "@" in\n  "@") ;;  # @\n  *) echo 1 ;;\nesac',
]


def xml_data(text):
    builder = ElementTree.TreeBuilder(insert_pis=True)
    return ElementTree.tostring(ElementTree.fromstring(text, ElementTree.XMLParser(target=builder)))


def python_data(text):
    """Without its docstrings and what it prints."""
    tree = ast.parse(text)
    for node in ast.walk(tree):
        shown = node.args[0] if isinstance(node, ast.Call) else None
        shown = node.body[0] if isinstance(node, ast.FunctionDef) else shown
        for part in ast.walk(shown) if shown else ():
            if isinstance(part, ast.Constant):
                part.value = None
    return ast.dump(tree)


def shell_data(text):
    """Its messages go to standard error."""
    return subprocess.run(["sh", "-e"], input=text.encode(), capture_output=True, check=True).stdout


FORMATS = [
    ("yml", YAML, "{}\n", "\n", yaml.safe_load),
    ("toml", TOML, "{}\n", "\n", tomli.loads),
    ("json", JSON, "{{\n{}\n}}\n", ",\n", json.loads),
    ("xml", XML, "<all>\n{}\n</all>\n", "\n", xml_data),
    ("py", PYTHON, "{}\n", "\n", python_data),
    pytest.param("sh", SHELL, "{}\n", "\n", shell_data, marks=needs_shell),
]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("ending", "frames", "whole", "separator", "data_of"), FORMATS, ids="yml toml json xml py sh".split()
)
def test_only_comments_and_messages_differ(folder, seed, ending, frames, whole, separator, data_of):
    rng = random.Random(seed)
    texts = {f"{at}.{ending}": whole.format(separator.join(random_text(rng, frames))) for at in range(FILES)}
    # A slip that its file also has as data is never fixed, so some files have each only once.
    texts |= {
        f"one{at}.{ending}": whole.format(*random_text(rng, [one])) for at, one in enumerate(frames * 3)
    }
    for name, text in texts.items():
        folder.write(name, text)
    assert folder.msglint("--fix").returncode == 1
    changed = [name for name, text in texts.items() if folder.read(name) != text]
    assert len(changed) >= 5 or (ending == "json" and not changed)
    for name in texts:
        assert data_of(folder.read(name)) == data_of(texts[name]), folder.read(name)
