"""Find the lines that have some words, in a commit or in the index."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from msglint import git
from msglint.startup.stored_patterns import stored_pattern

WORDS_A_CALL, PATHS_A_CALL = 300, 150  # They keep a command line within the limit of Windows.
MOST_NAMED_PATHS = 600  # For more, one search of everything is faster.
GREP = "grep --text -F -z --full-name --no-color --no-column --no-recurse-submodules".split()
MATCH = stored_pattern(r"([^\0]*)\0(\d+)\0(.*)\n")
EVERYTHING = [":/"]
INDEX = "--cached"
PARTIAL_CLONE = r"^(remote\..*\.promisor|extensions\.partialclone)$"
ENCODED = ":(top,exclude,attr:!working-tree-encoding)"

Line = tuple[str, int, str]  # Its path from the top, its number and its text.


def lines_with(
    words: list[str], tree: str, pathspecs: list[str], options: Sequence[str] = ()
) -> Iterator[Line]:
    """`tree` is a commit, or `INDEX`."""
    for paths in _in_batches(pathspecs, PATHS_A_CALL):
        found: dict[tuple[str, str, str], None] = {}
        for some in _in_batches(words, WORDS_A_CALL):
            call = git.Call(*GREP, "--line-number", *options, *_as_patterns(some), tree, "--", *paths)
            found |= dict.fromkeys(MATCH.findall(call.output(1).decode(errors="surrogateescape")))
        for path, number, line in found:
            yield path.removeprefix(f"{tree}:"), int(number), line.lstrip("\ufeff").strip()


def lines_anywhere(words: list[str], commit: str, options: Sequence[str] = ()) -> Iterator[Line]:
    if not words:
        return iter(())
    is_partial = git.text("config", "--get-regexp", PARTIAL_CLONE)
    paths = _present_paths(commit) if is_partial else _likely_paths(words, commit, options)
    pathspecs = EVERYTHING if paths is None else [f":(top,literal){path}" for path in paths]
    return lines_with(words, commit, pathspecs, options)


def _present_paths(commit: str) -> list[str] | None:
    """None if all are. A partial clone would fetch every file that it lacks."""
    listing = git.Call("rev-list", "--objects", "--no-walk", "--missing=print", commit).output()
    missing = {line[1:] for line in listing.split(b"\n") if line.startswith(b"?")}
    if not missing:
        return None
    entries = git.Call("ls-tree", "-rz", "--full-tree", commit).output().split(b"\0")[:-1]
    rows = (entry.split(b"\t", 1) for entry in entries)
    return [git.decoded(path) for about, path in rows if about.split()[2] not in missing]


def _likely_paths(words: list[str], commit: str, options: Sequence[str]) -> list[str] | None:
    """The files that have a word on disk, or that may differ there. Git reads the disk four times as fast."""
    if len(words) > WORDS_A_CALL:
        return None
    calls = [
        git.Call(*GREP, "--files-with-matches", *options, *_as_patterns(words), "--", *EVERYTHING),
        git.Call("diff-index", "-z", "--name-only", "--ignore-submodules=all", commit, "--"),
        git.Call("ls-files", "-z", "--full-name", "--", *EVERYTHING, ENCODED),
        git.Call("ls-files", "-z", "--full-name", "-v", "--", *EVERYTHING),
    ]
    try:
        *listings, tagged = (git.decoded(call.output(1)).split("\0")[:-1] for call in calls)
    except git.GitError:  # A bare repository has no files.
        for call in calls:
            call.abandon()
        return None
    # Any other tag says that git does not look at the file, as in a sparse checkout.
    paths = {entry[2:] for entry in tagged if entry[0] != "H"}.union(*listings)
    return sorted(paths) if len(paths) <= MOST_NAMED_PATHS else None


def _as_patterns(words: list[str]) -> list[str]:
    return [f"-e{word}" for word in words]


def _in_batches(items: list[str], size: int) -> list[list[str]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
