"""Seeded properties of the staged diff, with real git as the judge. FUZZ_ROUNDS asks for a longer run."""

import os
import random
import re

import pytest

from msglint import check_text
from msglint.git.changes import Comparison
from tests.support import needs_odd_names

SEEDS = range(int(os.environ.get("FUZZ_ROUNDS", "1")))
LIMIT = 10**6
# Lines that a careless parser would take for the patch's own.
TRICKY_LINES = [
    *b"|a|b|a\r|+|-| |+a|-a| a|++ x|-- x|+++ b/x|--- a/x|@@ -1 +1 @@|diff --git a/x b/x|\\".split(b"|"),
    *b"\\ No newline at end of file|Binary files a and b differ|\x0c|a\rb|\r|\xff|\xe2\x80\xa8".split(b"|"),
]
SOURCE_LINES = [
    "",
    "int count = 0;",
    "// Empty the cahce before use.",
    "// This value is larger thank the",
    "// the limit.",
    "/*",
    "*/",
    '"""',
    "# Start reblaancing the tree.",
    'log("the dims is empty");',
    'log("the input does not "',
    '    "contains a tensor");',
    '    "have a empty shape");',
    'log("the shapes "',
    '    "is not support");',
    "The caculation is slow.",
    "// msglint: ignore-next-line",
    "// msglint: off",
    "// msglint: on",
    "```",
]


def edit(chance, lines, pool):
    lines = list(lines)
    for _ in range(chance.randint(1, 4)):
        start = chance.randint(0, len(lines))
        lines[start : start + chance.randint(0, 2)] = chance.choices(pool, k=chance.randint(0, 2))
    return lines


def stage_versions(repo, versions):
    repo.commit({name: old for name, (old, _) in versions.items()})
    repo.stage({name: new for name, (_, new) in versions.items()})


def added_by_git(repo):
    """By path, from git's ordinary patch. Without full context git may match lines differently."""
    added = {}
    patch = repo.git("diff", "--cached", "--no-renames", "-U9999", "--output-indicator-new=>")
    for line in patch.split("\n"):
        if line.startswith("diff --git"):
            numbers, number = added.setdefault(line.rpartition(" b/")[2], set()), 0
        elif line.startswith((" ", ">")):
            number += 1
            numbers.update([number] if line[0] == ">" else [])
    return added


def parsed(repo, monkeypatch):
    monkeypatch.chdir(repo.path)
    loaded = {change.path: change.load(LIMIT) for change in Comparison.staged().changes()}
    return {
        path: (content, {number for first, last in runs for number in range(first, last + 1)})
        for path, (content, runs) in loaded.items()
    }


def lines_of(content):
    return re.split(rb"\r?\n", content)


@pytest.mark.parametrize("seed", SEEDS)
def test_content_and_added_lines_are_gits(repo, monkeypatch, seed):
    chance = random.Random(seed)
    versions = {}
    for number in range(300):
        pool = chance.sample(TRICKY_LINES, chance.randint(2, 8))
        old = chance.choices(pool, k=chance.randint(0, 8))
        pair = [b"\n".join(lines) + chance.choice([b"\n", b""]) for lines in (old, edit(chance, old, pool))]
        if pair[0] != pair[1]:
            versions[f"{number}.txt"] = pair
    stage_versions(repo, versions)
    expected, found = added_by_git(repo), parsed(repo, monkeypatch)
    assert found.keys() == versions.keys()
    for name, (old, new) in versions.items():
        content, added = found[name]
        assert content == new, (old, new)
        if b"\r" in new and b"\n" not in new:
            continue  # Its lines end in CR, which git does not see.
        assert added <= expected[name], (old, new)
        # Git also counts a last line that only gained or lost its end.
        excused = [lines_of(new)[number - 1] for number in expected[name] - added]
        unended = [lines_of(old)[-1], lines_of(new)[-1]]
        assert len(excused) <= (not old.endswith(b"\n")) + (not new.endswith(b"\n")), (old, new)
        assert all(line in unended or line + b"\r" in unended for line in excused), (old, new)
        unseen = {n for n in expected[name] if lines_of(new)[n - 1].strip(b"\r") not in old}
        assert unseen <= added, (old, new)


@pytest.mark.parametrize(
    ("old", "new", "added"),
    [
        (b"a", b"a\nb\n", {2}),
        (b"a", b"a\r\nb", {2}),
        (b"a", b"a\na\n", {2}),
        (b"a\nb\n", b"a", set()),
        (b"a\n", b"a\na", {2}),
        (b"a\n", b"", set()),
        (b"", b"\n", {1}),
        (b"\0\1\2binary\na\n", b"a\nb\n", {1, 2}),
    ],
)
def test_ends_of_files(repo, monkeypatch, old, new, added):
    stage_versions(repo, {"a.txt": (old, new)})
    assert parsed(repo, monkeypatch) == {"a.txt": (new, added)}


@needs_odd_names
@pytest.mark.parametrize("seed", SEEDS)
def test_any_mix_of_changes_pairs_each_path_with_its_own_content(repo, monkeypatch, seed):
    chance = random.Random(seed)
    first = repo.commit({"first": ""})
    texts = [b"", b"\0\1\2binary", *(b"shared\n" * 9 + b"%d\n" % number for number in range(9)), b"a", b"b\n"]
    blobs = {repo.git("hash-object", "-w", "--stdin", stdin=text): text for text in texts}
    trees = []
    for _ in range(2):
        tree = {
            f"{number} \n'\"": (mode, first if mode == "160000" else chance.choice(list(blobs)))
            for number in chance.sample(range(90), 60)
            for mode in chance.choices(["100644", "100755", "120000", "160000"], [4, 2, 1, 1])
        }
        repo.git("commit", "--allow-empty", "--message", "Change")
        repo.git("read-tree", "--empty")
        entries = "".join(f"{mode} {blob}\t{name}\0" for name, (mode, blob) in tree.items())
        repo.git("update-index", "-z", "--index-info", stdin=entries)
        trees.append(tree.items())
    expected = {name: blobs[blob] for name, (mode, blob) in trees[1] - trees[0] if mode.startswith("100")}
    assert {name: content for name, (content, _) in parsed(repo, monkeypatch).items()} == expected


@pytest.mark.parametrize("seed", SEEDS)
def test_staged_findings_are_the_whole_file_findings_on_the_added_lines(repo, seed):
    chance = random.Random(seed)
    versions = {}
    for number in range(200):
        old = chance.choices(SOURCE_LINES, k=chance.randint(0, 12))
        end = chance.choice(["\n", "\n", "\r\n"])
        pair = ["".join(line + end for line in lines) for lines in (old, edit(chance, old, SOURCE_LINES))]
        versions[f"{number}.{chance.choice(['c', 'py', 'js', 'md', 'txt'])}"] = pair
    stage_versions(repo, versions)
    added = added_by_git(repo)
    everything = repo.findings()
    whole = [
        one
        for one in everything
        if not added.get(one["path"], set()).isdisjoint(range(one["line"], one["end_line"] + 1))
    ]
    staged = repo.findings("--staged")
    assert len(staged) > 20
    assert [one for one in staged if one not in everything] == []
    # Only where a suppression may have moved is a line blamed that was there before.
    assert all("msglint" in "".join(versions[one["path"]]) for one in staged if one not in whole)
    old_texts = {one.text for name, (old, _) in versions.items() for one in check_text(old, name)}
    assert {one["text"] for one in whole if one not in staged} <= old_texts
