"""The typo miner, on the logs of real repositories."""

import os
import random
import subprocess

import pytest

from msglint.git.history import LOG_ARGUMENTS, fixed_pairs
from msglint.lexicon.slips import distance
from tests.support import require_git
from tools.harvest import harvest
from tools.projects import Project

WORDS = set("a cache does doesn't empty fill form from get is not queue receive separate size the".split())


class Repository:
    def __init__(self, path):
        require_git()
        self.path = path
        self.git("init", "--quiet")

    def git(self, *arguments):
        identity = ["-c", "user.name=Ada Lovelace", "-c", "user.email=ada@example.com"]
        command = ["git", "-C", str(self.path), *identity, *arguments]
        return subprocess.run(command, check=True, capture_output=True).stdout

    def commit(self, message, content, name="notes.txt"):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        self.git("add", "--all")
        self.git("commit", "--quiet", "--message", message)

    def change(self, before, after, message="Fix a typo", name="notes.txt"):
        self.commit("Add text", before, name)
        self.commit(message, after, name)

    def pairs(self, words=WORDS):
        return fixed_pairs(self.git("log", *LOG_ARGUMENTS).splitlines(keepends=True), words.__contains__)


@pytest.fixture
def repository(tmp_path, monkeypatch):
    # Under a hook, git's own variables would point at the repository that is being committed to.
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    return Repository(tmp_path)


@pytest.mark.parametrize(
    ("before", "after", "pair"),
    [
        ("fill the cahce\n", "fill the cache\n", ("cahce", "cache")),
        ("getCahceSize()\n", "getCacheSize()\n", ("cahce", "cache")),
        ("MAX_CAHCE_SIZE = 1\n", "MAX_CACHE_SIZE = 1\n", ("cahce", "cache")),
        ("it doesnot fill\n", "it does not fill\n", ("doesnot", "does not")),
        ("it doesnt fill\n", "it doesn\u2019t fill\n", ("doesnt", "doesn't")),
        ('"full\\ncahce"\n', '"full\\ncache"\n', ("cahce", "cache")),
        ("fill the cahce\r\n", "fill the cache\r\n", ("cahce", "cache")),
        ("fill the cahce", "fill the cache", ("cahce", "cache")),
        ("-- fill the cahce\n", "-- fill the cache\n", ("cahce", "cache")),
        ("++ fill the cahce\n", "++ fill the cache\n", ("cahce", "cache")),
        ("fill the cahce from a queue\n", "fill the cache\nfrom a queue\n", ("cahce", "cache")),
        (b"\xff fill the cahce\n", b"\xff fill the cache\n", ("cahce", "cache")),
    ],
)
def test_a_fix_is_found(repository, before, after, pair):
    repository.change(before, after)
    assert repository.pairs() == {pair: 1}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        pytest.param("get form the cache\n", "get from the cache\n", id="the old word is a word"),
        pytest.param("fill the cahce\n", "fill the cachee\n", id="the new word is not"),
        pytest.param("fill the buffr\n", "fill the queue\n", id="a different word"),
        pytest.param("one two three cahce four five\n", "get a size cache is not\n", id="a rewritten line"),
        pytest.param("a cahce\n-\nthe cache\n", "a cache\n-\nthe cahce\n", id="words moved around"),
        pytest.param("the cach\u00e9\n", "the cache\n", id="an accented word"),
        pytest.param(b"\0 the cahce\n", b"\0 the cache\n", id="a binary file"),
    ],
)
def test_other_changes_are_not_fixes(repository, before, after):
    repository.change(before, after)
    assert repository.pairs() == {}


def test_only_commits_about_spelling_are_read(repository):
    repository.change("the cahce\n", "the cache\n", message="Rename a thing")
    repository.change("is emtpy\n", "is empty\n", message="Tidy up\n\nAlso corrects the SPELLING.")
    assert repository.pairs() == {("emtpy", "empty"): 1}


@pytest.mark.parametrize("name", ["vendor/lib/a.go", "po/de.po", "tools/spelling.txt", "app.min.js"])
def test_foreign_files_are_skipped(repository, name):
    repository.change("the cahce\n", "the cache\n", name=name)
    assert repository.pairs() == {}


def test_commits_are_counted_rather_than_lines(repository):
    repository.change("the cahce\na cahce\n", "the cache\na cache\n")
    repository.change("get cahce\n", "get cache\n", name="other.txt")
    assert repository.pairs() == {("cahce", "cache"): 2}


def test_the_users_settings_do_not_change_the_result(repository):
    repository.change("the cahce\n", "the cache\n", name="caf\u00e9 menu.txt")
    settings = "color.ui=always diff.noprefix=true diff.context=9 format.pretty=raw grep.patternType=fixed"
    for setting in settings.split():
        repository.git("config", *setting.split("="))
    assert repository.pairs() == {("cahce", "cache"): 1}


def test_an_empty_log_has_no_pairs():
    assert fixed_pairs([], WORDS.__contains__) == {}


def test_any_single_slip_is_found(repository):
    chance = random.Random(0)
    words = sorted(word for word in WORDS if len(word) > 4 and word.isalpha())
    before, after, expected = [], [], set()
    for number in range(200):
        right = chance.choice(words)
        at = chance.randrange(len(right) - 1)
        head, first, second, tail = right[:at], right[at], right[at + 1], right[at + 2 :]
        wrong = head + chance.choice([second + first, second, first * 2 + second, "z" + second]) + tail
        assert distance(wrong, right) == distance(right, wrong) == 1
        line = f"{' '.join(chance.sample(words, 2))} {{}} {number}\nline {number}\n"
        before.append(line.format(wrong))
        after.append(line.format(right))
        expected.add((wrong, right))
    repository.change("".join(before), "".join(after))
    assert repository.pairs().keys() == expected


def test_a_harvest_counts_words_names_and_fixes(repository, tmp_path_factory):
    repository.change("fill the cahce\n", "fill the cache\n")
    repository.commit("Add a library", "borrowed\n", name="vendor/library.txt")
    project = Project("owner/name", repository.git("rev-parse", "HEAD").decode().strip(), "MIT")
    result = harvest(project, str(repository.path), tmp_path_factory.mktemp("cache"))
    assert result.tree_words == {"fill": 1, "the": 1, "cache": 1}
    assert result.message_words["typo"] == 1
    assert result.author_names == ["ada", "lovelace"]
    assert [tuple(replaced) for replaced in result.replaced] == [("cahce", "cache", 1)]
