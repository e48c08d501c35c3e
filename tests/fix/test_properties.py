"""What holds for the fixes of any file, tried on seeded random ones."""

import ast
import os
import random
import re

import pytest

from msglint import lexicon
from tests.support import PROJECT

# So many that few files share a phrase, which would hold its fix back.
NOUNS = [line.split()[0] for line in (PROJECT / "dictionaries/grammar/nouns.txt").read_text().splitlines()]
RIGHT = [noun for noun in NOUNS if len(noun) > 6 and lexicon.frequency(noun) > 100]
WRONG = "cahce Recieve SEPERATE doesnt doesnot lenght max_lenght adress's".split()
WRONG += ["is is", "a empty", "does not contains", "less then"]
OTHER = [
    "%s",
    "{}",
    "\\n",
    "\\t",
    "caf\xe9",
    "\u65e5\u672c\u8a9e",
    "\U0001f600",
    "https://example.org/adress",
    "\t",
]
FRAMES = {
    "py": ["# {}", 'say("{}")', "say('{}')", "say(r'{}')", '"""{}"""', 'cahce_size = say("{}")  # {}', "\f"],
    "c": ["/* {} */", 'say("{}"\n    "{}");', "int max_lenght;  // {}", ""],
    "sh": ["# {}", "echo '{}'", 'echo "{}"'],
    "md": ["{}", "- {} `{}`", "```\n{}\n```", ""],
}
FILES = 120


def random_prose(rng, frame):
    """Errors stand apart, since the fix of one could uncover another that was not reported."""
    parts = [
        f"{rng.choice(RIGHT)} {rng.choice(WRONG + OTHER)} {rng.choice(RIGHT)}"
        for _ in range(rng.randint(1, 4))
    ]
    text = "we see " + " and ".join(parts)
    return text.replace("'s", "") if "'" in frame else text


def random_text(rng, frames):
    lines = []
    for frame in rng.choices(frames, k=rng.randint(1, 8)):
        lines += frame.format(random_prose(rng, frame), random_prose(rng, frame)).split("\n")
    endings = rng.choice([["\n"], ["\r\n"], ["\n", "\r\n"]])
    text = "".join(line + rng.choice(endings) for line in lines)
    return text.rstrip("\r\n") if rng.random() < 0.3 else text


@pytest.fixture(params=range(int(os.environ.get("FUZZ_ROUNDS", "1"))), ids="seed {}".format)
def originals(request, folder):
    """Each file's text and encoding."""
    rng = random.Random(request.param)
    files = {}
    for number in range(FILES):
        ending = rng.choice(list(FRAMES))
        text, codec = random_text(rng, FRAMES[ending]), rng.choice(["utf-8", "utf-8-sig", "utf-16"])
        files[f"{number}.{ending}"] = text, codec
        folder.write(f"{number}.{ending}", text.encode(codec))
    return files


def snapshot(folder):
    return {file.name: file.read_bytes() for file in folder.path.iterdir()}


def with_gaps(text, findings):
    """A pattern for the text with each finding left, or replaced by its first suggestion, escaped or not."""
    lines, parts = text.split("\n"), []
    for number, line in enumerate(lines, 1):
        done, pattern = 0, ""
        for one in findings:
            if one["line"] == number:
                suggestion = re.escape(one["suggestions"][0]).replace("'", r"\\?'")
                pattern += (
                    re.escape(line[done : one["column"] - 1]) + f"(?:{suggestion}|{re.escape(one['text'])})"
                )
                done = one["end_column"] - 1
        parts.append(pattern + re.escape(line[done:]))
    return "\n".join(parts)


def without_strings(source):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant):
            node.value = None
    return ast.dump(tree)


def test_a_safe_fix_changes_only_the_reported_spans_and_only_once(folder, originals):
    safe = [one for one in folder.findings() if one["fix"] == "safe"]
    assert len(safe) > FILES
    left = folder.findings("--fix")
    once = snapshot(folder)
    assert sum(once[name] != text.encode(codec) for name, (text, codec) in originals.items()) > FILES / 4
    assert "safe" not in {one["fix"] for one in left}
    for name, (text, codec) in originals.items():
        new = once[name].decode(codec)
        assert new.encode(codec) == once[name]
        assert re.fullmatch(with_gaps(text, [one for one in safe if one["path"] == name]), new), (text, new)
        if name.endswith(".py"):
            assert without_strings(new) == without_strings(text)
    assert folder.findings("--fix") == left
    assert snapshot(folder) == once


def test_unsafe_fixes_keep_lines_and_syntax_and_act_only_once(folder, originals):
    left = folder.findings("--unsafe-fixes")
    once = snapshot(folder)
    for name, (text, codec) in originals.items():
        new = once[name].decode(codec)
        assert re.findall("\r?\n", new) == re.findall("\r?\n", text)
        if name.endswith(".py"):
            ast.parse(new)
        if name.endswith(".sh"):
            assert all(line.count("'") == 2 for line in new.split("\n") if line.startswith("echo '"))
    assert folder.findings("--unsafe-fixes") == left
    assert snapshot(folder) == once
