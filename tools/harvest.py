"""Reduce one project to counts: its words, its authors' names and the words that it replaced."""

import json
import re
import string
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from msglint.git.history import FOREIGN_PATH, LOG_ARGUMENTS, TYPO_COMMIT, WORD, replaced_pairs
from tools.projects import Project, find_clone, git

# Directories that may hold a copy of a project that msglint is measured on.
MEASURED = """
    actix-web brpc cann celery cmcurl cmlibuv curl graphengine jekyll libcurl libuv mindspore mnn mybatis
    nacos nsq paddle-lite prometheus pytest _pytest ripgrep rocksdb scrapy sequelize tnn tokio tvm vite
    zookeeper
""".split()
SKIPPED_PATH = re.compile(
    rf"(^|/)({'|'.join(MEASURED)}|test_?data|fixtures?|(__)?snapshots?(__)?|data(sets?)?|corpus|generated"
    r"|dist|langs?|de|es|fr|id|it|ja|ko|nl|pl|pt|ru|tr|vi|zh|[a-z]{2}[-_](br|cn|de|es|fr|jp|kr|tw))/"
    r"|\.pb\.|_pb2|[._]generated\.|(^|/)(authors|contributors|credits|thanks)",
    re.IGNORECASE,
)
TEXT_FILE = re.compile(
    r"\.(c|h|cc|cpp|cxx|hh|hpp|cu|cuh|m|mm|py|pyx|java|kt|scala|groovy|cs|fs|go|rs|jsx?|tsx?|mjs|vue|rb|php"
    r"|swift|sh|bash|zsh|ps1|pl|pm|lua|exs?|erl|hs|ml|clj|dart|jl|r|zig|nim|el|vim|sql|proto|cmake|tf|s?css"
    r"|ya?ml|toml|mdx?|markdown|rst|adoc|asciidoc|pod|txt)$",
    re.IGNORECASE,
)
GENERATED = re.compile(rb"do not edit|@generated|auto-?generated|generated (by|from)", re.IGNORECASE)
ESCAPE = re.compile(rb"\\[a-z]")
PLACEHOLDER = re.compile(rb"%[a-z]")
# Runs of letters and digits that change kind this often are hashes or base64.
RANDOM = re.compile(r"(?:[0-9]+[A-Za-z]+){3}|[A-Za-z0-9]{60}")
IN_TOKEN = (string.ascii_letters + string.digits + "'").encode() + bytes(range(128, 256))
SEPARATORS_TO_SPACES = bytes(byte if byte in IN_TOKEN else 32 for byte in range(256))

LARGEST_FILE = 400_000
LARGEST_SAMPLE = 20_000_000
# Mirrors often leave out larger blobs. Skipping their commits gives one result from any clone.
LARGEST_BLOB = 4 * 2**20 - 1


class Harvest(NamedTuple):
    tree_words: dict[str, int]
    message_words: dict[str, int]
    author_names: list[str]
    replaced: list[tuple[str, str, int]]


class Commit(NamedTuple):
    id: bytes
    author: bytes
    message: bytes


def harvest(project: Project, clones: str, cache: Path) -> Harvest:
    saved = cache / f"{project.commit}.json"
    if not saved.exists():
        clone = find_clone(project, clones)
        commits = list(human_commits(clone, project.commit))
        authors = b" ".join({commit.author for commit in commits}).decode(errors="replace").lower()
        replaced = replaced_pairs(typo_log(clone, commits).split(b"\n"))
        result = Harvest(
            count_words(source_files(clone, project.commit)),
            count_words({commit.message for commit in commits}),
            sorted({name for name in re.split(r"[\s,.-]+", authors) if re.fullmatch("[a-z]{3,}", name)}),
            sorted((old, new, count) for (old, new), count in replaced.items()),
        )
        cache.mkdir(parents=True, exist_ok=True)
        partial = saved.with_suffix(".partial")
        partial.write_text(json.dumps(result))
        partial.replace(saved)
    return Harvest(*json.loads(saved.read_text()))


def human_commits(clone: Path, head: str) -> Iterator[Commit]:
    """Yield the history without merges and bots, whose messages quote other projects' release notes."""
    log = git(clone, "log", "--no-merges", "--no-show-signature", "-z", "--format=%H%n%an%n%B", head)
    for entry in log.split(b"\0")[:-1]:
        commit = Commit(*entry.split(b"\n", 2))
        if not re.search(rb"(?i)bot\b|renovate|greenkeeper", commit.author):
            yield commit


def typo_log(clone: Path, commits: list[Commit]) -> bytes:
    """Return the patches of the typo commits, without large changes that fix a typo in passing."""
    cue = re.compile(TYPO_COMMIT.encode())
    most_files = {
        commit.id: 1000 if cue.search(commit.message.partition(b"\n")[0].lower()) else 12
        for commit in commits
        if cue.search(commit.message.lower())
    }
    if not most_files:
        return b""
    log = ("log", "--no-walk=unsorted", "--stdin")
    raw = ("--raw", "--no-abbrev", "--no-renames", "--no-show-signature", "--format=%x00%H")
    entries = git(clone, *log, *raw, stdin=b"\n".join(most_files)).split(b"\0")[1:]
    blobs = {
        entry[:40]: b"".join(re.findall(rb"(?m)^:1[02]\d+ 1[02]\d+( \w+ \w+) M", entry)).split()
        for entry in entries
        if entry.count(b"\n:") <= most_files[entry[:40]]
    }
    sizes = blob_sizes(clone, {blob for changed in blobs.values() for blob in changed})
    chosen = [
        commit
        for commit, changed in blobs.items()
        if changed and all(sizes.get(blob, LARGEST_BLOB + 1) <= LARGEST_BLOB for blob in changed)
    ]
    if not chosen:
        return b""
    excluded = [f":(exclude,glob,icase)**/{name}/**" for name in MEASURED]
    return git(clone, *log, *LOG_ARGUMENTS, "--", *excluded, stdin=b"\n".join(chosen))


def blob_sizes(clone: Path, blobs: Iterable[bytes]) -> dict[bytes, int]:
    """Return the sizes of those blobs that the clone has."""
    listing = git(clone, "cat-file", "--buffer", "--batch-check", stdin=b"\n".join(blobs))
    return {blob: int(size) for blob, size in re.findall(rb"(\w+) blob (\d+)", listing)}


def source_files(clone: Path, head: str) -> Iterator[bytes]:
    """Yield the files that people wrote. A large tree is sampled, in the order of its blob ids."""
    blobs = set()
    for entry in git(clone, "ls-tree", "-r", "-z", head).split(b"\0")[:-1]:
        details, _, name = entry.partition(b"\t")
        path = name.decode(errors="replace")
        if TEXT_FILE.search(path) and not FOREIGN_PATH.search(path) and not SKIPPED_PATH.search(path):
            blobs.add(details.split()[2])
    sample, total = {}, 0
    for blob, size in sorted(blob_sizes(clone, blobs).items()):
        if size <= LARGEST_FILE and total < LARGEST_SAMPLE:
            sample[blob] = size
            total += size
    contents = git(clone, "cat-file", "--buffer", "--batch", stdin=b"\n".join(sample))
    end = 0
    for size in sample.values():
        start = contents.index(b"\n", end) + 1
        end = start + size + 1
        if is_written_by_people(text := contents[start:end]):
            yield text


def is_written_by_people(text: bytes) -> bool:
    minified = len(text) > 200 * text.count(b"\n")
    translated = len(text.decode("ascii", errors="ignore")) < 0.9 * len(text)
    return not (minified or translated or b"\0" in text or GENERATED.search(text, 0, 600))


def count_words(texts: Iterable[bytes]) -> dict[str, int]:
    tokens: Counter[bytes] = Counter()
    for text in texts:
        plain = PLACEHOLDER.sub(b" ", ESCAPE.sub(b" ", text)).replace("\u2019".encode(), b"'")
        tokens.update(plain.translate(SEPARATORS_TO_SPACES).split())
    words: Counter[str] = Counter()
    for token, count in tokens.items():
        if token.isascii() and not RANDOM.search(name := token.decode()):
            for word in WORD.findall(name):
                words[word.lower()] += count
    return dict(words)
