"""List the files under the paths that a user named."""

from __future__ import annotations

import os

from msglint import git
from msglint.errors import UserError
from msglint.startup.function_tools import cache

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from msglint.git.gitignore import Rules

VERSION_CONTROL_FOLDERS = (".git", ".hg", ".svn", ".jj")
LIST_FILES = "ls-files -z --cached --others --exclude-standard".split()
LONG_PREFIX = "\\\\?\\"
UNREADABLE = "could not open directory '"

_started: dict[str, git.Call] = {}


def relative(path: str) -> str:
    """The path from the current folder, with `/`. One on another drive stays absolute."""
    path = path and os.path.normpath(without_long_prefix(path))
    if os.path.isabs(path) or path.startswith(("..", os.sep)) or _drive(path):
        folder, name = os.path.split(path)
        return path_from(os.getcwd(), os.path.join(os.path.realpath(folder), name))
    return path.replace(os.sep, "/")


def path_from(folder: str, path: str) -> str:
    """The way from an absolute folder to a path, with `/`. To another drive, that is the absolute path."""
    path = os.path.abspath(path)
    if _drive(path) != _drive(folder):  # A `subst` drive may be a folder of the other.
        folder, path = os.path.realpath(folder), os.path.realpath(path)
    if _drive(path) == _drive(folder):
        path = os.path.relpath(path, folder)
    return path.replace(os.sep, "/")


def without_long_prefix(path: str) -> str:
    r"""Programs on Windows may write `C:\a` as `\\?\C:\a`."""
    if os.name != "nt" or not path.startswith(LONG_PREFIX):
        return path
    path = path.removeprefix(LONG_PREFIX)
    return f"\\{path[3:]}" if path.startswith("UNC\\") else path


def _drive(path: str) -> str:
    return os.path.splitdrive(path)[0].lower()


def as_on_disk(path: str) -> str:
    """A path that a user typed, from the current folder and in the letter case that its files have."""
    path = relative(path)
    if path == path.swapcase() or not os.path.lexists(path.swapcase()):
        return path  # Here letter case matters, so it is right.
    names = path.split("/")
    for depth, name in enumerate(names):
        there, by_folded = _names_in(os.path.abspath("/".join([*names[:depth], ""])))
        names[depth] = name if name in there else by_folded.get(name.casefold(), name)
    return "/".join(names)


@cache
def _names_in(folder: str) -> tuple[set[str], dict[str, str]]:
    names = os.listdir(folder) if os.access(folder, os.R_OK) and os.path.isdir(folder) else []
    return set(names), {name.casefold(): name for name in names}


def with_wildcards_expanded(paths: list[str]) -> list[str]:
    """For Windows, whose shells leave that to the program. No name there can hold `*` or `?`."""
    from glob import glob

    expanded = []
    for path in map(without_long_prefix, paths):
        found = glob(path.replace("[", "[[]"), recursive=True) if "*" in path or "?" in path else [path]
        if not found:
            raise UserError(f"no file matches {path}; check the pattern")
        expanded += sorted(found)
    return expanded


def absolute_folders(paths: list[str]) -> tuple[str, ...]:
    """The folders among the paths, each as what the absolute paths inside it start with."""
    return tuple(os.path.join(os.path.realpath(path), "") for path in paths if os.path.isdir(path))


def paths_from_root(paths: list[str]) -> list[str]:
    import posixpath

    try:
        prefix = git.text("rev-parse", "--show-prefix")
    except git.GitError:  # It may distrust the repository's owner.
        top = git.top_of_project(os.getcwd())
        prefix = os.path.relpath(".", top or ".").replace(os.sep, "/") + "/"
    return [path if _drive(path) else posixpath.normpath(prefix + path) for path in paths]


def start_listing(paths: list[str]) -> None:
    """Have git list the first folder while msglint loads."""
    if os.path.isdir(paths[0]) and not os.path.islink(paths[0]):
        folder = as_on_disk(paths[0])
        try:
            _started[_prefix(folder) or "."] = git.Call(*LIST_FILES, folder=folder)
        except git.GitError:
            return


def expand(paths: list[str]) -> dict[str, bool]:
    """Each file once, and whether it was named itself. A folder that cannot be read is listed, with a `/`."""
    files: dict[str, bool] = {}
    for path in map(as_on_disk, paths):
        if os.path.isdir(path) and not (os.path.islink(path) and "PRE_COMMIT" in os.environ):
            for found in _list(_prefix(path)):
                files.setdefault(_without_detour(found) if path.endswith("..") else found, False)
        else:
            files[path] = True
    return files


def _prefix(folder: str) -> str:
    """What the paths in a folder start with. The root of a drive has its `/` already."""
    return "" if folder == "." else folder.removesuffix("/") + "/"


def _without_detour(path: str) -> str:
    """A folder above holds the current one too, whose files need no `..`."""
    direct = os.path.relpath(path).replace(os.sep, "/")
    return f"{direct}/" if path.endswith("/") else direct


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
    names = git.decoded(call.output()).split("\0")[:-1]
    complaints = [line.partition(UNREADABLE)[2] for line in call.complaints.split("\n")]
    if unreadable := [line[: line.rindex("/': ") + 1] for line in complaints if "/': " in line]:
        from_root = git.decoded(git.Call("rev-parse", "--show-prefix", folder=folder).output())[:-1]
        names += [name.removeprefix(from_root) for name in unreadable if name != from_root]
        if from_root in unreadable or "./" in unreadable:
            return None
    if not names and git.Call("check-ignore", ".", folder=folder).output(1):
        return None
    return names


def _in_full(path: str) -> str:
    """As the rules of .gitignore files see it. A folder's ends in `/`."""
    full = os.path.abspath(path).replace(os.sep, "/").rstrip("/")
    return f"{full}/" if not path or path.endswith("/") else full


def _rules_above(prefix: str) -> Rules:
    """Those of every folder above, as far as the root of a repository."""
    from msglint.git import gitignore

    rules: Rules = []
    names = _in_full(prefix).split("/")[:-1]
    for depth in range(1, len(names) + 1):
        folder = "/".join(names[:depth]) + "/"
        # A folder that is ignored was asked for all the same.
        if os.path.lexists(f"{folder}.git") or gitignore.is_ignored(folder, rules):
            rules = []
        if depth < len(names):
            rules = gitignore.rules_in(folder) + rules
    return rules


def _walk(top: str, top_rules: Rules) -> Iterator[str]:
    from msglint.git import gitignore

    waiting = [(top, top_rules)]
    while waiting:
        prefix, rules = waiting.pop()
        try:
            entries = sorted(os.scandir(prefix or "."), key=lambda entry: entry.name)
        except OSError:
            yield prefix or "./"
            continue
        folder = _in_full(prefix)
        rules = gitignore.rules_in(folder) + rules
        for entry in entries:
            name = f"{entry.name}/" if entry.is_dir(follow_symlinks=False) else entry.name
            path = prefix + name
            if entry.name in VERSION_CONTROL_FOLDERS or gitignore.is_ignored(folder + name, rules):
                continue
            if not path.endswith("/"):
                yield path
            elif os.path.lexists(f"{path}.git"):
                yield from _list(path)
            else:
                waiting.append((path, rules))
