"""The cache may save time, and must change nothing else."""

import os
import random
import re
import subprocess
import time

import pytest

from tests.support import SCRIPTS, Folder, needs_modes

TYPO = "An old cahce line.\n"
CLEAN = "An old cache line.\n"
FOUND = [("a.txt", 1, "cahce")]
LINES = [TYPO, CLEAN, "// One dimesion only.\n", 'log("the dims is empty");\n', "// msglint: ignore-file\n"]
CONFIGURATIONS = [
    "",
    'allow = ["cahce"]',
    'ignore = ["agreement"]',
    'exclude = ["*.c"]',
    "max-file-size = 60",
    "ignore-patterns = ['One.*']",
    'extend-select = ["unused-suppression"]\nallow = ["dimesion", "caculation"]',
]


def from_cache(folder, *arguments, **options):
    done = folder.msglint("--stats", *arguments, **options)
    return int(re.search(r"(\d+) from the cache", done.stderr)[1])


def outcome(folder, *arguments):
    done = folder.msglint(*arguments)
    return done.returncode, done.stdout, done.stderr


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "cache"


def test_a_second_run_uses_the_cache_and_writes_nothing_in_the_tree(folder):
    folder.write("a.txt", TYPO)
    folder.write("b.txt", CLEAN)
    assert [from_cache(folder), from_cache(folder), from_cache(folder, "a.txt")] == [0, 2, 1]
    assert from_cache(folder) == 2
    assert folder.found() == FOUND
    assert sorted(os.listdir(folder.path)) == ["a.txt", "b.txt"]


def test_no_cache_neither_stores_nor_reads(folder):
    folder.write("a.txt", TYPO)
    assert [from_cache(folder, "--no-cache"), from_cache(folder), from_cache(folder, "--no-cache")] == [0] * 3


def test_the_default_place_is_the_users_cache_folder(folder, tmp_path, monkeypatch):
    monkeypatch.delenv("MSGLINT_CACHE_DIR")
    folder.write("a.txt", TYPO)
    folder.msglint(env={"XDG_CACHE_HOME": str(tmp_path / "xdg")})
    assert os.listdir(tmp_path / "xdg/msglint")


@pytest.mark.parametrize("age", [0, 2.2], ids=["fresh", "trusted by its time stamp"])
def test_new_content_of_the_same_size_and_date_is_noticed(folder, age):
    file = folder.write("a.txt", CLEAN)
    time.sleep(age)
    assert folder.found() == folder.found() == []
    before = file.stat()
    folder.write("a.txt", TYPO)
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert folder.found() == FOUND


def test_changed_settings_are_noticed(folder):
    folder.write("a.txt", TYPO)
    folder.write("words.txt", "")
    folder.write("msglint.toml", 'dictionaries = ["words.txt"]\n')
    assert folder.found() == FOUND
    assert folder.found("--ignore", "misspelling") == []
    folder.write("words.txt", "cahce\n")
    assert folder.found() == []
    assert folder.found("--isolated", "a.txt") == FOUND


def test_the_same_content_under_another_name_or_in_another_tree(folder, tmp_path):
    for name in "a.py", "b.md":
        folder.write(name, 'fail("the dims is empty")\n')
    assert [one["path"] for one in folder.findings() + folder.findings()] == ["a.py", "a.py"]
    other = Folder(tmp_path / "other")
    other.write("a.py", "pass\n")
    assert other.found() == []


def test_cached_findings_can_be_fixed(folder):
    folder.write("a.txt", TYPO)
    folder.msglint()
    assert folder.msglint("--fix").returncode == 1
    assert (folder.read("a.txt"), folder.found()) == (CLEAN, [])


@pytest.mark.parametrize("seed", range(int(os.environ.get("FUZZ_ROUNDS", "1"))))
def test_cached_plain_and_parallel_runs_agree(folder, seed):
    chance = random.Random(seed)
    names = [f"{place}{stem}.{kind}" for place in ("", "src/") for stem in "ab" for kind in ("c", "txt")]
    (folder.path / "src").mkdir()
    for step in range(6):
        for name in chance.sample(names, 3 if step else len(names)):
            file = folder.write(name, "".join(chance.choices(LINES, k=chance.randint(0, 4))))
            if chance.random() < 0.2:
                file.replace(folder.path / chance.choice(names))
        if chance.random() < 0.5:
            folder.write(chance.choice(["msglint.toml", "src/msglint.toml"]), chance.choice(CONFIGURATIONS))
        for number in range(2):  # New work that is large enough to start workers for.
            folder.write(f"src/large{number}.md", f"{TYPO}{step}" + (" " * 99 + "\n") * 8000)
        arguments = chance.choice([[], [], ["src"], ["--isolated"], ["--format=json"]])
        plain = outcome(folder, "--no-cache", "--jobs=1", *arguments)
        assert outcome(folder, "--jobs=2", *arguments) == plain
        assert outcome(folder, *arguments) == plain


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"",
        lambda content: bytes(len(content)),
        lambda content: content[: len(content) // 2],
        lambda content: content.replace(b"cahce", b"wrong"),
    ],
)
def test_a_damaged_cache_is_rebuilt(folder, cache, damage):
    folder.write("a.txt", TYPO)
    folder.write("msglint.toml", 'allow = ["dimesion"]\n')
    expected = outcome(folder)
    for file in filter(os.path.isfile, cache.rglob("*")):
        file.write_bytes(damage(file.read_bytes()))
    assert outcome(folder) == expected
    assert from_cache(folder) == 1


def test_an_unwritable_cache_only_costs_time(folder, cache, monkeypatch):
    folder.write("a.txt", TYPO)
    folder.write("msglint.toml", 'allow = ["dimesion"]\n')
    expected = outcome(folder)
    for file in list(filter(os.path.isfile, cache.rglob("*"))):
        file.unlink()
        file.mkdir()
    assert outcome(folder) == expected
    (cache / "read-only").mkdir(0o500)
    for place in cache / "read-only", folder.path / "a.txt", folder.path / "a.txt/inside":
        monkeypatch.setenv("MSGLINT_CACHE_DIR", str(place))
        assert outcome(folder) == expected


def test_concurrent_runs_with_different_settings(folder):
    for number in range(50):
        folder.write(f"{number}.c", "".join(LINES[:4]))
    choices = [["--format=json", f"--ignore={rule}"] for rule in ("agreement", "misspelling")]
    expected = [folder.msglint("--no-cache", *arguments).stdout for arguments in choices]
    runs = [
        subprocess.Popen(
            [SCRIPTS / "msglint", *arguments], cwd=folder.path, stdout=subprocess.PIPE, text=True
        )
        for arguments in choices * 3
    ]
    assert [run.communicate()[0] for run in runs] == expected * 3
    assert [folder.msglint(*arguments).stdout for arguments in choices] == expected


def modes_in(cache):
    return {path.stat().st_mode & 0o777 for path in cache.iterdir()}


@needs_modes
def test_only_its_owner_can_read_it(folder, cache):
    folder.write("msglint.toml", 'exclude = ["vendor/"]\n')
    folder.write("a.txt", TYPO)
    assert folder.found() == FOUND
    assert (cache.stat().st_mode & 0o777, modes_in(cache)) == (0o700, {0o600})


@needs_modes
@pytest.mark.parametrize(("other_file", "mode"), [(False, 0o700), (True, 0o755)])
def test_even_a_clean_commit_closes_a_cache_that_others_can_read(repo, cache, other_file, mode):
    old = Folder(cache).write("results-0.msglint-cache", "password")
    old.chmod(0o644)
    cache.chmod(0o755)
    if other_file:
        Folder(cache).write("notes.txt", "")
    repo.stage({"a.txt": CLEAN})
    assert repo.found("--staged") == []
    assert (cache.stat().st_mode & 0o777, old.stat().st_mode & 0o777) == (mode, 0o600)
