"""List the files under the paths that a user named."""

from __future__ import annotations

import os

from msglint.sources import git

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from msglint.sources.gitignore import Rules

VERSION_CONTROL_FOLDERS = (".git", ".hg", ".svn", ".jj")
LIST_FILES = "ls-files -z --cached --others --exclude-standard".split()
UNREADABLE = "could not open directory '"

_started: dict[str, git.Call] = {}


def relative(path: str) -> str:
    """The path from the current folder, with `/`."""
    path = path and os.path.normpath(path)
    if (os.path.isabs(path) or path.startswith("..")) and _drive(path) in ("", _drive(os.getcwd())):
        folder, name = os.path.split(path)
        path = os.path.relpath(os.path.join(os.path.realpath(folder), name))
    return path.replace(os.sep, "/")


def _drive(path: str) -> str:
    return os.path.splitdrive(path)[0].lower()


def absolute_folders(paths: list[str]) -> tuple[str, ...]:
    """The folders among the paths, each as what the absolute paths inside it start with."""
    return tuple(os.path.join(os.path.realpath(path), "") for path in paths if os.path.isdir(path))


def paths_from_root(paths: list[str]) -> list[str]:
    import posixpath

    try:
        prefix = git.text("rev-parse", "--show-prefix")
    except git.GitError:
        return paths
    return [posixpath.normpath(prefix + path) for path in paths]


def start_listing(paths: list[str]) -> None:
    """Have git list the first folder while msglint loads."""
    if os.path.isdir(paths[0]) and not os.path.islink(paths[0]):
        folder = relative(paths[0])
        try:
            _started["." if folder == "." else f"{folder}/"] = git.Call(*LIST_FILES, folder=folder)
        except git.GitError:
            return


def expand(paths: list[str]) -> dict[str, bool]:
    """Each file once, and whether it was named itself. A folder that cannot be read is listed, with a `/`."""
    files: dict[str, bool] = {}
    for path in map(relative, paths):
        if os.path.isdir(path) and not (os.path.islink(path) and "PRE_COMMIT" in os.environ):
            for found in _list("" if path == "." else f"{path}/"):
                files.setdefault(_without_detour(found) if path.endswith("..") else found, False)
        else:
            files[path] = True
    return files


def _without_detour(path: str) -> str:
    """A folder above holds the current one too, whose files need no `..`."""
    return os.path.relpath(path).replace(os.sep, "/") + "/" * path.endswith("/")


def _list(prefix: str) -> Iterator[str]:
    try:
        names = _list_with_git(prefix or ".")
    except git.GitError:
        yield from _walk(prefix, _rules_above(prefix))
        return
    if names is None:
        yield from _walk(prefix, [])
        return
    for name in names:
        if not name.endswith("/"):
            yield prefix + name
        elif name != "./":  # A repository inside this one, or a folder that git could not read.
            yield from _list(prefix + name)


def _list_with_git(folder: str) -> list[str] | None:
    """None if git ignores the folder itself, which was asked for all the same."""
    call = _started.pop(folder, None) or git.Call(*LIST_FILES, folder=folder)
    names = os.fsdecode(call.output()).split("\0")[:-1]
    complaints = [line.partition(UNREADABLE)[2] for line in call.complaints.split("\n")]
    if unreadable := [line[: line.rindex("/': ") + 1] for line in complaints if "/': " in line]:
        from_root = os.fsdecode(git.Call("rev-parse", "--show-prefix", folder=folder).output())[:-1]
        names += [name.removeprefix(from_root) for name in unreadable if name != from_root]
        if from_root in unreadable or "./" in unreadable:
            return None
    if not names and git.Call("check-ignore", ".", folder=folder).output(1):
        return None
    return names


def _rules_above(prefix: str) -> Rules:
    """Outside a repository, the current folder stands in for its root."""
    from msglint.sources import gitignore

    rules: Rules = []
    folder = ""
    for name in [] if prefix.startswith("../") else prefix.split("/")[:-1]:
        rules = gitignore.rules_in(folder) + rules
        folder += f"{name}/"
        if gitignore.is_ignored(folder, rules):
            return []  # It was asked for all the same.
    return rules


def _walk(prefix: str, rules: Rules) -> Iterator[str]:
    from msglint.sources import gitignore

    try:
        entries = sorted(os.scandir(prefix or "."), key=lambda entry: entry.name)
    except OSError:
        yield prefix or "./"
        return
    rules = gitignore.rules_in(prefix) + rules
    for entry in entries:
        path = prefix + entry.name + "/" * entry.is_dir(follow_symlinks=False)
        if entry.name in VERSION_CONTROL_FOLDERS or gitignore.is_ignored(path, rules):
            continue
        if not path.endswith("/"):
            yield path
        else:
            yield from _list(path) if os.path.lexists(f"{path}.git") else _walk(path, rules)
