"""Find the files of a commit that have some words."""

from __future__ import annotations

from collections.abc import Sequence

from msglint import git

WORDS_A_CALL = 300  # It keeps a command line within the limit of Windows.
MOST_LIKELY_PATHS = 600  # To read more takes longer than to have git search the commit.
GREP = "grep --files-with-matches --text -F -z --full-name --no-color --no-recurse-submodules".split()
EVERYTHING = ":/"
PARTIAL_CLONE = r"^(remote\..*\.promisor|extensions\.partialclone)$"
ENCODED = ":(top,exclude,attr:!working-tree-encoding)"


def files_with(words: list[str], commit: str, options: Sequence[str] = ()) -> dict[str, str]:
    """Their blobs, by their paths from the top. Some others may be among them."""
    if not words:
        return {}
    paths = _likely_paths(words, commit, options)
    # A search of a partial clone would fetch every file that it lacks.
    if paths is None and not git.text("config", "--get-regexp", PARTIAL_CLONE):
        found = (path for call in _searches(words, options, commit) for path in _paths_from(call))
        paths = {path.removeprefix(f"{commit}:") for path in found}
    if paths == set():
        return {}
    return {path: blob for path, blob in files_of(commit).items() if paths is None or path in paths}


def files_of(commit: str) -> dict[str, str]:
    """The blobs by their paths from the top."""
    entries = (
        entry.partition("\t") for entry in _paths_from(git.Call("ls-tree", "-rz", "--full-tree", commit))
    )
    return {path: about.rpartition(" ")[2] for about, _, path in entries if about.startswith("100")}


def _likely_paths(words: list[str], commit: str, options: Sequence[str]) -> set[str] | None:
    """The files that have a word on disk, or that may differ there. Git reads the disk four times as fast."""
    calls = [
        *_searches(words, options),
        git.Call("diff-index", "-z", "--name-only", "--ignore-submodules=all", commit, "--"),
        git.Call("ls-files", "-z", "--full-name", "--", EVERYTHING, ENCODED),
        git.Call("ls-files", "-z", "--full-name", "-v", "--", EVERYTHING),
    ]
    try:
        *listings, tagged = map(_paths_from, calls)
    except git.GitError:  # A bare repository has no files.
        for call in calls:
            call.abandon()
        return None
    # Any other tag says that git does not look at the file, as in a sparse checkout.
    paths = {entry[2:] for entry in tagged if entry[0] != "H"}.union(*listings)
    return paths if len(paths) <= MOST_LIKELY_PATHS else None


def _searches(words: list[str], options: Sequence[str], *commit: str, folder: str = "") -> list[git.Call]:
    calls = []
    for start in range(0, len(words), WORDS_A_CALL):
        patterns = [f"-e{word}" for word in words[start : start + WORDS_A_CALL]]
        calls.append(git.Call(*GREP, *options, *patterns, *commit, "--", EVERYTHING, folder=folder))
    return calls


def _paths_from(call: git.Call) -> list[str]:
    return git.decoded(call.output(1)).split("\0")[:-1]


def working_files_with(words: list[str], top: str) -> list[str]:
    """The paths of the tracked files that have one on disk, in any letter case. Without words, of all."""
    folder = "" if top == git.current_top() else top
    try:
        calls = _searches(words, ["--ignore-case"], folder=folder)
        calls = calls or [git.Call("ls-files", "-z", "--full-name", "--", EVERYTHING, folder=folder)]
        return sorted({path for call in calls for path in _paths_from(call)})
    except git.GitError:
        return []
