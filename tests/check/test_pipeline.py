"""Every mode takes one path, so the hook and a run over the tree agree, and no text is read twice."""

import os
import random
import sys

import pytest

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "4"))
COMMITS = 25
CONFIGURATION = """
exclude = ["vendor/"]
[[overrides]]
paths = ["legacy/"]
ignore = ["misspelling", "near-miss", "article"]
[[overrides]]
paths = ["*.sh"]
allow = ["cahce"]
"""
FOLDERS = ["src", "vendor", "legacy", "tests"]
WRONG = [
    "# Flush the cahce first.",
    "# Then we start reblaancing the shards.",
    "cahce_size = 1",
    'log("it has a empty list")',
]
SUPPRESSIONS = [
    "# msglint: ignore-next-line",
    "# msglint: ignore-next-line[cahce]",
    "# msglint: ignore-file[cahce]",
    "# msglint: ignore-file[near-miss]",
    "# cspell:ignore cahce reblaancing",
    "# msglint: off",
    "# msglint: on",
]
COUNT_READS = """
import sys
from msglint.text import reader
read, paths = reader.read, []
reader.read = lambda file, *others: paths.append(file.path) or read(file, *others)
from msglint.cli import main
main(sys.argv[1:])
print(paths.count("a.c"))
"""


def new_path(rng):
    return f"{rng.choice(FOLDERS)}/f{rng.randrange(1000)}{rng.choice(['.py', '.py', '.sh'])}"


def insert(rng, lines, *new):
    at = rng.randint(0, len(lines))
    lines[at:at] = new


def changed(rng, files):
    """A line is added, suppressed, moved, copied or dropped, or a file is renamed or copied."""
    files = {path: list(lines) for path, lines in files.items()}
    path = rng.choice(sorted(files))
    lines, other = files[path], files[rng.choice(sorted(files))]
    telling = [at for at, line in enumerate(lines) if not line.startswith("size_")]
    step = rng.choice(["add", "suppress", "move", "move", "copy", "drop", "rename", "copy file"])
    if step == "add" or not telling:
        insert(rng, lines, rng.choice(WRONG) + rng.choice(["", "  # msglint: ignore"]))
    elif step == "suppress":
        insert(rng, lines, rng.choice(SUPPRESSIONS), rng.choice(WRONG))
    elif step == "move":
        insert(rng, other, rng.choice(["", "    "]) + lines.pop(rng.choice(telling)))
    elif step == "copy":
        insert(rng, other, lines[rng.choice(telling)])
    elif step == "drop":
        del lines[rng.choice(telling)]
    else:
        files[new_path(rng)] = files.pop(path) if step == "rename" else list(lines)
    return files


@pytest.mark.parametrize("seed", range(ROUNDS))
def test_a_commit_that_passes_leaves_a_clean_tree_clean(repo, seed):
    def stage(old, new):
        for path in old.keys() - new.keys():
            (repo.path / path).unlink()
        for path, lines in new.items():
            repo.write(path, "\n".join([*lines, ""]))
        repo.git("add", "--all")

    rng = random.Random(seed)
    files = {f"{folder}/a.py": [f"size_{folder}_{number} = 0" for number in range(8)] for folder in FOLDERS}
    files["vendor/a.py"] += WRONG
    files["legacy/a.py"] += WRONG
    files["src/a.py"] += ["# msglint: off", *WRONG]
    stage({}, files)
    repo.commit({"msglint.toml": CONFIGURATION})
    verdicts = set()
    for _ in range(COMMITS):
        after = changed(rng, files)
        stage(files, after)
        passes = repo.found("--staged") == []
        assert passes == (repo.found("--no-cache") == []), repo.git("diff", "--cached", "-M")
        verdicts.add(passes)
        if passes:
            repo.git("commit", "--quiet", "--allow-empty", "--message", "Change")
            files = after
        else:
            stage(after, files)
    assert verdicts == {False, True}


@pytest.mark.parametrize("mode", ["--staged", "--no-cache"])
@pytest.mark.parametrize(("options", "reads"), [(["--format=github"], 1), (["--fix"], 2)])
def test_a_finding_is_read_once_and_once_more_after_its_fix(repo, mode, options, reads):
    repo.commit({"a.c": "int a;\n"})
    repo.stage({"a.c": "int a;\n// flush the cahce first\n"})
    done = repo.run(sys.executable, "-c", COUNT_READS, mode, *options)
    assert int(done.stdout.split()[-1]) == reads
    assert ("cahce" in repo.read("a.c")) == (options != ["--fix"])
