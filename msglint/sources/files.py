"""List the files under the paths that a user named."""

from __future__ import annotations

import os
import re

from msglint.sources import git

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pathspec import GitIgnoreSpec

    Ignores = list[tuple[str, GitIgnoreSpec]]  # Each with its folder, the innermost first.

VERSION_CONTROL_FOLDERS = (".git", ".hg", ".svn", ".jj")
UNREADABLE = r"could not open directory '(.*/)': "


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


def expand(paths: list[str]) -> dict[str, bool]:
    """Each file once, and whether it was named itself. A folder that cannot be read is listed, with a `/`."""
    files: dict[str, bool] = {}
    for path in map(relative, paths):
        if os.path.isdir(path) and not (os.path.islink(path) and "PRE_COMMIT" in os.environ):
            for found in _list("" if path == "." else f"{path}/"):
                files.setdefault(found, False)
        else:
            files[path] = True
    return files


def _list(prefix: str) -> Iterator[str]:
    try:
        names = _list_with_git(prefix or ".")
    except git.GitError:
        yield from _walk(prefix, _ignores_above(prefix))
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
    call = git.Call("ls-files", "-z", "--cached", "--others", "--exclude-standard", folder=folder)
    names = os.fsdecode(call.output()).split("\0")[:-1]
    if unreadable := re.findall(UNREADABLE, call.complaints):
        from_root = os.fsdecode(git.Call("rev-parse", "--show-prefix", folder=folder).output())[:-1]
        names += [name.removeprefix(from_root) for name in unreadable if name != from_root]
        if from_root in unreadable or "./" in unreadable:
            return None
    if not names and git.Call("check-ignore", ".", folder=folder).output(1):
        return None
    return names


def _ignores_above(prefix: str) -> Ignores:
    """Outside a repository, the current folder stands in for its root."""
    ignores: Ignores = []
    if not prefix.startswith("../"):
        folders = prefix.split("/")[:-1]
        for depth in range(len(folders)):
            ignores = _ignores_in("".join(f"{name}/" for name in folders[:depth])) + ignores
    return [] if _is_ignored(prefix, ignores) else ignores


def _walk(prefix: str, ignores: Ignores) -> Iterator[str]:
    try:
        entries = sorted(os.scandir(prefix or "."), key=lambda entry: entry.name)
    except OSError:
        yield prefix or "./"
        return
    ignores = _ignores_in(prefix) + ignores
    for entry in entries:
        path = prefix + entry.name + "/" * entry.is_dir(follow_symlinks=False)
        if entry.name not in VERSION_CONTROL_FOLDERS and not _is_ignored(path, ignores):
            yield from _walk(path, ignores) if path.endswith("/") else [path]


def _ignores_in(prefix: str) -> Ignores:
    """As git does, this passes over a file that it cannot read and a pattern that makes no sense."""
    try:
        with open(prefix + ".gitignore", encoding="utf-8-sig", errors="surrogateescape") as file:
            lines = file.read().split("\n")
    except OSError:
        return []
    from contextlib import suppress

    from pathspec import GitIgnoreSpec

    valid = []
    for line in lines:
        with suppress(ValueError, re.error):
            GitIgnoreSpec.from_lines([line])
            valid.append(line)
    return [(prefix, GitIgnoreSpec.from_lines(valid))]


def _is_ignored(path: str, ignores: Ignores) -> bool:
    verdicts = (spec.check_file(path.removeprefix(folder)).include for folder, spec in ignores)
    return next((verdict for verdict in verdicts if verdict is not None), False)
