"""List the files under the paths that a user named."""

from __future__ import annotations

import os

from msglint.sources import git

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pathspec import GitIgnoreSpec

VERSION_CONTROL_FOLDERS = (".git", ".hg", ".svn", ".jj")


def relative(path: str) -> str:
    """The path from the current folder, with `/`."""
    path = path and os.path.normpath(path)
    if os.path.isabs(path) or path.startswith(".."):
        if os.path.splitdrive(path)[0].lower() in ("", os.path.splitdrive(os.getcwd())[0].lower()):
            path = os.path.relpath(
                os.path.join(os.path.realpath(os.path.dirname(path)), os.path.basename(path))
            )
    return path.replace(os.sep, "/")


def paths_from_root(paths: list[str]) -> list[str]:
    import posixpath

    try:
        prefix = git.text("rev-parse", "--show-prefix")
    except git.GitError:
        return paths
    return [posixpath.normpath(prefix + path) for path in paths]


def expand(paths: list[str]) -> dict[str, bool]:
    """Each file once, and whether it was named itself or only found in a folder."""
    files: dict[str, bool] = {}
    for path in map(relative, paths):
        if os.path.isdir(path) and not (os.path.islink(path) and "PRE_COMMIT" in os.environ):
            for found in _list(path):
                files.setdefault(found, False)
        else:
            files[path] = True
    return files


def _list(folder: str) -> Iterator[str]:
    prefix = "" if folder == "." else f"{folder}/"
    try:
        listing = git.run("-C", folder, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    except git.GitError:
        listing = b""
    # Git lists nothing outside a repository, or in a folder that is itself ignored but was asked for.
    if not listing:
        yield from _walk(prefix, [])
    for name in os.fsdecode(listing).split("\0")[:-1]:
        if name.endswith("/"):  # A repository inside this one.
            yield from _list(prefix + name[:-1]) if name != "./" else ()
        else:
            yield prefix + name


def _walk(prefix: str, ignores: list[tuple[str, GitIgnoreSpec]]) -> Iterator[str]:
    try:
        entries = sorted(os.scandir(prefix or "."), key=lambda entry: entry.name)
    except PermissionError:
        yield prefix + "*"  # Opening this fails in the same way, and is reported with the other files.
        return
    if os.path.isfile(prefix + ".gitignore"):
        from pathspec import GitIgnoreSpec

        with open(prefix + ".gitignore", encoding="utf-8-sig", errors="surrogateescape") as file:
            lines = [
                line for line in file.read().splitlines() if line.strip("!\\ ") and not line.endswith("\\")
            ]
        ignores = [(prefix, GitIgnoreSpec.from_lines(lines)), *ignores]
    for entry in entries:
        path = prefix + entry.name + "/" * entry.is_dir(follow_symlinks=False)
        verdicts = (spec.check_file(path.removeprefix(base)).include for base, spec in ignores)
        if entry.name not in VERSION_CONTROL_FOLDERS and not next(
            (v for v in verdicts if v is not None), False
        ):
            yield from _walk(path, ignores) if path.endswith("/") else [path]
