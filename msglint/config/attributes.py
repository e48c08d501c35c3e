"""The attributes of files that bear on checking. Git is asked only where an attributes file names one."""

from __future__ import annotations

import os

from msglint import git
from msglint.config import content_of, folders_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

NAMES = GENERATED, VENDORED, ENCODING = "linguist-generated", "linguist-vendored", "working-tree-encoding"
# A user's own attributes would give each user another verdict.
ASK = ("-c", f"core.attributesFile={os.devnull}", "check-attr", "--all", "--stdin", "-z")
NOT_SET = ("unset", "false")


class Attributes:
    """Paths are absolute, and have `/` on every system."""

    def __init__(self) -> None:
        self._by_path: dict[str, dict[str, str]] = {}
        # For each folder, the top of its project, and whether a file on the way there names an attribute.
        self._by_folder: dict[str, tuple[str, bool]] = {}
        self._by_prefix: dict[str, tuple[str, bool]] = {}

    def of(self, path: str) -> dict[str, str]:
        """Those that are set."""
        if path not in self._by_path:
            self.load([path])
        return self._by_path[path]

    def load(self, paths: Iterable[str]) -> None:
        wanted: dict[str, list[str]] = {}
        for path in paths:
            if path in self._by_path:
                continue
            self._by_path[path] = {}
            prefix = path[: path.rfind("/") + 1]
            if prefix not in self._by_prefix:
                self._by_prefix[prefix] = self._survey(os.path.abspath(prefix))
            top, is_named = self._by_prefix[prefix]
            if is_named:
                wanted.setdefault(top, []).append(path)
        for top, some in wanted.items():
            prefix = os.path.join(top, "").replace(os.sep, "/")
            fields = _ask_git(top, [path.removeprefix(prefix) for path in some])
            for path, name, value in zip(fields[::3], fields[1::3], fields[2::3], strict=False):
                if name in NAMES and value.lower() not in NOT_SET:
                    self._by_path[prefix + path][name] = value

    def _survey(self, folder: str) -> tuple[str, bool]:
        new = []
        for above in folders_up(folder):
            if above in self._by_folder:
                top, is_named = self._by_folder[above]
                break
            new.append(above)
        else:
            top, is_named = new[-1], any(map(_names_any, _private_files(new[-1])))
        for above in reversed(new):
            is_named = is_named or _names_any(os.path.join(above, ".gitattributes"))
            self._by_folder[above] = top, is_named
        return top, is_named


def _names_any(path: str) -> bool:
    content = content_of(path) or b""
    return any(name.encode() in content for name in NAMES)


def _private_files(top: str) -> list[str]:
    """In a submodule or a linked work tree, `.git` is a file that leads to them."""
    folder = os.path.join(top, ".git")
    if link := content_of(folder):
        folder = os.path.join(top, os.fsdecode(link).removeprefix("gitdir:").strip())
        return [os.path.join(folder, way, "info", "attributes") for way in (".", "../..")]
    return [os.path.join(folder, "info", "attributes")]


def _ask_git(top: str, paths: list[str]) -> list[str]:
    """A path, an attribute and a value, again and again. Without git there are none."""
    questions = os.fsencode("\0".join(paths) + "\0")
    try:
        answers = git.Call(*ASK, folder=top, stdin=questions).output()
    except git.GitError:
        answers = _ask_outside_a_repository(top, questions)
    return git.decoded(answers).split("\0")


def _ask_outside_a_repository(top: str, questions: bytes) -> bytes:
    """Or in one that git distrusts. It answers only with a repository, so it gets an empty one."""
    from tempfile import TemporaryDirectory

    try:
        with TemporaryDirectory() as empty:
            git.Call("init", "--quiet", "--bare", "--template=", folder=empty).output()
            return git.Call(f"--git-dir={empty}", "--work-tree=.", *ASK, folder=top, stdin=questions).output()
    except git.GitError:
        return b""
