"""The attributes of files that bear on checking. Git is asked only about a file that may have one."""

from __future__ import annotations

import os

from msglint import git
from msglint.config import content_of, folders_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

NAMES = GENERATED, VENDORED, ENCODING = "linguist-generated", "linguist-vendored", "working-tree-encoding"
WHOLE_INDEX = ("-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false")
# A user's own attributes would give each user another verdict.
ASK = (*WHOLE_INDEX, "-c", f"core.attributesFile={os.devnull}", "check-attr", "--all", "--stdin", "-z")
NOT_SET = ("unset", "false")
ANY_PATH = ("",)


class Attributes:
    """Paths are absolute, and have `/` on every system."""

    def __init__(self, commit: str = "") -> None:
        """They are those of a `commit`, or else of the work tree."""
        self._commit = commit
        self._by_path: dict[str, dict[str, str]] = {}
        # For each folder, the top of its project, and the texts of which a path with an attribute has one.
        self._by_folder: dict[str, tuple[str, tuple[str, ...]]] = {}
        self._by_prefix: dict[str, tuple[str, tuple[str, ...]]] = {}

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
            top, marks = self._by_prefix[prefix]
            if marks and any(map(path.lower().__contains__, marks)):
                wanted.setdefault(top, []).append(path)
        for top, some in wanted.items():
            prefix = os.path.join(top, "").replace(os.sep, "/")
            fields = _ask_git(top, [path.removeprefix(prefix) for path in some], self._commit)
            for path, name, value in zip(fields[::3], fields[1::3], fields[2::3], strict=False):
                if name in NAMES and value.lower() not in NOT_SET:
                    self._by_path[prefix + path][name] = value

    def _survey(self, folder: str) -> tuple[str, tuple[str, ...]]:
        if self._commit:
            return git.current_top(), ANY_PATH
        new = []
        for above in folders_up(folder):
            if above in self._by_folder:
                top, marks = self._by_folder[above]
                break
            new.append(above)
        else:
            top, marks = new[-1], _marks_of_repository(new[-1])
        for above in reversed(new):
            marks += _marks_in(os.path.join(above, ".gitattributes"))
            self._by_folder[above] = top, marks
        return top, marks


def _marks_in(file: str) -> tuple[str, ...]:
    """For each line that names one of the attributes, a text that all paths which it matches have."""
    marks = []
    for line in (content_of(file) or b"").decode("latin-1").lower().split("\n"):
        if GENERATED in line or VENDORED in line or ENCODING in line:
            pattern = line.split()[0]
            is_plain = pattern.isascii() and not any(special in pattern for special in '[\\"')
            literals = pattern.replace("?", "/").replace("*", "/").split("/")
            marks.append(max(literals, key=len) if is_plain else "")
    return tuple(marks)


def _marks_of_repository(top: str) -> tuple[str, ...]:
    """In a submodule or a linked work tree, `.git` is a file that leads to git's own folder."""
    folders = [os.path.join(top, ".git")]
    if link := content_of(folders[0]):
        own = os.path.join(top, os.fsdecode(link).removeprefix("gitdir:").strip())
        folders = [own, os.path.join(own, "../..")]
    if os.path.exists(os.path.join(folders[0], "info", "sparse-checkout")):
        return ANY_PATH  # Only git can read the attributes files that are not on disk.
    return tuple(mark for folder in folders for mark in _marks_in(os.path.join(folder, "info", "attributes")))


def _ask_git(top: str, paths: list[str], commit: str) -> list[str]:
    """A path, an attribute and a value, again and again. Without git there are none."""
    questions = os.fsencode("\0".join(paths) + "\0")
    if commit:
        return git.decoded(_ask_about_commit(top, questions, commit)).split("\0")
    try:
        answers = git.Call(*ASK, folder=top, stdin=questions).output()
    except git.GitError:
        answers = _ask_outside_a_repository(top, questions)
    return git.decoded(answers).split("\0")


def _ask_about_commit(top: str, questions: bytes, commit: str) -> bytes:
    """Before version 2.40, git reads a commit's attributes only from an index."""
    from tempfile import TemporaryDirectory

    # In a bare repository, git would read none even from there.
    place = "--git-dir", git.text("rev-parse", "--absolute-git-dir"), "--work-tree=."
    with TemporaryDirectory() as folder:
        index = os.path.join(folder, "index")
        git.Call(*place, *WHOLE_INDEX, "read-tree", commit, folder=top, index=index).output()
        return git.Call(*place, *ASK, "--cached", folder=top, stdin=questions, index=index).output()


def _ask_outside_a_repository(top: str, questions: bytes) -> bytes:
    """Or in one that git distrusts. It answers only with a repository, so it gets an empty one."""
    from tempfile import TemporaryDirectory

    try:
        with TemporaryDirectory() as empty:
            git.Call("init", "--quiet", "--bare", "--template=", folder=empty).output()
            return git.Call(f"--git-dir={empty}", "--work-tree=.", *ASK, folder=top, stdin=questions).output()
    except git.GitError:
        return b""
